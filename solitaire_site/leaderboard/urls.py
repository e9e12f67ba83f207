from django.urls import path, re_path

from solitaire_site.leaderboard import panels, views

urlpatterns = [
    path("solitaire/leaderboard", views.leaderboard_page, name="leaderboard"),
    path("solitaire/leaderboard/give-up", views.give_up, name="give-up-attempt"),
    re_path(
        r"^solitaire/leaderboard/replay/(?P<game_id>[0-9a-f]{16})\Z",
        views.entry_replay,
        name="entry-replay",
    ),
    path(
        "solitaire/leaderboard/beside",
        panels.panel,
        {"template": "leaderboard/beside.html"},
        name="rank-beside",
    ),
    path(
        "solitaire/leaderboard/result",
        panels.panel,
        {"template": "leaderboard/result.html"},
        name="rank-in-result",
    ),
]
