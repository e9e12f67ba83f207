"""The search for a short line: of all positions with equally many cards waiting, keep the best.

A beam can die out. So it is given a winning line as a guide, whose position it adds to each layer:
it then ends with a line at least as short. A checked beam also admits only positions that can be
won, so that lost ones, which often look best, cannot crowd the others out.
"""

import numpy as np

from solver.jit import entry, helper
from solver.kernel.board import Board, load, opening, play, save
from solver.kernel.features import FEATURE_COUNT, measure
from solver.kernel.heap import push, replace_top
from solver.kernel.hopeless import is_hopeless
from solver.kernel.layout import Array, Record
from solver.kernel.masks import count, mix, playable
from solver.kernel.memo import Memo, is_won_soon
from solver.kernel.moves import MOVES, list_moves, raise_safe, write_move
from solver.kernel.parents import safe_cards
from solver.kernel.talon import turns

MOVE = 256  # what one move adds to a score
NO_CHOICE = -1
SLOT_BITS = 24
SLOT = (1 << SLOT_BITS) - 1

PLACE = np.dtype([*((name, "i8") for name in Board._fields), ("score", "i8")])
# A negative parent says that the position is the guide's, after ~parent steps.
ORIGIN = np.dtype([("choice", "i8"), ("parent", "i8")])
BEAM = np.dtype(
    [
        ("layer", "i8"),  # cards that have left their place since the start
        ("size", "i8"),
        ("next_parent", "i8"),
        ("retries", "i8"),  # of that parent
        ("next_size", "i8"),
        ("visited", "i8"),
        ("bound", "i8"),  # only lines shorter than this are wanted
        ("pull", "i8"),  # the charge for each card that waits here but not in the guide
        ("aim", "i8"),  # the guide's waiting cards in the next layer
        ("moves", MOVES),
        ("choices", "i8", (53,)),  # of the traced line, by layer
        ("steps", "i8", (128,)),
    ]
)


@entry
def sweep(
    layouts: Array, surveys: Array, beams: Array, weights: Array, guide: Array,
    places: Array, origins: Array, heap: Array, index: Array, memo: Memo, until: int,
) -> bool:  # fmt: skip
    """Search on until `until` positions are visited. True when the last layer is reached.

    `places` holds two layers and `origins` all. Each has one slot more than `heap`, for the guide.
    """
    layout, beam = layouts[0], beams[0]
    while beam.layer < count(layout.waiting):
        parents, children = places[beam.layer & 1], places[~beam.layer & 1]
        if beam.next_parent == 0 and not beam.retries:
            _add_guide(layout, beam, guide, parents, origins[beam.layer])
        layer_weights = weights[count(layout.waiting) - beam.layer - 1]
        while beam.next_parent < beam.size:
            _expand(
                layout, surveys[0], beam, layer_weights, load(parents[beam.next_parent]),
                children, origins[beam.layer + 1], heap, index, memo,
            )  # fmt: skip
            # A question is asked again where it stopped, so that the caller can watch the clock.
            asked = memo.state[0]
            beam.retries = beam.retries + 1 if asked.ran_out and beam.retries < asked.retries else 0
            asked.ran_out = 0
            beam.next_parent += not beam.retries
            if beam.visited + memo.state[0].visited >= until:
                return False
        beam.layer += 1
        beam.size, beam.next_size, beam.next_parent = beam.next_size, 0, 0
    return True


@entry
def trace(
    layouts: Array, beams: Array, guide: Array, places: Array, origins: Array, steps: Array
) -> int:
    """Write the steps of the shortest line in the last layer and count them: 0 if it is empty."""
    layout, beam = layouts[0], beams[0]
    if not beam.size:
        return 0
    layer, slot = beam.layer, 0
    for other in range(beam.size):
        if places[layer & 1, other].cost < places[layer & 1, slot].cost:
            slot = other
    while slot >= 0:
        beam.choices[layer], slot = origins[layer, slot].choice, origins[layer, slot].parent
        layer -= 1
    board, length = opening(layout), ~slot
    for at in range(length):
        steps[at] = guide[at]
        board = play(layout, board, guide[at])
    board, length = raise_safe(layout, board, steps, length)
    for at in range(layer + 2, beam.layer + 1):
        list_moves(layout, board, beam.moves)
        board, length = write_move(layout, beam.moves, beam.choices[at], steps, length)
    return length


@helper
def _add_guide(layout: Record, beam: Record, guide: Array, places: Array, origins: Array) -> None:
    board, length = opening(layout), 0
    while count(layout.waiting ^ board.waiting) < beam.layer:
        if length == len(guide):
            return
        board = play(layout, board, guide[length])
        length += 1
    save(places[beam.size], raise_safe(layout, board, beam.steps, 0)[0])
    origins[beam.size].choice, origins[beam.size].parent = NO_CHOICE, ~length
    beam.size += 1
    beam.aim = board.waiting
    while beam.aim == board.waiting and length < len(guide):
        beam.aim &= ~(1 << (guide[length] >> 1))
        length += 1


@helper
def _expand(
    layout: Record, survey: Record, beam: Record, weights: Array, parent: Board,
    places: Array, origins: Array, heap: Array, index: Array, memo: Memo,
) -> None:  # fmt: skip
    beam.visited += 1
    if is_hopeless(
        layout, parent.waiting, parent.found, parent.shown, parent.cursor, parent.redeals
    ):
        return
    for at in range(list_moves(layout, parent, beam.moves)):
        board = load(beam.moves.plans[at])
        if board.cost + _least_to_come(layout, survey, board) >= beam.bound:
            continue
        if playable(board.found) & safe_cards(board.found) & board.shown & ~board.waiting:
            board, _ = raise_safe(layout, board, beam.steps, 0)
        slot = _admit(layout, survey, beam, weights, board, places, heap, index, memo)
        if slot >= 0:
            save(places[slot], board)
            origins[slot].choice, origins[slot].parent = at, beam.next_parent


@helper
def _least_to_come(layout: Record, survey: Record, board: Board) -> int:
    """The stock must be drawn, and a card over a lower one of its suit must be moved aside."""
    aside: int = count(board.waiting & survey.in_the_way)
    stock: int = count(board.waiting & layout.talon) - board.cursor
    return aside + turns(layout, stock)


@helper
def _admit(
    layout: Record, survey: Record, beam: Record, weights: Array, board: Board,
    places: Array, heap: Array, index: Array, memo: Memo,
) -> int:  # fmt: skip
    """The slot that a position earns in the next layer, or -1. The worst is on top of `heap`."""
    key = mix(board.waiting, board.found + board.cursor) & len(index) - 1
    slot: int = index[key]
    if slot < beam.next_size and _is_same(places[slot], board):
        if board.cost >= places[slot].cost:
            return -1
        places[slot].score -= MOVE * (places[slot].cost - board.cost)
        return slot
    measure(layout, survey, board)
    guess = np.int32(0)
    for at in range(FEATURE_COUNT):
        guess = np.int32(guess + np.int32(weights[at]) * np.int32(survey.values[at]))
    score = MOVE * board.cost + guess + beam.pull * count(board.waiting & ~beam.aim)
    is_full = beam.next_size == len(heap)
    # A position that was reached again by a shorter way still has its old score in the heap.
    while is_full and score < heap[0] >> SLOT_BITS != places[heap[0] & SLOT].score:
        replace_top(heap, places[heap[0] & SLOT].score << SLOT_BITS | heap[0] & SLOT)
    if is_full and score >= heap[0] >> SLOT_BITS:
        return -1
    if memo.state[0].patience and not is_won_soon(layout, memo, board):
        return -1
    if is_full:
        slot = heap[0] & SLOT
        replace_top(heap, score << SLOT_BITS | slot)
    else:
        slot = beam.next_size
        beam.next_size += 1
        push(heap, slot, score << SLOT_BITS | slot)
    places[slot].score, index[key] = score, slot
    return int(slot)


@helper
def _is_same(place: Record, board: Board) -> bool:
    return bool(
        (place.waiting == board.waiting)
        & (place.found == board.found)
        & (place.cursor == board.cursor)
        & (place.redeals == board.redeals)
    )
