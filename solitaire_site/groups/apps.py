from django.apps import AppConfig


class GroupsConfig(AppConfig):
    name = "solitaire_site.groups"

    def ready(self) -> None:
        # Connects their signal receivers.
        from solitaire_site.groups import signing_in, sweeping  # noqa: F401
