"""The table's question before help that costs a rank, for pages that are given a position."""

from collections.abc import Set

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from game import Card, GameError, Position, format_position, parse_position
from game.messages import message
from solitaire_site.coach.positions import position_url
from solitaire_site.coach.rank_question import RANK_WARNING
from solitaire_site.common import limits
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.common.problems import Problem, is_htmx
from solitaire_site.leaderboard.outside_help import attempts_at, note_help_with
from solitaire_site.players.models import Player


def question_about(
    request: HttpRequest, position: Position, unseen: Set[Card]
) -> HttpResponse | None:
    """None if help costs nothing. To open an address never does: anybody can send a link."""
    try:
        player = request.user
        if not isinstance(player, Player) or not attempts_at(player, position, unseen):
            return None
    except DATABASE_DOWN:
        return None  # as at the table
    if is_htmx(request):
        return HttpResponse(headers={"HX-Redirect": request.get_full_path()})
    context = {"warning": RANK_WARNING, "cards": format_position(position, unseen)}
    return render(request, "coach/position_question.html", context)


@require_POST
def accept_help(request: HttpRequest) -> HttpResponse:
    try:
        position, unseen = parse_position(request.POST.get("cards", "")[: limits.DEAL_CHARACTERS])
    except GameError as error:
        raise Problem(400, message("Unreadable position"), error.words) from None
    if isinstance(request.user, Player):
        note_help_with(request.user, position, unseen)
    asked = request.POST.get("next", "")
    is_ours = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
    return redirect(asked if is_ours else position_url(position, unseen))
