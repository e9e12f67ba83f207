from django.urls import include, path

from solitaire_site.players import signup_views, summary_sync, views

urlpatterns = [
    path("accounts/records", views.sync, name="sync-records"),
    path("accounts/summaries", summary_sync.sync),
    path("accounts/reset-statistics", views.reset),
    path("accounts/signup/", signup_views.SignUp.as_view()),
    path("accounts/password/reset/", signup_views.ResetPassword.as_view()),
    path("accounts/", include("allauth.account.urls")),
]
