from django.urls import path

from solitaire_site.coach import (
    fair_result,
    position_question,
    position_views,
    stored_win,
    views,
)

urlpatterns = [
    path("solitaire/deal/<path:cards>", views.linked_deal, name="deal"),
    path("solitaire/winnable", views.winnable, name="winnable"),
    path("solitaire/fair-result", fair_result.fair_result, name="fair-result"),
    path("solitaire/stored-win", stored_win.stored_win, name="stored-win"),
    path("solitaire/position", position_views.position_page, name="position"),
    path("solitaire/position/frames", position_views.position_frames, name="position-frames"),
    path("solitaire/position/help", position_question.accept_help, name="accept-help"),
    path("solitaire/practice", views.practice, name="practice"),
    path("solitaire/solution", views.solution, name="solution"),
]
