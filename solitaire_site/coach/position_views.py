"""The page that says whether a position can be won. Its address holds all that it needs."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from game import (
    DECK,
    Column,
    Game,
    GameError,
    Line,
    Options,
    Position,
    count_moves,
    format_line,
    format_position,
    parse_line,
)
from game.messages import message
from game.piles import CardWanted
from solitaire_site.coach import search_queue
from solitaire_site.coach.frames import SolutionFrames, chunk_response, viewer_context
from solitaire_site.coach.guards import answering_when_busy
from solitaire_site.coach.odds import percent
from solitaire_site.coach.position_question import question_about
from solitaire_site.coach.positions import (
    form_as_sent,
    form_for,
    position_url,
    read_form,
    rules_label,
    url_after,
)
from solitaire_site.common import limits
from solitaire_site.common.params import fields_of, takes_long_text
from solitaire_site.common.problems import Problem
from solitaire_site.daily.dates import in_words, when_over
from solitaire_site.deal_formats.source import Reading
from solitaire_site.leaderboard.access import ranking_day_of
from solitaire_site.play import speech
from solitaire_site.play.board import WASTE_CARDS_SENT, Marks, board, move_marks
from solver import Verdict
from solver.coach.choices import odds_with_unseen
from solver.coach.timed_search import Search

_EFFORT = 3000
_CHOICES_SHOWN = 8
_NO_CARDS = Position.opening(DECK)._replace(columns=(Column((), ()),) * 7, stock=())


@takes_long_text
@answering_when_busy
def position_page(request: HttpRequest) -> HttpResponse:
    form = fields_of(request)
    if "pile-1" not in form and not form.get("cards", "").strip():
        return _page(request, form_as_sent(form))
    try:
        position, reading = _read(form)
    except GameError as error:
        # After a choice, a card that has turned is asked for. That is no fault.
        is_asking = isinstance(error, CardWanted)
        fault = {"problem": error.words, "at_fault": getattr(error, "pile", "")}
        context = form_as_sent(form) | fault | {"is_asking": is_asking}
        return _page(request, context, 200 if is_asking else 400)
    if "v" not in request.GET:
        return redirect(position_url(position, reading.unseen))
    if not reading.unseen and (day := ranking_day_of(position)):
        answer = _closed(position, day)
    elif question := question_about(request, position, reading.unseen):
        return question
    elif reading.unseen:
        answer = _odds(request, position, reading)
    else:
        answer = _verdict(request, position)
    context = form_for(position, reading.unseen) | {"rules": rules_label(position)}
    context["cards"] = format_position(position, reading.unseen).replace("\n", "/")
    return _page(request, context | answer)


@require_safe
def position_frames(request: HttpRequest) -> HttpResponse:
    try:
        position, _ = _read(request.GET)
    except GameError as error:
        raise Problem(400, message("Unreadable position"), error.words) from None
    return chunk_response(_frames(position, _given_line(request, position)), request.GET, "chunk")


def _page(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    if "frame" not in context:
        context |= {"bare_board": board(_NO_CARDS)}
    return render(request, "coach/position.html", context, status=status)


def _read(form: QueryDict) -> tuple[Position, Reading]:
    reading = read_form(form)
    if reading.position is None:
        raise GameError(
            message("A daily deal has its own coach. Open its link, and ask for a hint there.")
        )
    return reading.position, reading


def _odds(request: HttpRequest, position: Position, reading: Reading) -> dict[str, Any]:
    found = search_queue.run(request, lambda _: odds_with_unseen(position, reading.unseen))
    choices = [
        (percent(one.chance), one, url_after(position, reading.unseen, one.line))
        for one in found[:_CHOICES_SHOWN]
    ]
    marks = move_marks(found[0].line[0], "shown") if found else ()
    return _still(position, marks, reading) | {"choices": choices, "has_unseen": True}


def _closed(position: Position, day: date) -> dict[str, Any]:
    # Translators: `day` is a date.
    closed = message(
        "These are the cards of %(day)s. Its answer opens at %(moment)s.",
        day=in_words(day),
        moment=when_over(day),
    )
    return _still(position) | {"closed": closed}


def _verdict(request: HttpRequest, position: Position) -> dict[str, Any]:
    if "line" in request.GET:
        verdict, line = Verdict.WINNABLE, _given_line(request, position)
    else:
        answer = search_queue.run(request, lambda left: Search(left).shortest(position, _EFFORT))
        verdict, line = answer.verdict, answer.line
    context = {"verdict": verdict, "line": format_line(line), "moves": count_moves(line)}
    return context | (
        viewer_context(_frames(position, line), request.GET) if line else _still(position)
    )


def _still(position: Position, marks: Marks = (), reading: Reading | None = None) -> dict[str, Any]:
    """A table with no line to step through. An unseen card of the fan is left out."""
    waste = position.waste
    while reading and reading.unseen.intersection(waste[-WASTE_CARDS_SENT:]):
        waste = waste[1:]
    shown = position._replace(waste=waste)
    return {"frame": {"board": board(shown, marks), "table": speech.whole_table(_game_at(shown))}}


def _given_line(request: HttpRequest, position: Position) -> Line:
    try:
        line = parse_line(request.GET.get("line", ""))[: limits.MOVES_IN_A_SOLUTION]
        if position.play_line(line).is_won:
            return line
        fault: str = message("The moves in this link do not win its position.")
    except GameError as error:
        fault = error.words
    raise Problem(400, message("Unreadable moves"), fault)


def _game_at(position: Position) -> Game:
    return Game(DECK, Options(position.draw), position)


def _frames(position: Position, line: Line) -> SolutionFrames:
    return SolutionFrames(_game_at(position), line, frozenset(DECK))
