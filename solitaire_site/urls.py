from django.contrib import admin
from django.urls import include, path

# `daily` comes last: it answers whatever else stands after /solitaire/ as a date.
_APPS = (
    "play", "archive", "stats", "sharing", "guide", "coach",
    "players", "leaderboard", "community", "hosting", "daily",
)  # fmt: skip

urlpatterns = [
    path("admin/", admin.site.urls),
    *(path("", include(f"solitaire_site.{app}.urls")) for app in _APPS),
]
