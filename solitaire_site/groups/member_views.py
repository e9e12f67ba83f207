"""The pages that only a group's members see."""

import segno
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString

from game import replay
from game.binary_format import OPTIONS_BY_NUMBER
from game.messages import message
from solitaire_site.common.params import chosen_number
from solitaire_site.common.problems import Problem
from solitaire_site.daily.dates import chosen_day
from solitaire_site.daily.models import DailyDeal
from solitaire_site.groups.access import for_members
from solitaire_site.groups.joining_views import sharers
from solitaire_site.groups.marks import Mark
from solitaire_site.groups.models import FirstTry, Member
from solitaire_site.groups.page import GroupPage, play_url
from solitaire_site.groups.people import guests_of
from solitaire_site.leaderboard.views import replay_refusal
from solitaire_site.sharing.replays import replay_url


@for_members
def group_page(request: HttpRequest, me: Member) -> HttpResponse:
    context = GroupPage(request, me.group, me).content()
    if len(guests_of(request)) > 1:
        context |= sharers(request, me.group)
    return render(request, "groups/group.html", context)


@for_members
def invite(request: HttpRequest, me: Member) -> HttpResponse:
    link = request.build_absolute_uri(reverse("group-invitation", args=[me.group.invitation]))
    context = {"group": me.group, "play_url": play_url(request, me.group, me)} | link_content(link)
    return render(request, "groups/invite.html", context)


def link_content(link: str) -> dict[str, str]:
    code = segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", dark="#103a26")
    return {"link": link, "qr_code": SafeString(code)}


@for_members
def watch(request: HttpRequest, me: Member) -> HttpResponse:
    day, member = chosen_day(request.GET), chosen_number(request.GET, "member")
    tries = FirstTry.objects.filter(member__group=me.group)
    win = tries.filter(member=member, day=day).first() if member and day else None
    if win is None or not Mark(win.mark).is_win:
        raise Problem(404, message("No such game"), message("This group has no such win."))
    if refusal := replay_refusal(request, win.day, is_own=win.member_id == me.pk):
        return refusal
    deal = DailyDeal.objects.get(date=win.day).deal
    game = replay(deal, OPTIONS_BY_NUMBER[win.options], bytes(win.log))
    title_key = "assisted" if Mark(win.mark).is_assisted else ""
    return HttpResponseRedirect(
        replay_url(deal, game.options, game.line, day=win.day, title_key=title_key)
    )
