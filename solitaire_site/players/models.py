from __future__ import annotations

import secrets
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.sessions.base_session import AbstractBaseSession
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from solitaire_site.common import clock, limits
from solitaire_site.players.names import name_key, tidy_name, validate_name

NAME_TAKEN = "name_taken"


def name_taken() -> ValidationError:
    return ValidationError(_("That name, or one that looks like it, is taken."), NAME_TAKEN)


def new_browser_key() -> str:
    return secrets.token_hex(8)


class Players(BaseUserManager["Player"]):
    def named(self, name: str) -> models.QuerySet[Player]:
        return self.filter(name_key=name_key(name))

    def get_by_natural_key(self, username: str | None) -> Player:
        return self.named(username or "").get()

    def locked(self, pk: int) -> Player | None:
        """Hold a player's row until the transaction ends, so that their writes take turns."""
        return self.select_for_update().filter(pk=pk).first()

    def create_user(
        self, username: str, email: str = "", password: str | None = None, **fields: Any
    ) -> Player:
        player = self.model(username=tidy_name(username), email=(email or "").lower(), **fields)
        player.set_password(password)
        player.save()
        return player

    def create_superuser(self, username: str, **fields: Any) -> Player:
        return self.create_user(username, is_staff=True, is_superuser=True, **fields)


class Player(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(
        "name", max_length=limits.NAME_CHARACTERS, unique=True, validators=[validate_name]
    )
    name_key = models.TextField(unique=True, editable=False)
    email = models.EmailField(blank=True, db_index=True)
    joined = models.DateTimeField(editable=False)
    is_active = models.BooleanField("may sign in", default=True)
    is_staff = models.BooleanField("staff", default=False)
    is_suspended = models.BooleanField(
        "suspended", default=False, help_text="Cannot post or rank, and leaves the boards."
    )
    # Tells accounts apart in a browser's storage and in sealed games, without naming them there.
    browser_key = models.CharField(
        max_length=16, default=new_browser_key, editable=False, db_index=True
    )
    # When the statistics were last reset, in milliseconds since 1970; 0 if never.
    reset_at = models.BigIntegerField(db_default=0, default=0, editable=False)
    # Empty until the player chooses one.
    language = models.CharField(max_length=16, db_default="", default="", editable=False)

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        self.joined = self.joined or clock.now()
        super().save(*args, **kwargs)

    @transaction.atomic
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        # Django lists what goes with the account first, so no move may add to that meanwhile.
        Player.objects.locked(self.pk)
        return super().delete(*args, **kwargs)

    def clean(self) -> None:
        self.username = tidy_name(self.username)
        if Player.objects.named(self.username).exclude(pk=self.pk).exists():
            raise name_taken()


class PlayerSession(AbstractBaseSession):
    """A session that knows its player, and so is deleted with the account."""

    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        # Not the key: the admin lists what a deletion removes, and the key would sign anybody in.
        return f"A sign-in until {self.expire_date:%Y-%m-%d}"


class SyncedRecord(models.Model):
    """A browser's account of one game, kept for the player's other devices. It never ranks."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="records", db_index=False)
    game_id = models.CharField(max_length=16)
    # Rises with each change to this player's records, so a device can ask for what is new.
    serial = models.BigIntegerField()
    record = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game_id"], name="one_record_a_game"),
            models.UniqueConstraint(fields=["player", "serial"], name="records_in_order"),
        ]

    def __str__(self) -> str:
        return self.game_id


class SyncedSummary(models.Model):
    """What the quick review found in one of those games. Ids give the order of arrival."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="summaries", db_index=False)
    game_id = models.CharField(max_length=16)
    summary = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game_id"], name="one_summary_a_game")
        ]
        indexes = [models.Index(fields=["player", "id"], name="summaries_in_order")]

    def __str__(self) -> str:
        return self.game_id


class Bookmark(models.Model):
    """How far one browser has fetched a player's records, summaries or notes. See `bookmarks`."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="bookmarks", db_index=False)
    cursor = models.BigIntegerField()
    position = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "cursor"], name="one_bookmark")]

    def __str__(self) -> str:
        return f"A browser’s place at change {self.position}"
