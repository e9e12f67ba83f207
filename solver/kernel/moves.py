"""Every move that a shortest line can need. Each takes one waiting card from its place.

Raising a loose card and bringing one back cost the same at any time, so they wait until a move
needs them. For each move, every least way to prepare it is worked out backwards from the move.
"""

import numpy as np

from solver.jit import helper, routine
from solver.kernel.board import Board, load, play, save
from solver.kernel.layout import Array, Record
from solver.kernel.masks import (
    ALL,
    FIRST_TWINS,
    KINGS,
    RANK,
    below,
    either,
    highest,
    lowest,
    playable,
    suit_of,
)
from solver.kernel.parents import accepted_cards, free_parents, safe_cards
from solver.kernel.talon import cursor_after, within_reach

MOST_MOVES = 256
NO_LINK = -1
_MOST_LINKS, _MOST_PLANS = 4096, 256

# A position on the way to a move, with the steps still wanted and those made, as linked lists,
# and the cards of the wanted steps.
_PLAN = np.dtype([(name, "i8") for name in (*Board._fields, "wanted", "made", "awaited")])
MOVES = np.dtype(
    [
        ("total", "i8"),
        ("is_cut", "i8"),  # there was no room for them all
        ("links", "i8"),
        ("step", "i8", (_MOST_LINKS,)),
        ("next", "i8", (_MOST_LINKS,)),
        ("plans", _PLAN, (MOST_MOVES + _MOST_PLANS,)),  # the moves, then the unfinished plans
    ]
)


@routine
def list_moves(layout: Record, board: Board, moves: Record) -> int:
    """Fill the first places of `moves.plans` with the position after each move, and count them."""
    moves.total = moves.links = moves.is_cut = 0
    heads = board.shown & board.waiting
    sure = playable(board.found) & safe_cards(board.found)
    now, later = within_reach(layout, board.waiting, board.cursor, board.redeals)
    movable = heads | now | later
    if sure & heads:
        # A safe card is of no use where it lies.
        movable = sure & heads & -(sure & heads)
    elif layout.draw == 1 and sure & now:
        # Nor is it worth drawing past one, or leaving it on top of the waste.
        first = _first_drawn(layout, sure & now)
        is_on_top = cursor_after(layout, board.waiting, first) < board.cursor
        movable = 1 << first | (0 if is_on_top else heads | now & layout.beneath[first])
    # Most cards have no place, and nothing could make one.
    loose = board.shown & ~board.waiting
    may_land = accepted_cards(board.shown, heads) | either(loose) | (KINGS if loose & KINGS else 0)
    may_land |= either(board.found & ~safe_cards(board.found)) >> RANK
    while movable:
        card = lowest(movable)
        movable &= movable - 1
        may_rise = not below(card) & board.waiting
        for goes_up in range((sure | ~may_land) >> card & 1, 1 + may_rise):
            _add_each_way(layout, board, card << 1 | goes_up, moves)
    return int(moves.total)


@helper
def write_move(
    layout: Record, moves: Record, move: int, steps: Array, length: int
) -> tuple[Board, int]:
    """Add the steps of a listed move, and the safe ones after it, to `steps`."""
    link = moves.plans[move].made
    while link != NO_LINK:
        link, length = moves.next[link], length + 1
    link, at = moves.plans[move].made, length
    while link != NO_LINK:
        at -= 1
        steps[at], link = moves.step[link], moves.next[link]
    return raise_safe(layout, load(moves.plans[move]), steps, length)


@routine
def raise_safe(layout: Record, board: Board, steps: Array, length: int) -> tuple[Board, int]:
    """Send up every loose card that is safe, and add those steps to `steps`."""
    while True:
        safe = playable(board.found) & safe_cards(board.found) & board.shown & ~board.waiting
        if not safe:
            return board, length
        steps[length] = lowest(safe) << 1 | 1
        board = play(layout, board, steps[length])
        length += 1


@helper
def _first_drawn(layout: Record, cards: int) -> int:
    while layout.beneath[lowest(cards)] & cards:
        cards &= layout.beneath[lowest(cards)]
    card: int = lowest(cards)
    return card


@helper
def _add_each_way(layout: Record, board: Board, main: int, moves: Record) -> None:
    is_possible, others = _needs(board, main)
    if moves.is_cut or not (is_possible or others):
        return
    plans, pending = moves.plans, MOST_MOVES + 1
    if not others and moves.total < MOST_MOVES and moves.links + 16 < _MOST_LINKS:
        # Most moves need nothing first.
        _save(
            plans[moves.total], play(layout, board, main), NO_LINK, _link(moves, main, NO_LINK), 0
        )
        moves.total += 1
        return
    _save(plans[MOST_MOVES], board, _link(moves, main, NO_LINK), NO_LINK, 1 << (main >> 1))
    while pending > MOST_MOVES:
        if pending + 8 > len(plans) or moves.links + 16 > _MOST_LINKS or moves.total == MOST_MOVES:
            moves.is_cut = 1
            return
        pending -= 1
        plan = plans[pending]
        board, wanted, made, awaited = load(plan), plan.wanted, plan.made, plan.awaited
        step = moves.step[wanted]
        bit = 1 << (step >> 1)
        is_possible, others = _needs(board, step)
        others &= ~awaited
        while others:
            card = lowest(others)
            others &= others - 1
            first = _link(moves, card << 1 | (board.shown >> card & 1), wanted)
            _save(plans[pending], board, first, made, awaited | 1 << card)
            pending += 1
        if is_possible and not _comes_round(moves, made, step):
            is_done = moves.next[wanted] == NO_LINK
            into = plans[moves.total if is_done else pending]
            after = play(layout, board, step)
            _save(into, after, moves.next[wanted], _link(moves, step, made), awaited ^ bit)
            moves.total += is_done
            pending += not is_done


@helper
def _comes_round(moves: Record, made: int, step: int) -> bool:
    """A card may come back for a while and go up again, but no position is worth reaching twice."""
    changed = 1 << (step >> 1)
    while made != NO_LINK and changed:
        changed ^= 1 << (moves.step[made] >> 1)
        made = moves.next[made]
    return changed == 0


@helper
def _needs(board: Board, step: int) -> tuple[bool, int]:
    return _needs_to_rise(board, step >> 1) if step & 1 else _needs_to_land(board, step >> 1)


@helper
def _needs_to_rise(board: Board, card: int) -> tuple[bool, int]:
    """Whether it can go up now, and the cards of which one might go up or come back first."""
    bit, loose = 1 << card, board.shown & ~board.waiting
    lower = below(card) & ~board.found
    if lower:
        return False, 0 if lower & ~loose else lower & -lower
    children = either(bit & board.shown) >> RANK & loose
    if not children:
        return True, 0
    if not bit & free_parents(board.shown, board.shown & board.waiting):
        return False, children | either(bit) & board.found
    # A child that is known to lie on it either steps over to the twin, or goes up first.
    cover = FIRST_TWINS if bit & board.under_first else 0
    return True, children & (cover | (~FIRST_TWINS if bit & board.under_second else 0))


@helper
def _needs_to_land(board: Board, card: int) -> tuple[bool, int]:
    """The same for a move to a column."""
    bit, loose = 1 << card, board.shown & ~board.waiting
    top = highest(board.found & suit_of(card))
    if top > card:
        return False, 1 << top
    fits = bit & accepted_cards(board.shown, board.shown & board.waiting) != 0
    if bit & KINGS:
        return fits, 0 if fits else loose & KINGS
    parents = either(bit) << RANK & ALL
    if fits:
        # If the twin goes up first, it stays open which of the two parents this card covers.
        is_one_taken = parents & (board.under_first | board.under_second)
        return True, either(bit) & loose if is_one_taken else 0
    return False, either(bit) & loose | parents & board.found & ~safe_cards(board.found)


@helper
def _link(moves: Record, step: int, rest: int) -> int:
    moves.step[moves.links], moves.next[moves.links] = step, rest
    moves.links += 1
    return int(moves.links - 1)


@helper
def _save(plan: Record, board: Board, wanted: int, made: int, awaited: int) -> None:
    save(plan, board)
    plan.wanted, plan.made, plan.awaited = wanted, made, awaited
