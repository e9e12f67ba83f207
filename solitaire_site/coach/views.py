"""Winnable and linked deals, practice and solutions."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from game import Game, Line, MalformedDeal, Options, parse_deal, parse_line
from game.messages import message
from solitaire_site.coach import search_queue
from solitaire_site.coach.guards import NOT_YET, answering_when_busy, with_studied_game
from solitaire_site.coach.practice import invitation, practice_near
from solitaire_site.coach.rewind_actions import NEVER_WINNABLE
from solitaire_site.coach.search_queue import Busy
from solitaire_site.coach.solutions import stored_variant
from solitaire_site.coach.winnable_deals import find_winnable
from solitaire_site.common.params import chosen_step
from solitaire_site.common.problems import problem
from solitaire_site.daily.dates import when_over
from solitaire_site.leaderboard import referee
from solitaire_site.leaderboard.access import is_ranking
from solitaire_site.leaderboard.owners import game_at_stake
from solitaire_site.play.grades import grade_in, usual_grade
from solitaire_site.play.options import options_from
from solitaire_site.play.page import deal_page, table_page
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, TableUpdate
from solitaire_site.sharing.replays import replay_url
from solver import Verdict
from solver.coach import Aim, Grade
from solver.coach.money import aim_of
from solver.coach.most_cards import most_cards
from solver.coach.timed_search import Search
from solver.par import quick_par

_SOLUTION_EFFORT = 3000


@require_safe
@answering_when_busy
def winnable(request: HttpRequest) -> HttpResponse:
    options = options_from(request.GET)
    is_next_deal = "new" in request.GET and "grade" not in request.GET
    wanted = grade_in({"grade": usual_grade(request)} if is_next_deal else request.GET)
    return deal_page(request, _winnable(request, options, wanted))


@require_safe
def linked_deal(request: HttpRequest, cards: str) -> HttpResponse:
    """A challenge comes with the par that its sender had. A busy server deals it without."""
    options = options_from(request.GET)
    try:
        state = GameState.deal(parse_deal(cards), options, Kind.LINK)
    except MalformedDeal as error:
        return problem(request, 404, message("Unreadable deal"), error.words)
    if "vs" in request.GET:
        with suppress(Busy):
            if lines := search_queue.run(request, lambda _: quick_par(state.game.position)):
                state = state._replace(par=lines.par, best=lines.best)
    return deal_page(request, state)


# Like a move, these are allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    return _try_from_here(request) if request.method == "POST" else _fresh_practice(request)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def solution(request: HttpRequest) -> HttpResponse:
    """A solution as a replay, which has a link to share. The table's button opens the review."""
    return _solution(request) if request.method == "POST" else redirect("today")


def _winnable(request: HttpRequest, options: Options, wanted: Grade | None) -> GameState:
    found = search_queue.run(
        request, lambda seconds: find_winnable(options.draw, options.passes, wanted, seconds)
    )
    if found is None:
        raise Busy
    return found.dealt(options)


@answering_when_busy
def _fresh_practice(request: HttpRequest) -> HttpResponse:
    """A saved practice game resumes on this page. Without one, a winnable deal is practised."""
    state = _winnable(request, options_from(request.GET), None)
    state = state._replace(kind=Kind.PRACTICE, par=None, best=None, assisted=True)
    return table_page(_invitation(request, state.dealt_to(request.user)))


@with_studied_game
def _try_from_here(request: HttpRequest, state: GameState) -> HttpResponse:
    # After the end of a review comes one more step, which shows the hidden cards.
    depth = min(chosen_step(request.POST, "step", state.game.depth + 1), state.game.depth)
    referee.note_help(game_at_stake(request, state))
    fresh, changes = search_queue.run(request, lambda left: practice_near(state, depth, left))
    return table_page(_invitation(request, fresh, changes), handed_over=True)


def _invitation(request: HttpRequest, state: GameState, changes: str = "") -> TableUpdate:
    update = TableUpdate(request, state)
    # The coach's box stays until it is closed, so a change to the game is not missed.
    update.tell(Notice(changes, topic="verdict") if changes else Notice(invitation(state.game)))
    return update


@with_studied_game
def _solution(request: HttpRequest, state: GameState) -> HttpResponse:
    game, variant = state.game, stored_variant(state)
    line: Line
    if variant:
        day, asked = variant.daily.date, request.POST.get("action")
        if is_ranking(day) and asked == "study:best":
            why = message(
                "The best line opens at %(moment)s, when the day is over everywhere. "
                "The par line is open now.",
                moment=when_over(day),
            )
            return problem(request, 403, NOT_YET, why)
        key = "par" if is_ranking(day) or asked == "study:par" else "best"
        line = parse_line(variant.par_line if key == "par" else variant.best_line)
    else:
        opening = Game.start(game.deal, game.options).position
        answer = search_queue.run(
            request, lambda left: Search(left).shortest(opening, _SOLUTION_EFFORT)
        )
        line = answer.line
        if not line and aim_of(game) is Aim.CARDS:
            line = search_queue.run(request, lambda _: most_cards(opening).line)
        if not line and answer.verdict is Verdict.UNWINNABLE:
            return problem(request, 200, message("There is no solution"), NEVER_WINNABLE)
        if not line:
            why = message(
                "The coach found neither a way to win this deal nor proof that there is none."
            )
            return problem(request, 200, message("No solution was found"), why)
        key = "solution"
    referee.note_help(game_at_stake(request, state))
    dated = variant.daily.date if variant else None
    return HttpResponseRedirect(replay_url(game.deal, game.options, line, day=dated, title_key=key))
