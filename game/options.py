"""The choices made before a game, and the allowances that follow from them."""

from dataclasses import dataclass
from enum import StrEnum

DRAWS = (1, 3)
CLASSIC_PASSES = 3
CLASSIC_UNDOS = 3
SPEED_RUN_SECONDS = {1: 5 * 60, 3: 7 * 60}


class Rules(StrEnum):
    STANDARD = "standard"
    CLASSIC = "classic"


class Scoring(StrEnum):
    POINTS = "points"
    VEGAS = "vegas"


class Challenge(StrEnum):
    NONE = "none"
    SPEED = "speed"
    NO_UNDO = "no-undo"


@dataclass(frozen=True, slots=True)
class Options:
    draw: int = 1
    rules: Rules = Rules.STANDARD
    scoring: Scoring = Scoring.POINTS
    challenge: Challenge = Challenge.NONE

    def __post_init__(self) -> None:
        if self.draw not in DRAWS:
            raise ValueError(f"A draw turns 1 or 3 cards, not {self.draw!r}.")
        # Accept plain strings, and refuse unknown ones here rather than mid-game.
        object.__setattr__(self, "rules", Rules(self.rules))
        object.__setattr__(self, "scoring", Scoring(self.scoring))
        object.__setattr__(self, "challenge", Challenge(self.challenge))

    @property
    def passes(self) -> int | None:
        """Passes through the stock; None is unlimited."""
        return CLASSIC_PASSES if self.rules is Rules.CLASSIC and self.draw == 3 else None

    @property
    def undos(self) -> int | None:
        """Undos in a deal; None is unlimited."""
        if self.challenge is Challenge.NO_UNDO:
            return 0
        return None if self.passes is None else CLASSIC_UNDOS

    @property
    def time_limit_ms(self) -> int | None:
        return SPEED_RUN_SECONDS[self.draw] * 1000 if self.challenge is Challenge.SPEED else None

    @property
    def has_combos(self) -> bool:
        return self.rules is Rules.STANDARD and self.scoring is Scoring.POINTS
