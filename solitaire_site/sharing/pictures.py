"""PNG pictures, drawn from the same SVG as the pages. None needs a font."""

import struct
from functools import cache, lru_cache

import resvg_py
from django.conf import settings
from django.template.loader import render_to_string

from game import Deal, Position
from game.cards import SUITS
from solitaire_site.play.deck import sprite

PREVIEW_WIDTH, PREVIEW_HEIGHT = 1200, 630
_FAVICON_SIZE = 48

# In the units of a card's face, which is 100 by 140.
_COLUMN_PITCH = 112
_COLUMNS_TOP = 160
_HIDDEN_STEP = 17


# resvg holds the GIL while it draws, which delays moves.
@lru_cache(maxsize=32)
def table_preview(deal: Deal) -> bytes:
    """The opening table, for the card that a chat program shows beside a link."""
    cards = []
    for index, column in enumerate(Position.opening(deal).columns):
        faces = [None] * len(column.hidden) + [card.number for card in column.face_up]
        cards += [
            {"x": index * _COLUMN_PITCH, "y": _COLUMNS_TOP + row * _HIDDEN_STEP, "face": face}
            for row, face in enumerate(faces)
        ]
    context = {
        "width": PREVIEW_WIDTH,
        "height": PREVIEW_HEIGHT,
        "sprite": sprite(),
        "whole_back": _lattice(rows=8),
        "covered_back": _lattice(rows=1),
        "cards": [{"x": 0, "y": 0, "face": None}, *cards],
        "foundations": [((3 + index) * _COLUMN_PITCH, suit) for index, suit in enumerate(SUITS)],
    }
    return _png(render_to_string("sharing/preview.svg", context))


@cache
def icon(size: int, *, square: bool = False) -> bytes:
    """A square icon is for systems that cut their own shape from it."""
    drawing = (settings.ASSETS_DIR / "static/icons/icon.svg").read_text("utf-8")
    if square:
        drawing = drawing.replace('viewBox="0 0 64 64"', 'viewBox="-10 -10 84 84"')
        drawing = drawing.replace(
            'width="64" height="64" rx="14"', 'x="-10" y="-10" width="84" height="84"'
        )
    return _png(drawing, width=size)


def favicon() -> bytes:
    """An ICO file of one picture, which may be a PNG."""
    picture = icon(_FAVICON_SIZE)
    layout = struct.Struct("<3H4B2H2I")
    size = _FAVICON_SIZE
    return layout.pack(0, 1, 1, size, size, 0, 0, 1, 32, len(picture), layout.size) + picture


def _lattice(rows: int) -> str:
    """The diamonds on a card's back, as a path."""
    return "".join(
        f"M{x} {y}l14 15.5m0-15.5-14 15.5"
        for x in range(8, 92, 14)
        for y in (8 + 15.5 * row for row in range(rows))
    )


def _png(drawing: str, width: int | None = None) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=width, skip_system_fonts=True))
