"""The ways into a group: making it, its invitation, and a member's private link."""

import re
from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.messages import message, plural
from game.variants import DRAWS, variant_of
from solitaire_site.common import limits
from solitaire_site.common.problems import Problem
from solitaire_site.common.rates import how_often, visitor_address, within_rate
from solitaire_site.common.words import spoken
from solitaire_site.daily.dates import today_for
from solitaire_site.groups import memberships
from solitaire_site.groups.access import private, token_in
from solitaire_site.groups.forms import NewGroupForm, NicknameForm
from solitaire_site.groups.models import Group, Member
from solitaire_site.groups.page import GroupPage, play_url
from solitaire_site.groups.people import Person, guests_of, hash_of, person_of, remember, secret_for
from solitaire_site.groups.signing_in import open_to_an_account, question_url
from solitaire_site.groups.sweeping import sweep
from solitaire_site.players.names import name_key, tidy_name

_PASTED = re.compile(r"/groups/(join|link)/([0-9a-f]{1,64})")


@private
def groups_page(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    mine = list(person.memberships())
    name = tidy_name(request.GET.get("name", "")[: limits.NAME_CHARACTERS])
    proposed = {"name": name, "draw": request.GET.get("draw")}
    form = NewGroupForm(_posted(request), initial=proposed | _usual_nickname(person, mine))

    def make() -> HttpResponse:
        name, draw, nickname = (form.cleaned_data[field] for field in ("name", "draw", "nickname"))
        too_many = message(
            "You can make a group %(how_often)s. Try again later.",
            how_often=how_often(limits.MAKING_RATE),
        )
        _check_rate(request, limits.MAKING_RATE, too_many)
        sweep()
        key, maker = secret_for(request, name, draw)[:16], _newcomer(request, nickname)
        memberships.make(key, name, draw, maker, nickname, today_for(request))
        return _as(request, maker, reverse("group-invite", args=[key]))

    def page(status: int) -> HttpResponse:
        context = {
            "mine": [(one, variant_of(one.group.draw).name) for one in mine],
            "form": form,
            "is_proposed": form.is_bound or "name" in request.GET or "draw" in request.GET,
            "draws": [variant_of(draw) for draw in DRAWS],
            "draw": next((one for one in DRAWS if str(one) == form["draw"].value()), DRAWS[0]),
        }
        response = render(request, "groups/list.html", context | sharers(request), status=status)
        remember(request, response, person, is_member=bool(mine))
        return response

    return _form_answer(form, make, page)


@private
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    group = Group.objects.live().filter(invitation=token_in(token)).first()
    if group is None:
        words = message(
            "The invitation may have been renewed, or cut short. Ask somebody in the group for the "
            "link again."
        )
        raise Problem(404, message("This invitation does not work"), words)
    person = person_of(request)
    mine = list(person.memberships())
    me = next((one for one in mine if one.group == group), None)
    form = NicknameForm(_posted(request), initial={} if me else _usual_nickname(person, mine))

    def join() -> HttpResponse:
        nickname = form.cleaned_data["nickname"]
        too_many = message(
            "You can join a group %(how_often)s. Try again later.",
            how_often=how_often(limits.JOINING_RATE),
        )
        _check_rate(request, limits.JOINING_RATE, too_many)
        is_another = bool(me and me.name_key != name_key(nickname))
        joiner = _newcomer(request, nickname, is_another=is_another)
        member = memberships.join(group, joiner, nickname, today_for(request))
        return _as(request, joiner, play_url(request, group, member))

    def page(status: int) -> HttpResponse:
        context = GroupPage(request, group, me).content() | sharers(request, group)
        context["form"] = form
        if not me and context["size"] >= limits.MEMBERS_IN_A_GROUP:
            context["is_full"] = memberships.group_is_full()
        response = render(request, "groups/group.html", context, status=status)
        remember(request, response, person, is_member=bool(mine))
        return response

    return _form_answer(form, join, page)


@private
def private_link(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it changes nothing, because chat programs fetch the links that they carry."""
    members = Member.objects.filter(group__in=Group.objects.live()).select_related("group")
    member = members.defer("history").filter(link_hash=hash_of(token_in(token))).first()
    if member is None:
        words = message(
            "A newer link may have taken its place. The group’s owner can give you another."
        )
        raise Problem(404, message("This private link does not work"), words)
    there = person_of(request).memberships().filter(group=member.group).first()
    if there == member:
        return _as(request, person_of(request), member.group.get_absolute_url())
    if request.method != "POST":
        context = {"member": member, "has_secret_address": True} | sharers(request, member.group)
        if there or context["guest_name"] == member.nickname:
            context["guest_name"] = ""
        return render(request, "groups/open_link.html", context)
    known = (one for one in guests_of(request) if one.memberships().filter(pk=member.pk))
    person = None if request.user.is_authenticated else next(known, None)
    person = person or _newcomer(request, member.nickname, is_another=bool(there))
    memberships.become(person, member)
    return _as(request, person, member.group.get_absolute_url())


@require_POST
def paste_link(request: HttpRequest) -> HttpResponse:
    """An installed app has no address bar, and a chat opens links in the browser."""
    if found := _PASTED.search(request.POST.get("link", "")):
        return redirect("group-invitation" if found[1] == "join" else "group-link", found[2])
    words = message("That is no invitation or private link. Paste the whole of it.")
    messages.error(request, spoken(words))
    return redirect("groups")


@require_POST
def switch_guest(request: HttpRequest) -> HttpResponse:
    for guest in guests_of(request):
        if guest.key == request.POST.get("guest") and (mine := guest.memberships()):
            page = mine[0].group.get_absolute_url() if len(mine) == 1 else reverse("groups")
            return _as(request, guest, page)
    return redirect("groups")


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _form_answer(
    form: Form, act: Callable[[], HttpResponse], page: Callable[[int], HttpResponse]
) -> HttpResponse:
    """A refusal is shown on the form, which keeps what was typed."""
    if not form.is_valid():
        return page(200)
    try:
        return act()
    except memberships.NicknameTaken as refusal:
        form.add_error("nickname", spoken(refusal.words))
        return page(200)
    except Problem as refusal:
        if refusal.status == 404:
            raise
        form.add_error(None, spoken(refusal.words))
        return page(refusal.status)


def _check_rate(request: HttpRequest, rate: limits.Rate, words: str) -> None:
    if not within_rate(rate, visitor_address(request)):
        raise Problem(429, "", words)


def _usual_nickname(person: Person, mine: list[Member]) -> dict[str, str]:
    return {"nickname": mine[-1].nickname if mine else getattr(person.player, "username", "")}


def _newcomer(request: HttpRequest, nickname: str, *, is_another: bool = False) -> Person:
    """Whoever plays here now, unless a second guest wants to share the browser."""
    person = person_of(request)
    if person.player or (person.secret and not is_another and "apart" not in request.POST):
        return person
    newcomer = Person(secret=secret_for(request, name_key(nickname)))
    others = [one for one in guests_of(request) if one != newcomer and one.memberships().exists()]
    if len(others) >= limits.GUESTS_IN_A_BROWSER:
        raise memberships.Refused(
            plural(
                "A browser holds %(count)s guest. Sign in, or use another browser.",
                "A browser holds %(count)s guests. Sign in, or use another browser.",
                limits.GUESTS_IN_A_BROWSER,
            )
        )
    return newcomer


def _as(request: HttpRequest, person: Person, page: str) -> HttpResponse:
    response = HttpResponseRedirect(page)
    remember(request, response, person)
    return response


def sharers(request: HttpRequest, group: Group | None = None) -> dict[str, Any]:
    """The other people whom this browser knows, for a page that says who is playing."""
    if request.user.is_authenticated:
        members = [one for one in open_to_an_account(request) if group in (None, one.group)]
        unclaimed = members and (members[0], question_url(request.path))
        return {"unclaimed": unclaimed, "guest_name": ""}
    now, *others = guests_of(request)
    return {
        "guest_name": _nickname_of(now),
        "other_guests": [(one.key, name) for one in others if (name := _nickname_of(one))],
    }


def _nickname_of(guest: Person) -> str:
    return guest.memberships().values_list("nickname", flat=True).first() or ""
