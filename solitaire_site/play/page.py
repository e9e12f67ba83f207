"""The whole page around a table."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from game import Options, Rules, Scoring
from game.scoring import CLOCK_CHARGE, CLOCK_CHARGE_SECONDS
from solitaire_site.play.choices import UnknownChoice, options_from, options_label, options_query
from solitaire_site.play.fragment import render_fragment
from solitaire_site.play.sitting import Kind, Sitting
from solitaire_site.play.turn import Turn
from solitaire_site.problems import problem

_Arguments = ParamSpec("_Arguments")
_DEAL_NAMES = {
    Kind.RANDOM: "Random deal",
    Kind.WINNABLE: "Winnable deal",
    Kind.LINK: "Shared deal",
    Kind.PRACTICE: "Practice",
}


def with_options(
    view: Callable[Concatenate[HttpRequest, Options, _Arguments], HttpResponse],
) -> Callable[Concatenate[HttpRequest, _Arguments], HttpResponse]:
    """Hand a view the options in the address, or answer 400."""

    @wraps(view)
    def checked(
        request: HttpRequest, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> HttpResponse:
        try:
            options = options_from(request.GET)
        except UnknownChoice as error:
            return problem(request, 400, "Unknown option", str(error))
        return view(request, options, *args, **kwargs)

    return checked


def deal_page(request: HttpRequest, sitting: Sitting, **context: Any) -> HttpResponse:
    """The page for a sitting that is new to this visitor."""
    return table_page(Turn(request, sitting._replace(player=request.user.pk)), **context)


def table_page(turn: Turn, **context: Any) -> HttpResponse:
    sitting = turn.sitting
    options = sitting.game.options
    context |= {
        "sitting": sitting,
        "options": options,
        "options_label": options_label(options),
        "options_query": options_query(options),
        "deal_name": deal_name(sitting),
        "clock_charge": _clock_charge(options),
        "table": render_fragment(turn),
        "said": " ".join(turn.said),
    }
    response = render(turn.request, "play/page.html", context)
    # Each page carries a game with its own id, which a cache must not hand out twice.
    add_never_cache_headers(response)
    return response


def deal_name(sitting: Sitting) -> str:
    if sitting.kind is Kind.DAILY and sitting.day:
        return f"Daily deal, {sitting.day.day} {sitting.day:%B %Y}"
    return _DEAL_NAMES[sitting.kind]


def _clock_charge(options: Options) -> str:
    """Points for each stretch of milliseconds, so the script can show the charge as it falls."""
    charged = options.rules is Rules.CLASSIC and options.scoring is Scoring.POINTS
    return f"{CLOCK_CHARGE}/{CLOCK_CHARGE_SECONDS * 1000}" if charged else ""
