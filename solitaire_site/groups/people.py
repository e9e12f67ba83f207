"""Who is asking: the account that is signed in, or else a guest who holds a secret in a cookie.

The cookie is `1.` and then the secret of each guest who shares the browser, with full stops
between them. The first is that of whoever plays now, and may be empty.
"""

import hashlib
import re
import secrets
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from solitaire_site.common import limits
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.groups.models import Device, Member, idle_limit
from solitaire_site.players.models import Player

SECRETS_COOKIE = "member"
# Scripts read this one. It is there while the guest who plays now is in a group.
KEY_COOKIE = "member-key"
_COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow; each use renews it
_SECRETS = re.compile(r"1\.(?:[0-9a-f]{32})?(?:\.[0-9a-f]{32})*")


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class Person(NamedTuple):
    player: Player | None = None
    secret: str = ""

    @property
    def key(self) -> str:
        """Tells people apart in a browser's storage. No other site can read it."""
        if self.player:
            return self.player.browser_key
        return self.secret and hash_of(f"key {self.secret}")[:16]

    def memberships(self) -> QuerySet[Member]:
        members = Member.objects.filter(group__active__gt=idle_limit()).order_by("id")
        members = members.select_related("group").defer("history")
        if self.player:
            return members.filter(player=self.player)
        if not self.secret:
            return members.none()
        return members.filter(devices__secret_hash=hash_of(self.secret))

    def take_up(self, member: Member) -> None:
        if self.player:
            Member.objects.filter(pk=member.pk).update(player=self.player)
        else:
            Device.objects.get_or_create(member=member, secret_hash=hash_of(self.secret))


def person_of(request: HttpRequest) -> Person:
    return Person(request.user) if isinstance(request.user, Player) else guests_of(request)[0]


def guests_of(request: HttpRequest) -> list[Person]:
    """Those who share this browser. The first plays whenever nobody is signed in."""
    text = request.COOKIES.get(SECRETS_COOKIE, "")
    held = text.split(".")[1:] if _SECRETS.fullmatch(text) else [""]
    return [Person(secret=secret) for secret in held[: limits.GUESTS_IN_A_BROWSER + 1]]


def is_in_a_group(request: HttpRequest) -> bool:
    """For a guest this makes no query."""
    try:
        player = getattr(request, "user", None)
        if isinstance(player, Player):
            return Member.objects.filter(player=player).exists()
    except DATABASE_DOWN:
        return False
    return bool(request.COOKIES.get(KEY_COOKIE))


def secret_for(request: HttpRequest, *purpose: object) -> str:
    """The same when a form is sent twice, because a browser drops the answer to a first tap.

    The form's token against forgery is new each time that its page is made.
    """
    token = request.POST.get("csrfmiddlewaretoken") or secrets.token_hex()
    return salted_hmac("groups", repr((token, *purpose)), algorithm="sha256").hexdigest()[:32]


def remember(
    request: HttpRequest, response: HttpResponse, person: Person, *, is_member: bool = True
) -> None:
    """Make a guest the one who plays in this browser."""
    if person.player or not person.secret:
        return
    others = [one for one in guests_of(request) if one.secret and one != person]
    if person not in guests_of(request):
        others = [one for one in others if one.memberships().exists()]
    _set_cookies(response, [person, *others], person.key if is_member else "")


def forget_guest(request: HttpRequest, response: HttpResponse) -> None:
    """Whoever next plays here as a guest is somebody new."""
    _set_cookies(response, [Person(), *guests_of(request)[1:]], "")


def _set_cookies(response: HttpResponse, guests: list[Person], key: str) -> None:
    held = ".".join(["1", *(one.secret for one in guests)])
    for name, value in (SECRETS_COOKIE, "" if held == "1." else held), (KEY_COOKIE, key):
        response.set_cookie(
            name,
            value,
            max_age=_COOKIE_AGE if value else 0,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=name == SECRETS_COOKIE,
            samesite="Lax",
        )
