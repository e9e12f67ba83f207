"""A standing in words: one line for the result card, and a few to share."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from django.utils.formats import date_format

from game.messages import Message, Place, in_context, message, plural
from solitaire_site.common.words import spoken
from solitaire_site.daily.dates import number_of
from solitaire_site.groups.models import Group
from solitaire_site.groups.standings import DayRow, WeekRow
from solitaire_site.play.options import dotted

Row = TypeVar("Row", bound=DayRow | WeekRow)

_ROWS_SHARED = 10
_WORDS_OF_A_NAME = 3  # the result card has room for six words in all


def ordinal(place: int) -> Message:
    number, last = str(place), 0 if place % 100 in (11, 12, 13) else place % 10
    if place == 1:
        # Translators: these ordinals go only into `place`, as in "2nd of 5".
        return in_context("place", "1st")
    if last == 1:
        # Translators: these four are places other than the first, such as 21st, 2nd, 3rd and 4th.
        return in_context("place", "%(number)sst", number=number)
    if last == 2:
        return in_context("place", "%(number)snd", number=number)
    if last == 3:
        return in_context("place", "%(number)srd", number=number)
    return in_context("place", "%(number)sth", number=number)


def short_name(group: Group) -> str:
    words = group.name.split()
    return " ".join(words[:_WORDS_OF_A_NAME]) + "…" * (len(words) > _WORDS_OF_A_NAME)


def standing_line(group: Group, place: int, players: int) -> Message:
    name = short_name(group)
    places: dict[str, Place] = {"place": ordinal(place), "players": players, "group": name}
    if len(name.split()) < _WORDS_OF_A_NAME:
        # Translators: as in "2nd of 5 in The Kitchen".
        return message("%(place)s of %(players)s in %(group)s", **places)
    # Translators: `place` is an ordinal such as "2nd". Keep it to about six words.
    return message("%(place)s of %(players)s · %(group)s", **places)


def lines_about(group: Group, mine: DayRow, players: int) -> dict[str, str]:
    """Where a first try stands: in full, on its own result card, and on that of a later game."""
    places: dict[str, Place] = {"place": ordinal(mine.place), "players": players}
    line = card_line = standing_line(group, mine.place, players)
    if players == 1:
        # Translators: the player is the first of the group to play today.
        card_line = message("First to play: %(group)s", group=short_name(group))
        if len(short_name(group).split()) < _WORDS_OF_A_NAME:
            card_line = message("First to play in %(group)s", group=group.name)
    elif mine.mark.is_assisted:
        # Translators: `place` is an ordinal such as "2nd". Keep it to about six words.
        card_line = message("%(place)s of %(players)s, with help", **places)
    # Translators: `place` is an ordinal such as "2nd". Keep it to about six words.
    later_line = message("Your first try: %(place)s of %(players)s", **places)
    return {"line": line, "cardLine": card_line, "laterLine": later_line}


def points_label(points: int) -> Message:
    return plural("%(count)s point", "%(count)s points", points)


def week_name(monday: date) -> Message:
    return message("Week of %(date)s", date=date_format(monday, "MONTH_DAY_FORMAT"))


def day_text(group: Group, day: date, rows: Sequence[DayRow], reader: int) -> str:
    title = message("Solitaire #%(number)s", number=str(number_of(day)))
    lines = [
        # Translators: with hints from the coach.
        _line(row, dotted(row.mark.words, message("With help") if row.mark.is_assisted else ""))
        for row in leading(rows, reader, _ROWS_SHARED)
        if row.place
    ]
    return "\n".join([spoken(dotted(group.name, title)), *lines]) if lines else ""


def week_text(group: Group, monday: date, rows: Sequence[WeekRow], reader: int) -> str:
    lines = [_line(row, points_label(row.points)) for row in leading(rows, reader, _ROWS_SHARED)]
    return "\n".join([spoken(dotted(group.name, week_name(monday))), *lines]) if lines else ""


def leading(rows: Sequence[Row], reader: int | None, count: int) -> list[Row]:
    """The first few, and the reader's own."""
    return [*rows[:count], *(row for row in rows[count:] if row.member == reader)]


def _line(row: DayRow | WeekRow, result: str) -> str:
    # Translators: a line of a standing that is shared as text, as in "2. Ada: 12 points".
    line = message(
        "%(place)s. %(name)s: %(result)s", place=row.place, name=row.nickname, result=result
    )
    return spoken(line)
