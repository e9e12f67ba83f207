"""The New game form: the address that it leads to, and what it makes of pasted text."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game import GameError, Options, Position, Rules, format_deal
from solitaire_site.coach.positions import position_url
from solitaire_site.common.params import chosen, query_of
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.deal_formats.files import read_pasted
from solitaire_site.deal_formats.reader import Defaults, Reading
from solitaire_site.deal_formats.shapes import Order
from solitaire_site.play.options import (
    draw_query,
    fresh_deal_url,
    options_from,
    options_label,
    options_query,
)
from solitaire_site.play.speech import card_face
from solitaire_site.play.state import Kind
from solitaire_site.sharing.replays import read_replay


@require_safe
def new_game(request: HttpRequest) -> HttpResponse:
    options = options_from(request.GET)
    kind = request.GET.get("deal", Kind.DAILY)
    if kind == Kind.DAILY:
        url = reverse("today") + draw_query(options, options.draw)
    elif kind == Kind.RANDOM:
        url = fresh_deal_url(kind, options)
    elif kind == Kind.WINNABLE:
        url = fresh_deal_url(kind, options, request.GET.get("grade", "")[:30])
    elif kind == Kind.LINK:
        try:
            url = _address(*_read_pasted(request))
        except GameError as error:
            return problem(request, 400, "Unreadable deal", str(error))
    else:
        message = f"“{kind[:30]}” is not a kind of deal. Use daily, random, winnable or link."
        return problem(request, 400, "Unknown option", message)
    if is_htmx(request):
        return HttpResponse(headers={"HX-Redirect": url})
    return HttpResponseRedirect(url)


@require_safe
def pasted(request: HttpRequest) -> HttpResponse:
    """The table that the text was taken for. No face-down card is shown."""
    context: dict[str, Any]
    try:
        reading, options = _read_pasted(request)
    except GameError as error:
        context = {"problem": str(error)}
    else:
        position, link = reading.position, reading.link
        context = {
            "reading": reading,
            "options_label": options_label(options),
            "columns": position and [
                (hidden, [(card, card_face(card)) for card in face_up])
                for hidden, face_up in position.columns
            ],
            "verb": "Watch" if link and link.kind == "replay" else "Deal",
        }  # fmt: skip
        if position and not reading.deal:
            context["verb"] = "Can it be won?"
    return render(request, "play/pasted.html", context)


def _read_pasted(request: HttpRequest) -> tuple[Reading, Options]:
    """Rules that the text names outrank those of the form."""
    options, order = options_from(request.GET), Order(chosen(request.GET, "order", list(Order)))
    reading = read_pasted(
        request.GET.get("cards", ""), Defaults(options.draw, options.passes, order)
    )
    link, position = reading.link, reading.position
    if link and link.kind == "replay":
        return reading, read_replay(link.code).options
    if link:
        return reading, link.options or options
    assert position
    return reading, _fitted(options, position)


def _fitted(options: Options, position: Position) -> Options:
    options = replace(options, draw=position.draw)
    if bool(options.passes) == bool(position.passes):
        return options
    return replace(options, rules=Rules.CLASSIC if position.passes else Rules.STANDARD)


def _address(reading: Reading, options: Options) -> str:
    link, query = reading.link, dict(reading.link.query if reading.link else ())
    if link and link.kind == "replay":
        return reverse("replay", args=[link.code]) + query_of(step=query.get("step"))
    if reading.deal:
        path = reverse("deal", args=[format_deal(reading.deal)])
    elif reading.position:
        return position_url(reading.position, reading.unseen)
    else:
        assert link
        path = reverse("daily", args=[link.code])
    return path + options_query(options, vs=query.get("vs", ""))
