"""The options of a game, in an address and in words."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse

from game import Challenge, Options, Rules, Scoring
from solitaire_site.common.params import UnknownChoice, query_of

_CHOICES: dict[str, dict[str, Any]] = {
    "draw": {"1": 1, "3": 3},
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
        if name not in query:
            continue
        text = str(query[name])
        if text not in values:
            raise UnknownChoice(name, text, " or ".join(values))
        chosen[name] = values[text]
    return Options(**chosen)


def changed_options(options: Options) -> dict[str, object]:
    """Those that differ from the defaults, by their names in an address."""
    chosen = {name: getattr(options, name) for name in _CHOICES}
    return {name: value for name, value in chosen.items() if value != getattr(_DEFAULTS, name)}


def options_query(options: Options, **extras: str) -> str:
    """`?draw=3`, say; empty for the defaults."""
    return query_of(**changed_options(options), **extras)


def fresh_deal_url(kind: str, options: Options, grade: str = "") -> str:
    """A random or winnable deal that takes the place of any saved on that page."""
    return reverse(kind) + options_query(options, grade=grade, new="1")


def options_label(options: Options) -> str:
    """`Draw 3 · Classic`, say."""
    others = (options.rules, options.scoring, options.challenge)
    return " · ".join([f"Draw {options.draw}", *(_LABELS[c] for c in others if c in _LABELS)])
