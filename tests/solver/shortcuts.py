"""Tempting shortcuts that lose some games, as restrictions on the plain search."""

from game import FOUNDATION, REDEAL, move_of
from game.moves import COLUMNS
from game.position import WASTE


def _source(position, move):
    return position.source_of(move.card) if move.card else None


def _is_safe(position, card, other_colour=2, own_colour=3):
    return all(
        height >= card.rank - (own_colour if (suit in (1, 2)) == card.is_red else other_colour)
        for suit, height in enumerate(position.foundations)
    )


def _forcing(cards_of, **margins):
    def allows(position, move):
        ready = [card for card in cards_of(position) if position.fits_foundation(card)]
        forced = [card for card in ready if _is_safe(position, card, **margins)]
        if _source(position, move) == FOUNDATION and _is_safe(position, move.card, **margins):
            return False
        return not forced or move == move_of(forced[0], FOUNDATION)

    return allows


def _uncovered(position):
    return [column.face_up[-1] for column in position.columns if column.face_up]


def never_take_a_card_back(position, move):
    return _source(position, move) != FOUNDATION


def never_step_to_the_twin(position, move):
    source = _source(position, move)
    is_across = source in COLUMNS and move.target != FOUNDATION
    return not is_across or position.column(source).face_up[0] == move.card


def never_clear_a_column_sideways(position, move):
    source = _source(position, move)
    if source not in COLUMNS or move.target == FOUNDATION:
        return True
    hidden, face_up = position.column(source)
    return bool(hidden) or face_up[0] != move.card


def never_place_a_drawn_card(position, move):
    return _source(position, move) != WASTE or move.target == FOUNDATION


def never_use_the_last_pass(position, move):
    return move != REDEAL or position.redeals_left != 1


def always_raise_the_safe_last_card(position, move):
    """Even when that takes drawing to the end of the pass."""
    last = (position.waste + position.stock)[-1:]
    if not (last and position.fits_foundation(last[0]) and _is_safe(position, last[0])):
        return True
    return move == ("draw" if position.stock else move_of(last[0], FOUNDATION))


always_raise_a_safe_drawn_card = _forcing(lambda position: position.waste[-1:])
raise_whatever_the_other_colour = _forcing(_uncovered, other_colour=3)
raise_whatever_the_own_colour = _forcing(_uncovered, own_colour=13)
