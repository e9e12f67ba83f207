"""The 52 faces, put together from the drawings in templates/play/shapes.svg.

A face is 100 by 140. It holds a `small` and a `large` design, and cards.css shows one.
"""

import re
from functools import cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import DECK, Card

_LEFT, _MIDDLE, _RIGHT = 29, 50, 71
_CORNERS = [(_LEFT, 41), (_RIGHT, 41)]
_EIGHT = [*_CORNERS, (_LEFT, 60.5), (_RIGHT, 60.5)]
_WAIST = [(_LEFT, 70), (_RIGHT, 70)]
_CENTRE = [(_MIDDLE, 70)]
# For each rank: the pips that stand upright only, and those that also stand upside down.
_PIPS: dict[int, tuple[list[tuple[int, int]], list[tuple[int, float]]]] = {
    2: ([], [(_MIDDLE, 44)]),
    3: (_CENTRE, [(_MIDDLE, 41)]),
    4: ([], [*_CORNERS]),
    5: (_CENTRE, [*_CORNERS]),
    6: (_WAIST, [*_CORNERS]),
    7: ([*_WAIST, (_MIDDLE, 55)], [*_CORNERS]),
    8: (_WAIST, [*_CORNERS, (_MIDDLE, 55)]),
    9: (_CENTRE, _EIGHT),
    10: ([], [*_EIGHT, (_MIDDLE, 51)]),
}
_UPSIDE_DOWN = 'transform="rotate(180 50 70)"'


@cache
def sprite() -> SafeString:
    """An SVG of symbols `face-0` to `face-51`, by `Card.number`, to stand once in a page."""
    shapes = re.sub(r"\n\s*", "", render_to_string("play/shapes.svg"))
    faces = "".join(map(_face, DECK))
    return SafeString(f'<svg class="sprite" aria-hidden="true">{shapes}{faces}</svg>')


def _face(card: Card) -> str:
    return (
        f'<symbol id="face-{card.number}" viewBox="0 0 100 140"><g class="ink-{card[1]}">'
        f'<g class="small">{_small(card)}</g><g class="large">{_large(card)}</g></g></symbol>'
    )


def _small(card: Card) -> str:
    if card.rank > 10:
        art = f'<use href="#court-{card[0]}" transform="translate(8 47) scale(1.105)"/>'
    else:
        art = _pip(card, 50, 91, 66)
    return (
        f'<use href="#rank-{card[0]}" transform="translate(10 7.5) scale(1.02 .86)"/>'
        f'{_pip(card, 77, 20.5, 32)}<g class="art">{art}</g>'
        f'<g class="fan-suit">{_pip(card, 24, 63, 33)}</g>'
    )


def _large(card: Card) -> str:
    index = f'<use href="#rank-{card[0]}" transform="translate(8.5 6) scale(.56)"/>'
    index += _pip(card, 38 if card.rank == 10 else 32, 14.3, 18)
    if card.rank > 10:
        upright = (
            '<rect class="frame" x="12" y="29" width="76" height="82" rx="5"/>'
            f'<use href="#court-{card[0]}" x="12" y="29"/>'
        )
        return f"{upright}{index}<g {_UPSIDE_DOWN}>{index}</g>"
    if card.rank == 1:
        upright, mirrored = f'<use href="#wreath"/>{_pip(card, 50, 70, 42)}', ""
    else:
        size = 19 if card.rank > 8 else 22
        upright, mirrored = (
            "".join(_pip(card, x, y, size) for x, y in spots) for spots in _PIPS[card.rank]
        )
    return f"{upright}{index}{mirrored}<g {_UPSIDE_DOWN}>{index}{mirrored}</g>"


def _pip(card: Card, x: float, y: float, size: float) -> str:
    return (
        f'<use href="#suit-{card[1]}" x="{x - size / 2:g}" y="{y - size / 2:g}" '
        f'width="{size}" height="{size}"/>'
    )
