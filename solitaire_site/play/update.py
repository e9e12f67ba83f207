"""What one request changes at the table: the game, and what the player is told about it.

The words are messages, which are translated when the table is drawn.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import HttpRequest

from game import Game, Move
from game.messages import sentences
from game.steps import last_step
from solitaire_site.common.words import spoken
from solitaire_site.play.state import GameState
from solver.coach.fair_hints import Plan

# A long burst is announced by its end.
_SENTENCES_SAID = 4


class Offer(NamedTuple):
    """A button that sends an action."""

    label: str
    action: str
    leads_to: str = ""  # the page that follows once the table has answered
    is_posted: bool = False  # without a script, the button goes straight to that page


class Choice(NamedTuple):
    """One line of the odds."""

    move: Move
    label: str
    chance: str
    words: str
    first: Move  # the first of its moves with a card, which may only prepare `move`


class Notice(NamedTuple):
    """A sentence shown on the table. One with a topic goes in the coach's box."""

    text: str
    offers: tuple[Offer, ...] = ()
    topic: str = ""
    choices: tuple[Choice, ...] = ()


@dataclass(slots=True)
class TableUpdate:
    request: HttpRequest
    state: GameState
    said: list[str] = field(default_factory=list)  # for screen readers
    notice: Notice | None = None
    standing_notice: Notice | None = None  # for the coach's box, unless `notice` takes it
    refused: bool = False
    data: dict[str, str] = field(default_factory=dict)  # extra `data-` attributes for #table
    held: str = ""  # without JavaScript, the card that was picked up

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def announcement(self) -> str:
        """What a screen reader is told, in the language of the request."""
        return spoken(sentences(*self.said[-_SENTENCES_SAID:]))

    def advance(self, game: Game) -> None:
        """Take the game after an action. The plan lasts while the player follows it."""
        state = self.state
        if game.position is not state.game.position:
            self.notice = None
            if state.plan or state.play or state.hint or state.hinted:
                state = _following_on(state, game)
        self.state = state._replace(game=game)

    def tell(self, notice: Notice) -> None:
        self.notice = notice
        self.said.append(notice.text)


def _following_on(state: GameState, game: Game) -> GameState:
    plan = state.hint_plan
    planned = (plan.play or plan.win)[:1]
    is_on_plan = planned and state.game.position.play(planned[0]) == game.position
    plan = plan.after(planned[0]) if is_on_plan else Plan()
    hinted = _hinted(state, game, bool(state.play and is_on_plan))
    return state.with_plan(plan)._replace(hint=None, hint_is_carried=False, hinted=hinted)


def _hinted(state: GameState, game: Game, follows_a_hint: bool) -> int:
    """An undone move keeps its bit for as long as it can be redone."""
    before, hinted = state.game, state.hinted
    if game.depth < before.depth:
        return hinted
    is_step = game.depth == before.depth + 1
    if not (
        is_step and before.undone and last_step(before.undone).move == last_step(game.steps).move
    ):
        # A second tap replaces the last move, and a finish adds many.
        hinted &= (1 << min(before.depth, game.depth - 1)) - 1
    return hinted | (follows_a_hint and is_step) << before.depth
