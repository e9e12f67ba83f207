"""How games reach their groups: a member's script reports them, and is told the day's standing.

The request is a form with `who`, the person's key; for each game `game`, `played` and `left`; and
`day`, if a standing is wanted. static/js/member/ makes it.
"""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django import db
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game.messages import message, plural
from game.variants import variant_of
from solitaire_site.common import clock, limits
from solitaire_site.common.params import whole_number
from solitaire_site.common.problems import Problem, is_htmx
from solitaire_site.common.words import spoken
from solitaire_site.daily.dates import chosen_day, earliest_current_day
from solitaire_site.groups import words
from solitaire_site.groups.first_tries import Report, enter
from solitaire_site.groups.models import FirstTry, Member
from solitaire_site.groups.people import is_in_a_group, person_of, remember
from solitaire_site.groups.standings import day_rows
from solitaire_site.play.sealed_game import UnreadableGame, unseal
from solitaire_site.play.state import GameState
from solitaire_site.play.update import TableUpdate


# `who` does the work of a token against forgery, which a page kept for offline use could not renew.
@csrf_exempt
@require_POST
@never_cache
def report(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    if not person.key or not constant_time_compare(request.POST.get("who", ""), person.key):
        refusal = message("Somebody else is playing in this browser now. Reload the page.")
        raise Problem(409, message("Not allowed"), refusal)
    day, members = None, list(person.memberships())
    with suppress(Problem):  # a browser whose calendar is wrong must still get its games through
        day = chosen_day(request.POST)
    changes = [enter(person, members, each) for each in _reports_in(request)]
    since = earliest_current_day(clock.now() - timedelta(limits.LATE_DAYS))
    counted = FirstTry.objects.filter(member__in=members, day__gte=since)
    answer = {
        "isChanged": any(changes),
        "counted": sorted(set(counted.values_list("game_id", flat=True))),
        "groups": [_news(member, day) for member in members],
    }
    response = JsonResponse(answer)
    remember(request, response, person, is_member=bool(members))
    return response


def _reports_in(request: HttpRequest) -> list[Report]:
    games, moments, lefts = (request.POST.getlist(name) for name in ("game", "played", "left"))
    if len(games) > limits.GAMES_IN_A_REPORT:
        refusal = plural(
            "A request holds at most %(count)s game.",
            "A request holds at most %(count)s games.",
            limits.GAMES_IN_A_REPORT,
        )
        raise Problem(400, message("Unreadable request"), refusal)
    played = [ms for ms in map(whole_number, moments) if ms is not None]
    if not len(games) == len(played) == len(lefts):
        refusal = message("The request could not be read. Nothing was changed.")
        raise Problem(400, message("Unreadable request"), refusal)
    reports = []
    for sealed, played_ms, left in zip(games, played, lefts, strict=True):
        # The table says so. Here such a game must not hold up the others for ever.
        with suppress(UnreadableGame):
            reports.append(Report(unseal(sealed), played_ms, left == "true"))
    return reports


def _news(me: Member, day: date | None) -> dict[str, Any]:
    """static/js/member/reporter.js describes it."""
    group, name = me.group, words.short_name(me.group)
    lines = {
        # Translators: the result has yet to be sent to the group. Keep it to about six words.
        "waiting": message("Waiting to tell %(group)s", group=name),
        "laterTry": message("%(group)s counts first tries", group=name),
        # Translators: as in "The Kitchen plays Draw 3".
        "otherDraw": message(
            "%(group)s plays %(draw)s", group=name, draw=variant_of(group.draw).name
        ),
        "ended": message("%(group)s counts only your first try.", group=name),
        # Translators: a button that shares the day's results as text.
        "share": message("Share the day"),
    }
    news = {
        "member": me.pk,
        "draw": group.draw,
        "since": me.joined,
        "url": group.get_absolute_url(),
        "words": {key: spoken(line) for key, line in lines.items()},
    }
    return news | (_standing(me, day) if day else {})


def _standing(me: Member, day: date) -> dict[str, Any]:
    tries = FirstTry.objects.filter(member__group=me.group_id, day=day)
    rows = day_rows(tries.values_list("member", "member__nickname", "mark"))
    leader = next((row for row in rows if row.mark.is_win and row.member != me.pk), None)
    mine = next((row for row in rows if row.member == me.pk), None)
    standing: dict[str, Any] = {"day": day}
    if leader and me.races and not (mine and mine.place):
        pace = tries.filter(member=leader.member).values_list("home_seconds", flat=True).first()
        standing["leader"] = {
            "name": leader.nickname,
            "moves": leader.mark.moves,
            "homeSeconds": pace or [],
        }
    if mine:
        lines = words.lines_about(me.group, mine, len(rows)) if mine.place else {"line": ""}
        standing |= {key: spoken(line) for key, line in lines.items()}
        standing |= {
            "game": tries.filter(member=me).values_list("game_id", flat=True).first(),
            "text": words.day_text(me.group, day, rows, me.pk),
        }
    return standing


def note_plain_move(update: TableUpdate, before: GameState) -> None:
    """The table's observer for a member who has no script to report the game."""
    request, state = update.request, update.state
    if is_htmx(request) or not state.day or state.game.log == before.game.log:
        return
    if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
        return
    # The next move tells it all again.
    with suppress(db.Error):
        if is_in_a_group(request):
            person, is_left = person_of(request), state.id != before.id
            game = before if is_left else state
            if game.game.has_begun and not game.restarted:
                enter(person, person.memberships(), Report(game, clock.now_ms(), is_left))
