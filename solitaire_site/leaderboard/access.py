"""Who may see how a daily deal is won."""

from datetime import date

from django.http import HttpRequest, HttpResponse

from solitaire_site.common import clock
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.daily.models import DailyDeal
from solitaire_site.leaderboard.models import Attempt, Result, deal_key

_COOKIE = "finished"
_COOKIE_SECONDS = 3 * 24 * 3600


def ranked_attempt_is_open(request: HttpRequest, day: date) -> bool:
    """A signed-in player could still rank on this date: they have yet to play it, or to finish."""
    if not request.user.is_authenticated or is_over_everywhere(day, clock.now()):
        return False
    daily = DailyDeal.objects.filter(date=day).first()
    if daily is None:
        return True
    spent = Attempt.objects.filter(player=request.user.pk, deal_key=deal_key(daily.deal))
    return not spent.exclude(is_over=False, unranked="").exists()


def may_see_replays(request: HttpRequest, day: date | None) -> bool:
    if day is None or is_over_everywhere(day, clock.now()):
        return True
    if not request.user.is_authenticated:
        return str(day) in _finished_as_guest(request)
    has_finished = Result.objects.filter(player=request.user.pk, day=day).exists()
    return has_finished and not ranked_attempt_is_open(request, day)


def remember_finish(request: HttpRequest, response: HttpResponse, day: date) -> None:
    """A guest's proof of having finished a date is a signed cookie, not a row."""
    if not is_over_everywhere(day, clock.now()):
        # At most three dates are current at once.
        days = sorted({*_finished_as_guest(request), str(day)})[-3:]
        response.set_signed_cookie(
            _COOKIE,
            "_".join(days),
            max_age=_COOKIE_SECONDS,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )


def _finished_as_guest(request: HttpRequest) -> list[str]:
    days = request.get_signed_cookie(_COOKIE, default="")
    return days.split("_") if days else []
