from django.urls import path

from solitaire_site.insights import views

urlpatterns = [
    path("solitaire/insights", views.insights_page, name="insights"),
    path("solitaire/summary", views.summary_of_game, name="summary"),
]
