from django.urls import path

from solitaire_site.table import new_game, views

urlpatterns = [
    path("solitaire/move", views.move, name="move"),
    path("solitaire/new", new_game.new_game, name="new-game"),
    path("solitaire/new/pasted", new_game.pasted, name="pasted"),
]
