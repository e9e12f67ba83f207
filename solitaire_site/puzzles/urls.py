from django.urls import path

from solitaire_site.puzzles import note_sync, views

urlpatterns = [
    path("solitaire/puzzles", views.todays, name="puzzles"),
    path("solitaire/puzzles/near", views.near, name="puzzles-near"),
    path("solitaire/puzzles/kept", views.kept, name="kept-puzzle"),
    path("solitaire/puzzles/<str:code>", views.by_code, name="puzzle"),
    path("accounts/puzzles", note_sync.sync, name="sync-puzzles"),
]
