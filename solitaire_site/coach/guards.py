"""What the coach's pages and actions check before they answer."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from game import Game, IllegalMove
from game.messages import message
from solitaire_site.coach.search_queue import Busy
from solitaire_site.coach.study import PAUSED, attempt_in_the_way, why_closed
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.leaderboard import referee
from solitaire_site.leaderboard.owners import game_at_stake
from solitaire_site.play.sealed_game import posted_game
from solitaire_site.play.state import GameState

View = Callable[..., HttpResponse]
GameView = Callable[[HttpRequest, GameState], HttpResponse]

# Translators: a heading: what was asked for opens later.
NOT_YET = message("Not yet")


def subject_of(request: HttpRequest) -> str:
    """`review` or `solution`: by a button of the page, or the table's button that led here."""
    form = request.POST
    asked = form.get("show") or form.get("subject") or form.get("action", "").rpartition(":")[2]
    is_solution = asked in ("solution", "par", "best") or request.path == reverse("solution")
    return "solution" if is_solution and request.path != reverse("practice") else "review"


def with_studied_game(view: GameView) -> View:
    """Hand a view the posted game, if what is asked for is open for it. See study.py."""

    @answering_when_busy
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        state = posted_game(request)
        return _refusal(request, state) or view(request, state)

    return checked


def answering_when_busy(view: View) -> View:
    @never_cache
    @wraps(view)
    def answered(request: HttpRequest, **parts: str) -> HttpResponse:
        try:
            return view(request, **parts)
        except Busy as error:
            return _busy_page(request, error)

    return answered


def _busy_page(request: HttpRequest, error: Busy) -> HttpResponse:
    if is_htmx(request):
        response = problem(request, error.status, message("The coach is busy"), error.words)
    else:
        context = {"message": error.words}
        response = render(request, "coach/busy.html", context, status=error.status)
    response["Retry-After"] = str(error.retry_seconds)
    return response


def _refusal(request: HttpRequest, state: GameState) -> HttpResponse | None:
    attempt = attempt_in_the_way(request, state, subject_of(request))
    if attempt and not is_htmx(request):
        return render(request, "leaderboard/open_attempt.html", {"attempt": attempt}, status=403)
    if why := why_closed(request, state, subject_of(request)):
        return problem(request, 403, NOT_YET, why)
    # Without a script the table's button comes straight here, and the table has to ask or to mark.
    action, needs_mark = request.POST.get("action", ""), state.game.can_go_on and not state.assisted
    if (needs_mark and "study:" in action) or (
        action.startswith("ask:") and referee.help_costs_a_rank(game_at_stake(request, state))
    ):
        return redirect("move", preserve_request=True)
    if not needs_mark:
        return None
    why = message("This game can still go on. Ask from its table, which will mark it as assisted.")
    return problem(request, 403, NOT_YET, why)


def check_can_help(game: Game) -> None:
    if game.paused:
        raise IllegalMove(PAUSED)
    if not game.can_go_on:
        raise IllegalMove(message("This game is over. Its review shows how it went."))
