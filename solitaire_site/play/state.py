"""One player's game with all that the site knows around it. This is what gets sealed."""

from __future__ import annotations

import hashlib
import secrets
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from django.urls import reverse

from game import Deal, Game, Line, Move, Options, format_deal
from game.goals import Goal, goals
from solitaire_site.common import clock
from solitaire_site.play.options import fresh_deal_url, options_query
from solver.coach.fair_hints import Plan
from solver.coach.hint_words import Basis


class Kind(StrEnum):
    DAILY = "daily"
    RANDOM = "random"
    WINNABLE = "winnable"
    LINK = "link"
    PRACTICE = "practice"


class GameState(NamedTuple):
    game: Game
    id: str
    kind: Kind
    # Moments on the server's clock, in milliseconds since 1970.
    dealt_ms: int
    started_ms: int = 0
    answered_ms: int = 0
    revision: int = 0  # rises with every change, so a browser can tell newer from older
    day: date | None = None
    par: int | None = None
    best: int | None = None
    grade: str = ""
    player: int | None = None  # who was signed in when it was dealt
    account: str = ""  # that player's random key; their number may be given out again
    follows: str = ""  # the id of an earlier game with these cards, whose result is not yet stored
    restarted: bool = False  # the player had met these cards before
    link_taken: bool = False
    assisted: bool = False
    studied: bool = False  # its review or solution was opened after the end
    unranked: str = ""  # the leaderboard's key for why this game cannot rank
    guarded: bool = False  # the player's ranked attempt at these cards is open in another game
    plan: Line = ()  # the line that hints are following: a win, or in Vegas the most cards
    play: Line = ()  # what is left of the play that is being hinted
    basis: str = ""  # whether hidden cards singled that play out
    hint: Move | None = None  # the move that is marked on the table
    hint_is_carried: bool = False  # it was not asked for again, but goes on from a hint to draw
    hinted: int = 0  # a bit for each depth, which is set if the move there followed a hint

    @classmethod
    def deal(cls, deal: Deal, options: Options, kind: Kind) -> GameState:
        return cls(Game.start(deal, options), secrets.token_hex(8), kind, clock.now_ms())

    def dealt_to(self, user: Any) -> GameState:
        """`user` is a request's, and may be a guest."""
        return self._replace(player=user.pk, account=getattr(user, "browser_key", ""))

    def dealt_again(self) -> GameState:
        return self.deal(self.game.deal, self.game.options, self.kind)._replace(
            # The same for a retried request, or that would count as yet another game.
            id=hashlib.sha256(self.id.encode()).hexdigest()[: len(self.id)],
            day=self.day,
            par=self.par,
            best=self.best,
            grade=self.grade,
            player=self.player,
            account=self.account,
            follows=self.follows,
            restarted=self.restarted or self.game.has_begun,
            link_taken=self.link_taken,
            assisted=self.assisted or self.studied,
        )

    @property
    def hint_plan(self) -> Plan:
        return Plan(self.play, self.plan, Basis(self.basis))

    def with_plan(self, plan: Plan) -> GameState:
        return self._replace(play=plan.play, plan=plan.win, basis=plan.basis)

    @property
    def goals(self) -> tuple[Goal, ...]:
        return goals(self.game, self.par, assisted=self.assisted)

    @property
    def stars(self) -> int:
        """Practice begins in the middle of a game, and earns none."""
        return 0 if self.kind is Kind.PRACTICE else sum(goal.met for goal in self.goals)

    @property
    def next_deal_url(self) -> str:
        """A fresh deal of this kind, in the player's usual grade."""
        kind = Kind.RANDOM if self.kind is Kind.RANDOM else Kind.WINNABLE
        return fresh_deal_url(kind, self.game.options)

    @property
    def url(self) -> str:
        """The page that opens or resumes this game."""
        if self.kind is Kind.LINK:
            path = reverse("deal", args=[format_deal(self.game.deal)])
        else:
            path = reverse("daily", args=[self.day]) if self.day else reverse(self.kind)
        return path + options_query(self.game.options)

    @property
    def slot(self) -> str:
        """Where a browser saves it: one game for each page and set of options."""
        options = self.game.options
        if self.kind is Kind.LINK:
            page = "link-" + hashlib.sha256(format_deal(self.game.deal).encode()).hexdigest()[:16]
        else:
            page = str(self.day if self.kind is Kind.DAILY else self.kind)
        slot = f"{page}:{options.draw}:{options.rules}:{options.scoring}:{options.challenge}"
        return f"{slot}:{options.chosen_passes}" if options.chosen_passes else slot
