"""One request's work on a sitting, and what the player is to be told about it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import HttpRequest

from game import Game
from solitaire_site.play.sitting import Sitting


class Notice(NamedTuple):
    """A sentence shown on the table, perhaps with a button that sends an action."""

    text: str
    offer_label: str = ""
    offer_action: str = ""


@dataclass(slots=True)
class Turn:
    request: HttpRequest
    sitting: Sitting
    said: list[str] = field(default_factory=list)  # for screen readers
    notice: Notice | None = None
    refused: bool = False
    data: dict[str, str] = field(default_factory=dict)  # extra `data-` attributes for #table
    held: str = ""  # without JavaScript, the card that was picked up

    @property
    def game(self) -> Game:
        return self.sitting.game

    def advance(self, game: Game) -> None:
        """Take the game after an action. The plan lasts while the player follows it."""
        sitting = self.sitting
        if game.position is not sitting.game.position:
            plan = sitting.plan
            on_plan = plan and sitting.game.position.play(plan[0]) == game.position
            sitting = sitting._replace(plan=plan[1:] if on_plan else (), hint=None)
            self.notice = None
        self.sitting = sitting._replace(game=game)

    def tell(self, notice: Notice) -> None:
        self.notice = notice
        self.said.append(notice.text)


# A handler gets what follows the colon in `name:argument`. It refuses by raising a GameError.
Handler = Callable[[Turn, str], None]
HANDLERS: dict[str, Handler] = {}
# Called after each batch, with the sitting from before it.
WATCHERS: list[Callable[[Turn, Sitting], None]] = []


def handles(name: str) -> Callable[[Handler], Handler]:
    """Register an action. Other apps do so from their `AppConfig.ready`."""

    def register(handler: Handler) -> Handler:
        HANDLERS[name] = handler
        return handler

    return register
