"""A game as bytes. Whoever stores them adds a version and guards them against damage.

Packed games are kept by players' browsers: change the layout only beside a reader for this one.
"""

import struct

from game.cards import DECK, Cards
from game.options import ALL_OPTIONS, Challenge, Rules, Scoring
from game.play import Ending, Game
from game.position import Column, Position
from game.scoring import Combo, Tally
from game.variants import variant_of

# Sealed games and replay links hold the sum of these numbers and twelve times a variant's id.
_ADDS = {Rules.CLASSIC: 6, Scoring.VEGAS: 3, Challenge.SPEED: 1, Challenge.NO_UNDO: 2}
OPTION_NUMBERS = {
    options: 12 * variant_of(options.draw, options.chosen_passes).id
    + sum(_ADDS.get(choice, 0) for choice in (options.rules, options.scoring, options.challenge))
    for options in ALL_OPTIONS
}
OPTIONS_BY_NUMBER = {number: options for options, number in OPTION_NUMBERS.items()}
_ENDINGS = {0: None, 1: Ending.WON, 2: Ending.DEAD_END, 3: Ending.TIME_UP, 4: Ending.GAVE_UP}
_ENDING_NUMBERS = {ending: number for number, ending in _ENDINGS.items()}
_NO_COMBO = 255
_HEAD = struct.Struct("<BB?BB4BIQQQQ5H3I")
_END_OF_PILE = b"\xff"
_PILES = 18


def pack_game(game: Game) -> bytes:
    position, tally, earlier = game.position, game.tally, game.combo_before_move
    head = _HEAD.pack(
        OPTION_NUMBERS[game.options], _ENDING_NUMBERS[game.ending], game.paused,
        tally.combo.level, earlier.level if earlier else _NO_COMBO,
        *position.foundations,
        tally.points,
        game.elapsed_ms, game.logged_ms, tally.combo.at_ms, earlier.at_ms if earlier else 0,
        position.pass_number, game.moves, game.moves_made, game.actions, game.undos_used,
        len(game.steps), len(game.undone), len(game.log),
    )  # fmt: skip
    piles = (
        game.deal, position.stock, position.waste,
        tuple(card for card, _ in tally.refunds),
        *(part for column in position.columns for part in column),
    )  # fmt: skip
    cards = _END_OF_PILE.join([bytes([card.number for card in pile]) for pile in piles])
    refunds = bytes([points for _, points in tally.refunds])
    return b"".join((head, game.steps, game.undone, game.log, cards, _END_OF_PILE, refunds))


def unpack_game(packed: bytes) -> Game:
    (
        options_number, ending, paused, combo, earlier_combo,
        *foundations,
        points,
        elapsed_ms, logged_ms, combo_ms, earlier_combo_ms,
        pass_number, moves, moves_made, actions, undos_used,
        steps_size, undone_size, log_size,
    ) = _HEAD.unpack_from(packed)  # fmt: skip
    undone_at = _HEAD.size + steps_size
    log_at = undone_at + undone_size
    cards_at = log_at + log_size
    *piles, refunds = packed[cards_at:].split(_END_OF_PILE, _PILES)
    deal, stock, waste, taken_back, *parts = map(_cards, piles)
    options = OPTIONS_BY_NUMBER[options_number]
    columns = tuple(map(Column, parts[0::2], parts[1::2]))
    return Game(
        deal,
        options,
        Position(
            columns, tuple(foundations), stock, waste, options.draw, options.passes, pass_number
        ),
        Tally(points, Combo(combo, combo_ms), tuple(zip(taken_back, refunds, strict=True))),
        steps=packed[_HEAD.size : undone_at],
        undone=packed[undone_at:log_at],
        log=packed[log_at:cards_at],
        elapsed_ms=elapsed_ms,
        logged_ms=logged_ms,
        moves=moves,
        moves_made=moves_made,
        actions=actions,
        undos_used=undos_used,
        paused=paused,
        ending=_ENDINGS[ending],
        combo_before_move=(
            None if earlier_combo == _NO_COMBO else Combo(earlier_combo, earlier_combo_ms)
        ),
    )


def _cards(numbers: bytes) -> Cards:
    return tuple([DECK[number] for number in numbers])
