from django.urls import path

from solitaire_site.coach import review_views, views

urlpatterns = [
    path("solitaire/winnable", views.winnable, name="winnable"),
    path("solitaire/practice", views.practice, name="practice"),
    path("solitaire/solution", views.solution, name="solution"),
    path("solitaire/review", review_views.review_page, name="review"),
    path("solitaire/review/frames", review_views.review_frames, name="review-frames"),
]
