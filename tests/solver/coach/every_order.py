"""Proves each sentence that says something cannot be done, by trying every order of moves.

It reads the English and imports only `game`, so it shares nothing with the code that it checks.
"""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game import DECK, FOUNDATION, Position, move_of

_CARDS = {str(card.name): card for card in DECK}
_DENIES = re.compile(r"(?i)\b(no|not|only|never|cannot|stuck|unless|nothing|none|needs|shut)\b")


class Possible(NamedTuple):
    drawn: set  # seen cards that can be on top of the waste
    freed: set  # seen cards that can leave the waste, or the hidden cards under them


@lru_cache(64)
def possible(start, seen, *, tells_twins_apart=False):
    """Every position that moves of seen cards lead to is visited. Draws matter only for the card
    that they bring up, so they are made just before it is played.

    Which of two twins carries a run matters only when one is to go up, and the run can then hop.
    To visit those positions once is up to a hundred times quicker, and a test shows it the same.
    """
    found = Possible(set(), set())
    visited, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        talons = _after_draws(position._replace(columns=(), foundations=()))
        columns = position.columns if tells_twins_apart else _feet_and_cards(position)
        if (key := (frozenset(columns), position.foundations, talons)) in visited:
            continue
        visited.add(key)
        for before, move in _moves_on_the_table(position, seen):
            waiting.append(before.play(move))
            if any(c.hidden and c.face_up[0] == move.card for c in before.columns):
                found.freed.add(move.card)
        for talon in talons:
            if (card := talon.waste[-1]) not in seen:
                continue
            found.drawn.add(card)
            targets = [at for at, column in enumerate(position.columns, 1) if column.accepts(card)]
            for target in targets + [FOUNDATION] * position.fits_foundation(card):
                if _is_seen(position, move := move_of(card, target), seen):
                    drawn = position.with_talon(talon.stock, talon.waste, talon.pass_number)
                    waiting.append(drawn.play(move))
                    found.freed.add(card)
    return found


def _moves_on_the_table(position, seen):
    """Each move but those of the waste, and the raising of a card that one of them uncovers."""
    for move in position.legal_moves():
        if move.card and move.card not in position.waste and _is_seen(position, move, seen):
            yield position, move
            after = position.play(move)
            bared = seen & {*after.uncovered} - {*position.uncovered}
            yield from ((after, move_of(c, FOUNDATION)) for c in bared if after.fits_foundation(c))


def _feet_and_cards(position):
    for hidden, face_up in position.columns:
        yield hidden, face_up[:1]
        yield from face_up


def _is_seen(position, move, seen):
    place = () if move.target == FOUNDATION else position.column(move.target).face_up
    return seen.issuperset((move.card, *place))


@lru_cache(4096)
def _after_draws(talon):
    """Each way that draws and redeals can leave a card on the waste, with the most passes left."""
    found = {}
    while (talon.stock, talon.waste) not in found:
        found[talon.stock, talon.waste] = talon if talon.passes else talon._replace(pass_number=1)
        if talon.stock or talon.can_redeal:
            talon = talon.play("draw" if talon.stock else "redeal")
    return frozenset(one for one in found.values() if one.waste)


class Play(NamedTuple):
    start: Position
    seen: frozenset
    line: tuple

    @property
    def after(self):
        return self.start.play_line(self.line)

    @property
    def then(self):
        return possible(self.after, self.seen)

    def is_stuck(self, card, hidden=None):
        under = sum(len(c.hidden) for c in self.after.columns if c.face_up[:1] == (card,))
        is_held = under or card in self.after.stock + self.after.waste
        is_counted = hidden is None or under == {"one": 1, "its": 1}.get(hidden, hidden)
        return is_held and is_counted and card not in self.then.freed

    def takes_the_place(self, card, hidden=0):
        before = self.start.play_line(self.line[:-1])
        places = [at for at, column in enumerate(before.columns, 1) if column.accepts(card)]
        return places == [self.line[-1].target] and self.is_stuck(card, hidden)

    def is_never_drawn(self, card):
        return card in self.after.stock + self.after.waste and card not in self.then.drawn

    def turns_nothing(self):
        hidden = [sum(len(c.hidden) for c in each.columns) for each in (self.start, self.after)]
        return hidden[0] == hidden[1]

    def has_no_useful_move(self):
        on_hidden = [column.face_up[0] for column in self.start.columns if column.hidden]
        return not any(
            move.target == FOUNDATION or move.card in (*on_hidden, *self.start.waste)
            for move in self.start.legal_moves()
            if move.card
        )


# C stands for a card and N for a number.
_PROOFS = {
    "The C is then stuck on N hidden cards?, unless a new card helps": Play.is_stuck,
    "The C is then stuck in the stock, unless a new card helps": lambda p, c: p.is_stuck(c, 0),
    "After that, the C can never be played": lambda p, c: len(p.seen) == 52 and p.is_stuck(c),
    "After that, no draw brings up the C, unless a new card helps": Play.is_never_drawn,
    "Unless a new card helps, no draw then brings up the C, and the C is stuck": (
        lambda p, card, other: p.is_never_drawn(card) and p.is_stuck(other)
    ),
    "That takes the only (?:place for|empty column from) the C": Play.takes_the_place,
    "That takes the only (?:place for|empty column from) the C, which hides N cards?": (
        Play.takes_the_place
    ),
    "That empties a column, but no King is ready": (
        lambda p: all(card.rank != 13 for card in p.then.freed)
    ),
    "No card at hand needs the C there yet(?:, and taking it shifts the draws)?": (
        lambda p, card: not any(child.can_lie_on(card) for child in p.then.freed)
    ),
    "That turns no card, while another move does": Play.turns_nothing,
    "No card can be turned or played by one move, so see more of the stock": (
        Play.has_no_useful_move
    ),
    "That fits, but now the C has no place, and the cards under it stay hidden": Play.is_stuck,
    "That fits, but it covers the C, which can no longer go home and turn a card": Play.is_stuck,
    "That fits, but now the C is second, and no draw brings it up": Play.is_never_drawn,
    "That turns one card, but leaves N cards shut in under the C": (
        lambda p, hidden, card: p.is_stuck(card, hidden)
    ),
    "That turns nothing, and the other red Queen, still hidden, may need that place": (
        Play.turns_nothing
    ),
    "Now the C has no place, and the C has none to come back to": (
        lambda p, card, place: card.can_lie_on(place) and p.is_stuck(card)
    ),
}
# These have such a word, and rule out no move.
_HARMLESS = re.compile(
    r"hides only|of no use in a column|only the hidden cards favour|does no harm|does not make up"
)


def pattern_of(words):
    return re.compile(
        re.sub(r"\bN\b", r"(one|its|\\d+)", re.sub(r"\bC\b", r"(\\w+ of \\w+)", words))
    )


def values_in(match):
    return [int(value) if value.isdigit() else _CARDS.get(value, value) for value in match.groups()]


_PATTERNS = {pattern_of(words): proof for words, proof in _PROOFS.items()}


def prove(text, position, seen, line):
    """Count the denials in what is said of `line`. One that is false or unknown fails the test."""
    proved = Counter()
    for sentence in filter(_DENIES.search, text.rstrip(".").split(". ")):
        matches = [(pattern, m) for pattern in _PATTERNS if (m := pattern.fullmatch(sentence))]
        assert matches or _HARMLESS.search(sentence), f"Nothing proves this: {sentence}"
        for pattern, match in matches:
            play = Play(position, frozenset(seen), line)
            assert _PATTERNS[pattern](play, *values_in(match)), (sentence, line, position)
            proved[pattern.pattern] += 1
    return proved
