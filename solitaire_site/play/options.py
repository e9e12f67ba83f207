"""The options of a game, in an address and in words."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from django.http import HttpRequest, QueryDict
from django.urls import reverse

from game import Challenge, Options, Rules, Scoring
from game.errors import UnknownVariant
from game.messages import Message, in_context, message, plural
from game.variants import DRAWS, VARIANTS, nearest_daily, variant_of
from solitaire_site.common.params import UnknownChoice, query_of
from solitaire_site.common.problems import Problem

_CHOICES: dict[str, dict[str, Any]] = {
    "draw": {str(draw): draw for draw in DRAWS},
    "passes": {str(each.passes): each.passes for each in VARIANTS if each.passes},
    "rules": {str(rules): rules for rules in Rules},
    "scoring": {str(scoring): scoring for scoring in Scoring},
    "challenge": {str(challenge): challenge for challenge in Challenge},
}
_DEFAULTS = Options()
_LABELS = {
    # Translators: the name of a rule book. Keep it short.
    Rules.CLASSIC: message("Classic"),
    # Translators: the name of the scoring in dollars.
    Scoring.VEGAS: message("Vegas"),
    # Translators: the name of a challenge against the clock. Keep it short.
    Challenge.SPEED: message("Speed run"),
    # Translators: the name of a challenge. Keep it short.
    Challenge.NO_UNDO: message("No undo"),
}


def options_from(query: Mapping[str, Any]) -> Options:
    chosen = {}
    for name, values in _CHOICES.items():
        # A form sends empty passes to let the rule book decide.
        if name not in query or (name, query[name]) == ("passes", ""):
            continue
        text = str(query[name])
        if text not in values:
            raise UnknownChoice(name, text, values)
        chosen[name] = values[text]
    try:
        return Options(**chosen)
    except UnknownVariant as error:
        raise Problem(400, message("Unknown option"), error.words) from None


def names_options(query: Mapping[str, Any]) -> bool:
    return any(name in query for name in _CHOICES)


def usual_options(request: HttpRequest) -> Options:
    """Those in the address. If it names none, those that the player last chose at the table."""
    if names_options(request.GET):
        return options_from(request.GET)
    try:
        return options_from(QueryDict(request.COOKIES.get("options", "")[:200]))
    except Problem:
        return _DEFAULTS


def changed_options(options: Options) -> dict[str, object]:
    """Those that differ from the defaults, by their names in an address."""
    chosen = {name: getattr(options, name) for name in _CHOICES}
    chosen["passes"] = options.chosen_passes
    return {name: value for name, value in chosen.items() if value != getattr(_DEFAULTS, name)}


def options_query(options: Options, **extras: str) -> str:
    """`?draw=3`, say; empty for the defaults."""
    return query_of(**changed_options(options), **extras)


def in_draw(options: Options, draw: int) -> Options:
    """The same options in some draw. A chosen limit on passes stays if that draw has it."""
    is_kept = any((each.draw, each.passes) == (draw, options.chosen_passes) for each in VARIANTS)
    return replace(options, draw=draw, chosen_passes=options.chosen_passes if is_kept else None)


def draw_query(options: Options) -> str:
    """Like `options_query`, with the draw spelled out, so that no remembered choice applies."""
    return query_of(**{"draw": options.draw} | changed_options(options))


def fresh_deal_url(kind: str, options: Options, grade: str = "") -> str:
    """A random or winnable deal that takes the place of any saved on that page."""
    return reverse(kind) + options_query(options, grade=grade, new="1")


def daily_options(options: Options) -> Options:
    """The same options in the nearest variant that the dailies have, for a link to one."""
    if options.variant.has_daily:
        return options
    return replace(options, chosen_passes=nearest_daily(options.variant).passes)


def passes_label(passes: int) -> Message:
    # Translators: a pass is one trip through the stock.
    return plural("%(count)s pass", "%(count)s passes", passes)


def extras_label(options: Options) -> str:
    """All but the draw: `1 pass · Vegas`, say. Empty for the defaults."""
    passes = options.chosen_passes
    return dotted(passes_label(passes) if passes else "", *_other_labels(options))


def options_label(options: Options) -> str:
    """`Draw 3 · Classic`, say. A limit that the rule book sets goes by the rule book's name."""
    return dotted(variant_of(options.draw, options.chosen_passes).name, *_other_labels(options))


def dotted(*labels: str) -> str:
    """`a · b · c`, as one message. Empty labels are left out."""
    kept = [label for label in labels if label]
    return reduce(_two_labels, kept) if kept else ""


def _two_labels(first: str, second: str) -> str:
    return in_context("two labels", "%(first)s · %(second)s", first=first, second=second)


def _other_labels(options: Options) -> list[str]:
    others = (options.rules, options.scoring, options.challenge)
    return [_LABELS[choice] for choice in others if choice in _LABELS]
