"""What the coach's pages check before they answer."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers

from solitaire_site.coach.search_queue import Busy
from solitaire_site.coach.study import why_closed
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.play.sealing import posted_game
from solitaire_site.play.state import GameState

View = Callable[[HttpRequest], HttpResponse]
GameView = Callable[[HttpRequest, GameState], HttpResponse]


def with_studied_game(subject: str) -> Callable[[GameView], View]:
    """Hand a view the posted game, if `subject` is open for it. See study.py."""

    def decorate(view: GameView) -> View:
        @wraps(view)
        def checked(request: HttpRequest) -> HttpResponse:
            state = posted_game(request)
            try:
                response = _refusal(request, state, subject) or view(request, state)
            except Busy as error:
                return busy_page(request, error)
            add_never_cache_headers(response)
            return response

        return checked

    return decorate


def busy_page(request: HttpRequest, error: Busy) -> HttpResponse:
    if is_htmx(request):
        response = problem(request, error.status, "The coach is busy", str(error))
    else:
        context = {"message": str(error)}
        response = render(request, "coach/busy.html", context, status=error.status)
    response["Retry-After"] = str(error.retry_seconds)
    return response


def _refusal(request: HttpRequest, state: GameState, subject: str) -> HttpResponse | None:
    if why := why_closed(state, subject):
        return problem(request, 403, "Not yet", why)
    if state.assisted or not state.game.can_go_on:
        return None
    if request.POST.get("action", "").startswith("study:"):
        # Without a script the table's button comes straight here. The table must mark the game.
        return redirect("move", preserve_request=True)
    message = "This game can still go on. Ask from its table, which will mark it as assisted."
    return problem(request, 403, "Not yet", message)
