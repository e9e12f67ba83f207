"""The whole page around a table."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from game import Options, Rules, Scoring
from game.goals import QUICK_WIN_MINUTES
from game.options import DRAWS
from game.scoring import CLOCK_CHARGE, CLOCK_CHARGE_SECONDS
from solitaire_site.play.fragment import render_fragment
from solitaire_site.play.knowledge import knowledge_of
from solitaire_site.play.options import (
    draw_query,
    extras_label,
    fresh_deal_url,
    options_label,
    options_query,
)
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import TableUpdate

_DEAL_NAMES = {
    Kind.RANDOM: "Random deal",
    Kind.WINNABLE: "Winnable deal",
    Kind.LINK: "Shared deal",
    Kind.PRACTICE: "Practice",
}


def deal_page(request: HttpRequest, state: GameState, **context: Any) -> HttpResponse:
    """The page for a game that is new to this visitor."""
    return table_page(TableUpdate(request, state.dealt_to(request.user)), **context)


def table_page(update: TableUpdate, **context: Any) -> HttpResponse:
    state = update.state
    options = state.game.options
    update.data |= knowledge_of(state)
    context |= {
        "state": state,
        "options": options,
        "options_label": options_label(options),
        "extras_label": extras_label(options),
        "draws": [
            (draw, state.url.partition("?")[0] + draw_query(options, draw)) for draw in DRAWS
        ],
        "options_query": options_query(options),
        "next_deal": fresh_deal_url(Kind.WINNABLE, options),
        "deal_name": deal_name(state),
        "quick_ms": QUICK_WIN_MINUTES[options.draw] * 60_000,
        "clock_charge": _clock_charge(options),
        "table": render_fragment(update),
        "said": " ".join(update.said),
    }
    response = render(update.request, "play/page.html", context)
    # Each page carries a game with its own id, which a cache must not hand out twice.
    add_never_cache_headers(response)
    return response


def deal_name(state: GameState) -> str:
    if state.kind is Kind.DAILY and state.day:
        return f"Daily deal, {state.day.day} {state.day:%B %Y}"
    return _DEAL_NAMES[state.kind]


def _clock_charge(options: Options) -> str:
    """Points for each stretch of milliseconds, so the script can show the charge as it falls."""
    charged = options.rules is Rules.CLASSIC and options.scoring is Scoring.POINTS
    return f"{CLOCK_CHARGE}/{CLOCK_CHARGE_SECONDS * 1000}" if charged else ""
