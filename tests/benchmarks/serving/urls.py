from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from solitaire_site import urls

urlpatterns = [path("empty", csrf_exempt(lambda request: HttpResponse())), *urls.urlpatterns]
