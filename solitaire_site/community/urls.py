from django.urls import path

from solitaire_site.community import feed_views, post_views

urlpatterns = [
    path("solitaire/community", feed_views.feed, name="community"),
    path("solitaire/community/latest", feed_views.latest, name="latest-posts"),
    path("solitaire/community/new", post_views.create, name="new-post"),
    path("solitaire/community/<int:pk>", feed_views.thread, name="post"),
    path("solitaire/community/<int:pk>/alone", feed_views.one_post),
    path("solitaire/community/<int:pk>/reply", post_views.reply),
    path("solitaire/community/<int:pk>/edit", post_views.edit),
    path("solitaire/community/<int:pk>/delete", post_views.delete),
    path("solitaire/community/<int:pk>/report", post_views.report),
]
