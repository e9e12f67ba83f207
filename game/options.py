"""The choices made before a game, and the allowances that follow from them."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product

from game.variants import VARIANTS, Variant, variant_of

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


@dataclass(frozen=True, slots=True, init=False)
class Options:
    """`passes` limits the passes. Without it the rule book decides, also after a `replace`."""

    draw: int = 1
    rules: Rules = Rules.STANDARD
    scoring: Scoring = Scoring.POINTS
    challenge: Challenge = Challenge.NONE
    chosen_passes: int | None = None  # a limit that the rule book would not have set

    def __init__(
        self,
        draw: int = 1,
        rules: Rules = Rules.STANDARD,
        scoring: Scoring = Scoring.POINTS,
        challenge: Challenge = Challenge.NONE,
        *,
        passes: int | None = None,
        chosen_passes: int | None = None,
    ) -> None:
        # Accept plain strings, and refuse unknown values here rather than mid-game.
        limit = variant_of(draw, chosen_passes if passes is None else passes).passes
        put = object.__setattr__
        put(self, "draw", draw)
        put(self, "rules", Rules(rules))
        put(self, "scoring", Scoring(scoring))
        put(self, "challenge", Challenge(challenge))
        put(self, "chosen_passes", None if self._is_strict and limit == CLASSIC_PASSES else limit)

    @property
    def _is_strict(self) -> bool:
        return self.rules is Rules.CLASSIC and self.draw == 3

    @property
    def passes(self) -> int | None:
        """Passes through the stock; None is unlimited."""
        return self.chosen_passes or (CLASSIC_PASSES if self._is_strict else None)

    @property
    def variant(self) -> Variant:
        return variant_of(self.draw, self.passes)

    @property
    def undos(self) -> int | None:
        """Undos in a deal; None is unlimited."""
        if self.challenge is Challenge.NO_UNDO:
            return 0
        return CLASSIC_UNDOS if self._is_strict else None

    @property
    def time_limit_ms(self) -> int | None:
        return SPEED_RUN_SECONDS[self.draw] * 1000 if self.challenge is Challenge.SPEED else None

    @property
    def has_combos(self) -> bool:
        return self.rules is Rules.STANDARD and self.scoring is Scoring.POINTS


ALL_OPTIONS = tuple(
    dict.fromkeys(
        Options(variant.draw, *others, passes=variant.passes)
        for variant in VARIANTS
        for others in product(Rules, Scoring, Challenge)
    )
)
