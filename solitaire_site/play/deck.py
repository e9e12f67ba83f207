"""The 52 faces, put together from the drawings in templates/play/shapes.svg.

A face is 100 by 140. It holds a `small` and a `large` design, and cards.css shows one.
Large print is the small design with a bigger rank and suit. The plain deck is the small design
with a great suit sign in place of its picture.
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
# As drawn in shapes.svg. The other ranks are 48 wide.
_RANK_WIDTHS = {"A": 54, "T": 71, "Q": 54, "K": 54}
_UPSIDE_DOWN = 'transform="rotate(180 50 70)"'
_PEN = 'fill="none" stroke="#223" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"'


@cache
def sprite(*letters: tuple[str, str]) -> SafeString:
    """An SVG of symbols `face-0` to `face-51`, by `Card.number`, to stand once in a page.

    `letters` are ranks, each with the letter that a player may choose in its place.
    """
    shapes: str = render_to_string("play/shapes.svg")
    for rank, letter in letters:
        if letter != rank:
            shapes = shapes.replace(f'id="rank-{rank}"', f'id="usual-{rank}"')
            shapes += _either(rank, letter)
    shapes = re.sub(r"\n\s*", "", shapes)
    stamps = "".join(map(_stamps, SUITS))
    faces = "".join(map(_face, DECK))
    # What is not displayed is not styled, which is most of the sprite. Markers must be displayed.
    hidden = f'<svg display="none">{shapes}{faces}</svg>'
    return SafeString(f'<svg class="sprite" aria-hidden="true">{hidden}{stamps}</svg>')


def _either(rank: str, letter: str) -> str:
    own = render_to_string("play/letter.svg", {"letter": letter})
    usual = f'<use class="usual-letter" href="#usual-{rank}"/>'
    return f'<g id="rank-{rank}">{usual}<g class="own-letter">{own}</g></g>'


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
        'markerWidth="1" markerHeight=".75" orient="auto-start-reverse">'
        f'<use href="#court-{rank}{suit}" {_PEN}/></marker>'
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
    # A court's whole face shows in the strip of a phone's column, which ends at 86.
    art = (
        _court(card, 41, 121, 112, "art") if card.rank > 10 else _stamp(card, [(50, 88)], 68, "art")
    )
    width = _RANK_WIDTHS.get(card[0], 48)
    # In large print a rank is as wide as the fan lets it be.
    big = min(42 / width, 0.8)
    # The rank stands in the broadest part of the sign, and a disc closes the gaps of a club.
    inlay = _rank(card, 50 - width / 4, 69 if card[1] == "H" else 74, 0.5, 0.5, "inlay")
    if card[1] == "C":
        inlay = f'<circle cx="50" cy="88" r="21" fill="currentColor"/>{inlay}'
    return (
        _rank(card, 7, 5, min(42 / width, 0.6), 0.51, "index")
        + _rank(card, 6, 4.5, big, 0.65, "big-index")
        + _stamp(card, [(77, 20.5)], 32, "index")
        + _stamp(card, [(76, 23.5)], 41, "big-index")
        + _stamp(card, [(25, 69)], 33, "fan-suit")
        + f'{art}<svg class="plain">{_stamp(card, [(50, 90)], 90)}{inlay}</svg>'
    )


def _large(card: Card) -> str:
    mirrored = _rank(card, 6, 4.5, 0.32, 0.32, "rank")
    mirrored += _stamp(card, [(38 if card.rank == 10 else 33, 14.3)], 17)
    if card.rank > 10:
        upright = _court(card, 50, 70, 84, "court")
        mirrored += '<path class="frame" d="M45 6h44q3 0 3 3v102"/>'
    elif card.rank == 1:
        upright = f'<use href="#wreath"/>{_stamp(card, _CENTRE, 42)}'
    else:
        size = 17 if card.rank > 8 else 21
        upright, pips = (_stamp(card, spots, size) for spots in _PIPS[card.rank])
        mirrored += pips
    return f"{upright}{mirrored}<g {_UPSIDE_DOWN}>{mirrored}</g>"


def _rank(card: Card, x: float, y: float, across: float, down: float, role: str) -> str:
    place = f"matrix({across:.2} 0 0 {down} {x} {y})"
    return f'<use class="{role}" href="#rank-{card[0]}" transform="{place}"/>'


def _court(card: Card, x: int, y: int, size: int, role: str) -> str:
    """Both ends of a figure: the marker at a line's start is turned about."""
    marker = f"url(#{card[0]}-of-{card[1]})"
    return (
        f'<polyline class="{role}" points="{x},{y} {x}.1,{y}" stroke-width="{size}" fill="none" '
        f'marker-start="{marker}" marker-end="{marker}"/>'
    )


def _stamp(card: Card, centres: _Points, size: float, role: str = "") -> str:
    if not centres:
        return ""
    # The last point of a line gets no marker, so it is given twice.
    points = " ".join(f"{x},{y}" for x, y in [*centres, centres[-1]])
    marker = f"url(#pip-of-{card[1]})"
    styled = f'class="{role}" ' if role else ""
    return (
        f'<polyline {styled}points="{points}" stroke-width="{size}" fill="none" '
        f'marker-start="{marker}" marker-mid="{marker}"/>'
    )
