from django.urls import include, path

from solitaire_site.players import views

urlpatterns = [
    path("accounts/records", views.sync, name="sync-records"),
    path("accounts/", include("allauth.account.urls")),
]
