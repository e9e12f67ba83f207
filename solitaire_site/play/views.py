"""The page that deals a random game."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game import shuffled
from solitaire_site.play.options import options_from
from solitaire_site.play.page import deal_page
from solitaire_site.play.state import GameState, Kind


@require_safe
def random_deal(request: HttpRequest) -> HttpResponse:
    options = options_from(request.GET)
    return deal_page(request, GameState.deal(shuffled(secrets.randbelow), options, Kind.RANDOM))
