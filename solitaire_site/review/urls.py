from django.urls import path

from solitaire_site.review import views

urlpatterns = [
    path("solitaire/review", views.review_page, name="review"),
    path("solitaire/review/frames", views.review_frames, name="review-frames"),
]
