"""The moves of a state, and what they do. A talon card is drawn and played in one move."""

from solver.fair.kernel.state import (
    COLUMNS,
    DRAWN,
    NOTHING,
    PAUSE,
    UNSEEN,
    Array,
    Record,
    State,
    depth_of,
    is_reserve,
    is_turning,
    lid_of,
    with_lid,
)
from solver.fair.kernel.talon import Reach, after_redeal, without_place
from solver.jit import helper, routine
from solver.kernel.masks import (
    ACES,
    KINGS,
    RANK,
    both,
    count,
    either,
    lowest,
    other_colour,
    playable,
)

RAISE, SHIFT, TAKE_BACK, RAISE_DRAWN, PLACE_DRAWN, LOOK = range(6)
MOST_MOVES = 64


@helper
def move_of(kind: int, card: int, place: int) -> int:
    return place << 9 | kind << 6 | card


@helper
def card_in(move: int) -> int:
    return move & 63


@helper
def kind_of(move: int) -> int:
    return move >> 6 & 7


@helper
def place_in(move: int) -> int:
    """Where in the talon the card is, or 0."""
    return move >> 9


@helper
def uncovered(state: State) -> int:
    """The pairs of twins of which one at least has nothing on it."""
    loads = (state.face_up & ~state.bases) << RANK
    return either(state.face_up) & ~either(loads) | both(state.face_up) & ~both(loads)


@helper
def empty_columns(state: State) -> int:
    empty: int = COLUMNS - count(state.bases) - is_turning(state)
    return empty


@helper
def with_room(state: State) -> int:
    """The cards that some column would take."""
    return uncovered(state) >> RANK | (KINGS if empty_columns(state) else 0)


@helper
def needless(home: int) -> int:
    """The cards that no other needs to lie on: whatever could lie there can go home instead."""
    # The other colour is home up to two ranks below, and the card's own up to three below.
    children_can_go = other_colour(both(home)) << 2 * RANK | ACES | ACES << RANK
    grandchildren_can_go = other_colour(both(home)) << 3 * RANK | (1 << 3 * RANK) - 1
    return children_can_go & grandchildren_can_go


@helper
def foundation_tops(state: State) -> int:
    return state.home & ~other_colour(state.home >> RANK)


@helper
def lid_cards(state: State) -> int:
    cards = 0
    for column in range(COLUMNS):
        cards |= (depth_of(state.lids, column) > 0) << lid_of(state.lids, column)
    return cards


@helper
def is_won(setting: Record, state: State) -> bool:
    """Whether raising the lowest card again and again wins."""
    return state.lids == 0 and (state.talon == 0 or is_reserve(setting, state))


@helper
def _append(moves: Array, size: int, kind: int, cards: int) -> int:
    while cards:
        moves[size] = move_of(kind, lowest(cards), 0)
        cards &= cards - 1
        size += 1
    return size


@routine
def list_moves(state: State, reach: Reach, row: Array, moves: Array) -> int:
    """Write every move to `moves` and count them. `reach` and `row` are from `survey`."""
    next_home, room = playable(state.home), with_room(state)
    size = 0
    for kind, cards in (
        (RAISE, next_home & state.face_up & uncovered(state)),
        (SHIFT, state.bases & room & (lid_cards(state) | ~KINGS)),
        (TAKE_BACK, foundation_tops(state) & room & ~needless(state.home)),
    ):
        size = _append(moves, size, kind, cards)
    places = reach.now | reach.later
    while places:
        place = lowest(places)
        places &= places - 1
        card = row[place]
        moves[size] = move_of(RAISE_DRAWN, card, place)
        size += next_home >> card & 1
        moves[size] = move_of(PLACE_DRAWN, card, place)
        size += room >> card & 1
    moves[size] = move_of(LOOK, UNSEEN, reach.look)
    return size + (reach.look > 0)


@helper
def turned(state: State, card: int) -> State:
    """The state after the awaited column has shown `card`."""
    lids = with_lid(state.lids, state.awaited, card, depth_of(state.lids, state.awaited) - 1)
    return State(
        state.face_up | 1 << card, state.bases | 1 << card, state.home, lids,
        state.talon, state.cursor, state.redeals, NOTHING,
    )  # fmt: skip


@routine
def play(setting: Record, state: State, reach: Reach, move: int) -> State:
    face_up, bases, home, lids, talon, cursor, redeals, awaited = state
    kind, card, place = kind_of(move), card_in(move), place_in(move)
    bit = 1 << card
    if kind == LOOK:
        if place <= cursor:
            redeals = after_redeal(redeals)
        return State(face_up, bases, home, lids, talon, place, redeals, DRAWN)
    if place:
        talon, cursor = without_place(talon, place), place - 1
        if reach.later >> place & 1:
            redeals = after_redeal(redeals)
        if lids == 0:
            awaited = PAUSE
    if kind in (RAISE, RAISE_DRAWN):
        face_up, bases, home = face_up & ~bit, bases & ~bit, home | bit
    else:
        face_up, bases, home = face_up | bit, bases & ~bit | bit & KINGS, home & ~bit
    for column in range(COLUMNS if state.bases & bit else 0):
        depth = depth_of(lids, column)
        if depth and lid_of(lids, column) == card:
            under = int(setting.face_down[column, depth - 1])
            if under == UNSEEN:
                lids, awaited = with_lid(lids, column, under, depth), column
            else:
                lids, awaited = with_lid(lids, column, under, depth - 1), PAUSE
                face_up, bases = face_up | 1 << under, bases | 1 << under
    return State(face_up, bases, home, lids, talon, cursor, redeals, awaited)
