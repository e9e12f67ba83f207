from importlib import import_module

from django.apps import AppConfig


class CoachConfig(AppConfig):
    name = "solitaire_site.coach"

    def ready(self) -> None:
        # These register their actions with the table.
        for module in ("actions", "practice", "study"):
            import_module(f"{self.name}.{module}")
