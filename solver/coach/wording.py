"""Moves, and the reasons for them, in plain words."""

from itertools import takewhile

from game import FOUNDATION, REDEAL, Card, Line, Move, Position, card_of
from game.cards import KING, RANK_NAMES
from game.position import WASTE
from game.taps import is_safe_to_raise

_PAST = {"move": "moved", "bring": "brought", "draw": "drew", "turn": "turned"}
_SOON = 12  # moves: a purpose further off than this would explain nothing


def instruction(position: Position, move: Move, *, past: bool = False) -> str:
    """`move the 7 of hearts onto the 8 of spades`, to be used within a sentence."""
    verb, rest = _verb_and_rest(position, move)
    return f"{_PAST[verb] if past else verb}{rest}"


def instructions(position: Position, line: Line) -> str:
    """A few moves in a row, with the draws counted."""
    parts = []
    while line:
        done = _draws(line) or line[:1]
        parts.append(instruction(position, line[0]) if line[0].card else _drawing(done))
        position, line = position.play_line(done), line[len(done) :]
    return ", then ".join(parts)


def advice(position: Position, line: Line) -> str:
    """The first move of `line`, and what it is good for in the rest of it."""
    if card := line[0].card:
        what = instruction(position, line[0])
        return f"{capitalised(what)}. {_reason(position, card, line)}"
    draws = _draws(line)
    what = capitalised(_drawing(draws))
    wanted = line[len(draws)].card if len(line) > len(draws) else None
    if wanted and position.play_line(draws).waste[-1:] == (wanted,):
        return f"{what} to reach the {wanted.name}."
    return f"{what}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _verb_and_rest(position: Position, move: Move) -> tuple[str, str]:
    if move.card is None:
        return ("turn", " the waste over") if move == REDEAL else ("draw", " from the stock")
    if move.target == FOUNDATION:
        return "move", f" the {move.card.name} up to its foundation"
    face_up = position.column(move.target).face_up
    place = f"onto the {face_up[-1].name}" if face_up else "to an empty column"
    if position.source_of(move.card) == FOUNDATION:
        return "bring", f" the {move.card.name} back down {place}"
    return "move", f" the {move.card.name} {place}"


def _draws(line: Line) -> Line:
    return tuple(takewhile(lambda move: move.card is None, line))


def _drawing(draws: Line) -> str:
    if REDEAL not in draws:
        return f"draw {_times(len(draws))}"
    before = draws.index(REDEAL)
    first = f"draw {_times(before)}, " if before else ""
    rest = draws[before + 1 :]
    return f"{first}turn the waste over" + (f" and {_drawing(rest)}" if rest else "")


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _reason(position: Position, card: Card, line: Line) -> str:
    source, goes_up = position.source_of(card), line[0].target == FOUNDATION
    after, later = position.play(line[0]), line[1:]
    if after.is_won:
        return "That wins the game."
    if source not in (WASTE, FOUNDATION):
        hidden, face_up = position.column(source)
        if face_up[0] != card:
            if freed := _freed(after, source, later):
                return freed
        elif hidden:
            return "That turns the card under it."
        elif not goes_up or _is_refilled(source, later):
            return "That empties a column" + (
                " for a King." if _is_refilled(source, later) else "."
            )
    if not goes_up and (seated := _seated(after, card, line[0].target, later)):
        return seated
    if source == WASTE and later and after.waste and later[0].card == after.waste[-1]:
        return f"That uncovers the {after.waste[-1].name}, which plays next."
    if goes_up:
        return _why_up(position, card, later)
    if source == WASTE:
        return "That gets it out of the waste while it has a place."
    return "That prepares a later move."


def _why_up(position: Position, card: Card, later: Line) -> str:
    if card.rank == KING:
        return "That completes the suit."
    following = card_of(card.rank + 1, card.suit)
    if _is_showing(position, following) and f"{following}-F" in later[:_SOON]:
        return f"Then the {following.name} can follow it."
    if is_safe_to_raise(position, card):
        return "No other card needs to lie on it."
    return f"That makes way for the {following.name}."


def _freed(after: Position, source: int, later: Line) -> str:
    """What the card that was just uncovered is wanted for."""
    uncovered = after.column(source).face_up[-1]
    for move in later[:_SOON]:
        if move.card == uncovered and move.target == FOUNDATION:
            return f"That frees the {uncovered.name} to go up."
        if move.card and move.target == source:
            return f"That frees the {uncovered.name} for {_known_as(after, move.card)}."
    return ""


def _seated(after: Position, card: Card, target: int, later: Line) -> str:
    for move in later:
        if move.card == card:
            break
        if move.card and move.target == target:
            if move.card.can_lie_on(card):
                return f"That gives {_known_as(after, move.card)} a place to go."
            break
    return ""


def _is_refilled(column: int, later: Line) -> bool:
    return any(move.card and move.target == column for move in later)


def _known_as(position: Position, card: Card) -> str:
    """A card that is out of sight goes by rank and colour, which is all that matters about it."""
    if _is_showing(position, card):
        return f"the {card.name}"
    return f"a {'red' if card.is_red else 'black'} {RANK_NAMES[card.rank - 1]}"


def _is_showing(position: Position, card: Card) -> bool:
    in_fan = card in position.waste[-position.draw :]
    return in_fan or any(card in column.face_up for column in position.columns)
