"""The options of a game, in an address and in words."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, QueryDict
from django.urls import reverse

from game import Challenge, Options, Rules, Scoring
from game.errors import UnknownVariant
from game.messages import message
from game.variants import DRAWS, VARIANTS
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
    Rules.CLASSIC: "Classic",
    Scoring.VEGAS: "Vegas",
    Challenge.SPEED: "Speed run",
    Challenge.NO_UNDO: "No undo",
}


def options_from(query: Mapping[str, Any]) -> Options:
    chosen = {}
    for name, values in _CHOICES.items():
        # A form sends empty passes to let the rule book decide.
        if name not in query or (name, query[name]) == ("passes", ""):
            continue
        text = str(query[name])
        if text not in values:
            raise UnknownChoice(name, text, " or ".join(values))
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
    """The same options in some draw. A chosen limit on passes stays with its own draw."""
    return options if draw == options.draw else replace(options, draw=draw, chosen_passes=None)


def draw_query(options: Options, draw: int) -> str:
    """The same options in some draw. The draw is spelled out, so no remembered choice applies."""
    return query_of(**{"draw": draw} | changed_options(in_draw(options, draw)))


def fresh_deal_url(kind: str, options: Options, grade: str = "") -> str:
    """A random or winnable deal that takes the place of any saved on that page."""
    return reverse(kind) + options_query(options, grade=grade, new="1")


def extras_label(options: Options) -> str:
    """`Classic · Vegas`, say; empty for the defaults."""
    others = (options.rules, options.scoring, options.challenge)
    return " · ".join(_LABELS[choice] for choice in others if choice in _LABELS)


def options_label(options: Options) -> str:
    """`Draw 3 · Classic`, say."""
    return " · ".join(filter(None, (f"Draw {options.draw}", extras_label(options))))
