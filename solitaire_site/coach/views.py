"""Winnable deals, practice and solutions."""

import secrets

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from game import Line, Options, Position, parse_line
from solitaire_site.coach.desk import Busy, consult
from solitaire_site.coach.guards import busy_page, posted_number, with_studied_game
from solitaire_site.coach.practice import INVITATION, practice_from
from solitaire_site.daily.models import DailyTable
from solitaire_site.leaderboard import access, referee
from solitaire_site.play.page import deal_page, table_page, with_options
from solitaire_site.play.sitting import Kind, Sitting
from solitaire_site.play.turn import Notice, Turn
from solitaire_site.problems import problem
from solitaire_site.sharing.replays import replay_url
from solver import Verdict
from solver.coach import Grade, winnable_deal
from solver.coach.searching import Search

_SOLUTION_EFFORT = 3000


@require_safe
@with_options
def winnable(request: HttpRequest, options: Options) -> HttpResponse:
    wanted = request.GET.get("grade", "")
    if wanted and wanted not in list(Grade):
        message = f"“{wanted[:30]}” is not a choice for grade. Use {' or '.join(Grade)}."
        return problem(request, 400, "Unknown option", message)
    try:
        return deal_page(request, _winnable(request, options, Grade(wanted) if wanted else None))
    except Busy as error:
        return busy_page(request, error)


# Like a move, these are allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    return _try_from_here(request) if request.method == "POST" else _fresh_practice(request)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def solution(request: HttpRequest) -> HttpResponse:
    return _solution(request) if request.method == "POST" else HttpResponseRedirect("/solitaire/")


def stored_table(sitting: Sitting) -> DailyTable | None:
    if sitting.kind is not Kind.DAILY or not sitting.day:
        return None
    table = DailyTable.objects.find(sitting.day, sitting.game.options)
    return table if table and table.daily.deal == sitting.game.deal else None


def _winnable(request: HttpRequest, options: Options, wanted: Grade | None) -> Sitting:
    found = consult(
        request,
        lambda seconds: winnable_deal(
            secrets.randbelow, options.draw, options.passes, wanted, seconds=seconds
        ),
    )
    if found is None:
        raise Busy
    deal, grade = found
    return Sitting.deal(deal, options, Kind.WINNABLE)._replace(grade=str(grade))


@with_options
def _fresh_practice(request: HttpRequest, options: Options) -> HttpResponse:
    """A saved practice game resumes on this page. Without one, a winnable deal is practised."""
    try:
        sitting = _winnable(request, options, None)
    except Busy as error:
        return busy_page(request, error)
    sitting = sitting._replace(kind=Kind.PRACTICE, assisted=True, player=request.user.pk)
    return table_page(_invitation(request, sitting))


@with_studied_game("review")
def _try_from_here(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    depth = posted_number(request, "step", sitting.game.depth)
    referee.note_help(sitting)
    # Playing a long line again takes as long as a search.
    fresh = consult(request, lambda _: practice_from(sitting, depth))
    if fresh.game.ending:
        return problem(request, 400, "Nothing to try", "The game was already over at that step.")
    return table_page(_invitation(request, fresh), handed_over=True)


def _invitation(request: HttpRequest, sitting: Sitting) -> Turn:
    turn = Turn(request, sitting)
    turn.tell(Notice(INVITATION))
    return turn


@with_studied_game("solution")
def _solution(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    game, table = sitting.game, stored_table(sitting)
    if table and access.ranked_attempt_is_open(request, table.daily.date):
        message = "Your ranked attempt at this date is still open. Finish it, or give it up, first."
        return problem(request, 403, "Not yet", message)
    line: Line
    if table:
        key = "par" if request.POST.get("action") == "study:par" else "best"
        line = parse_line(table.par_line if key == "par" else table.best_line)
    else:
        opening = Position.opening(game.deal, game.options.draw, game.options.passes)
        answer = consult(request, lambda left: Search(left).shortest(opening, _SOLUTION_EFFORT))
        if answer.verdict is Verdict.UNWINNABLE:
            message = "This deal cannot be won, however it is played."
            return problem(request, 200, "There is no solution", message)
        if answer.verdict is Verdict.UNKNOWN:
            message = "The coach found neither a way to win this deal nor proof that there is none."
            return problem(request, 200, "No solution was found", message)
        key, line = "solution", answer.line
    referee.note_help(sitting)
    day = sitting.day if table else None
    return HttpResponseRedirect(replay_url(game.deal, game.options, line, day=day, title_key=key))
