from django.apps import AppConfig


class SharingConfig(AppConfig):
    name = "solitaire_site.sharing"

    def ready(self) -> None:
        from solitaire_site.sharing import actions  # noqa: F401
