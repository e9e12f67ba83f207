"""What one request changes at the table: the game, and what the player is told about it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import HttpRequest

from game import Game
from solitaire_site.play.state import GameState


class Notice(NamedTuple):
    """A sentence shown on the table, perhaps with a button that sends an action."""

    text: str
    offer_label: str = ""
    offer_action: str = ""


@dataclass(slots=True)
class TableUpdate:
    request: HttpRequest
    state: GameState
    said: list[str] = field(default_factory=list)  # for screen readers
    notice: Notice | None = None
    refused: bool = False
    data: dict[str, str] = field(default_factory=dict)  # extra `data-` attributes for #table
    held: str = ""  # without JavaScript, the card that was picked up

    @property
    def game(self) -> Game:
        return self.state.game

    def advance(self, game: Game) -> None:
        """Take the game after an action. The plan lasts while the player follows it."""
        state = self.state
        if game.position is not state.game.position:
            plan = state.plan
            on_plan = plan and state.game.position.play(plan[0]) == game.position
            state = state._replace(plan=plan[1:] if on_plan else (), hint=None)
            self.notice = None
        self.state = state._replace(game=game)

    def tell(self, notice: Notice) -> None:
        self.notice = notice
        self.said.append(notice.text)
