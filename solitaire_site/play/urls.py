from django.urls import path
from django.views.generic import RedirectView

from solitaire_site.play import views

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="today", query_string=True)),
    path("solitaire/random", views.random_deal, name="random"),
]
