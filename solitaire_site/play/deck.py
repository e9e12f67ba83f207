"""The 52 faces, put together from the drawings in templates/play/shapes.svg.

A face is 100 by 140. It holds a `small` and a `large` design, and cards.css shows one.
Large print is the small design with a bigger rank and suit.
"""

import re
from collections.abc import Sequence
from functools import cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import DECK, Card
from game.cards import SUITS

_Points = Sequence[tuple[float, float]]

_LEFT, _MIDDLE, _RIGHT = 26, 50, 74
_CORNERS = [(_LEFT, 40), (_RIGHT, 40)]
_EIGHT = [(x, y) for y in (37, 59) for x in (_LEFT, _RIGHT)]
_WAIST = [(_LEFT, 70), (_RIGHT, 70)]
_CENTRE = [(_MIDDLE, 70)]
# For each rank: the pips that stand upright only, and those that also stand upside down.
_PIPS: dict[int, tuple[_Points, _Points]] = {
    2: ([], [(_MIDDLE, 44)]),
    3: (_CENTRE, [(_MIDDLE, 40)]),
    4: ([], _CORNERS),
    5: (_CENTRE, _CORNERS),
    6: (_WAIST, _CORNERS),
    7: ([*_WAIST, (_MIDDLE, 55)], _CORNERS),
    8: (_WAIST, [*_CORNERS, (_MIDDLE, 55)]),
    9: (_CENTRE, _EIGHT),
    10: ([], [*_EIGHT, (_MIDDLE, 48)]),
}
_UPSIDE_DOWN = 'transform="rotate(180 50 70)"'
_PEN = 'fill="none" stroke="#223" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"'


@cache
def sprite() -> SafeString:
    """An SVG of symbols `face-0` to `face-51`, by `Card.number`, to stand once in a page."""
    shapes = re.sub(r"\n\s*", "", render_to_string("play/shapes.svg"))
    stamps = "".join(map(_stamps, SUITS))
    faces = "".join(map(_face, DECK))
    # What is not displayed is not styled, which is most of the sprite. Markers must be displayed.
    hidden = f'<svg display="none">{shapes}{faces}</svg>'
    return SafeString(f'<svg class="sprite" aria-hidden="true">{hidden}{stamps}</svg>')


def _stamps(suit: str) -> str:
    """Pips and courts are markers. A `use` would copy their shapes into every card on show, and
    the browser would style each copy again whenever its card moved."""
    unit = 'markerWidth="1" markerHeight="1"'
    pip = (
        f'<marker id="pip-of-{suit}" viewBox="0 0 100 100" refX="50" refY="50" {unit}>'
        f'<use href="#suit-{suit}" width="100" height="100"/></marker>'
    )
    # A court stands on the middle of its waist, and goes one unit past it so that no seam shows.
    courts = "".join(
        f'<marker id="{rank}-of-{suit}" viewBox="-90 -50 180 135" refY="84" '
        f'markerWidth="1" markerHeight=".75"><use href="#court-{rank}{suit}" {_PEN}/></marker>'
        for rank in "JQK"
    )
    return f'<g class="ink-{suit}">{pip}{courts}</g>'


def _face(card: Card) -> str:
    """Each design is an `svg`, because Chromium styles and lays out a `g` even if it is hidden."""
    return (
        f'<symbol id="face-{card.number}" class="ink-{card[1]}" viewBox="0 0 100 140">'
        f'<svg class="small">{_small(card)}</svg><svg class="large">{_large(card)}</svg></symbol>'
    )


def _small(card: Card) -> str:
    if card.rank > 10:
        art = _stamp(card, [(41, 141)], 124, name=card[0], role="art")
    else:
        art = _stamp(card, [(50, 92)], 66, role="art")
    rank = f"#rank-{card[0]}"
    # In large print a rank is as wide as the fan lets it be.
    stretch = 1.15 if card.rank == 10 else 1.55
    return (
        f'<use class="index" href="{rank}" transform="translate(10 7.5) scale(1.02 .86)"/>'
        f'<use class="big-index" href="{rank}" transform="translate(8 7) scale({stretch} 1.1)"/>'
        f"{_stamp(card, [(77, 20.5)], 32, role='index')}"
        f"{_stamp(card, [(76, 23.5)], 41, role='big-index')}{art}"
        f"{_stamp(card, [(25, 69)], 33, role='fan-suit')}"
    )


def _large(card: Card) -> str:
    mirrored = f'<use href="#rank-{card[0]}" transform="translate(8.5 6) scale(.56)"/>'
    mirrored += _stamp(card, [(38 if card.rank == 10 else 32, 14.3)], 18)
    if card.rank > 10:
        upright = ""
        mirrored += _stamp(card, _CENTRE, 84, name=card[0])
        mirrored += '<path class="frame" d="M45 6h44q3 0 3 3v102"/>'
    elif card.rank == 1:
        upright = f'<use href="#wreath"/>{_stamp(card, _CENTRE, 42)}'
    else:
        size = 17 if card.rank > 8 else 21
        upright, pips = (_stamp(card, spots, size) for spots in _PIPS[card.rank])
        mirrored += pips
    return f"{upright}{mirrored}<g {_UPSIDE_DOWN}>{mirrored}</g>"


def _stamp(card: Card, centres: _Points, size: float, name: str = "pip", role: str = "") -> str:
    if not centres:
        return ""
    # The last point of a line gets no marker, so it is given twice.
    points = " ".join(f"{x},{y}" for x, y in [*centres, centres[-1]])
    marker = f"url(#{name}-of-{card[1]})"
    styled = f'class="{role}" ' if role else ""
    return (
        f'<polyline {styled}points="{points}" stroke-width="{size}" fill="none" '
        f'marker-start="{marker}" marker-mid="{marker}"/>'
    )
