"""Keeps the boards true when an account is suspended, reinstated or deleted."""

from typing import Any

from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from solitaire_site.leaderboard.entering import enter_afresh, withdraw
from solitaire_site.leaderboard.models import Entry
from solitaire_site.players.models import Player


@receiver(pre_delete, sender=Player)
def _leave(instance: Player, **_: Any) -> None:
    Player.objects.locked(instance.pk)
    withdraw(instance.pk)


@receiver(post_save, sender=Player)
def _follow_suspension(
    instance: Player, created: bool, raw: bool, update_fields: frozenset[str] | None, **_: Any
) -> None:
    if created or raw or (update_fields and "is_suspended" not in update_fields):
        return
    with transaction.atomic():
        Player.objects.locked(instance.pk)
        if instance.is_suspended:
            withdraw(instance.pk)
        elif not Entry.objects.filter(player=instance).exists():
            enter_afresh(instance.pk)
