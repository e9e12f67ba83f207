"""Messages in the language of the request, as plain text and as HTML."""

import re
from html import escape

from django.utils import translation
from django.utils.formats import number_format
from django.utils.safestring import SafeData, SafeString

from game.cards import Card, CardName
from game.messages import Message, Place, in_context
from solitaire_site.common.grammar import filled

_LETTERS = (
    # Translators: the letter that this card bears in your country. Settings offers any that differ.
    in_context("letter on an Ace", "A"),
    in_context("letter on a Jack", "J"),
    in_context("letter on a Queen", "Q"),
    in_context("letter on a King", "K"),
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


def spoken(text: Place, form: str = "") -> str:
    """Plain text, with each card by its name. What is no message is passed through."""
    if isinstance(text, Message):
        return filled(_translated(text), text, form, spoken, _translated)
    return number(text) if isinstance(text, int) else _isolated(text)


def shown(text: Place, form: str = "") -> SafeString:
    """HTML, with each card drawn as a small face that a screen reader speaks by its name."""
    if isinstance(text, CardName):
        return SafeString(
            f'<span class="card-word{" red" if text.card.is_red else ""}">'
            f'<span aria-hidden="true">{card_face(text.card)}</span>'
            f'<span class="unseen">{escape(spoken(text, form))}</span></span>'
        )
    if isinstance(text, Message):
        return SafeString(filled(escape(_translated(text)), text, form, shown, _translated))
    return SafeString(text if isinstance(text, SafeData) else escape(str(spoken(text))))


def number(amount: int) -> str:
    size = abs(amount)
    digits = str(size) if size < 1000 else number_format(size, force_grouping=True)
    return f"−{digits}" if amount < 0 else digits


def card_letters() -> dict[str, str]:
    """What this language's own cards bear in place of A, J, Q and K."""
    return {letter.source: spoken(letter) for letter in _LETTERS}


def card_face(card: Card) -> SafeString:
    """`10♠`. The selector keeps a phone from drawing the suit as an emoji."""
    rank = card[0].replace("T", "10")
    if rank.isalpha() and (own := card_letters()[rank]) != rank:
        usual = f'<span class="usual-letter">{rank}</span>'
        rank = f'{usual}<span class="own-letter">{escape(own)}</span>'
    return SafeString(f"{rank}{'♣♦♥♠'[card.suit]}\ufe0e")


def _isolated(text: str) -> str:
    """An Arabic name would draw the figures after it into its own direction. A right-to-left
    catalogue has every place isolated already."""
    is_foreign = _RIGHT_TO_LEFT.search(str(text)) and not translation.get_language_bidi()
    return f"\u2068{text}\u2069" if is_foreign else text


def _translated(text: Message) -> str:
    if text.plural:
        return translation.ngettext(text.source, text.plural, int(text.places["count"]))
    if text.context:
        return translation.pgettext(text.context, text.source)
    return translation.gettext(text.source)
