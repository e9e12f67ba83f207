from django.urls import path, re_path

from solitaire_site.daily import views

urlpatterns = [
    path("solitaire/", views.today, name="today"),
    # Whatever starts with a digit is answered as a date, to say what is wrong with it.
    re_path(r"^solitaire/(?P<text>[0-9][^/]*)/?$", views.dated, name="daily"),
]
