"""The hint that a player gets: of the plays that keep the win, the fair player's favourite."""

from __future__ import annotations

from collections.abc import Set
from typing import NamedTuple

from game import DECK, Card, Line, Move, Position
from solver import Verdict
from solver.coach.choices import chances, favourite_play
from solver.coach.hint_words import Basis, hint_words
from solver.coach.hints import EFFORT, SHARE_FOR_A_GUESS, short_win
from solver.coach.plays import first_play, makes_progress, news, positions_after
from solver.coach.timed_search import GLANCE, Search
from solver.coach.wasted_moves import without_detours

_BUDGET_FOR_A_CHOICE = 3 * GLANCE
_PLAYS_AHEAD = 2
_AS_GOOD = 0.02  # of a chance


class Plan(NamedTuple):
    """What one hint hands to the next. Every play makes progress, and is hinted to its end
    before another is chosen. So hints cannot circle, and with a win in hand they cannot fail."""

    play: Line = ()
    win: Line = ()  # it begins with `play`; a guess has none
    basis: Basis = Basis.SEEN

    def after(self, move: Move) -> Plan:
        """The plan once `move` is made. Any move but its own drops it."""
        if (self.play or self.win)[:1] != (move,):
            return Plan()
        return Plan(self.play[1:], self.win[1:], self.basis if self.play[1:] else Basis.SEEN)


class FairHint(NamedTuple):
    verdict: Verdict
    move: Move | None = None  # a guess if the verdict is unknown
    words: str = ""  # the move and its reason in one short sentence, naming no unseen card
    plan: Plan = Plan()


def fair_hint(
    position: Position,
    seen: Set[Card],
    plan: Plan | None = None,
    *,
    seconds: float | None = None,
    hurry: bool = False,
) -> FairHint:
    """Pass the last hint's `plan.after(move)`. While that has a `play`, nothing is searched.

    In a `hurry`, the other plays are rated only if the fair player's own does not keep the win.
    """
    if position.is_won:
        return FairHint(Verdict.WINNABLE)
    plan = plan or Plan()
    if not plan.play:
        verdict, plan = _choose(position, seen, plan.win, Search(seconds), hurry)
        if not plan.play:
            return FairHint(verdict)
    words = hint_words(position, seen, plan.play, plan.basis)
    return FairHint(Verdict.WINNABLE if plan.win else Verdict.UNKNOWN, plan.play[0], words, plan)


def _choose(
    position: Position, seen: Set[Card], win: Line, search: Search, hurry: bool
) -> tuple[Verdict, Plan]:
    if len(seen) == len(DECK):
        # With nothing hidden the solver knows no more than the player, and it is quicker to win.
        answer = short_win(position, search)
        if win := answer.line or win:
            return Verdict.WINNABLE, Plan(win, win)
    elif hurry and (plan := _favourite(position, seen, win, search)):
        return Verdict.WINNABLE, plan
    elif not win:
        answer = search.share(1 - SHARE_FOR_A_GUESS).decide(position)
        win = answer.line
    if win:
        return Verdict.WINNABLE, _direct(
            position, seen, _winning(position, seen, win, search), search
        )
    if answer.verdict is Verdict.UNWINNABLE:
        return answer.verdict, Plan()
    return Verdict.UNKNOWN, _guess(position, seen, search)


def _favourite(position: Position, seen: Set[Card], win: Line, search: Search) -> Plan | None:
    play = favourite_play(position, seen)
    if makes_progress(position, seen, play) and (line := _win_by(position, play, win, search)):
        return Plan(play, line)
    return None


def _winning(position: Position, seen: Set[Card], win: Line, search: Search) -> Plan:
    ranked = _progressing(position, seen)
    for place, (play, chance) in enumerate(ranked):
        if line := _win_by(position, play, win, search):
            return Plan(play, line, _basis(ranked[0][1] - chance) if place else Basis.SEEN)
    win = search.shortest(position, EFFORT, _BUDGET_FOR_A_CHOICE).line or win
    return Plan(first_play(position, seen, win), win, Basis.HIDDEN if ranked else Basis.SEEN)


def _direct(position: Position, seen: Set[Card], plan: Plan, search: Search) -> Plan:
    """The fair player pays nothing for a move, so its next plays may take this one back."""
    line, rest, basis = plan.play, plan.win[len(plan.play) :], plan.basis
    for _ in range(_PLAYS_AHEAD):
        if not rest or search.is_late or _shows_news(position, seen, line):
            break
        after = position.play_line(line)
        ahead = _favourite(after, seen, rest, search) or _winning(after, seen, rest, search)
        line, rest, basis = line + ahead.play, ahead.win[len(ahead.play) :], basis or ahead.basis
    shorter = without_detours(position, line)
    if shorter[: len(plan.play)] == plan.play or _shows_news(position, seen, line[:-1]):
        return plan
    return Plan(first_play(position, seen, shorter), shorter + rest, basis)


def _shows_news(position: Position, seen: Set[Card], line: Line) -> bool:
    return any(news(after, seen) for after in positions_after(position, line))


def _win_by(position: Position, play: Line, win: Line, search: Search) -> Line:
    """A win that begins with `play`, if one is at hand or is found quickly."""
    if win[: len(play)] == play:
        return win
    if search.is_late:
        return ()
    answer = search.decide(position.play_line(play), _BUDGET_FOR_A_CHOICE)
    return play + answer.line if answer.verdict is Verdict.WINNABLE else ()


def _guess(position: Position, seen: Set[Card], search: Search) -> Plan:
    ranked = _progressing(position, seen)
    for place, (play, chance) in enumerate(ranked):
        after = position.play_line(play)
        if search.is_late or search.verdict(after, GLANCE) is not Verdict.UNWINNABLE:
            return Plan(play, (), _basis(ranked[0][1] - chance) if place else Basis.SEEN)
    return Plan()


def _progressing(position: Position, seen: Set[Card]) -> list[tuple[Line, float]]:
    ranked = chances(position, seen).items()
    return [(play, chance) for play, chance in ranked if makes_progress(position, seen, play)]


def _basis(behind: float) -> Basis:
    return Basis.TOSS_UP if behind <= _AS_GOOD else Basis.HIDDEN
