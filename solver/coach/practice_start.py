"""Where practice from a position of a game begins, so that there is always something to gain."""

import random
from collections.abc import Iterator, Set
from itertools import islice
from typing import NamedTuple

from game import DECK, Card, Deal, Game, Line, Position
from game.seen import seen_in
from solver import Verdict
from solver.coach.judgements import better_play
from solver.coach.most_cards import most_cards
from solver.coach.story import Story
from solver.coach.timed_search import GLANCE, Search
from solver.fair import Aim

_BUDGET_FOR_THE_REAL_CARDS = 10 * GLANCE
_DEALS_WHERE_ASKED, _DEALS_FURTHER_BACK = 200, 15


class Start(NamedTuple):
    deal: Deal  # the game's own, or one that differs only in cards that had not been seen
    depth: int


def practice_start(game: Game, depth: int, aim: Aim, seconds: float | None = None) -> Start:
    """At `depth` if any order of the unseen cards allows it, and otherwise as late as may be."""
    story, search = Story(game, aim), Search(seconds)
    if found := _start_at(story, depth, _DEALS_WHERE_ASKED, search.share(0.5)):
        return found
    # The earlier a position is, the less of it is fixed, so halving finds about the latest.
    possible, hopeless = -1, depth
    while possible + 1 < hopeless:
        middle = (possible + hopeless) // 2
        if start := _start_at(story, middle, _DEALS_FURTHER_BACK, search.share(0.2)):
            found, possible = start, middle
        else:
            hopeless = middle
    # Undone moves can have shown a whole lost deal. Then only its opening table is kept.
    deals = _dealt_again(game.deal, seen_in(story.positions[0]))
    return found or Start(next(deal for deal in deals if _has_hope(story, deal, (), GLANCE)), 0)


def _start_at(story: Story, depth: int, deals: int, search: Search) -> Start | None:
    real, line, seen = story.game.deal, story.line[:depth], story.seen[depth]
    if story.positions[depth].is_won:
        return None
    if _has_hope(story, real, line, _BUDGET_FOR_THE_REAL_CARDS):
        return Start(real, depth)
    # New cards must reward the play that the review calls best.
    line += better_play(story.positions[depth], seen, story.play_at(depth), story.aim)
    others = islice(_dealt_again(real, seen), deals if len(seen) < len(DECK) - 1 else 0)
    for tried, deal in enumerate(others):
        if _has_hope(story, deal, line, GLANCE):
            return Start(deal, depth)
        # Time passes quickly on a busy machine, so some deals are tried whatever it is.
        if search.is_late and tried >= deals // 5:
            break
    return None


def _dealt_again(deal: Deal, seen: Set[Card]) -> Iterator[Deal]:
    """The same deals each time, so a player who comes back meets the same cards."""
    dice, unseen = random.Random("".join(deal)), [card for card in deal if card not in seen]
    while True:
        others = iter(dice.sample(unseen, len(unseen)))
        yield tuple(card if card in seen else next(others) for card in deal)


def _has_hope(story: Story, deal: Deal, line: Line, budget: int) -> bool:
    """Whether the game can be won after `line`; or, playing for cards, bring one more home."""
    options = story.game.options
    position = Position.opening(deal, options.draw, options.passes).play_line(line)
    if story.aim is Aim.CARDS:
        home = sum(position.foundations)
        return most_cards(position, budget, enough=home + 1).cards > home
    return Search().verdict(position, budget) is Verdict.WINNABLE
