"""The account page, the download of a player's data, and deleting the account."""

from allauth.account.models import EmailAddress
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.timezone import localdate
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from game.messages import message
from solitaire_site.common import clock, limits
from solitaire_site.common.problems import problem
from solitaire_site.common.rates import how_often, within_rate
from solitaire_site.leaderboard.models import why_unranked
from solitaire_site.players.forms import DeleteAccountForm
from solitaire_site.players.models import Player
from solitaire_site.profile.download import everything_about

_GAMES_SHOWN = 10


@require_safe
@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = request.user
    assert isinstance(player, Player)
    latest = player.results.defer("log").order_by("-id")[:_GAMES_SHOWN]
    context = {
        "address": EmailAddress.objects.filter(user=player).order_by("-primary").first(),
        "games": [(result, result.unranked and why_unranked(result.unranked)) for result in latest],
    }
    return render(request, "profile/account.html", context)


@require_safe
@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponseBase:
    assert isinstance(request.user, Player)
    if not within_rate(limits.DOWNLOAD_RATE, str(request.user.pk)):
        words = message(
            "Your data can be downloaded %(how_often)s. Try again later.",
            how_often=how_often(limits.DOWNLOAD_RATE),
        )
        return problem(request, 429, message("Too many downloads"), words)
    name = f"solitaire-account-{localdate(clock.now())}.json"
    return StreamingHttpResponse(
        everything_about(request.user),
        content_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = request.user
    assert isinstance(player, Player)
    form = DeleteAccountForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "profile/delete.html", {"form": form})
    player.delete()
    logout(request)
    return render(request, "profile/deleted.html", {"browser_key": player.browser_key})
