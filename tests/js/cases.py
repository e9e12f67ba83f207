"""What `game` and the site answer, for the scripts that have to answer the same."""

import json
import random
import re
from contextlib import suppress
from itertools import product

from game import (
    DECK,
    Ending,
    Game,
    IllegalMove,
    Options,
    best_spot,
    count_moves,
)
from game.dead_end import is_dead_end
from game.finish import plain_finish
from game.goals import NEAR_BEST, QUICK_WIN_MINUTES, goals
from game.messages import Message, sentences
from game.options import ALL_OPTIONS
from game.taps import card_to_raise
from game.variants import VARIANTS
from solitaire_site.catalogues.extract import all_messages
from solitaire_site.play import speech
from solitaire_site.play.actions import play
from solitaire_site.play.knowledge import knowledge_of, option_attributes
from solitaire_site.play.options import daily_options, options_query
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import TableUpdate
from solitaire_site.table.actions import ACTIONS
from tests.browser.driver import pile_of
from tests.js.record_cases import record_cases
from tests.js.skill_cases import skill_cases
from tests.js.summary_cases import short_positions
from tests.tables import game_at, seeded_deal

_ENOUGH = 12  # so many redeals or undos stand for no limit
_IN_EACH_VARIANT = [Options(variant.draw, passes=variant.passes) for variant in VARIANTS]


def all_cases():
    return {
        "games": [_random_game(seed, options) for seed, options in enumerate(ALL_OPTIONS)],
        "options": [_allowed_by(options) for options in ALL_OPTIONS],
        "registry": json.loads(_told(Options())["registry"]),
        "endgames": list(_endgames()),
        "finishes": list(_finishes()),
        "stars": list(_stars()),
        "names": {card: _keyed(card.name) for card in DECK},
        "serverKeys": list(_server_keys()),
        "clockFaces": {s: speech.clock_face(s) for s in (0, 9, 59, 60, 599, 3599, 3600, 36_061)},
        "skills": skill_cases(),
        "shortPositions": short_positions(),
        **record_cases(),
    }


def _told(options):
    """#play's `dataset`."""
    return {
        re.sub("-(.)", lambda dash: dash[1].upper(), name): value
        for name, value in option_attributes(options).items()
    }


def _allowed_by(options):
    """How the options are spelled, and their limits as found by playing up to them."""
    game = Game.start(seeded_deal(0), options)
    redeals, undos = 0, 0
    with suppress(IllegalMove):
        turned = game
        while redeals < _ENOUGH:
            move = "draw" if turned.position.stock else "redeal"
            turned = turned.play(move)
            redeals += move == "redeal"
    with suppress(IllegalMove):
        undone = game
        while undos < _ENOUGH:
            undone = undone.play("draw").undo()
            undos += 1
    begun = game.play("draw")
    seconds = (second for second in range(3600) if begun.at(second * 1000).ending)
    return {
        "told": _told(options),
        "opening": _layout(game),
        "enough": _ENOUGH,
        "redeals": redeals,
        "undos": undos,
        "timeUpMs": next(seconds, 0) * 1000,
        "query": options_query(options),
        "dailyQuery": options_query(daily_options(options)),
        "slot": GameState(game, "", Kind.WINNABLE, 0).slot,
    }


def _keyed(text):
    """A message with each key in brackets, as speech.test.js has the scripts write it."""
    if not isinstance(text, Message):
        return str(text)
    places = {name: _keyed(place) for name, place in text.places.items()}
    return f"[{_key(text.context, text.source)}]" % places


def _server_keys():
    for entry in all_messages():
        if any(name.endswith(".py") for name, _ in entry.locations):
            yield _key(entry.context, entry.id[0] if entry.pluralizable else entry.id)


def _key(context, source):
    return f"{context}\x04{source}" if context else source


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
        said = sentences(*update.said)
        steps.append(_look_at(game) | {"action": action, "said": said, "saidKeys": _keyed(said)})
    return steps


def _endgames():
    """Late positions in each limit on passes, where a game may be dead or may finish by itself."""
    chance = random.Random(1)
    limited = [options for options in _IN_EACH_VARIANT if options.passes]
    for options, seed in product(limited, range(150)):
        game = Game.start(seeded_deal(seed), options)
        while game.position.stock or game.position.can_redeal:
            moves = game.position.legal_moves()
            raising = [move for move in moves if move.endswith("F")]
            game = game._replace(position=game.position.play(chance.choice(raising or moves)))
        yield {"layout": _layout(game), "isDeadEnd": is_dead_end(game.position)}


def _finishes():
    for variant, seed in product(VARIANTS, range(20)):
        stock = random.Random(seed).sample(["TS", "JS", "QS", "KS", "JH", "QH", "KH"], 7)
        game = game_at(
            f"stock: {' '.join(stock)} \n foundations: rest",
            draw=variant.draw,
            passes=variant.passes,
        )
        line = plain_finish(game.position)
        yield {"layout": _layout(game), "moves": line and count_moves(line)}


def _stars():
    quick_ms = QUICK_WIN_MINUTES[1] * 60_000
    flags, times = (False, True), (quick_ms - 1, quick_ms)
    for moves, ms, undid, assisted, par, ending in product(
        (102, 103, 109, 110), times, flags, flags, (110, None), Ending
    ):
        game = Game.start(DECK)
        game = game._replace(moves=moves, ending=ending, elapsed_ms=ms, undos_used=int(undid))
        yield {
            "about": {"kind": "winnable", "draw": "1", "quickMs": quick_ms},
            "data": {"best": 100}
            | ({"par": par} if par else {})
            | ({"assisted": ""} if assisted else {}),
            "played": {"result": game.status, "moves": moves, "ms": ms, "undid": undid},
            "goals": [goal.key for goal in goals(game, par, assisted=assisted) if goal.met],
            "isPerfect": ending is Ending.WON and moves <= 100 + NEAR_BEST,
        }


def _look_at(game):
    return {
        "layout": _layout(game),
        "spots": _spots(game.position),
        "safe": card_to_raise(game),
        "words": (words := speech.whole_table(game)),
        "wordsKeys": _keyed(words),
    }


def _layout(game):
    position, options = game.position, game.options
    piles = {"stock": position.stock, "waste": position.waste}
    for suit, rank in zip("CDHS", position.foundations, strict=True):
        piles[f"F{suit}"] = [f"{lower}{suit}" for lower in "A23456789TJQK"[:rank]]
    columns = {str(number): column for number, column in enumerate(position.columns, 1)}
    told = knowledge_of(GameState(game, "", Kind.RANDOM, 0))
    return {
        "rules": ALL_OPTIONS.index(options),  # cases.js has the scripts read what they are told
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
