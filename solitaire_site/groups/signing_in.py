"""Tying a guest's memberships to an account.

A browser may be shared, so whoever signs in under another name than the guest's is asked first.
"""

from contextlib import suppress
from typing import Any

from allauth.account.signals import user_logged_in
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solitaire_site.common.params import fields_of, query_of
from solitaire_site.common.words import spoken
from solitaire_site.groups import memberships
from solitaire_site.groups.models import Member
from solitaire_site.groups.people import forget_guest, guests_of, person_of
from solitaire_site.players.models import Player

_LONGEST_ADDRESS = 2000


def open_to_an_account(request: HttpRequest) -> list[Member]:
    """What the browser's guest is, and the account that is signed in could be."""
    if not isinstance(request.user, Player):
        return []
    members = guests_of(request)[0].memberships().filter(player=None)
    return list(members.exclude(group__members__player=request.user))


def question_url(then: str) -> str:
    return reverse("is-this-you") + query_of(next=then)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def is_this_you(request: HttpRequest) -> HttpResponse:
    then, members = fields_of(request).get("next", ""), open_to_an_account(request)
    is_ours = then.isprintable() and url_has_allowed_host_and_scheme(
        then, {request.get_host()}, require_https=settings.SECURE_SSL_REDIRECT
    )
    then = then if is_ours and len(then) < _LONGEST_ADDRESS else reverse("groups")
    if members and request.method != "POST":
        # The pages of that group would only ask again.
        is_theirs = any(then.startswith(one.group.get_absolute_url()) for one in members)
        context = {
            "members": members,
            "next": then,
            "otherwise": reverse("groups") if is_theirs else then,
        }
        return render(request, "groups/is_this_you.html", context)
    response = HttpResponseRedirect(then)
    _tie(request, response, members)
    return response


@receiver(user_logged_in)
def _follow_sign_in(request: HttpRequest, response: HttpResponse, user: Player, **_: Any) -> None:
    if not guests_of(request)[0].secret:
        return
    members = open_to_an_account(request)
    if all(member.name_key == user.name_key for member in members):
        _tie(request, response, members)
    elif response.has_header("Location"):
        response["Location"] = question_url(response["Location"])


def _tie(request: HttpRequest, response: HttpResponse, members: list[Member]) -> None:
    """Once the player signs out, this browser's guest is no longer what the account is."""
    account, guest = person_of(request), guests_of(request)[0]
    try:
        for member in members:
            with suppress(memberships.NoSuchGroup):
                memberships.become(account, member)
    except memberships.Refused as refusal:
        messages.error(request, spoken(refusal.words))
    tied = list(guest.memberships().filter(player=account.player))
    memberships.let_go(guest, tied)
    if tied and not guest.memberships().exists():
        forget_guest(request, response)
