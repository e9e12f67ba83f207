"""What a group's page shows, to a member or to somebody with its invitation."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.dates import WEEKDAYS
from django.utils.safestring import SafeString

from game.binary_format import OPTIONS_BY_NUMBER
from game.messages import listed, message
from game.variants import variant_of
from solitaire_site.common import clock
from solitaire_site.common.params import chosen, chosen_number, query_of
from solitaire_site.common.words import spoken
from solitaire_site.daily import dates
from solitaire_site.daily.templatetags.weekdays import INITIALS
from solitaire_site.groups import words
from solitaire_site.groups.marks import Outcome
from solitaire_site.groups.memberships import NoSuchGroup
from solitaire_site.groups.models import FirstTry, Group, Member
from solitaire_site.groups.standings import (
    DAYS_COUNTED,
    POINTS,
    POINTS_FOR_THE_BEST_WIN,
    History,
    Record,
    Standings,
    monday_of,
)
from solitaire_site.leaderboard.access import is_ranking
from solitaire_site.play.options import daily_options, draw_query, in_draw, usual_options

_ROWS_SHOWN = 10
_WEEKS_SHOWN = 4
_IDLE_DAYS_BEFORE_WARNING = 30
_PARTS = ("", "day", "week", "champions", "records")
# Translators: "with help" is with hints from the coach.
_POINTS_RULE = message(
    "You get %(playing)s point for playing, or %(winning)s for winning (%(helped)s with help), and "
    "%(best)s more for the day’s best win; your best %(days)s days count.",
    playing=POINTS[Outcome.LOST],
    winning=POINTS[Outcome.WON],
    helped=POINTS[Outcome.ASSISTED],
    best=POINTS_FOR_THE_BEST_WIN,
    days=DAYS_COUNTED,
)


def play_url(request: HttpRequest, group: Group, member: Member | None = None) -> str:
    """Today's table: the member's first try if it is begun, and else with their usual options."""
    today = dates.today_for(request)
    tries = member.tries.filter(day=today) if member else FirstTry.objects.none()
    begun = tries.values_list("options", flat=True).first()
    usual = daily_options(in_draw(usual_options(request), group.draw))
    options = usual if begun is None else OPTIONS_BY_NUMBER[begun]
    return reverse("daily", args=[today]) + draw_query(options)


class GroupPage:
    """Each part gives what its section of templates/groups/group.html needs."""

    def __init__(self, request: HttpRequest, group: Group, me: Member | None) -> None:
        self._request, self._group, self._me = request, group, me
        self._reader = me.pk if me else None
        self._now, self._today = clock.now(), dates.today_for(request)
        self._latest = dates.latest_open_day(self._now)
        self._date = dates.chosen_day(request.GET) or self._today
        self._whole_part = chosen(request.GET, "all", _PARTS)
        self._asked_member = chosen_number(request.GET, "member")
        rows = group.members.order_by("id").values_list("id", "nickname", "joined", "history")
        self._members = list(map(History._make, rows))
        if not self._members:
            raise NoSuchGroup
        earliest = dates.earliest_current_day(self._now)
        self._standings = Standings(self._members, earliest, self._latest)

    def content(self) -> dict[str, Any]:
        group = self._group
        mine = next((r for r in self._standings.day(self._today) if r.member == self._reader), None)
        return {
            "group": group,
            "group_url": group.get_absolute_url(),
            "me": self._me,
            "reader": self._reader,
            "size": len(self._members),
            "draw_name": variant_of(group.draw).name,
            "is_idle": (self._now.date() - group.active).days >= _IDLE_DAYS_BEFORE_WARNING,
            "is_begun": mine is not None,
            "play_url": not (mine and mine.place) and play_url(self._request, group, self._me),
            "day": self._day(),
            "week": self._week(),
            "champions": self._champions(),
            "records": self._records(),
        }

    def _day(self) -> dict[str, Any]:
        day, rows = self._date, self._standings.day(self._date)
        played = {row.member for row in rows}
        awaited = [m.nickname for m in self._members if m.member not in played and m.joined <= day]
        earlier, later = day - timedelta(1), day + timedelta(1)
        has_earlier = earlier >= max(self._standings.first_day, dates.FIRST_DAY)
        has_later = later <= self._today or (later <= self._latest and self._standings.day(later))
        replays = reverse("group-replay", args=[self._group.key]) + query_of(day=day)
        return self._part("day", rows, words.leading(rows, self._reader, _ROWS_SHOWN)) | {
            "date": day,
            "is_today": day == self._today,
            "is_current": is_ranking(day),
            "replays": self._me and not is_ranking(day) and replays,
            "earlier": has_earlier and self._url(earlier) + "#day",
            "later": has_later and self._url(later) + "#day",
            "awaited": listed(awaited) if 0 < len(awaited) <= _ROWS_SHOWN else "",
            "text": self._me and words.day_text(self._group, day, rows, self._me.pk),
        }

    def _week(self) -> dict[str, Any]:
        monday, rows = monday_of(self._date), self._standings.week(self._date)
        part = self._part("week", rows, words.leading(rows, self._reader, _ROWS_SHOWN))
        is_this_week = monday == monday_of(self._today)
        return part | {
            "rows": [(row, _day_cells(row.days)) for row in part["rows"]],
            "name": message("This week") if is_this_week else words.week_name(monday),
            "weekdays": [(WEEKDAYS[i], spoken(initial)) for i, initial in enumerate(INITIALS)],
            "rule": _POINTS_RULE,
            "text": self._me and words.week_text(self._group, monday, rows, self._me.pk),
        }

    def _champions(self) -> dict[str, Any]:
        weeks = self._standings.champions()
        part = self._part("champions", weeks, weeks[:_WEEKS_SHOWN])
        part["rows"] = [
            (
                words.week_name(monday),
                self._url(monday + timedelta(6)) + "#week",
                listed(nicknames),
                words.points_label(points),
            )
            for monday, nicknames, points in part["rows"]
        ]
        return part

    def _records(self) -> dict[str, Any]:
        """Those of the member who is asked for, or the reader's, or else the most regular's."""
        nicknames = {one.member: one.nickname for one in self._members}
        regular = self._standings.most_regular()
        asked = (one for one in (self._asked_member, self._reader) if one and one in nicknames)
        member = next(asked, regular)
        rows = self._standings.records(member)
        if not any(map(_has_met, rows)) and not any(
            map(_has_met, self._standings.records(regular))
        ):
            rows = []
        return self._part("records", rows, rows[:_ROWS_SHOWN]) | {
            "name": "" if member == self._reader else nicknames[member],
            "url": self._request.path + query_of(day=self._date) + "&member=",
        }

    def _part(self, name: str, every: Sequence[Any], first: Sequence[Any]) -> dict[str, Any]:
        shown = every if self._whole_part == name else first
        whole = self._url(self._date, all=name, member=self._asked_member)
        more = len(shown) < len(every) and f"{whole}#{name}"
        return {"rows": shown, "count": len(every), "more": more}

    def _url(self, day: date, **others: object) -> str:
        return self._request.path + query_of(day=day != self._today and day, **others)


def _has_met(record: Record) -> bool:
    return bool(record.ahead or record.behind or record.level)


def _day_cells(points: list[int]) -> SafeString:
    """A template would take longer over these than over the rest of the page."""
    return SafeString("".join(f'<td class="weekday">{one or ""}</td>' for one in points))
