"""What `game` and the site answer, for the scripts that have to answer the same."""

import random
from contextlib import suppress
from itertools import product

from game import (
    DECK,
    Ending,
    Game,
    IllegalMove,
    Options,
    Rules,
    best_spot,
    count_moves,
)
from game.dead_end import is_dead_end
from game.finish import plain_finish
from game.goals import stars
from game.taps import card_to_raise
from solitaire_site.play import speech
from solitaire_site.play.actions import play
from solitaire_site.play.knowledge import knowledge_of
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import TableUpdate
from solitaire_site.table.actions import ACTIONS
from tests.browser.driver import pile_of
from tests.browser.stats.history import record
from tests.js.record_cases import record_cases
from tests.tables import game_at, seeded_deal

VARIANTS = (Options(1), Options(3), Options(3, Rules.CLASSIC))


def all_cases():
    return {
        "games": [_random_game(seed, VARIANTS[seed % 3]) for seed in range(30)],
        "endgames": list(_endgames()),
        "finishes": list(_finishes()),
        "stars": list(_stars()),
        "names": {card: card.name for card in DECK},
        "clockFaces": {s: speech.clock_face(s) for s in (0, 9, 59, 60, 599, 3599, 3600, 36_061)},
        **record_cases(),
    }


def _random_game(seed, options):
    """Each action, with what the table looks like after it, and what the server says of it."""
    chance, game = random.Random(seed), Game.start(seeded_deal(seed), options)
    steps = [_look_at(game)]
    while len(steps) < 100 and game.legal_moves():
        moves = game.legal_moves()
        actions = moves + [move for move in moves if move.endswith("F")] * 5
        actions += ["undo"] * game.can_undo + ["redo"] * 3 * bool(game.undone)
        with suppress(IllegalMove):
            actions += [f"again:{game.amend().line[-1].card}"] * 9
        action = chance.choice(actions)
        update = TableUpdate(None, GameState(game, "", Kind.RANDOM, 0))
        name, _, card = action.partition(":")
        ACTIONS[name](update, card) if name in ACTIONS else play(update, action)
        game = update.game
        steps.append(_look_at(game) | {"action": action, "said": " ".join(update.said)})
    return steps


def _endgames():
    """Late positions in three passes, where a game may be dead or may finish by itself."""
    chance = random.Random(1)
    for seed in range(400):
        game = Game.start(seeded_deal(seed), Options(3, Rules.CLASSIC))
        while game.position.stock or game.position.can_redeal:
            moves = game.position.legal_moves()
            raising = [move for move in moves if move.endswith("F")]
            game = game._replace(position=game.position.play(chance.choice(raising or moves)))
        yield {"layout": _layout(game), "isDeadEnd": is_dead_end(game.position)}


def _finishes():
    for draw, seed in product((1, 3), range(20)):
        stock = random.Random(seed).sample(["TS", "JS", "QS", "KS", "JH", "QH", "KH"], 7)
        game = game_at(f"stock: {' '.join(stock)} \n foundations: rest", draw=draw)
        line = plain_finish(game.position)
        yield {"layout": _layout(game), "moves": line and count_moves(line)}


def _stars():
    for moves, assisted, ending in product(range(99, 113), (False, True), Ending):
        game = Game.start(DECK)._replace(moves=moves, ending=ending)
        result = record(result=game.status, moves=moves, assisted=assisted, par=110, best=100)
        yield result, stars(game, 110, 100, assisted=assisted)


def _look_at(game):
    return {
        "layout": _layout(game),
        "spots": _spots(game.position),
        "safe": card_to_raise(game),
        "words": speech.whole_table(game),
    }


def _layout(game):
    position, options = game.position, game.options
    piles = {"stock": position.stock, "waste": position.waste}
    for suit, rank in zip("CDHS", position.foundations, strict=True):
        piles[f"F{suit}"] = [f"{lower}{suit}" for lower in "A23456789TJQK"[:rank]]
    columns = {str(number): column for number, column in enumerate(position.columns, 1)}
    told = knowledge_of(GameState(game, "", Kind.RANDOM, 0))
    is_classic = options.rules is Rules.CLASSIC
    return {
        "rules": {"draw": options.draw, "classic": is_classic, "timed": False, "undoable": True},
        "piles": piles | {name: hidden + face_up for name, (hidden, face_up) in columns.items()},
        "hidden": {name: len(column.hidden) for name, column in columns.items()},
        "depth": game.depth,
        "moves": game.moves,
        "begun": game.has_begun,
        "undos": game.undos_left,
        "redeals": position.redeals_left,
        "paused": game.paused,
        "ending": game.ending or "",
        "steps": told["steps"].split(),
        "undone": told["undone"].split(),
        "deal": told["deal"],
    }


def _spots(position):
    """For each card: the piles that take it, and where a tap and a double tap send it."""

    def best(card, foundation_first):
        try:
            return pile_of(best_spot(position, card, foundation_first=foundation_first))
        except IllegalMove:
            return None

    moves = position.legal_moves()
    cards = {move.card for move in moves if move.card} | set(position.column(7).face_up)
    return {
        card: [sorted(pile_of(m) for m in moves if m.card == card), best(card, 0), best(card, 1)]
        for card in sorted(cards)
    }
