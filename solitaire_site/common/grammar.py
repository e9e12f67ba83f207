"""Filling a translation's places, in the case and gender that its language needs.

docs/words.md explains the marks to translators, and lib/words.js reads them in the same way.
"""

import re
from collections.abc import Callable, Iterable

from game.messages import Message, Place

# `%(card)s{acc}` asks for a form, and `{card:f=la|le}` makes a choice.
MARKS = re.compile(r"%\((\w+)\)s(?:\{(\w+)\})?|%%|\{(\w+):([^{}]*)\}")
# A choice goes by the traits of a place, or by the form that was asked for. `{is:f}` gives a trait.
FORM, TRAITS = "form", "is"
_OWN_TRAITS = re.compile(r"\{is:([^{}]*)\}")


def filled(
    translation: str,
    text: Message,
    form: str,
    write: Callable[[Place, str], str],
    translate: Callable[[Message], str],
) -> str:
    """`write` gives a place's value in a form. A place that asks for none takes the text's own."""
    if "{" not in translation:
        return translation % {name: write(value, form) for name, value in text.places.items()}

    def replacement(mark: re.Match[str]) -> str:
        place, asked, subject, options = mark.groups()
        if place:
            value = write(text.places[place], (asked or form).lower())
            return value[:1].upper() + value[1:] if asked and asked[0].isupper() else value
        if subject == FORM:
            return _chosen(options, [form])
        if subject == TRAITS:
            return ""
        return _chosen(options, _traits(text.places[subject], translate)) if subject else "%"

    return MARKS.sub(replacement, translation)


def choices_in(options: str) -> list[tuple[str, str]]:
    """Each key and its words. The last choice has no key, and is taken when no other is."""
    return [option.rpartition("=")[::2] for option in options.split("|")]


def _chosen(options: str, keys: Iterable[str]) -> str:
    return next((words for key, words in choices_in(options) if not key or key in keys), "")


def _traits(value: Place, translate: Callable[[Message], str]) -> list[str]:
    """Its own, or else those of its first place that has any: a card has those of its rank."""
    if not isinstance(value, Message):
        return []
    if own := _OWN_TRAITS.search(translate(value)):
        return own[1].split()
    return next(filter(None, (_traits(place, translate) for place in value.places.values())), [])
