from typing import Any

from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from solitaire_site.players.models import Player

# The admin's own form would take guesses without a throttle.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

_POWERS = ("is_staff", "is_superuser", "groups")


def set_suspended(players: QuerySet[Player], is_suspended: bool) -> int:
    # One at a time, because the leaderboards listen for each save.
    changed = list(players.exclude(is_suspended=is_suspended))
    for player in changed:
        player.is_suspended = is_suspended
        player.save(update_fields=["is_suspended"])
    return len(changed)


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("username", "joined", "is_suspended", "is_staff")
    list_filter = ("is_suspended", "is_staff")
    search_fields = ("username", "email")
    fields = ("username", "email", "joined", "last_login", "is_suspended", "is_active", *_POWERS)
    filter_horizontal = ("groups",)
    actions = ("suspend", "reinstate")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        # Whoever could change an address could reset that account's password.
        fixed = ("email", "joined", "last_login")
        return fixed if request.user.is_superuser else (*fixed, "is_active", *_POWERS)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            player.delete()

    @admin.action(description="Suspend the selected players", permissions=["change"])
    def suspend(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.message_user(request, f"Suspended: {set_suspended(players, True)}.")

    @admin.action(description="Reinstate the selected players", permissions=["change"])
    def reinstate(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.message_user(request, f"Reinstated: {set_suspended(players, False)}.")


@receiver(pre_delete, sender=Player)
@receiver(pre_delete, sender=EmailAddress)
def _forget_in_the_history(instance: Model, **_: Any) -> None:
    """The admin's history names each player and each address that staff have edited."""
    blank = "A deleted player" if isinstance(instance, Player) else "A deleted address"
    entries = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(instance))
    entries.filter(object_id=str(instance.pk)).update(object_repr=blank)
