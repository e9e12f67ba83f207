from django.urls import include, path

from solitaire_site.players import syncing, views

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/records", syncing.sync, name="sync-records"),
    path("accounts/download", views.download, name="download-account"),
    path("accounts/delete/", views.delete, name="delete-account"),
    path("accounts/", include("allauth.account.urls")),
]
