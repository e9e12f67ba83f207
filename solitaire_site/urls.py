from django.contrib import admin
from django.urls import include, path

# `daily` comes last: it answers whatever else stands after /solitaire/ as a date.
_APPS = (
    "table", "offline", "play", "archive", "sharing", "guide", "coach", "puzzles", "review",
    "insights", "profile", "players", "leaderboard", "community", "daily",
)  # fmt: skip

urlpatterns = [
    path("admin/", admin.site.urls),
    *(path("", include(f"solitaire_site.{app}.urls")) for app in _APPS),
]

handler400 = "solitaire_site.hosting.errors.bad_request"
handler403 = "solitaire_site.hosting.errors.forbidden"
handler404 = "solitaire_site.hosting.errors.not_found"
handler500 = "solitaire_site.hosting.errors.server_error"
