from django.urls import include, path

from solitaire_site.players import entrance, views

urlpatterns = [
    path("accounts/records", views.sync, name="sync-records"),
    path("accounts/signup/", entrance.SignUp.as_view()),
    path("accounts/password/reset/", entrance.ResetPassword.as_view()),
    path("accounts/", include("allauth.account.urls")),
]
