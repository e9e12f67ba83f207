"""The whole page around a table."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.formats import date_format

from game.goals import goals
from game.messages import alternatives, in_context, message, plural
from game.options import SPEED_RUN_SECONDS
from game.scoring import VEGAS_PER_CARD, VEGAS_STAKE
from game.variants import DRAWS, VARIANTS, variant_of
from solitaire_site.common.limits import NAME_CHARACTERS
from solitaire_site.play.fragment import render_fragment
from solitaire_site.play.grades import ANY_GRADE, GRADE_NAMES, usual_grade
from solitaire_site.play.knowledge import knowledge_of, option_attributes
from solitaire_site.play.options import (
    daily_options,
    dotted,
    draw_query,
    extras_label,
    fresh_deal_url,
    in_draw,
    options_label,
    options_query,
    passes_label,
)
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, TableUpdate
from solver.coach import Grade

_DEAL_NAMES = {
    Kind.RANDOM: message("Random deal"),
    Kind.WINNABLE: message("Winnable deal"),
    Kind.LINK: message("Shared deal"),
    # Translators: a noun: a game that counts for nothing.
    Kind.PRACTICE: message("Practice"),
}
_GRADES_OFFERED = (
    (Grade.EASY, GRADE_NAMES[Grade.EASY], message("Simple play usually wins.")),
    (Grade.MEDIUM, GRADE_NAMES[Grade.MEDIUM], message("It takes a little planning.")),
    (Grade.HARD, GRADE_NAMES[Grade.HARD], message("It takes real care.")),
    (ANY_GRADE, in_context("grade", "Any"), message("Whatever the shuffle brings.")),
)


def deal_page(request: HttpRequest, state: GameState, **context: Any) -> HttpResponse:
    """The page for a game that is new to this visitor."""
    return table_page(TableUpdate(request, state.dealt_to(request.user)), **context)


def table_page(update: TableUpdate, **context: Any) -> HttpResponse:
    state = update.state
    options = state.game.options
    is_shuffle = state.kind in (Kind.RANDOM, Kind.WINNABLE)
    update.data |= knowledge_of(state)
    if state.kind is Kind.RANDOM and not state.game.has_begun:
        update.notice = update.notice or Notice(
            message("A plain shuffle. It may have no solution.")
        )
    context |= {
        "state": state,
        "options": options,
        # A saved game may have a par that this page's lacks.
        "all_goals": goals(state.game, state.par or 1),
        "name_characters": NAME_CHARACTERS,
        "game_name": dotted(deal_name(state), options_label(options)),
        "grade_name": GRADE_NAMES.get(state.grade, ""),
        "draw_name": variant_of(options.draw).name,
        "options_label": options_label(options),
        "extras_label": extras_label(options),
        "draws": [(variant_of(draw), _url_in_draw(state, draw)) for draw in DRAWS],
        "options_query": options_query(options),
        "daily_query": options_query(daily_options(options)),
        "next_deal": fresh_deal_url(Kind.WINNABLE, options),
        "deal_name": deal_name(state),
        "option_attributes": option_attributes(options),
        "sharing_unranks": state.player and is_shuffle and not options.chosen_passes,
        "usual_grade": usual_grade(update.request),
        "new_game": _new_game_figures(),
        "table": render_fragment(update),
        "said": update.announcement,
        "played_without_script": update.request.method == "POST" and seal(state),
    }
    response = render(update.request, "play/page.html", context)
    # Each page carries a game with its own id, which a cache must not hand out twice.
    add_never_cache_headers(response)
    return response


def deal_name(state: GameState) -> str:
    if state.kind is Kind.DAILY and state.day:
        return message("Daily deal, %(date)s", date=date_format(state.day))
    return _DEAL_NAMES[state.kind]


def _new_game_figures() -> dict[str, Any]:
    """What the New game form takes from the rules."""
    limits = []
    for passes in sorted({variant.passes for variant in VARIANTS if variant.passes}):
        limited = [variant for variant in VARIANTS if variant.passes == passes]
        # Translators: `draws` is a digit or a list of them, such as "1 or 3".
        about = plural(
            "At most %(count)s trip through the stock, in draw %(draws)s.",
            "At most %(count)s trips through the stock, in draw %(draws)s.",
            passes,
            draws=alternatives(str(variant.draw) for variant in limited),
        )
        casino = " ".join(str(variant.draw) for variant in limited if variant.is_casinos)
        label = passes_label(passes)
        limits.append({"passes": passes, "label": label, "about": about, "casino": casino})
    return {
        "grades": _GRADES_OFFERED,
        "limits": limits,
        "minutes": {draw: seconds // 60 for draw, seconds in SPEED_RUN_SECONDS.items()},
        "stake": -VEGAS_STAKE,
        "per_card": VEGAS_PER_CARD,
    }


def _url_in_draw(state: GameState, draw: int) -> str:
    options = in_draw(state.game.options, draw)
    options = daily_options(options) if state.kind == Kind.DAILY else options
    return state.url.partition("?")[0] + draw_query(options)
