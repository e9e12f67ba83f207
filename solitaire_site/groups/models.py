from __future__ import annotations

import secrets
from datetime import date, timedelta
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from solitaire_site.common import clock, limits


def new_invitation() -> str:
    return secrets.token_hex(10)


def idle_limit() -> date:
    """A group that was last active on this date or before is gone, even before it is swept."""
    return clock.now().date() - timedelta(limits.IDLE_DAYS)


class Groups(models.Manager["Group"]):
    def live(self) -> models.QuerySet[Group]:
        return self.filter(active__gt=idle_limit())


class Group(models.Model):
    key = models.CharField(max_length=16, unique=True)  # in its address, which alone opens nothing
    name = models.CharField(max_length=limits.NAME_CHARACTERS)
    draw = models.PositiveSmallIntegerField()
    invitation = models.CharField(max_length=20, unique=True, default=new_invitation)
    active = models.DateField(db_index=True, help_text="When somebody last joined or played.")

    objects: ClassVar[Groups] = Groups()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.key])

    @property
    def deletion_day(self) -> date:
        return self.active + timedelta(limits.IDLE_DAYS)

    @property
    def owner(self) -> Member:
        """Whoever made it or was handed it. If they are gone, its oldest member."""
        return self.members.defer("history").order_by("-is_named_owner", "id")[0]

    def note_activity(self) -> None:
        today = clock.now().date()
        if self.active < today:
            Group.objects.filter(pk=self.pk).update(active=today)


class Member(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    nickname = models.CharField(max_length=limits.NAME_CHARACTERS)
    name_key = models.TextField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="memberships"
    )
    is_named_owner = models.BooleanField(default=False)
    races = models.BooleanField(default=True)  # against the day's leader, at the table
    joined = models.DateField()  # by the member's calendar; no earlier daily counts
    link_hash = models.CharField(max_length=64, blank=True, db_index=True)
    history = models.BinaryField(default=b"")  # a mark a day from `joined` on: see marks.py

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "name_key"], name="one_of_a_nickname"),
            models.UniqueConstraint(
                fields=["group", "player"], condition=~Q(player=None), name="one_membership_each"
            ),
        ]

    def __str__(self) -> str:
        return self.nickname


class Device(models.Model):
    """A browser in which a guest is this member."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="devices")
    secret_hash = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["secret_hash", "member"], name="one_row_a_device")
        ]

    def __str__(self) -> str:
        return "A member’s browser"


class FirstTry(models.Model):
    """A member's first game with a date's daily in the group's draw, as far as it has come."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="tries", db_index=False)
    day = models.DateField()
    game_id = models.CharField(max_length=16)
    options = models.PositiveSmallIntegerField()  # see game.binary_format.OPTION_NUMBERS
    mark = models.BigIntegerField()
    log = models.BinaryField()
    home_seconds = models.JSONField(default=list)  # of a win, for others to race

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "day"], name="one_try_a_day")]

    def __str__(self) -> str:
        return self.game_id
