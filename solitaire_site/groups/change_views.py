"""A group's settings, and each change that a member or the owner can make there."""

from collections.abc import Callable
from typing import NamedTuple

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse

from game.messages import message
from solitaire_site.common.params import chosen_number, fields_of
from solitaire_site.common.problems import Problem
from solitaire_site.common.words import spoken
from solitaire_site.groups import memberships
from solitaire_site.groups.access import for_members
from solitaire_site.groups.forms import GroupNameForm, NicknameForm
from solitaire_site.groups.member_views import link_content
from solitaire_site.groups.models import Group, Member, new_invitation
from solitaire_site.groups.people import forget_guest, hash_of, person_of, secret_for


@for_members
def settings_page(request: HttpRequest, me: Member) -> HttpResponse:
    group, posted = me.group, request.POST
    owner = group.owner
    own_form = NicknameForm(posted if "nickname" in posted else None, initial=vars(me))
    group_form = GroupNameForm(posted if "name" in posted else None, initial=vars(group))
    if group_form.is_bound:
        _check_owner(me)
    if group_form.is_valid():
        Group.objects.filter(pk=group.pk).update(name=group_form.cleaned_data["name"])
        return _done(request, message("Saved."), group.get_absolute_url())
    if own_form.is_valid():
        try:
            memberships.rename(me, own_form.cleaned_data["nickname"])
        except memberships.NicknameTaken as refusal:
            own_form.add_error("nickname", spoken(refusal.words))
        else:
            Member.objects.filter(pk=me.pk).update(races="races" in posted)
            return _done(request, message("Saved."), group.get_absolute_url())
    context = {
        "group": group,
        "me": me,
        "owner": owner,
        "members": group.members.defer("history").order_by("id"),
        "own_form": own_form,
        "group_form": group_form,
    }
    return render(request, "groups/settings.html", context)


def _give_link(request: HttpRequest, me: Member, member: Member) -> HttpResponse:
    """Only its hash is kept, so this is the one page that can show it."""
    token = secret_for(request, "link", member.pk)
    Member.objects.filter(pk=member.pk).update(link_hash=hash_of(token))
    link = request.build_absolute_uri(reverse("group-link", args=[token]))
    context = {"group": me.group, "me": me, "member": member} | link_content(link)
    return render(request, "groups/link.html", context)


def _renew(request: HttpRequest, me: Member, _: Member) -> HttpResponse:
    Group.objects.filter(pk=me.group_id).update(invitation=new_invitation())
    words = message("This is the new invitation. The old one no longer works.")
    return _done(request, words, reverse("group-invite", args=[me.group.key]))


def _remove(request: HttpRequest, me: Member, member: Member) -> HttpResponse:
    memberships.remove(member)
    words = message(
        "%(name)s was removed. To keep them from joining again, renew the invitation.",
        name=member.nickname,
    )
    return _done(request, words, reverse("group-settings", args=[me.group.key]))


def _hand_on(request: HttpRequest, me: Member, member: Member) -> HttpResponse:
    memberships.hand_on(member)
    words = message("%(name)s now owns the group.", name=member.nickname)
    return _done(request, words, me.group.get_absolute_url())


def _leave(request: HttpRequest, me: Member, _: Member) -> HttpResponse:
    memberships.remove(me)
    return _done(request, message("You have left %(group)s.", group=me.group.name))


def _forget(request: HttpRequest, me: Member, _: Member) -> HttpResponse:
    guest = person_of(request)
    if guest.player:
        return redirect("account_logout")
    memberships.let_go(guest, list(guest.memberships()))
    response = _done(request, message("This browser has forgotten you."))
    forget_guest(request, response)
    return response


def _delete(request: HttpRequest, me: Member, _: Member) -> HttpResponse:
    list(me.group.members.select_for_update().values("pk"))  # no game may add a row meanwhile
    me.group.delete()
    return _done(request, message("%(group)s was deleted.", group=me.group.name))


class Change(NamedTuple):
    make: Callable[[HttpRequest, Member, Member], HttpResponse]
    is_owners: bool = True
    is_about_another: bool = False


# templates/groups/confirm.html has the question that comes before each.
CHANGES = {
    "my-link": Change(_give_link, is_owners=False),
    "leave": Change(_leave, is_owners=False),
    "forget": Change(_forget, is_owners=False),
    "renew": Change(_renew),
    "delete": Change(_delete),
    "link": Change(_give_link, is_about_another=True),
    "remove": Change(_remove, is_about_another=True),
    "hand-on": Change(_hand_on, is_about_another=True),
}


@for_members
def change(request: HttpRequest, me: Member, what: str) -> HttpResponse:
    if what not in CHANGES:
        raise Problem(404, message("No such page"), message("There is nothing at this address."))
    if request.method != "POST":
        member = _subject(request, me, CHANGES[what])
        context = {"group": me.group, "me": me, "member": member, "what": what}
        return render(request, "groups/confirm.html", context)
    with transaction.atomic():
        memberships.lock(me.group)
        return CHANGES[what].make(request, me, _subject(request, me, CHANGES[what]))


def _subject(request: HttpRequest, me: Member, asked: Change) -> Member:
    if asked.is_owners:
        _check_owner(me)
    if not asked.is_about_another:
        return me
    others = me.group.members.defer("history").exclude(pk=me.pk)
    member = others.filter(pk=chosen_number(fields_of(request), "member") or 0).first()
    if member is None:
        raise Problem(404, message("No such member"), message("They are not in this group."))
    return member


def _check_owner(me: Member) -> None:
    if (owner := me.group.owner) != me:
        words = message("Only %(name)s, who owns the group, can do that.", name=owner.nickname)
        raise Problem(403, message("Not allowed"), words)


def _done(request: HttpRequest, words: str, page: str = "") -> HttpResponse:
    messages.info(request, spoken(words))
    return HttpResponseRedirect(page or reverse("groups"))
