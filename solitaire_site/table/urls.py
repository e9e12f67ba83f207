from django.urls import path

from solitaire_site.table import views

urlpatterns = [path("solitaire/move", views.move, name="move")]
