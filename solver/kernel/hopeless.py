"""A cheap proof of loss: a far easier game that is lost all the same.

In it a parent, once free, takes any number of children, and the talon is open. No move has a
drawback then, so making all of them until nothing changes shows all that could ever happen.
"""

from solver.jit import helper
from solver.kernel.layout import Record
from solver.kernel.masks import ALL, KINGS, RANK, either, lowest, playable
from solver.kernel.parents import empty_columns, free_parents, safe_cards


@helper
def is_hopeless(
    layout: Record, waiting: int, found: int, shown: int, cursor: int, redeals: int
) -> bool:
    heads = shown & waiting
    loose = shown & ~heads
    free = free_parents(shown, heads)
    kings = KINGS if empty_columns(shown, heads) > 0 else 0
    may_come_back = found & ~safe_cards(found)
    talon = waiting & layout.talon
    # In the last pass the waste is one more pile, which opens from the top.
    buried = _buried_waste(layout, talon, cursor) if redeals == 0 else 0
    stuck = waiting & ~talon | buried
    open_talon = talon & ~buried
    waste_top = _top_of(layout, talon, cursor) if buried else 0
    while stuck:
        raised = playable(found) & (shown & free | open_talon)
        fits = free >> RANK | kings
        leaving = heads & (raised | fits)
        new_parents = either((open_talon | may_come_back) & fits | (raised & loose) << RANK & ALL)
        if leaving & layout.on_felt or raised & loose & KINGS:
            kings = KINGS
        if waste_top & (found | fits):
            cursor -= 1
            waste_top = _top_of(layout, talon, cursor)
            open_talon |= waste_top
            stuck &= ~waste_top
        elif not (raised | leaving | new_parents & ~free):
            return True
        found |= raised
        free |= new_parents
        heads ^= leaving
        stuck &= ~leaving
        while leaving:
            turned = layout.next_down[lowest(leaving)]
            leaving &= leaving - 1
            shown |= turned
            free |= either(turned)
            heads |= turned & waiting
            loose |= turned & ~waiting
    return False


@helper
def _top_of(layout: Record, talon: int, cursor: int) -> int:
    """The top card of a waste of `cursor` cards, as a mask."""
    for index in range(layout.talon_size):
        bit: int = (1 << layout.order[index]) & talon
        cursor -= bit != 0
        if bit and cursor == 0:
            return bit
    return 0


@helper
def _buried_waste(layout: Record, talon: int, cursor: int) -> int:
    buried: int = layout.beneath[lowest(_top_of(layout, talon, cursor))] & talon
    return buried
