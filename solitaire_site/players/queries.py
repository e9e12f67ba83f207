"""Reading the query of a leaderboard or community address. A wrong value is refused by name."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from solitaire_site import clock
from solitaire_site.daily.dates import FIRST_DAY, latest_open_day
from solitaire_site.problems import problem

View = Callable[..., HttpResponse]


class Refusal(Exception):
    """Raised with the status, title and message of a problem page."""


def answers_refusals(view: View) -> View:
    @wraps(view)
    def answer(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            return problem(request, *refusal.args)

    return answer


def chosen(query: Mapping[str, Any], name: str, choices: Sequence[str]) -> str:
    """The first choice is the default."""
    text = str(query.get(name) or choices[0])
    if text not in choices:
        raise _unknown(name, text, " or ".join(filter(None, choices)))
    return text


def chosen_number(query: Mapping[str, Any], name: str, most: int = 2**63 - 1) -> int | None:
    text = str(query.get(name) or "")
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= most):
        raise _unknown(name, text, f"a number from 1 to {most}")
    return int(text)


def chosen_day(query: Mapping[str, Any]) -> date | None:
    text = str(query.get("day") or "")
    if not text:
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError:
        message = f"“{text[:30]}” is not a date. Write it like {FIRST_DAY}."
        raise Refusal(404, "No such date", message) from None
    if day < FIRST_DAY:
        raise Refusal(404, "Before the first deal", f"The daily deals begin on {FIRST_DAY}.")
    if day > latest_open_day(clock.now()):
        raise Refusal(404, "Not open yet", f"{day} has not begun anywhere yet.")
    return day


def _unknown(name: str, text: str, wanted: str) -> Refusal:
    return Refusal(
        400, "Unknown option", f"“{text[:30]}” is not a choice for {name}. Use {wanted}."
    )
