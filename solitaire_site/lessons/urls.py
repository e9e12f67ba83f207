from django.urls import path

from solitaire_site.lessons import views

urlpatterns = [
    path("solitaire/lessons", views.all_lessons, name="lessons"),
    path("solitaire/lessons/<str:slug>", views.one_lesson, name="lesson"),
    # A public address, of the advice on each theme.
    path("solitaire/puzzles/themes", views.all_lessons),
]
