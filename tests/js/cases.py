"""What `game` and the site answer, for the scripts that have to answer the same."""

import random

from game import DECK, Challenge, Game, IllegalMove, Options, Rules, Scoring, best_spot
from game.goals import goals
from solitaire_site.play import speech
from solitaire_site.play.state import Kind
from solitaire_site.players.records import BadRecords, checked
from tests.browser.driver import pile_of
from tests.browser.stats.history import record
from tests.tables import seeded_deal

VARIANTS = (Options(1), Options(3), Options(3, Rules.CLASSIC))


def all_cases():
    return {
        "games": [_random_game(seed, VARIANTS[seed % 3]) for seed in range(30)],
        "names": {card: card.name for card in DECK},
        "clockFaces": {s: speech.clock_face(s) for s in (0, 9, 59, 60, 599, 3599, 3600, 36_061)},
        "records": [[offered, _is_accepted(offered)] for offered in _records()],
    }


def _random_game(seed, options):
    """Each action, with what the table looks like after it."""
    chance, game = random.Random(seed), Game.start(seeded_deal(seed), options)
    steps = [_look_at(game)]
    while len(steps) < 100 and game.legal_moves():
        moves = game.legal_moves()
        actions = moves + [move for move in moves if move.endswith("F")] * 5
        actions += ["undo"] * game.can_undo + ["redo"] * 3 * bool(game.undone)
        action = chance.choice(actions)
        game = getattr(game, action)() if action in ("undo", "redo") else game.play(action)
        steps.append(_look_at(game) | {"action": action})
    return steps


def _look_at(game):
    position = game.position
    piles = {"stock": [None] * len(position.stock), "waste": position.waste}
    for suit, rank in zip("CDHS", position.foundations, strict=True):
        piles[f"F{suit}"] = [f"{lower}{suit}" for lower in "A23456789TJQK"[:rank]]
    for number, column in enumerate(position.columns, 1):
        piles[str(number)] = [None] * len(column.hidden) + list(column.face_up)
    return {
        "piles": piles,
        "draw": position.draw,
        "depth": game.depth,
        "undos": game.undos_left,
        "redeals": position.redeals_left,
        "spots": _spots(position),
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


def _records():
    """A sound record, with each field in turn given every value that any field might hold."""
    keys = [goal.key for goal in goals(Game.start(DECK), par=100)]
    edges = (0, 3, 1_000_000, -1_000_000, 2**31 - 1, 253_402_300_799_999)
    values = [
        *Kind, *Rules, *Scoring, *Challenge, "playing", "abandoned", "lost", "won", "",
        *(edge + by for edge in edges for by in (-1, 0, 1)), 1.5, None, True, False,
        "2026-02-28", "2026-02-30", "20260228", "1970-01-01", "1969-12-31", "9999-12-31",
        "0123456789abcdef", "0123456789ABCDEF", "0123456789abcdef\n",
        [], keys, keys[:1], ["unknown"], keys + keys, {},
    ]  # fmt: skip
    sound = record()
    for name in sound:
        yield {other: value for other, value in sound.items() if other != name}
        yield from (sound | {name: value} for value in values)


def _is_accepted(offered):
    try:
        return bool(checked([offered]))
    except BadRecords:
        return False
