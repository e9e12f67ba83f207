"""Messages in the language of the request: as plain text, as HTML, and for a page's script."""

import json
from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.formats import number_format
from django.utils.safestring import SafeData, SafeString

from game.cards import Card, CardName
from game.messages import Message, Place

SCRIPT_CATALOGUE = "LC_MESSAGES/scripts.json"


def spoken(text: Place) -> str:
    """Plain text, with each card by its name. What is no message is passed through."""
    if isinstance(text, Message):
        return _filled(_translated(text), text, spoken)
    return number(text) if isinstance(text, int) else text


def shown(text: Place) -> SafeString:
    """HTML, with each card drawn as a small face that a screen reader speaks by its name."""
    if isinstance(text, CardName):
        return SafeString(
            f'<span class="card-word{" red" if text.card.is_red else ""}">'
            f'<span aria-hidden="true">{card_face(text.card)}</span>'
            f'<span class="unseen">{escape(spoken(text))}</span></span>'
        )
    if isinstance(text, Message):
        return SafeString(_filled(escape(_translated(text)), text, shown))
    return SafeString(text if isinstance(text, SafeData) else escape(str(spoken(text))))


def number(amount: int) -> str:
    size = abs(amount)
    digits = str(size) if size < 1000 else number_format(size, force_grouping=True)
    return f"−{digits}" if amount < 0 else digits


def card_face(card: Card) -> str:
    """`10♠`. The selector keeps a phone from drawing the suit as an emoji."""
    return f"{card[0].replace('T', '10')}{'♣♦♥♠'[card.suit]}\ufe0e"


def script_catalogue(page: str) -> dict[str, Any] | None:
    """What lib/words.js reads on that page. None in English, which the scripts hold themselves."""
    locale = translation.to_locale(translation.get_language())
    return _script_catalogues(Path(settings.LOCALE_PATHS[0], locale, SCRIPT_CATALOGUE)).get(page)


@cache
def _script_catalogues(path: Path) -> dict[str, dict[str, Any]]:
    return json.loads(path.read_bytes()) if path.exists() else {}


def _translated(text: Message) -> str:
    if text.plural:
        return translation.ngettext(text.source, text.plural, int(text.places["count"]))
    if text.context:
        return translation.pgettext(text.context, text.source)
    return translation.gettext(text.source)


def _filled(form: str, text: Message, write: Callable[[Place], str]) -> str:
    return form % {name: write(value) for name, value in text.places.items()}
