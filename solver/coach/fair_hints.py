"""The hint that a player gets: of the plays that keep the win, the fair player's favourite.

It counts moves as well as chances, so of plays that are about as good it takes the quicker.
"""

from __future__ import annotations

from collections.abc import Iterator, Set
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from game import DECK, Card, Line, Move, Position
from solver import Verdict
from solver.coach.choices import chances, cheap_plays
from solver.coach.hint_words import Basis, hint_words
from solver.coach.hints import EFFORT, SHARE_FOR_A_GUESS, short_win
from solver.coach.judgements import as_good, result_of
from solver.coach.most_cards import NO_MORE_CARDS, cards_after, most_cards
from solver.coach.plays import first_play, makes_progress, whole_plays
from solver.coach.timed_search import GLANCE, Search
from solver.fair import Aim

_BUDGET_FOR_A_CHOICE = 3 * GLANCE
_EFFORT_FOR_A_TIE = 32
_HURRIED = 0.3  # the fair player's effort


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
    aim: Aim = Aim.WIN,
) -> FairHint:
    """Pass the last hint's `plan.after(move)`. While that has a `play`, nothing is searched.

    In a `hurry`, the fair player thinks less. Under `Aim.CARDS`, to win is to bring home the most
    cards that can still go there, so a game is unwinnable only when no more can.
    """
    if position.is_won:
        return FairHint(Verdict.WINNABLE)
    plan = plan or Plan()
    if not plan.play:
        chooser = _Chooser(position, seen, Search(seconds), _HURRIED if hurry else 1.0, aim)
        verdict, plan = chooser.choose(plan.win)
        if not plan.play:
            is_over = aim is Aim.CARDS and verdict is Verdict.UNWINNABLE
            return FairHint(verdict, words=NO_MORE_CARDS if is_over else "")
    words = hint_words(position, seen, plan.play, plan.basis)
    return FairHint(Verdict.WINNABLE if plan.win else Verdict.UNKNOWN, plan.play[0], words, plan)


class _Chooser(NamedTuple):
    position: Position
    seen: Set[Card]
    search: Search
    effort: float
    aim: Aim

    def choose(self, win: Line) -> tuple[Verdict, Plan]:
        position, verdict = self.position, Verdict.WINNABLE
        if len(self.seen) >= len(DECK) - 1:
            # One card can be told from the rest, so the solver knows no more than the player.
            answer = short_win(position, self.search)
            if answer.line or (win and position.play_line(win).is_won):
                return verdict, Plan(answer.line or win, answer.line or win)
            verdict = answer.verdict
        elif not win:
            answer = self.search.share(1 - SHARE_FOR_A_GUESS).decide(position)
            verdict, win = answer.verdict, answer.line
        if self.aim is Aim.CARDS and not position.play_line(win).is_won:
            # A search that ran out earlier may now find more.
            best = most_cards(position)
            win = win if cards_after(position, win) > best.cards else best.line
            verdict = Verdict.UNWINNABLE if best.is_proved else Verdict.UNKNOWN
        if win:
            return Verdict.WINNABLE, self._winning(win)
        return verdict, Plan() if verdict is Verdict.UNWINNABLE else self._guess()

    def _winning(self, win: Line) -> Plan:
        tried: list[Line] = []
        for play, behind in self._plays():
            if play not in tried and (line := self._win_by(play, win)):
                return self._plan(play, line, tried[0] if tried else play, behind)
            tried.append(play)
        if self.position.play_line(win).is_won:
            win = self.search.shortest(self.position, EFFORT, _BUDGET_FOR_A_CHOICE).line or win
        play = first_play(self.position, self.seen, win)
        return self._plan(play, win, tried[0] if tried else play, 1.0)

    def _guess(self) -> Plan:
        favourite: Line = ()
        for play, behind in self._plays():
            favourite, after = favourite or play, self.position.play_line(play)
            is_beyond_checking = self.search.is_late or self.aim is Aim.CARDS
            if is_beyond_checking or self.search.verdict(after, GLANCE) is not Verdict.UNWINNABLE:
                return self._plan(play, (), favourite, behind)
        return Plan()

    def _plays(self) -> Iterator[tuple[Line, float]]:
        """The favourite, its rivals and then every choice, with the chance that each gives up."""
        position, seen = self.position, self.seen
        best = None
        for play, chance in cheap_plays(position, seen, self.effort, self.aim):
            best = chance if best is None else best
            if makes_progress(position, seen, play):
                yield play, best - chance
        listed = chances(position, seen, effort=self.effort, aim=self.aim)
        # Only the hidden cards can have ruled all those out, so they may as well settle a tie.
        quickest = self._quickest()
        lead = {
            play: as_good(self.aim) * (result_of(position, play) == quickest) for play in listed
        }
        for play in sorted(listed, key=lambda play: -listed[play] - lead[play]):
            if makes_progress(position, seen, play):
                yield play, max(listed.values()) - listed[play]

    def _quickest(self) -> object:
        """What the first play of a short win comes to, if one is found quickly."""
        win = self.search.shortest(self.position, _EFFORT_FOR_A_TIE, GLANCE).line
        return result_of(self.position, first_play(self.position, self.seen, win))

    def _plan(self, play: Line, win: Line, favourite: Line, behind: float) -> Plan:
        """As far as a play agrees with the favourite, the hidden cards had no say."""
        shared = play[: sum(takewhile(bool, map(eq, play, favourite)))]
        if shared := whole_plays(self.position, self.seen, shared):
            return Plan(shared, win)
        return Plan(play, win, Basis.TOSS_UP if behind <= as_good(self.aim) else Basis.HIDDEN)

    def _win_by(self, play: Line, win: Line) -> Line:
        """A line as good as `win` that begins with `play`, if one is at hand or found quickly."""
        if win[: len(play)] == play:
            return win
        if self.search.is_late:
            return ()
        after = self.position.play_line(play)
        if self.aim is Aim.CARDS and (wanted := cards_after(self.position, win)) < len(DECK):
            found = most_cards(after, enough=wanted)
            return play + found.line if found.cards >= wanted else ()
        answer = self.search.decide(after, _BUDGET_FOR_A_CHOICE)
        return play + answer.line if answer.verdict is Verdict.WINNABLE else ()
