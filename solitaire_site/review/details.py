"""The rest of a review, which stands beside the whole game."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from game import DECK, count_moves
from game.messages import in_context, message, plural, sentences
from game.scoring import vegas_dollars
from solitaire_site.coach.odds import worth
from solitaire_site.play.speech import money
from solitaire_site.play.state import GameState
from solitaire_site.review.frames import MARK_NAMES, GameFrames
from solver.coach import Aim, dollars_of_change
from solver.coach.findings import Fate, Findings
from solver.coach.judgements import Mark
from solver.coach.most_cards import cards_after

_MOST_LISTED = {Mark.MISTAKE: None, Mark.BRILLIANT: 2}
_MOST_LUCK, _MOST_WASTE = 3, 5


class Entry(NamedTuple):
    """A line of a list, which leads to a step."""

    step: int
    label: str
    text: str
    figure: str
    kind: str = ""
    tag: str = ""


class Details:
    def __init__(self, state: GameState, findings: Findings, frames: GameFrames) -> None:
        self._state, self._findings, self._frames = state, findings, frames
        self._review, self._aim = findings.review, findings.aim

    @property
    def score(self) -> str:
        """How well the player chose, in one figure."""
        if self._aim is Aim.CARDS:
            costly = (Mark.FINE, Mark.MISTAKE)
            cost = sum(one.gap for one in self._findings.decisions if one.mark in costly)
            amount = money(dollars_of_change(cost))
            return message("Your choices cost about %(dollars)s", dollars=amount)
        if self._review.accuracy is None:
            # Translators: heads a review of the choices that the player made.
            return message("Your choices")
        return message("Accuracy %(number)s%%", number=self._review.accuracy)

    @property
    def why_lower(self) -> str:
        """Stopping can take nearly all of the accuracy of a game that was played well."""
        review, of_moves = self._review, self._review.accuracy_of_moves
        if self._aim is Aim.CARDS or of_moves is None or of_moves == review.accuracy:
            return ""
        chance = worth(review.last_chance, self._aim)
        why = message("Stopping with %(chance)s to win took off the rest.", chance=chance)
        moves = message("Your moves alone scored %(number)s%%.", number=of_moves)
        return sentences(moves, why)

    @property
    def tally(self) -> list[tuple[Mark, str]]:
        counts = Counter(decision.mark for decision in self._findings.decisions)
        # Translators: how many plays earned a mark, such as "Mistake 2".
        return [
            (mark, in_context("tally", "%(mark)s %(plays)s", mark=name, plays=counts[mark]))
            for mark, name in MARK_NAMES.items()
            if counts[mark]
        ]

    @cached_property
    def moments(self) -> list[Entry]:
        frames, found = self._frames, []
        for luck in sorted(frames.luck.values(), key=lambda one: -abs(one.after - one.before)):
            good = in_context("a card that turned up", "Good luck")
            bad = in_context("a card that turned up", "Bad luck")
            found.append(
                Entry(
                    luck.depth + 1, frames.label(luck.depth, 1), frames.luck_text(luck), "",
                    "luck", good if luck.after > luck.before else bad,
                )
            )  # fmt: skip
        del found[_MOST_LUCK:]
        for mark, most in _MOST_LISTED.items():
            marked = [decision for decision in self._findings.decisions if decision.mark is mark]
            for one in sorted(marked, key=lambda decision: -decision.gap)[:most]:
                text = frames.played(one.depth, one.played)
                if mark is Mark.MISTAKE:
                    # Translators: `before` and `after` are chances to win, or sums of money.
                    cost = message(
                        "That took you from %(before)s to %(after)s.",
                        before=worth(one.other_chance, self._aim),
                        after=worth(one.chance, self._aim),
                    )
                    text = sentences(text, cost)
                label = frames.label(one.depth, len(one.played))
                found.append(Entry(one.depth, label, text, "", mark, MARK_NAMES[mark]))
        return sorted(found, key=lambda entry: entry.step)

    @cached_property
    def wasted(self) -> list[Entry]:
        worst = sorted(self._findings.wasted, key=lambda waste: -waste.moves)[:_MOST_WASTE]
        return [
            Entry(
                one.depth,
                # Translators: "move" is a noun: the review goes from the move with this number.
                message("From move %(move)s", move=self._frames.span(one.depth, 0).first),
                one.text,
                f"+{one.moves}",
            )
            for one in sorted(worst)
        ]

    @cached_property
    def most_cards(self) -> int:
        """That the solution brings home."""
        return cards_after(self._findings.story.positions[0], self._review.solution)

    @property
    def hindsight(self) -> str:
        """What can be said with every card in view."""
        fate = self._findings.fate
        if fate is Fate.WON:
            return self._shortest()
        if self._aim is Aim.CARDS:
            return self._most_money()
        if fate is Fate.UNSURE:
            return message(
                "The coach could not work out whether, or until when, this game could be won."
            )
        if fate is Fate.STILL_WINNABLE:
            return message("The game could still be won when it ended.")
        cause = self._cause()
        if fate is Fate.NEVER_WINNABLE:
            return sentences(message("No way of playing these cards wins."), cause)
        last = message(
            "A win was last possible after move %(move)s.",
            move=self._frames.span(self._review.point.last_winnable, 0).last,
        )
        at_once = message("A win was possible only before your first move.")
        return sentences(last if self._review.point.last_winnable else at_once, cause)

    def _cause(self) -> str:
        if not self._findings.cause:
            return ""
        depth, cause = self._findings.cause
        if depth == self._review.point.first_lost:
            return cause.text
        # Other moves would have left other cards in the way.
        return sentences(message("This is how the cards lay when your game ended."), cause.text)

    def _most_money(self) -> str:
        if self._findings.review.point.last_winnable >= 0:
            most = len(DECK)
        elif (most := self.most_cards) <= sum(self._state.game.position.foundations):
            return message("The coach found no way to bring more cards home than you did.")
        return plural(
            "%(count)s card could go home, for %(dollars)s.",
            "%(count)s cards could go home, for %(dollars)s.",
            most,
            dollars=money(vegas_dollars(most)),
        )

    def _shortest(self) -> str:
        """It counts every line that the site would show beside it."""
        own = self._state.game.moves
        known = count_moves(self._review.solution) or own
        moves = min(known, self._state.best or own)
        if moves >= own:
            return message("No shorter win was found.")
        return sentences(
            plural("It can be won in %(count)s move.", "It can be won in %(count)s moves.", moves),
            message("That line opens when the day is over.")
            if moves < known and self._state.day
            else "",
        )
