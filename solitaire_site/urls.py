from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from solitaire_site.lessons.views import LessonPages
from solitaire_site.sharing.discovery import Pages

# `daily` comes last: it answers whatever else stands after /solitaire/ as a date.
_APPS = (
    "table", "offline", "play", "archive", "sharing", "guide", "coach", "lessons", "puzzles",
    "review", "insights", "profile", "players", "leaderboard", "community", "groups", "languages",
    "daily",
)  # fmt: skip

urlpatterns = [
    path("admin/", admin.site.urls),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": Pages, "lessons": LessonPages}}, "sitemap"),
    *(path("", include(f"solitaire_site.{app}.urls")) for app in _APPS),
]

handler400 = "solitaire_site.hosting.errors.bad_request"
handler403 = "solitaire_site.hosting.errors.forbidden"
handler404 = "solitaire_site.hosting.errors.not_found"
handler500 = "solitaire_site.hosting.errors.server_error"
