from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game import parse_card
from solitaire_site.common.words import card_letters, spoken
from solitaire_site.play.deck import sprite

register = template.Library()

_COLOURS = {
    "suit": "currentColor",
    "red": "#c23",
    "gold": "#f2bd38",
    "blue": "#2a5ca8",
    "black": "#223",
    "white": "#fff",
    "skin": "#fde6cf",
    "steel": "#cde",
    "brown": "#b63",
    "green": "#485",
}
# For each trim of a band: its share of the band's width, its dashes, and whether they are round.
_TRIMS = {
    "stripe": (0.3, "none", False),
    "beads": (0.45, "0 9", True),
    "bars": (1, "2 3", False),
    "blocks": (0.55, "6 5", False),
    "ermine": (0.22, "4 9", True),
}


@register.simple_tag
def deck_sprite() -> SafeString:
    return sprite(*card_letters().items())


@register.simple_tag
def card_picture(notation: str) -> SafeString:
    """One card as a picture, on a page that also has `{% deck_sprite %}`."""
    card = parse_card(notation)
    return format_html(
        '<span class="card" role="img" aria-label="{}"><svg><use href="#face-{}"/></svg></span>',
        spoken(card.name),
        card.number,
    )


@register.simple_tag
def shape(colour: str, outline: str, lines: str = "") -> SafeString:
    """A flat part of a court figure, with the fine lines that are drawn on it."""
    flat = format_html('<path fill="{}" d="{}"/>', _COLOURS[colour], outline)
    return flat + line("black", 1, lines) if lines else flat


@register.simple_tag
def line(colour: str, width: int, path: str) -> SafeString:
    """A stroke with round ends, so that one of next to no length is a dot."""
    return format_html(
        '<path d="{}" stroke="{}" stroke-width="{}"/>', path, _COLOURS[colour], width
    )


@register.simple_tag
def band(colour: str, width: int, path: str, trim: str = "") -> SafeString:
    """An outlined ribbon with a trim such as "red beads". Dashes make the pattern, because they
    take few bytes and draw faster than an SVG pattern."""
    ribbon = line("black", width + 2, path) + line(colour, width, path)
    if not trim:
        return ribbon
    trim_colour, kind = trim.split()
    share, dashes, is_round = _TRIMS[kind]
    return ribbon + format_html(
        '<path d="{}" stroke="{}" stroke-width="{}" stroke-dasharray="{}"{}/>',
        path,
        _COLOURS[trim_colour],
        round(width * share),
        dashes,
        SafeString("" if is_round else ' stroke-linecap="butt"'),
    )


@register.simple_tag
def part(name: str, colour: str = "", *, at: str = "") -> SafeString:
    """A drawing that several figures share."""
    fill = format_html(' fill="{}"', _COLOURS[colour]) if colour else ""
    place = format_html(' transform="translate({})"', at) if at else ""
    return format_html('<use href="#court-{}"{}{}/>', name, fill, place)
