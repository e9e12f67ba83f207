from django.urls import path

from solitaire_site.profile import views

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/download", views.download, name="download-account"),
    path("accounts/delete/", views.delete, name="delete-account"),
]
