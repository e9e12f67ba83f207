"""The New game form: the address that it leads to, and what it makes of pasted text."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse

from game import GameError, Options, Rules, format_deal
from game.messages import message
from solitaire_site.coach.positions import position_url, rules_label
from solitaire_site.common.params import chosen, fields_of, query_of, takes_long_text
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.common.words import card_face
from solitaire_site.deal_formats.files import read_pasted
from solitaire_site.deal_formats.shapes import Order
from solitaire_site.deal_formats.source import Defaults, Reading
from solitaire_site.deal_formats.stated_rules import Stated
from solitaire_site.play.grades import ANY_GRADE, GRADE_COOKIE, grade_in
from solitaire_site.play.options import (
    draw_query,
    fresh_deal_url,
    in_draw,
    options_from,
    options_label,
    options_query,
)
from solitaire_site.play.state import Kind

_KINDS = (Kind.DAILY, Kind.RANDOM, Kind.WINNABLE, Kind.LINK)
_CHALLENGE = ("from", "to", "vs")  # the parts of its address


@takes_long_text
def new_game(request: HttpRequest) -> HttpResponse:
    form = fields_of(request)
    options, kind = options_from(form), chosen(form, "deal", _KINDS)
    grade = (grade_in(form) or ANY_GRADE) if kind == Kind.WINNABLE else ""
    if kind == Kind.DAILY:
        url = reverse("today") + draw_query(options)
    elif kind == Kind.LINK:
        try:
            url = _address(*_read_pasted(form))
        except GameError as error:
            return problem(request, 400, message("Unreadable deal"), error.words)
    else:
        url = fresh_deal_url(kind, options, grade)
    if is_htmx(request):
        return HttpResponse(headers={"HX-Redirect": url})
    response = HttpResponseRedirect(url)
    # A script keeps the choice by itself, and does not come here for a winnable deal.
    if grade and request.method == "POST":
        response.set_cookie(GRADE_COOKIE, grade, max_age=timedelta(days=365), samesite="Lax")
    return response


@takes_long_text
def pasted(request: HttpRequest) -> HttpResponse:
    """The table that the text was taken for. No face-down card is shown."""
    context: dict[str, Any]
    try:
        reading, options = _read_pasted(fields_of(request))
    except GameError as error:
        context = {"problem": error.words}
    else:
        position, link = reading.position, reading.link
        context = {
            "reading": reading,
            "rules": options_label(options),
            "columns": position and [
                (hidden, [(card, card_face(card)) for card in face_up])
                for hidden, face_up in position.columns
            ],
        }  # fmt: skip
        if link and link.kind == "replay":
            # Translators: a button that plays a recorded game.
            context["verb"] = message("Watch")
        elif position and not reading.deal:
            context |= {"verb": message("Can it be won?"), "rules": rules_label(position)}
    return render(request, "play/pasted.html", context)


def _read_pasted(form: QueryDict) -> tuple[Reading, Options]:
    """Rules that the text names outrank those of the form. The box shows which hold."""
    options, order = options_from(form), Order(chosen(form, "order", list(Order)))
    reading = read_pasted(form.get("cards", ""), Defaults(options.draw, options.passes, order))
    options = in_draw(options, reading.stated.get("draw", options.draw))
    if reading.position and not reading.deal:
        passes = reading.stated.get("passes", options.passes)
        return reading._replace(position=reading.position._replace(passes=passes)), options
    return reading, (reading.link and reading.link.options) or _fitted(options, reading.stated)


def _fitted(options: Options, stated: Stated) -> Options:
    """Raises UnknownVariant for a limit that no game is dealt with."""
    if "passes" not in stated:
        return options
    fitted = replace(options, chosen_passes=stated["passes"])
    # A rule book may set a limit where the text has none.
    return fitted if fitted.passes == stated["passes"] else replace(fitted, rules=Rules.STANDARD)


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
    return path + options_query(options, **{key: query.get(key, "") for key in _CHALLENGE})
