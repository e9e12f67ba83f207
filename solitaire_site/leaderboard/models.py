from __future__ import annotations

import hashlib
from enum import StrEnum

from django.conf import settings
from django.db import models
from django.utils.formats import date_format

from game import Challenge, Deal, Game, Options, Rules, Scoring, format_deal, parse_deal, replay
from game.messages import Message, message, plural
from solitaire_site.play.options import dotted, options_label
from solitaire_site.play.speech import clock_face
from solitaire_site.play.state import Kind


class Unranked(StrEnum):
    """Why a game does not rank. The keys are stored, in rows and in sealed games."""

    GUEST = "guest"
    CHOSEN = "chosen"
    PASSES = "passes"
    PRACTICE = "practice"
    RESTARTED = "restarted"
    NOT_FIRST = "not-first"
    PLAYED_TWICE = "played-twice"
    DAY_OVER = "day-over"
    ASSISTED = "assisted"
    LINK_TAKEN = "link-taken"
    WENT_BACK = "went-back"
    SUSPENDED = "suspended"
    DELETED = "deleted"
    UNVERIFIED = "unverified"
    GAVE_UP = "gave-up"
    TOO_FAST = "too-fast"
    CLOCK = "clock"


_WHY = {
    Unranked.GUEST: message(
        "Unranked: these cards were dealt before you signed in, or with no connection."
    ),
    Unranked.CHOSEN: message("Unranked: the deal was chosen or pasted, not dealt by the site."),
    Unranked.PASSES: message("Unranked: games with a chosen limit on passes do not rank."),
    Unranked.PRACTICE: message("Unranked: it is practice."),
    Unranked.RESTARTED: message("Unranked: the deal was restarted."),
    Unranked.NOT_FIRST: message("Unranked: only your first attempt at these cards ranks."),
    Unranked.PLAYED_TWICE: message("Unranked: these cards were played in another game meanwhile."),
    Unranked.DAY_OVER: message("Unranked: this date is over everywhere."),
    Unranked.ASSISTED: message("Unranked: the coach helped with these cards."),
    Unranked.LINK_TAKEN: message("Unranked: the deal’s link was taken before the end."),
    Unranked.WENT_BACK: message("Unranked: play went on from an older copy of the game."),
    Unranked.SUSPENDED: message("Unranked: your account is suspended."),
    Unranked.DELETED: message("Unranked: the account it was dealt to is deleted."),
    Unranked.UNVERIFIED: message("Unranked: its moves could not be replayed."),
    Unranked.GAVE_UP: message("Unranked: you gave up your ranked attempt at these cards."),
    Unranked.TOO_FAST: message("Unranked: its moves came faster than a hand can make them."),
    Unranked.CLOCK: message("Unranked: the site’s clock was set back during the game."),
}
_DEAL_NAMES = {
    Kind.RANDOM: message("Random deal"),
    Kind.WINNABLE: message("Winnable deal"),
    Kind.LINK: message("Shared deal"),
    Kind.PRACTICE: message("Practice deal"),
}


def why_unranked(key: str) -> Message:
    # A server that is not yet upgraded may meet a key from a later release.
    return _WHY[Unranked(key)] if key in _WHY else message("Unranked.")


def deal_key(deal: Deal) -> str:
    return hashlib.sha256(format_deal(deal).encode()).hexdigest()[:16]


class Attempt(models.Model):
    """A player's first game with one order of cards: the only one that can rank.

    Every variant of a date has the same cards, so this is also the date's one ranked attempt.
    """

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    deal_key = models.CharField(max_length=16)
    game_id = models.CharField(max_length=16)
    started_ms = models.BigIntegerField()
    options = models.PositiveSmallIntegerField(null=True)  # see game.binary_format.OPTION_NUMBERS
    unranked = models.CharField(max_length=16, blank=True)
    is_over = models.BooleanField(default=False)
    # See retries.py: every action so far, where the last batch began, and that batch's digest.
    actions = models.BinaryField(default=b"", db_column="trail")
    batch_start = models.PositiveIntegerField(default=0)
    batch_digest = models.CharField(max_length=16, blank=True)
    # See outside_help.py: the deal, unless it is a daily's, and the columns after the last move.
    cards = models.CharField(max_length=104, blank=True, default="", db_default="")
    columns_key = models.CharField(max_length=16, blank=True, default="", db_default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "deal_key"], name="one_first_attempt")
        ]

    def __str__(self) -> str:
        return self.game_id

    @property
    def is_open(self) -> bool:
        return not self.is_over and not self.unranked


class Result(models.Model):
    """A finished game, replayed by the server and timed by its clock."""

    game_id = models.CharField(max_length=16, unique=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="results", db_index=False
    )
    finished = models.DateTimeField()
    kind = models.CharField(max_length=10)
    day = models.DateField(null=True, blank=True)
    draw = models.PositiveSmallIntegerField()
    passes = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Only if chosen.")
    rules = models.CharField(max_length=10)
    scoring = models.CharField(max_length=10)
    challenge = models.CharField(max_length=10)
    won = models.BooleanField()
    moves_made = models.PositiveIntegerField(help_text="Undone moves too.")
    ms = models.BigIntegerField(help_text="From the first move to the last, by the server.")
    score = models.PositiveIntegerField(help_text="Points without combos, on the server’s clock.")
    par = models.PositiveSmallIntegerField(null=True, blank=True)
    unranked = models.CharField(max_length=16, blank=True, help_text="Empty if it ranks.")
    cards = models.CharField(max_length=104)
    log = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["player", "id"], name="results_of_a_player")]

    def __str__(self) -> str:
        return str(self.summary)

    @property
    def title(self) -> str:
        """The deal and the options."""
        if self.day:
            deal = message("Daily, %(date)s", date=date_format(self.day, "SHORT_DATE_FORMAT"))
        else:
            deal = _DEAL_NAMES[Kind(self.kind)]
        return dotted(deal, options_label(self.options))

    @property
    def summary(self) -> str:
        # Translators: `time` is a length of time, such as 3:20.
        figures = plural(
            "%(count)s move in %(time)s",
            "%(count)s moves in %(time)s",
            self.moves_made,
            time=self.time,
        )
        return dotted(self.title, figures)

    @property
    def options(self) -> Options:
        others = Rules(self.rules), Scoring(self.scoring), Challenge(self.challenge)
        return Options(self.draw, *others, passes=self.passes)

    @property
    def time(self) -> str:
        return clock_face(self.ms // 1000)

    def replayed(self) -> Game:
        return replay(parse_deal(self.cards), self.options, bytes(self.log))


# The low bits of an entry's key break ties.
TIE_BITS = 32


class Entry(models.Model):
    """A player's one row on a leaderboard. A lower key is better; then the older entry is."""

    leaderboard = models.CharField(max_length=40, db_column="board")
    key = models.BigIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    result = models.ForeignKey(Result, models.CASCADE, null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "leaderboard"], name="one_line_each")
        ]
        indexes = [models.Index(fields=["leaderboard", "key", "id"], name="board_order")]

    def __str__(self) -> str:
        return f"{self.leaderboard}: {self.level}"

    @property
    def level(self) -> int:
        """Moves, or minus the score, or minus the wins."""
        return self.key >> TIE_BITS


class Level(models.Model):
    """How many entries of a leaderboard share a level.

    A rank is a sum over these few rows rather than a count of everybody ahead, and a daily
    leaderboard's rows are its histogram.
    """

    leaderboard = models.CharField(max_length=40, db_column="board")
    level = models.IntegerField()
    players = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["leaderboard", "level"], name="one_row_a_level")
        ]

    def __str__(self) -> str:
        return f"{self.leaderboard}: {self.players} at {self.level}"
