"""What is said to a player, as data: which message, and the values of its named places.

A message is also a string, its English, so commands and programs need no catalogue. The site
translates it. Joining, slicing or formatting one gives plain English, which nobody can translate.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, Self

# A number, another message, or text that is the same in every language.
Place = int | str


class Message(str):
    source: str  # the catalogue's key, with `%(name)s` for each place
    places: Mapping[str, Place]
    plural: str  # the key's plural form, which the place `count` chooses
    context: str

    def __new__(
        cls, source: str, places: Mapping[str, Place], plural: str = "", context: str = ""
    ) -> Self:
        form = plural if plural and places["count"] != 1 else source
        values = {k: f"{v:,}" if isinstance(v, int) else v for k, v in places.items()}
        self = super().__new__(cls, form % values)
        self.source, self.places, self.plural, self.context = source, places, plural, context
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.source, self.places, self.plural, self.context)


def message(source: str, /, **places: Place) -> Message:
    return Message(source, places)


def plural(one: str, many: str, count: int, /, **places: Place) -> Message:
    """Either form may show the number, as `%(count)s`."""
    return Message(one, {"count": count, **places}, many)


def in_context(context: str, source: str, /, **places: Place) -> Message:
    """For English that means two things, such as "Draw"."""
    return Message(source, places, context=context)


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    said = [part for part in parts if part]
    return reduce(_two_sentences, said) if said else ""


def series(names: Iterable[str]) -> str:
    """`a, b, c`."""
    names = list(names)
    return reduce(_two_of_a_series, names) if names else ""


def listed(names: Iterable[str]) -> str:
    """`a, b and c`."""
    *others, last = names
    if not others:
        return last
    # Translators: `others` is one item, or several with commas between.
    return in_context("end of a list", "%(others)s and %(last)s", others=series(others), last=last)


def alternatives(names: Iterable[str]) -> str:
    """`a, b or c`."""
    *others, last = names
    if not others:
        return last
    return in_context("end of a list", "%(others)s or %(last)s", others=series(others), last=last)


def _two_sentences(first: str, second: str) -> str:
    # Translators: joins two whole sentences. Leave out the space if your language has none.
    return in_context("two sentences", "%(first)s %(second)s", first=first, second=second)


def _two_of_a_series(first: str, second: str) -> str:
    return in_context("two items of a list", "%(first)s, %(second)s", first=first, second=second)
