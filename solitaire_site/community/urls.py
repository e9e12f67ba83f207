from django.urls import path

from solitaire_site.community import reading, writing

urlpatterns = [
    path("solitaire/community", reading.feed, name="community"),
    path("solitaire/community/latest", reading.latest, name="latest-posts"),
    path("solitaire/community/new", writing.create, name="new-post"),
    path("solitaire/community/<int:pk>", reading.thread, name="post"),
    path("solitaire/community/<int:pk>/alone", reading.one_post),
    path("solitaire/community/<int:pk>/reply", writing.reply),
    path("solitaire/community/<int:pk>/edit", writing.edit),
    path("solitaire/community/<int:pk>/delete", writing.delete),
    path("solitaire/community/<int:pk>/report", writing.report),
]
