from django.apps import AppConfig


class LeaderboardConfig(AppConfig):
    name = "solitaire_site.leaderboard"

    def ready(self) -> None:
        from solitaire_site.leaderboard import membership  # noqa: F401
