from django.apps import AppConfig


class LeaderboardConfig(AppConfig):
    name = "solitaire_site.leaderboard"

    def ready(self) -> None:
        # Connects its signal receivers.
        from solitaire_site.leaderboard import entries  # noqa: F401
