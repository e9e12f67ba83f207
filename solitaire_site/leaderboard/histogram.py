"""Everybody's moves on one variant of a daily, as bars."""

from bisect import bisect_left
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from django.utils.formats import number_format

from game.messages import Message, message, plural

_MOST_BARS = 24
_FEWEST_BARS = 12
# The last bar takes in the slowest few, who would otherwise stretch the axis.
_SHARE_SPREAD_OUT = 0.98
# In percent of the picture's height. Labels go above and below.
_FLOOR, _TALLEST = 86, 70


class Bar(NamedTuple):
    first: int
    last: int | None  # the last bar has no end
    players: int
    is_under_par: bool
    is_mine: bool
    is_ticked: bool
    # In percent of the picture.
    x: float
    y: float
    width: float
    height: float

    @property
    def label(self) -> str | int:
        if self.last is None:
            # Translators: a number of moves. It goes into "%(moves)s moves", so leave out the noun.
            return message("%(first)s or more", first=self.first)
        if self.last == self.first:
            return self.first
        # Translators: a range of numbers of moves. It goes into "%(moves)s moves", so leave out the
        # noun.
        return message("%(first)s to %(last)s", first=self.first, last=self.last)

    @property
    def tooltip(self) -> Message:
        # Translators: `moves` is "90", "90 to 94" or "90 or more". `players` took that many.
        return plural(
            "%(moves)s move: %(players)s",
            "%(moves)s moves: %(players)s",
            self.last or self.first,
            moves=self.label,
            players=self.players,
        )


class Histogram(NamedTuple):
    bars: list[Bar]
    par_x: float
    players: int
    under_par: int
    median: float

    @property
    def about_the_median(self) -> Message:
        if self.median % 1:
            halves = number_format(self.median, force_grouping=True)
            # Translators: the number ends in a half, as 127.5 does.
            return message("The median is %(fraction)s moves.", fraction=halves)
        return plural(
            "The median is %(count)s move.", "The median is %(count)s moves.", int(self.median)
        )


def histogram(players_by_moves: dict[int, int], par: int, mine: int | None = None) -> Histogram:
    """Par falls on an edge, so a bar is wholly under par or not at all."""
    moves = sorted(players_by_moves)
    running = list(accumulate(players_by_moves[count] for count in moves))
    everybody = running[-1]

    def moves_of(place: float) -> int:
        return moves[bisect_left(running, place)]

    low = min(moves[0], par - 1)
    high = max(min(moves_of(_SHARE_SPREAD_OUT * everybody), 3 * par), par)
    step = ceil((high - low + 1) / (_MOST_BARS - 4))
    left = max(2, ceil((par - low) / step))
    count = max(_FEWEST_BARS, left + (high - par) // step + 2)
    start = par - left * step

    def bar_of(made: int) -> int:
        return min((made - start) // step, count - 1)

    heights = [0] * count
    for made, players in players_by_moves.items():
        heights[bar_of(made)] += players
    slot, bars = 100 / count, []
    for index, players in enumerate(heights):
        first = start + index * step
        height = max(_TALLEST * players / max(heights), 1.5) if players else 0
        bars.append(
            Bar(
                first=first,
                last=None if index == count - 1 else first + step - 1,
                players=players,
                is_under_par=first < par,
                is_mine=mine is not None and bar_of(mine) == index,
                is_ticked=index > 0 and (index - left) % 4 == 0,
                x=round(slot * (index + 0.08), 2),
                y=round(_FLOOR - height, 2),
                width=round(slot * 0.84, 2),
                height=round(height, 2),
            )
        )
    under_par = sum(bar.players for bar in bars if bar.is_under_par)
    median = (moves_of((everybody + 1) // 2) + moves_of(everybody // 2 + 1)) / 2
    return Histogram(bars, round(slot * left, 2), everybody, under_par, median)
