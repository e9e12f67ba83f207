"""The plays of a game that gave something away, found quickly and from seen cards only.

A glance before and after each play picks the suspects. Only those are put to the fair player.
"""

from collections.abc import Iterator, Set
from typing import NamedTuple

from game import DECK, FOUNDATION, Card, Ending, Line, Position
from game.taps import is_safe_to_raise
from solver import Verdict, fair
from solver.coach.choices import chances
from solver.coach.habits import Habit, habit_of, rivalry
from solver.coach.judgements import as_good
from solver.coach.most_cards import most_cards
from solver.coach.plays import work_left
from solver.coach.story import Story
from solver.coach.timed_search import GLANCE, Search
from solver.fair import Aim
from solver.fair.kernel.state import NOTHING
from solver.fair.next_play import expect
from solver.fair.search_input import Packed, pack
from solver.fair.searcher import Searcher

_GLANCE, _QUICK = 0.05, 0.25  # efforts
# Of `as_good`. Judging smaller drops would take half as long again, for a twentieth of the cost.
_SUSPECT, _ROUGHLY_SUSPECT = 1.75, 0.5


class Slip(NamedTuple):
    depth: int
    played: Line  # empty if the game was given up
    better: Line
    best: float  # the chance that the better play had
    cost: float
    habit: Habit | None


def slips_in(story: Story, aim: Aim, hinted: int = 0) -> Iterator[Slip | None]:
    """None marks the end of a small piece of work that found nothing."""
    glances: dict[tuple[Packed, bool], float] = {}  # so that moves to and fro cost no more work

    def glance(depth: int, seen: Set[Card], is_rough: bool) -> float:
        """A rough one takes the network's word for the best plan, and tries no card after it."""
        position, unseen = story.positions[depth], frozenset(DECK) - seen
        packed = pack(position, unseen)
        is_rough &= packed.state.awaited == NOTHING and not packed.hides_stock
        if (packed, is_rough) not in glances:
            glances[packed, is_rough] = (
                Searcher(packed, 0, aim).play_out(packed.state, range(1), depth=1)
                if is_rough
                else expect(position, unseen, 0, _GLANCE, aim)
            )
        return glances[packed, is_rough]

    def drop(start: int, end: int) -> float:
        """0 unless it is suspect. A rough glance is enough to clear most plays."""
        seen = story.seen[start]
        for is_rough, suspect in ((True, _ROUGHLY_SUSPECT), (False, _SUSPECT)):
            before, least = glance(start, seen, is_rough), suspect * as_good(aim)
            if before <= least or (fall := before - glance(end, seen, is_rough)) <= least:
                return 0.0
        return fall

    for start, end in _plays(story):
        if story.is_won and start >= story.all_known_from:
            return
        is_hinted = hinted >> start & (1 << end - start) - 1
        if is_hinted or _is_harmless(story.positions[start], story.line[start:end]):
            continue
        # Where no card could move, there was no choice but to draw.
        chosen = (depth for depth in range(start, end) if _can_move(story.positions[depth]))
        if (first := next(chosen, None)) is None:
            continue
        if not drop(start, end):
            yield None
            continue
        if not story.line[start].card:
            start = max((first, *chosen), key=lambda depth: drop(depth, depth + 1))
            end = start + 1
        yield _judged(story, start, end, aim)


def stopped_too_soon(story: Story, aim: Aim) -> bool:
    """Unless time ran out, or a short search proves that the real cards had nothing more to give.

    Only here do hidden cards count: nobody is told to have played on in a game that was lost.
    """
    position = story.positions[-1]
    if story.is_won or story.game.ending is Ending.TIME_UP:
        return False
    if aim is Aim.WIN:
        return Search().verdict(position, GLANCE) is not Verdict.UNWINNABLE
    most = most_cards(position, GLANCE, enough=sum(position.foundations) + 1)
    return bool(most.line) or not most.is_proved


def giving_up(story: Story, aim: Aim) -> Slip | None:
    """What was left where the game stopped."""
    return _judged(story, story.end, story.end, aim)


def _plays(story: Story) -> Iterator[tuple[int, int]]:
    """The depths around each run of draws, and around the moves of cards up to some progress."""
    start = 0
    for end in range(1, story.end + 1):
        seen, draws = story.seen[start], story.line[start].card is None
        if (
            end == story.end
            or (story.line[end].card is None) != draws
            or story.seen[end] != seen
            or work_left(story.positions[end], seen) < work_left(story.positions[start], seen)
        ):
            yield start, end
            start = end


def _is_harmless(position: Position, play: Line) -> bool:
    """Draws past cards that the next pass offers again, or a card that no other needs."""
    if not (card := play[0].card):
        return position.passes is None and len(position.waste) % position.draw == 0
    shifts_draws = position.draw > 1 and card in position.waste
    goes_home = len(play) == 1 and play[0].target == FOUNDATION
    return goes_home and is_safe_to_raise(position, card) and not shifts_draws


def _can_move(position: Position) -> bool:
    return any(move.card for move in position.legal_moves())


def _judged(story: Story, start: int, end: int, aim: Aim) -> Slip | None:
    """A quick look picks the best play. It and the player's then get the chances that the odds
    show, so that a drill agrees."""
    position, seen, played = story.positions[start], story.seen[start], story.line[start:end]
    if not (listed := chances(position, seen, effort=_QUICK, aim=aim)):
        return None
    favourite = max(listed, key=listed.__getitem__)
    best = _chance_after(position, seen, favourite, aim)
    cost = best - _chance_after(position, seen, played, aim)
    if cost <= as_good(aim):
        return None
    good = [line for line in listed if listed[line] >= listed[favourite] - as_good(aim) / 2]

    def vagueness(line: Line) -> tuple[bool, bool, int]:
        habit = habit_of(position, seen, played, line)
        moved = sum(bool(move.card) for move in line)
        return not rivalry(position, played, line), habit in (None, Habit.TAKING_BACK), moved != 1

    better = min(good, key=vagueness)
    return Slip(start, played, better, best, cost, habit_of(position, seen, played, better))


def _chance_after(position: Position, seen: Set[Card], line: Line, aim: Aim) -> float:
    if not line:
        return aim.result(sum(position.foundations))
    unseen, seed = frozenset(DECK) - seen, fair.Knowledge.of(position, seen).seed(0)
    # While the stock is unseen, more effort only adds samples of it, which move a cost by 0.01.
    effort = _QUICK if pack(position, unseen).hides_stock else 1.0
    return expect(position.play_line(line), unseen, seed, effort, aim)
