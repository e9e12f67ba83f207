"""The one story that a review opens with: a headline, and the moment that it is about."""

from typing import NamedTuple

from game import Ending
from game.messages import message, plural, sentences
from solitaire_site.coach.frames import Frame
from solitaire_site.play.speech import money
from solitaire_site.review.frames import GameFrames
from solver.coach import Aim, dollars
from solver.coach.findings import Decision, Fate, Findings
from solver.coach.judgements import Mark

_NO_MISTAKE = message("You made no big mistake.")


class Moment(NamedTuple):
    headline: str
    lead: str
    step: int
    frame: Frame
    mistake: Decision | None = None  # the player is asked to do better


def moment_of(findings: Findings, frames: GameFrames) -> Moment:
    lesson, fate = findings.lesson, findings.fate
    if lesson and lesson.mark is Mark.MISTAKE:
        headline, lead = _of_a_mistake(findings, lesson)
        ask = message("Can you find a better play?")
        lead = sentences(lead, ask if lesson.played else message("Can you find the way on?"))
        return Moment(headline, lead, lesson.depth, frames.asked(lesson), lesson)
    headline, is_for_cards = _result(findings), findings.aim is Aim.CARDS
    if lesson and (fate is Fate.WON or is_for_cards):
        lead = sentences(_NO_MISTAKE, message("This was your best find."))
        return Moment(headline, lead, lesson.depth, frames.judged(lesson))
    if not is_for_cards and fate in (Fate.LOST_BY_A_MOVE, Fate.STILL_WINNABLE):
        why = message("Only the hidden cards show the way to win.")
        if fate is Fate.STILL_WINNABLE and findings.story.game.ending is Ending.TIME_UP:
            why = message("Time ran out.")
        lead = sentences(_NO_MISTAKE, why)
        return Moment(headline, lead, findings.review.point.last_winnable, frames.turning_point())
    if findings.cause:
        lead = sentences(_NO_MISTAKE, message("These cards stood in the way."))
        return Moment(headline, lead, frames.last_step, frames.frame(frames.last_step))
    if slips := [one for one in findings.decisions if one.mark is Mark.FINE]:
        slip = max(slips, key=lambda one: one.gap)
        lead = sentences(_NO_MISTAKE, message("Here another play was a little better."))
        return Moment(headline, lead, slip.depth, frames.judged(slip))
    return Moment(headline, _NO_MISTAKE, frames.end, frames.frame(frames.end))


def _result(findings: Findings) -> str:
    game, fate = findings.story.game, findings.fate
    if fate is Fate.WON:
        return plural("You won in %(count)s move", "You won in %(count)s moves", game.moves)
    if findings.aim is Aim.CARDS:
        return message("You finished with %(dollars)s", dollars=money(game.score))
    return {
        Fate.NEVER_WINNABLE: message("This deal could never be won"),
        Fate.LOST_BY_A_MOVE: message("Lost to the hidden cards"),
        Fate.STILL_WINNABLE: message("You could still have won"),
        Fate.UNSURE: message("This was a hard deal"),
    }[fate]


def _of_a_mistake(findings: Findings, mistake: Decision) -> tuple[str, str]:
    """The headline, and what has to be said between it and the question."""
    fate = findings.fate
    if fate is Fate.WON:
        return _result(findings), message("One choice made it harder.")
    if findings.aim is Aim.CARDS:
        # As the two figures are shown, or the sum would not come out.
        cost = money(round(dollars(mistake.other_chance)) - round(dollars(mistake.chance)))
        if mistake.played:
            return message("One choice cost you about %(dollars)s", dollars=cost), ""
        # Translators: an idiom: the player could have made this much more.
        return message("You left about %(dollars)s on the table", dollars=cost), ""
    if fate is Fate.NEVER_WINNABLE:
        return _result(findings), message("With other hidden cards, this moment would count.")
    if findings.lost_the_game(mistake):
        return message("This choice lost the game"), ""
    if mistake.played:
        return message("Your costliest choice"), ""
    if fate is Fate.STILL_WINNABLE:
        return _result(findings), ""
    return message("You still had moves to try"), ""
