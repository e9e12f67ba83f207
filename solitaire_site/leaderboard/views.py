"""The leaderboard page, and the way from an entry to its replay."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solitaire_site.common import clock, limits
from solitaire_site.common.problems import problem
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.daily.models import DailyVariant
from solitaire_site.leaderboard import ranking
from solitaire_site.leaderboard.access import may_see_replays
from solitaire_site.leaderboard.histogram import histogram
from solitaire_site.leaderboard.models import Result
from solitaire_site.leaderboard.selection import Selection
from solitaire_site.play.options import options_from, options_query
from solitaire_site.sharing.replays import replay_url


@require_safe
@never_cache
def leaderboard_page(request: HttpRequest) -> HttpResponse:
    options = options_from(request.GET)
    selection = Selection.asked_by(request, options)
    leaderboard, page = selection.leaderboard, selection.page
    rows = ranking.top(leaderboard, skip=(page - 1) * ranking.PAGE_SIZE)
    standing = ranking.standing(leaderboard, request.user.pk)
    players = ranking.size(leaderboard)
    has_next = page < limits.LEADERBOARD_PAGES and players > page * ranking.PAGE_SIZE
    is_daily = selection.kind == "daily"
    play_path = reverse("daily", args=[selection.day]) if is_daily else reverse("winnable")
    context = {
        "selection": selection,
        "measure": leaderboard.measure,
        "rows": rows,
        "players": players,
        "standing": standing,
        "is_listed": standing and any(row.entry == standing.mine.entry for row in rows),
        "previous": selection.url(page=page - 1) if page > 1 else "",
        "next": selection.url(page=page + 1) if has_next else "",
        "play_url": play_path + options_query(selection.options),
        "replays_open": True,
    }
    if is_daily:
        context |= _about_the_day(request, selection, standing)
    return render(request, "leaderboard/page.html", context)


def _about_the_day(
    request: HttpRequest, selection: Selection, standing: ranking.Standing | None
) -> dict[str, Any]:
    assert selection.day
    variant = DailyVariant.objects.find(selection.day, selection.options)
    spread = ranking.players_by_level(selection.leaderboard)
    mine = standing.mine.figure if standing else None
    return {
        "par": variant.par if variant else None,
        "histogram": histogram(spread, variant.par, mine) if variant and spread else None,
        "is_over": is_over_everywhere(selection.day, clock.now()),
        "replays_open": may_see_replays(request, selection.day),
    }


@require_safe
@never_cache
def entry_replay(request: HttpRequest, game_id: str) -> HttpResponse:
    # An unranked game that is no daily may still have today's cards, pasted.
    listed = Result.objects.filter(Q(unranked="") | Q(day__isnull=False), won=True)
    result = listed.filter(game_id=game_id, player__is_suspended=False).first()
    if result is None:
        return problem(request, 404, "No such entry", "That game is not on the leaderboard.")
    if not may_see_replays(request, result.day):
        message = (
            f"This replay would give away the daily deal of {result.day}. It opens once you have "
            "finished that deal yourself, or when the day is over everywhere."
        )
        return problem(request, 403, "No spoilers", message)
    game = result.replayed()
    return HttpResponseRedirect(
        replay_url(game.deal, game.options, game.line, day=result.day, title_key="entry")
    )
