"""The draw and the passes that a text names in words, such as `Draw: 3` or `in one pass`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from game import MalformedDeal
from game.messages import message
from game.options import CLASSIC_PASSES
from game.variants import variant_of

# By the fields of a Position: draw, passes (None is no limit) and pass_number.
Stated = Mapping[str, Any]

_WORDS = {"one": 1, "single": 1, "two": 2, "three": 3, "no": 0, "unlimited": None}
_NUMBER = "[0-9]{1,4}|one|single|two|three"
_COUNT = f"{_NUMBER}|unlimited"
_IS = r" ?[:=-]? ?"
_PHRASE = re.compile(
    # Links and JSON have their own ways to say it.
    r"(?P<kept>/solitaire/\S+|\{.*)|(?: [-–—] )?[(\[]?(?<![\w:#])(?:(?:in|with) )?(?:"
    r"(?P<classic>draw 3\W{1,3}classic|classic\W{1,3}draw 3)|"
    rf"(?:draw(?: ?count)?|turn(?={_IS}(?:[13]|one|three)\b)){_IS}(?P<draw>{_NUMBER})"
    r"|(?P<card_draw>[13]|one|three)[ -]card(?: draw)?"
    rf"|pass{_IS}(?P<pass_number>[0-9]{{1,4}})(?: of (?P<of>[0-9]{{1,4}}))?"
    rf"|passes{_IS}(?P<passes>{_COUNT})|(?P<n_passes>{_COUNT})[ -]pass(?:es)?(?!{_IS}[0-9])"
    rf"|redeals{_IS}(?P<redeals>{_COUNT})|(?P<n_redeals>{_COUNT}|no) redeals?(?! left)"
    r")(?![\w♣♦♥♠]|\.[0-9])[)\]]?",
    re.IGNORECASE | re.DOTALL,
)


class Disagreement(MalformedDeal):
    """A text names two draws, or two limits."""


def without_rules(text: str) -> str:
    return _PHRASE.sub(lambda found: found["kept"] or "", text)


def rules_in(text: str) -> Stated:
    return agreed(*_each_rule(text))


def agreed(*statements: Stated) -> Stated:
    """All of them together. Raises Disagreement."""
    rules: dict[str, Any] = {}
    for name, value in (rule for stated in statements for rule in stated.items()):
        if rules.setdefault(name, value) == value:
            continue
        if name == "draw":
            # Translators: `one` and `other` are numbers.
            words = message(
                "This names both draw %(one)s and draw %(other)s. Keep one of them.",
                one=rules[name],
                other=value,
            )
        else:
            words = message("This names the passes twice, and differently. Keep one of them.")
        raise Disagreement(words)
    return rules


def _each_rule(text: str) -> Iterator[Stated]:
    for found in _PHRASE.finditer(text):
        said = {name: _count(word) for name, word in found.groupdict().items() if word}
        for name, count in said.items():
            if name == "classic":
                yield {"draw": 3, "passes": CLASSIC_PASSES}
            elif name.endswith("draw"):
                yield {"draw": variant_of(count).draw}
            elif name.endswith("passes"):
                yield {"passes": count}
            elif name.endswith("redeals"):
                yield {"passes": None if count is None else count + 1}
            elif name == "pass_number":
                yield {"pass_number": count, "passes": said.get("of")}


def _count(word: str) -> Any:
    return int(word) if word.isdecimal() else _WORDS.get(word.lower())
