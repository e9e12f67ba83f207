"""The 52 faces, put together from the drawings in templates/play/shapes.svg.

A face is 100 by 140. It holds a `small` and a `large` design, and cards.css shows one.
"""

import re
from collections.abc import Sequence
from functools import cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import DECK, Card
from game.cards import SUITS

_Points = Sequence[tuple[float, float]]

_LEFT, _MIDDLE, _RIGHT = 29, 50, 71
_CORNERS = [(_LEFT, 41), (_RIGHT, 41)]
_EIGHT = [*_CORNERS, (_LEFT, 60.5), (_RIGHT, 60.5)]
_WAIST = [(_LEFT, 70), (_RIGHT, 70)]
_CENTRE = [(_MIDDLE, 70)]
# For each rank: the pips that stand upright only, and those that also stand upside down.
_PIPS: dict[int, tuple[_Points, _Points]] = {
    2: ([], [(_MIDDLE, 44)]),
    3: (_CENTRE, [(_MIDDLE, 41)]),
    4: ([], _CORNERS),
    5: (_CENTRE, _CORNERS),
    6: (_WAIST, _CORNERS),
    7: ([*_WAIST, (_MIDDLE, 55)], _CORNERS),
    8: (_WAIST, [*_CORNERS, (_MIDDLE, 55)]),
    9: (_CENTRE, _EIGHT),
    10: ([], [*_EIGHT, (_MIDDLE, 51)]),
}
_UPSIDE_DOWN = 'transform="rotate(180 50 70)"'


@cache
def sprite() -> SafeString:
    """An SVG of symbols `face-0` to `face-51`, by `Card.number`, to stand once in a page."""
    shapes = re.sub(r"\n\s*", "", render_to_string("play/shapes.svg"))
    stamps = "".join(map(_stamps, SUITS))
    faces = "".join(map(_face, DECK))
    return SafeString(f'<svg class="sprite" aria-hidden="true">{shapes}{stamps}{faces}</svg>')


def _stamps(suit: str) -> str:
    """Pips and courts are markers. A `use` would copy their shapes into every card on show, and
    the browser would style each copy again whenever its card moved."""
    drawings = {"pip": (100, 100, f'<use href="#suit-{suit}" width="100" height="100"/>')}
    drawings |= {rank: (76, 82, f'<use href="#court-{rank}"/>') for rank in "JQK"}
    return "".join(
        f'<marker id="{name}-of-{suit}" class="ink-{suit}" viewBox="0 0 {width} {height}" '
        f'refX="{width // 2}" refY="{height // 2}" markerWidth="1" markerHeight="1">{use}</marker>'
        for name, (width, height, use) in drawings.items()
    )


def _face(card: Card) -> str:
    return (
        f'<symbol id="face-{card.number}" class="ink-{card[1]}" viewBox="0 0 100 140">'
        f'<g class="small">{_small(card)}</g><g class="large">{_large(card)}</g></symbol>'
    )


def _small(card: Card) -> str:
    if card.rank > 10:
        art = _stamp(card, [(50, 92.3)], 90.6, name=card[0])
    else:
        art = _stamp(card, [(50, 91)], 66)
    return (
        f'<use href="#rank-{card[0]}" transform="translate(10 7.5) scale(1.02 .86)"/>'
        f'{_stamp(card, [(77, 20.5)], 32)}<g class="art">{art}</g>'
        f'<g class="fan-suit">{_stamp(card, [(24, 63)], 33)}</g>'
    )


def _large(card: Card) -> str:
    mirrored = f'<use href="#rank-{card[0]}" transform="translate(8.5 6) scale(.56)"/>'
    mirrored += _stamp(card, [(38 if card.rank == 10 else 32, 14.3)], 18)
    if card.rank > 10:
        upright = '<rect class="frame" x="12" y="29" width="76" height="82" rx="5"/>'
        upright += _stamp(card, _CENTRE, 82, name=card[0])
    elif card.rank == 1:
        upright = f'<use href="#wreath"/>{_stamp(card, _CENTRE, 42)}'
    else:
        size = 19 if card.rank > 8 else 22
        upright, pips = (_stamp(card, spots, size) for spots in _PIPS[card.rank])
        mirrored += pips
    return f"{upright}{mirrored}<g {_UPSIDE_DOWN}>{mirrored}</g>"


def _stamp(card: Card, centres: _Points, size: float, name: str = "pip") -> str:
    if not centres:
        return ""
    # The last point of a line gets no marker, so it is given twice.
    points = " ".join(f"{x},{y}" for x, y in [*centres, centres[-1]])
    marker = f"url(#{name}-of-{card[1]})"
    return (
        f'<polyline points="{points}" stroke-width="{size}" fill="none" '
        f'marker-start="{marker}" marker-mid="{marker}"/>'
    )
