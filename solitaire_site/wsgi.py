"""The WSGI application, loaded in full so that no visitor waits for an import."""

import os

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")

application = get_wsgi_application()
reverse("today")
