"""Filters for a `Message`: `shown` in an element's text, `spoken` in an attribute or a title."""

from django import template
from django.conf import settings

from solitaire_site.common import words

register = template.Library()
register.filter(words.shown)
register.filter(words.spoken)


@register.simple_tag
def offered_languages() -> list[tuple[str, str]]:
    """By their own names, which Django's `get_available_languages` would translate."""
    return settings.LANGUAGES


@register.simple_tag
def own_card_letters() -> str:
    """`B D K`, or nothing if this language's cards bear the English letters."""
    letters = words.card_letters()
    own = [letter for usual, letter in letters.items() if usual != "A" or letter != usual]
    return " ".join(own) if list(letters) != list(letters.values()) else ""
