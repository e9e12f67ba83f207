"""From the steps of a search to a line of moves, each played through `game` as it is written."""

from game import DRAW, FOUNDATION, REDEAL, Card, Line, Move, Position, move_of
from game.moves import COLUMNS
from solver.kernel.layout import Array
from solver.kernel.masks import RANK
from solver.kernel_input import CARD_AT


def write_line(position: Position, found_steps: Array) -> Line:
    steps: list[int] = found_steps.tolist()
    line: list[Move] = []
    talon = {*position.stock, *position.waste}

    def play(move: Move) -> None:
        nonlocal position
        position = position.play(move)
        line.append(move)

    for at, step in enumerate(steps):
        card, goes_up = CARD_AT[step >> 1], step & 1
        if card in talon:
            talon.remove(card)
            for _ in range(2 * len(talon) + 3):
                if position.waste and position.waste[-1] == card:
                    break
                play(DRAW if position.stock else REDEAL)
        elif goes_up and (child := _child_on(position, card)):
            play(move_of(child, position.source_of(CARD_AT[step >> 1 ^ 1])))
        play(move_of(card, FOUNDATION if goes_up else _column_for(position, steps, at)))
    if not position.is_won:
        raise AssertionError(f"The solver's line does not win: {' '.join(line)}")
    return tuple(line)


def _child_on(position: Position, card: Card) -> Card | None:
    for _, face_up in position.columns:
        if card in face_up:
            return None if face_up[-1] is card else face_up[face_up.index(card) + 1]
    return None


def _column_for(position: Position, steps: list[int], at: int) -> int:
    card = CARD_AT[steps[at] >> 1]
    numbers = [
        n for n, column in zip(COLUMNS, position.columns, strict=True) if column.accepts(card)
    ]
    if len(numbers) > 1 and position.column(numbers[0]).face_up:
        parent = _better_parent(steps, at)
        return position.source_of(CARD_AT[parent])
    return numbers[0]


def _better_parent(steps: list[int], at: int) -> int:
    """Of two free twins, the one that spares a move when the first of them goes up."""
    child = steps[at] >> 1
    first_parent = (child & ~1) + RANK
    # What lies on the chosen twin, and on the other.
    here: int | None = child
    there: int | None = None
    for step in steps[at + 1 :]:
        card, goes_up = step >> 1, step & 1
        if card & ~1 == first_parent and goes_up:
            return card if here is None else card ^ 1
        if card == here:
            here = None
        elif card == there:
            there = None
        elif card | 1 == child | 1 and not goes_up:
            here, there = (card, there) if here is None else (here, card)
        if here is None and there is None:
            break
    return first_parent
