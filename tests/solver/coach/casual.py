"""A casual player, who shares no code and no priorities with the one that grades deals.

It sends every card up as soon as it can, tries the waste before the columns, and otherwise picks
at random. It sees only what is face up.
"""

from game import DRAW, FOUNDATION, REDEAL, Game, Options, Position, variants
from game.cards import KING
from game.position import WASTE

VARIANTS = {each.name.lower(): Options(each.draw, passes=each.passes) for each in variants.VARIANTS}
_OVERLOOKS = 0.05


def casual_line(position, dice):
    """The moves of one game, until it is won or two passes bring nothing."""
    line, idle_passes = [], 0
    while not position.is_won and idle_passes < 3:
        move = _choose(position, dice)
        if move is None:
            break
        idle_passes = 0 if move.card else idle_passes + (move == REDEAL)
        line.append(move)
        position = position.play(move)
    return line


def casual_game(deal, options, dice):
    """A finished game: won, at a dead end or given up."""
    game = Game.start(deal, options)
    for move in casual_line(game.position, dice):
        game = game if game.ending else game.play(move)
    return game if game.ending else game.give_up()


def casual_wins(deal, options, dice):
    opening = Position.opening(deal, options.draw, options.passes)
    return opening.play_line(casual_line(opening, dice)).is_won


def _choose(position, dice):
    up, from_waste, across, stock = [], [], [], []
    for move in sorted(position.legal_moves()):
        if move in (DRAW, REDEAL):
            stock.append(move)
        elif move.target == FOUNDATION:
            up.append(move)
        elif (source := position.source_of(move.card)) == WASTE:
            from_waste.append(move)
        elif source != FOUNDATION:
            hidden, face_up = position.column(source)
            if face_up[0] == move.card and (hidden or move.card.rank != KING):
                across.append(move)
    if stock and dice.random() < _OVERLOOKS:
        return stock[0]
    moves = up or from_waste or across or stock
    return dice.choice(moves) if moves else None
