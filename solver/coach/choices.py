"""The real choices at a position, each with its chance, from seen cards only."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from game import DECK, Card, Line, Position
from solver import fair
from solver.coach.plays import until_news
from solver.coach.reasons import reason_for_play
from solver.coach.wording import to_play
from solver.fair import Aim
from solver.fair.cheap_lines import cheap_lines


class Odds(NamedTuple):
    line: Line  # it stops at the first move that shows an unseen card
    chance: float  # see `Aim`
    words: str  # the play
    reason: str


def odds(
    position: Position, seen: Set[Card], *, effort: float = 1.0, aim: Aim = Aim.WIN
) -> list[Odds]:
    """The fair player's choices, best first. There are none if the game is won or stuck."""
    return _in_words(position, seen, chances(position, seen, effort=effort, aim=aim))


def odds_with_unseen(position: Position, unseen: Set[Card]) -> list[Odds]:
    """For a position that was typed, in which a card of the waste's fan may be unseen too."""
    seen = frozenset(DECK) - unseen
    knowledge = fair.Knowledge.of(position, seen)
    waste = tuple(card if card in seen else None for card in position.waste)
    found = fair.choices(knowledge._replace(waste=waste))
    return _in_words(position, seen, _until_news(position, seen.union(position.waste), found))


def chances(
    position: Position, seen: Set[Card], *, effort: float = 1.0, dice: int = 0, aim: Aim = Aim.WIN
) -> dict[Line, float]:
    """Best first. A player chooses again after each new card, so every line stops at one."""
    found = fair.choices(fair.Knowledge.of(position, seen), effort=effort, dice=dice, aim=aim)
    return _until_news(position, seen, found)


def cheap_plays(
    position: Position, seen: Set[Card], effort: float, aim: Aim
) -> Iterator[tuple[Line, float]]:
    """Quick ways to the next unseen card that are about as good as any, the favourite first."""
    for line, chance in cheap_lines(fair.Knowledge.of(position, seen), effort, aim):
        yield until_news(position, seen, line), chance


def _until_news(position: Position, seen: Set[Card], found: list[fair.Choice]) -> dict[Line, float]:
    lines: dict[Line, float] = {}
    for choice in found:
        lines.setdefault(until_news(position, seen, choice.line), choice.chance)
    return lines


def _in_words(position: Position, seen: Set[Card], lines: dict[Line, float]) -> list[Odds]:
    return [
        Odds(line, chance, to_play(position, line), reason_for_play(position, seen, line).text)
        for line, chance in lines.items()
    ]
