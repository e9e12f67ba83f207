"""The whole page around a table."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from game.variants import DRAWS
from solitaire_site.play.fragment import render_fragment
from solitaire_site.play.knowledge import knowledge_of, option_attributes
from solitaire_site.play.options import (
    daily_options,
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
        "daily_query": options_query(daily_options(options)),
        "next_deal": fresh_deal_url(Kind.WINNABLE, options),
        "deal_name": deal_name(state),
        "option_attributes": option_attributes(options),
        "table": render_fragment(update),
        "said": update.announcement,
    }
    response = render(update.request, "play/page.html", context)
    # Each page carries a game with its own id, which a cache must not hand out twice.
    add_never_cache_headers(response)
    return response


def deal_name(state: GameState) -> str:
    if state.kind is Kind.DAILY and state.day:
        return f"Daily deal, {state.day.day} {state.day:%B %Y}"
    return _DEAL_NAMES[state.kind]
