from __future__ import annotations

import hashlib
from typing import Any

from django.db import models
from django.urls import reverse

from game import format_line, format_position, parse_line, parse_position
from solitaire_site.players.models import Player
from solver.puzzles.miner import Found
from solver.puzzles.puzzle import Option, Puzzle, with_reasons

_LINK_VERSION = "1"
_FIELDS = ("code", "cards", "draw", "theme", "level", "options", "plan")


class StoredPuzzle(models.Model):
    """It never changes, so its link means the same for good."""

    code = models.CharField(max_length=13, unique=True)
    cards = models.TextField()  # the position, with ?? for each unseen card
    draw = models.PositiveSmallIntegerField()
    theme = models.CharField(max_length=16)
    level = models.PositiveSmallIntegerField(db_index=True)
    options = models.JSONField()  # a line, a chance and an English reason for each, best first
    plan = models.TextField()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.code])

    @classmethod
    def of(cls, found: Found) -> StoredPuzzle:
        position, unseen, options, plan = found.puzzle
        cards = format_position(position, unseen)
        return cls(
            code=_LINK_VERSION + hashlib.sha256(cards.encode()).hexdigest()[:12],
            cards=cards,
            draw=position.draw,
            theme=found.theme,
            level=found.level,
            options=[[format_line(line), round(chance, 4), why] for line, chance, why in options],
            plan=format_line(plan),
        )

    @property
    def puzzle(self) -> Puzzle:
        """The stored reasons are English, so they are worked out again, as messages."""
        options = (Option(parse_line(line), chance, why) for line, chance, why in self.options)
        stored = Puzzle(*parse_position(self.cards), tuple(options), parse_line(self.plan))
        return with_reasons(stored)

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS}


class DailyPuzzle(models.Model):
    day = models.DateField()
    draw = models.PositiveSmallIntegerField()  # that it is offered for
    place = models.PositiveSmallIntegerField()
    puzzle = models.ForeignKey(StoredPuzzle, models.PROTECT, related_name="days")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "draw", "place"], name="one_puzzle_a_place")
        ]

    def __str__(self) -> str:
        return f"{self.day} {self.draw} {self.place}"


class SyncedTry(models.Model):
    """A browser's note of one puzzle. A change is a new row, so ids give the order of changes."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_tries")
    code = models.CharField(max_length=13)
    note = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "code"], name="one_note_a_puzzle")]

    def __str__(self) -> str:
        return self.code
