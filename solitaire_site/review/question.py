"""The moment as a question: the table to play on, and what is said of the player's answer."""

from typing import Any

from django.http import HttpRequest

from game import DECK, FOUNDATION, Position
from game.messages import message, sentences
from solitaire_site.coach import search_queue
from solitaire_site.coach.frames import Remark
from solitaire_site.lessons.path import lesson_for
from solitaire_site.puzzles import page_content
from solitaire_site.puzzles.answers import answer_in
from solitaire_site.puzzles.themes import THEMES
from solitaire_site.review.frames import GameFrames
from solver.coach.findings import Decision, Findings
from solver.coach.judgements import as_good, chance_of, result_of
from solver.coach.plays import covering_cards


def question(
    request: HttpRequest, findings: Findings, frames: GameFrames, mistake: Decision
) -> dict[str, Any]:
    """For review/moment.html. A posted `line` is a try, and an empty one asks to be told."""
    step, aim = mistake.depth, findings.aim
    position, seen = findings.story.positions[step], findings.story.seen[step]
    unseen = frozenset(DECK) - seen
    table = page_content.table(position, unseen)
    asking = table | {
        "frame": frames.asked(mistake),
        "layout": page_content.layout(position, unseen),
    }
    if "line" not in request.POST:
        return asking
    line = answer_in(request.POST["line"], position, seen)
    if not line:
        return _told(findings, frames, mistake)
    chance = search_queue.run(request, lambda _: chance_of(position, seen, line, aim))
    if chance >= mistake.other_chance - as_good(aim):
        found = mistake._replace(other=line, other_chance=chance)
        return _told(findings, frames, mistake, found)
    if result_of(position, line) == result_of(position, mistake.played):
        verdict = message("That is what you played in the game.")
    elif chance > mistake.chance + as_good(aim):
        verdict = message("That is better, but not yet the best.")
    else:
        verdict = message("That is no better.")
    text = sentences(verdict, message("Try again."))
    # Translators: a label for the move that the player has just tried.
    return asking | {"miss": Remark("fine", frames.tag(message("Your try"), chance), text)}


def _told(
    findings: Findings, frames: GameFrames, mistake: Decision, found: Decision | None = None
) -> dict[str, Any]:
    """`found` has the player's own better play, which is shown but changes no habit."""
    position, habit = findings.story.positions[mistake.depth], findings.habit(mistake)
    return {
        "frame": frames.judged(found or mistake),
        "lead": message("You found it!") if found else message("Here is the better play."),
        "is_found": bool(found),
        "habit": habit and THEMES[habit],
        "is_exception": _kept_the_rule(position, mistake),
        "lesson_url": habit and lesson_for(habit).url,
    }


def _kept_the_rule(position: Position, mistake: Decision) -> bool:
    """The advice is to turn cards, the deepest first. Now and then just that is the mistake."""
    if not mistake.played or mistake.played[-1].target == FOUNDATION:
        return False
    covering, own, other = covering_cards(position), mistake.played[-1].card, mistake.other[-1].card
    return own in covering and covering[own] > (covering.get(other, 0) if other else 0)
