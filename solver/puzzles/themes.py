"""What a puzzle is about, and how hard it is."""

from collections.abc import Sequence, Set
from enum import StrEnum

from game import FOUNDATION, Card, Line, Position
from game.cards import KING
from game.position import WASTE
from solver.coach.plays import covering_cards, positions_after, simple_plays

EASY_LEVEL = 600  # of a puzzle that every rule of thumb solves


class Theme(StrEnum):
    KINGS = "kings"
    TWINS = "twins"
    RAISING = "raising"
    DIGGING = "digging"
    TAKING_BACK = "taking-back"
    DRAWS = "draws"


def theme_of(position: Position, best: Line, wrong: Sequence[Line]) -> tuple[Theme, Line] | None:
    """By what tells the best play from a wrong one, with that one. The draws explain least."""
    found = [(theme, rival) for rival in wrong if (theme := _contrast(position, best, rival))]
    return min(found, key=lambda pair: pair[0] is Theme.DRAWS, default=None)


def _contrast(position: Position, best: Line, rival: Line) -> Theme | None:
    good, bad, covering = best[-1], rival[-1], covering_cards(position)
    if not good.card or not bad.card:
        return None
    is_same_place = good.target != FOUNDATION != bad.target and good.card != bad.card
    is_alike = good.card.rank == bad.card.rank
    if _takes_back(position, best):
        return None if _takes_back(position, rival) else Theme.TAKING_BACK
    if is_same_place and is_alike and good.card.rank == KING:
        return Theme.KINGS
    if good.card == bad.card:
        return Theme.RAISING if (good.target == FOUNDATION) != (bad.target == FOUNDATION) else None
    if good.card in covering and bad.card in covering:
        return Theme.DIGGING
    if is_same_place and is_alike and good.card.is_red == bad.card.is_red:
        return Theme.TWINS
    if bad.target == FOUNDATION and len(rival) == 1 and bad.card.rank > 2:
        return Theme.RAISING
    if good.target == FOUNDATION and len(best) == 1 and bad.card.can_lie_on(good.card):
        return Theme.RAISING
    is_drawn = _is_drawn(position, best) or _is_drawn(position, rival)
    return Theme.DRAWS if position.draw > 1 and is_drawn else None


def rules_of_thumb(position: Position, seen: Set[Card]) -> list[Line]:
    """The play of each: dig deepest, dig wherever a column is nearly open, raise, play what is
    nearest. Where a rule has nothing to say, the player falls back on the first."""
    plays, covering = simple_plays(position, seen), covering_cards(position)
    if not plays:
        return []

    def hidden_by(line: Line) -> int:
        return covering.get(line[-1].card, KING) if line[-1].card else KING

    return [
        plays[0],
        min(plays, key=hidden_by),
        min(plays, key=lambda line: line[-1].target != FOUNDATION),
        min(plays, key=len),
    ]


def level_of(best: Line, misled: float, choices: int, lead: float, plan: Line) -> int:
    """On the scale of a player's rating. `misled` is the share of the rules of thumb that fail."""
    if not misled:
        return EASY_LEVEL
    preparing = sum(bool(move.card) for move in best[:-1])
    foresight = min(sum(bool(move.card) for move in plan), 8)
    points = 400 * misled + 150 * preparing + 40 * min(choices, 6) + 35 * foresight - 200 * lead
    return 10 * round((700 + points) / 10)


def _takes_back(position: Position, line: Line) -> bool:
    before = (position, *positions_after(position, line))
    return any(
        move.card and at.source_of(move.card) == FOUNDATION
        for move, at in zip(line, before, strict=False)
    )


def _is_drawn(position: Position, line: Line) -> bool:
    card = line[-1].card
    return card is not None and position.play_line(line[:-1]).source_of(card) == WASTE
