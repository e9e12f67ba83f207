"""The options of a game, in an address and in words."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from game import Challenge, Options, Rules, Scoring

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


class UnknownChoice(ValueError):
    pass


def options_from(query: Mapping[str, Any]) -> Options:
    chosen = {}
    for name, values in _CHOICES.items():
        if name not in query:
            continue
        text = str(query[name])
        if text not in values:
            raise UnknownChoice(
                f"“{text[:30]}” is not a choice for {name}. Use {' or '.join(values)}."
            )
        chosen[name] = values[text]
    return Options(**chosen)


def options_query(options: Options, **extras: str) -> str:
    """`?draw=3`, say; empty for the defaults."""
    changed = {
        name: getattr(options, name)
        for name in _CHOICES
        if getattr(options, name) != getattr(_DEFAULTS, name)
    } | {name: value for name, value in extras.items() if value}
    return f"?{urlencode(changed)}" if changed else ""


def fresh_deal_url(kind: str, options: Options, grade: str = "") -> str:
    """A random or winnable deal that takes the place of any saved on that page."""
    return f"/solitaire/{kind}{options_query(options, grade=grade, new='1')}"


def options_label(options: Options) -> str:
    """`Draw 3 · Classic`, say."""
    others = (options.rules, options.scoring, options.challenge)
    return " · ".join([f"Draw {options.draw}", *(_LABELS[c] for c in others if c in _LABELS)])
