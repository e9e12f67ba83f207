from django.urls import path

from solitaire_site.archive import views

urlpatterns = [
    path("solitaire/archive", views.month_page, name="archive"),
    path("solitaire/stats", views.statistics_page, name="stats"),
]
