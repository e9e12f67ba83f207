"""What the coach's pages check before they answer."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from solitaire_site.coach.desk import Busy
from solitaire_site.coach.study import can_go_on, why_closed
from solitaire_site.play.sealing import UnreadableGame, unseal
from solitaire_site.play.sitting import Sitting
from solitaire_site.problems import is_htmx, problem

View = Callable[[HttpRequest], HttpResponse]
GameView = Callable[[HttpRequest, Sitting], HttpResponse]


class BadNumber(ValueError):
    pass


def with_studied_game(subject: str) -> Callable[[GameView], View]:
    """Hand a view the posted game, if `subject` is open for it. See study.py."""

    def decorate(view: GameView) -> View:
        @wraps(view)
        def checked(request: HttpRequest) -> HttpResponse:
            try:
                sitting = unseal(request.POST.get("game", ""))
                response = _refusal(request, sitting, subject) or view(request, sitting)
            except UnreadableGame as error:
                return problem(request, 400, "Unreadable game", str(error))
            except BadNumber as error:
                return problem(request, 400, "No such step", str(error))
            except Busy as error:
                return busy_page(request, error)
            add_never_cache_headers(response)
            return response

        return checked

    return decorate


def posted_number(request: HttpRequest, name: str, most: int, default: int = 0) -> int:
    text = request.POST.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) <= most):
        raise BadNumber(f"“{text[:30]}” is not a {name} of this game. Use 0 to {most}.")
    return int(text)


def busy_page(request: HttpRequest, error: Busy) -> HttpResponse:
    if is_htmx(request):
        response = problem(request, error.status, "The coach is busy", str(error))
    else:
        context = {"message": str(error)}
        response = render(request, "coach/busy.html", context, status=error.status)
    response["Retry-After"] = str(error.retry_seconds)
    return response


def _refusal(request: HttpRequest, sitting: Sitting, subject: str) -> HttpResponse | None:
    if why := why_closed(sitting, subject):
        return problem(request, 403, "Not yet", why)
    if sitting.assisted or not can_go_on(sitting):
        return None
    if request.POST.get("action", "").startswith("study:"):
        # Without a script the table's button comes straight here. The table must mark the game.
        return HttpResponseRedirect("/solitaire/move", preserve_request=True)
    message = "This game can still go on. Ask from its table, which will mark it as assisted."
    return problem(request, 403, "Not yet", message)
