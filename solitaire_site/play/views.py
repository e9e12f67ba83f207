"""The pages that deal a random or a spelled-out game."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game import MalformedDeal, parse_deal, shuffled
from game.messages import message
from solitaire_site.common.problems import problem
from solitaire_site.play.options import options_from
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
        return problem(request, 404, message("Unreadable deal"), error.words)
    return deal_page(request, GameState.deal(deal, options, Kind.LINK))
