from django import template
from django.utils.safestring import SafeString

from game import parse_card
from solitaire_site.play.deck import sprite

register = template.Library()
register.simple_tag(sprite, name="deck_sprite")


@register.simple_tag
def card_picture(notation: str) -> SafeString:
    """One card as a picture, on a page that also has `{% deck_sprite %}`."""
    card = parse_card(notation)
    return SafeString(
        f'<span class="card" role="img" aria-label="{card.name}">'
        f'<svg><use href="#face-{card.number}"/></svg></span>'
    )
