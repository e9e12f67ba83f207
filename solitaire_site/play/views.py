"""The pages that deal a random or a spelled-out game, and the New game form."""

import secrets

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from game import MalformedDeal, format_deal, parse_deal, shuffled
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.play.options import draw_query, fresh_deal_url, options_from, options_query
from solitaire_site.play.page import deal_page
from solitaire_site.play.state import GameState, Kind


@require_safe
def random_deal(request: HttpRequest) -> HttpResponse:
    options = options_from(request.GET)
    return deal_page(request, GameState.deal(shuffled(secrets.randbelow), options, Kind.RANDOM))


@require_safe
def linked_deal(request: HttpRequest, cards: str) -> HttpResponse:
    options = options_from(request.GET)
    try:
        deal = parse_deal(cards)
    except MalformedDeal as error:
        return problem(request, 404, "Unreadable deal", str(error))
    return deal_page(request, GameState.deal(deal, options, Kind.LINK))


@require_safe
def new_game(request: HttpRequest) -> HttpResponse:
    """Turn the New game form into the address of its table."""
    options = options_from(request.GET)
    kind = request.GET.get("deal", Kind.DAILY)
    if kind == Kind.DAILY:
        url = reverse("today") + draw_query(options, options.draw)
    elif kind == Kind.RANDOM:
        url = fresh_deal_url(kind, options)
    elif kind == Kind.WINNABLE:
        url = fresh_deal_url(kind, options, request.GET.get("grade", "")[:30])
    elif kind == Kind.LINK:
        # A whole link may be pasted as well as bare cards.
        cards = request.GET.get("cards", "").rpartition("/deal/")[2].partition("?")[0]
        try:
            url = reverse("deal", args=[format_deal(parse_deal(cards))]) + options_query(options)
        except MalformedDeal as error:
            return problem(request, 400, "Unreadable deal", str(error))
    else:
        message = f"“{kind[:30]}” is not a kind of deal. Use daily, random, winnable or link."
        return problem(request, 400, "Unknown option", message)
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)
