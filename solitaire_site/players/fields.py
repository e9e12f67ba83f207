"""The fields of a record, a summary and a puzzle's note. The scripts get them by `script_schema`.

Browsers store a record as its values in this order, and a choice as its place among the choices.
So add fields and choices only at the end, and make a new field optional.
"""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from game import DECK, Challenge, Game, Rules, Scoring
from game.goals import goals
from game.options import ALL_OPTIONS
from game.variants import DRAWS
from solitaire_site.play.state import Kind

# From the least settled to the most, which breaks a tie of revisions.
RESULTS = ("playing", "abandoned", "lost", "won")
GOALS = tuple(goal.key for goal in goals(Game.start(DECK), par=1))
# The draws and rule books with which each limit on passes is a choice.
CHOSEN_PASSES = sorted(
    {(each.draw, each.rules, each.chosen_passes) for each in ALL_OPTIONS if each.chosen_passes}
)
_END_OF_YEAR_9999 = 253_402_300_799_999
LAST_REVISION = 2**31 - 1
# A reset takes a record to the last revision of its era, and an import of it begins the next.
REVISIONS_IN_AN_ERA = 2_000_000
# What a reset leaves of a game. To scripts from before resets it is practice, which counts for
# nothing, and a win, which cannot be taken back. Only its `updatedAt` tells it apart.
BLANK: dict[str, Any] = {
    "kind": "practice", "day": None, "draw": 1, "rules": "standard", "scoring": "points",
    "challenge": "none", "result": "won", "moves": 0, "ms": 0, "score": 0, "par": None,
    "goals": [], "assisted": True, "begunDay": "1970-01-01", "begunAt": 0, "updatedAt": 0,
}  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Field:
    nullable: bool = False
    optional: bool = False

    def is_sound_in(self, offered: dict[str, Any], name: str) -> bool:
        if name not in offered:
            return self.optional
        return self.nullable if offered[name] is None else self.holds(offered[name])

    def holds(self, value: Any) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class Whole(Field):
    least: int
    most: int

    def holds(self, value: Any) -> bool:
        return type(value) is int and self.least <= value <= self.most


@dataclass(frozen=True)
class OneOf(Field):
    choices: tuple[Any, ...]

    def holds(self, value: Any) -> bool:
        # To Python, 1 equals both True and 1.0.
        return type(value) is type(self.choices[0]) and value in self.choices


@dataclass(frozen=True)
class SomeOf(Field):
    choices: tuple[str, ...]

    def holds(self, value: Any) -> bool:
        is_short = isinstance(value, list) and len(value) <= len(self.choices)
        return is_short and all(each in self.choices for each in value)


@dataclass(frozen=True)
class Text(Field):
    pattern: str  # read by both Python and JavaScript

    def holds(self, value: Any) -> bool:
        return isinstance(value, str) and bool(re.fullmatch(self.pattern, value, re.ASCII))


@dataclass(frozen=True)
class Day(Field):
    def holds(self, value: Any) -> bool:
        try:
            day = date.fromisoformat(value)
        except (TypeError, ValueError):
            return False
        return day.year >= 1970 and day.isoformat() == str(value)


_FLAG = OneOf((False, True))
_MS = Whole(0, _END_OF_YEAR_9999)  # a moment counts from 1970, by the browser's clock

RECORD_FIELDS: dict[str, Field] = {
    "id": Text("[0-9a-f]{16}"),  # one for each game
    "revision": Whole(0, LAST_REVISION),  # rises as the game goes on
    "kind": OneOf(tuple(map(str, Kind))),
    "day": Day(nullable=True),  # a daily's date
    "draw": OneOf(DRAWS),
    "rules": OneOf(tuple(map(str, Rules))),
    "scoring": OneOf(tuple(map(str, Scoring))),
    "challenge": OneOf(tuple(map(str, Challenge))),
    "result": OneOf(RESULTS),
    "moves": Whole(0, 1_000_000),
    "ms": _MS,  # playing time
    "score": Whole(-1_000_000, 1_000_000),  # points, or dollars in Vegas
    "par": Whole(1, 1_000_000, nullable=True),
    "goals": SomeOf(GOALS),  # those met
    "assisted": _FLAG,
    "begunDay": Day(),  # the player's calendar date at the first move
    "begunAt": _MS,
    "updatedAt": _MS,
    "best": Whole(1, 1_000_000, optional=True),  # the moves of the best known line
    "zone": Whole(-1440, 1440, optional=True),  # minutes east of UTC at the first move
    "passes": Whole(1, 99, optional=True),  # only a limit that the rule book would not have set
    "stars": Whole(0, len(GOALS), optional=True),  # of a win; absent if an older rule applies
}

NOTE_FIELDS: dict[str, Field] = {
    "code": Text("[0-9a-z]{13}"),
    "theme": Text("[a-z-]{0,16}"),  # of a kept mistake, only if a drill brought it
    "level": Whole(0, 9999),  # 0 for a kept mistake
    "at": _MS,  # when it was tried or kept
    "right": _FLAG,
    "cards": Text(r"[\w \n:?()-]{0,500}"),  # the position of a kept mistake; otherwise empty
    "due": _MS,  # when a kept mistake comes back; 0 once it has been solved
}

# Shares of a win are in thousandths. A summary also has `mistakes`, a list.
_GAIN = Whole(-99_000, 99_000)
SUMMARY_FIELDS: dict[str, Field] = {
    "id": RECORD_FIELDS["id"],
    "draw": OneOf(DRAWS),
    "passes": Whole(0, 99),  # 0 for no limit
    "aim": OneOf(("win", "cards")),  # in Vegas, shares are of the 52 cards
    "restarted": _FLAG,  # the player had met the cards
    "opening": Text("(?:[2-9ATJQK][CDHS]){3}"),  # face up in the first columns; tells deals apart
    "accuracy": Whole(0, 100),  # per cent
    "luck": _GAIN,
    "adjusted": _GAIN,
    "ease": _GAIN,  # of the deal, beside the average one
    "tilt": _GAIN,  # how much luckier its cards would have been for a stronger player
}

_MOVE = "(?:draw|[2-9ATJQK][CDHS]-[1-7F])"
_PLAY = Text(f"(?:{_MOVE}(?: {_MOVE}){{0,5}})?", optional=True)
MISTAKE_FIELDS: dict[str, Field] = {
    "move": Whole(0, 1_000_000),
    "cost": Whole(0, 1000),
    "habit": Text("[a-z-]{0,16}"),  # empty if it has none
    # See insights/summaries.py. A browser that needs their room drops these three.
    "position": Text("(?:[-1-9A-Za-z]{0,32}/){10}[0-9]{1,4}", optional=True),
    "played": _PLAY,
    "better": _PLAY,
}


def unsound_field(offered: Any, fields: dict[str, Field]) -> str:
    """The name of the first field that is missing or impossible. Empty if there is none."""
    values = offered if isinstance(offered, dict) else {}
    return next((name for name, field in fields.items() if not field.is_sound_in(values, name)), "")
