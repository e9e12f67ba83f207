"""The leaderboard page, the way from an entry to its replay, and giving up a rank."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from game.messages import message
from solitaire_site.common import clock, limits
from solitaire_site.common.params import query_of
from solitaire_site.common.problems import problem
from solitaire_site.common.words import spoken
from solitaire_site.daily.dates import chosen_day, is_over_everywhere, when_over
from solitaire_site.daily.models import DailyVariant
from solitaire_site.leaderboard import ranking
from solitaire_site.leaderboard.access import (
    gave_up_words,
    give_up_attempt,
    is_ranking,
    open_attempt,
)
from solitaire_site.leaderboard.histogram import histogram
from solitaire_site.leaderboard.models import Result
from solitaire_site.leaderboard.selection import Selection
from solitaire_site.play.options import options_from, options_query
from solitaire_site.players.models import Player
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
        "has_chosen_passes": options.chosen_passes is not None,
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
        "replays_open": not is_ranking(selection.day),
        "replays_moment": when_over(selection.day),
    }


@require_safe
@never_cache
def entry_replay(request: HttpRequest, game_id: str) -> HttpResponse:
    # An unranked game that is no daily may still have today's cards, pasted.
    listed = Result.objects.filter(Q(unranked="") | Q(day__isnull=False), won=True)
    result = listed.filter(game_id=game_id, player__is_suspended=False).first()
    if result is None:
        words = message("That game is not on the leaderboard.")
        return problem(request, 404, message("No such entry"), words)
    is_own = result.player_id == request.user.pk
    if result.day and (refusal := replay_refusal(request, result.day, is_own=is_own)):
        return refusal
    game = result.replayed()
    return HttpResponseRedirect(
        replay_url(game.deal, game.options, game.line, day=result.day, title_key="entry")
    )


def replay_refusal(request: HttpRequest, day: date, *, is_own: bool) -> HttpResponse | None:
    """While a daily can rank, only its player sees a replay, and only with no attempt open."""
    if is_ranking(day) and not is_own:
        words = message(
            "This replay would give away a daily deal. "
            "It opens at %(moment)s, when the day is over everywhere.",
            moment=when_over(day),
        )
        return problem(request, 403, message("No spoilers"), words)
    if attempt := open_attempt(request, day):
        return render(request, "leaderboard/open_attempt.html", {"attempt": attempt}, status=403)
    return None


@require_POST
def give_up(request: HttpRequest) -> HttpResponse:
    day = chosen_day(request.POST)
    if day is None or not isinstance(request.user, Player):
        words = message("Only your own attempt can be given up.")
        return problem(request, 400, message("No such attempt"), words)
    give_up_attempt(request.user, day)
    messages.info(request, spoken(gave_up_words(day)))
    return HttpResponseRedirect(reverse("leaderboard") + query_of(day=day))
