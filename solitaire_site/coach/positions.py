"""A position that a player brings: its link, its form, and what follows a choice."""

import hashlib
import re
from collections.abc import Mapping, Set
from typing import Any, NamedTuple

from django.urls import reverse

from game import DECK, Card, Line, MalformedPosition, Position, format_position
from game.messages import Message, in_context, message
from game.piles import pile_name
from game.position_text import PILES, REST, UNSEEN, pile_texts, split_label
from game.variants import DRAWS, VARIANTS, variant_of
from solitaire_site.common.params import UnknownChoice, chosen, query_of
from solitaire_site.deal_formats.files import read_pasted
from solitaire_site.deal_formats.links import POSITION_LINK_VERSION, check_link_version
from solitaire_site.deal_formats.reader import read
from solitaire_site.deal_formats.shapes import cards_in
from solitaire_site.deal_formats.source import Defaults, Reading
from solitaire_site.deal_formats.stated_rules import Disagreement, Stated, agreed, rules_in
from solitaire_site.play.options import dotted

_LIMITS = sorted({variant.passes for variant in VARIANTS if variant.passes})
_EXAMPLES = {
    # Translators: says in which order to type the waste.
    "waste": message("top card last"),
    # Translators: says what to type for the foundations.
    "foundations": message("the top cards"),
}
_NEW_GAME = {str(n): f"{UNSEEN} " * (n - 1) for n in range(1, 8)} | {"stock": REST}


class Field(NamedTuple):
    pile: str
    label: str
    cards: str
    example: str


def position_url(position: Position, unseen: Set[Card]) -> str:
    text = format_position(position, unseen).replace(": ", ":").replace("\n", "/")
    return reverse("position") + query_of(v=POSITION_LINK_VERSION, cards=text)


def url_after(position: Position, unseen: Set[Card], line: Line) -> str:
    """A card that the line turns stays `??`, so that page asks which it is."""
    return position_url(position.play_line(line), unseen)


def rules_label(position: Position) -> str:
    this_pass = message("No limit on passes")
    if position.passes:
        number, limit = position.pass_number, position.passes
        this_pass = message("Pass %(number)s of %(limit)s", number=number, limit=limit)
    return dotted(variant_of(position.draw).name, this_pass)


def read_form(form: Mapping[str, Any]) -> Reading:
    """What is typed in the fields or pasted in the box, under the draw and pass that are chosen."""
    check_link_version(form.get("v", POSITION_LINK_VERSION))
    rules, typed = _chosen_rules(form), _typed_piles(form)
    defaults, pasted = Defaults()._replace(**rules), form.get("cards", "")
    if not pasted.strip():
        return read("\n".join(f"{pile}: {cards}" for pile, cards in typed.items()), defaults)
    if cards_in(" ".join(typed.values()).replace("?", "")):
        raise MalformedPosition(
            message("There are cards both in the fields and in the box. Empty one of them.")
        )
    reading = read_pasted(pasted, defaults)
    try:
        agreed(reading.stated, rules)
    except Disagreement:
        raise MalformedPosition(
            message("The text names another draw or pass than you chose. Change one of them.")
        ) from None
    return reading


def form_as_sent(form: Mapping[str, Any]) -> dict[str, Any]:
    """The form with all that was entered, though that need not be a possible position."""
    pasted = form.get("cards", "")
    if "v" not in form:
        piles = _typed_piles(form) or _NEW_GAME
        return _form(piles, form.get("draw", ""), form.get("pass", "")) | {"pasted": pasted}
    labelled = map(split_label, pasted.replace("/", "\n").split("\n"))
    lines = {label: rest.strip() for label, rest in labelled}
    if not lines.keys() >= set(PILES):
        return _form(_NEW_GAME, "", "") | {"pasted": pasted}
    return _form(lines, lines.get("draw", ""), lines.get("pass", ""))


def form_for(position: Position, unseen: Set[Card]) -> dict[str, Any]:
    this_pass = f"{position.pass_number} of {position.passes}" if position.passes else ""
    return _form(pile_texts(position, unseen), str(position.draw), this_pass)


def _typed_piles(form: Mapping[str, Any]) -> dict[str, str]:
    is_typed = "pile-1" in form
    return {pile: " ".join(form.get(f"pile-{pile}", "").split()) for pile in PILES if is_typed}


def _chosen_rules(form: Mapping[str, Any]) -> Stated:
    """Those that differ from what a fresh form has."""
    draw, this_pass = int(chosen(form, "draw", [*map(str, DRAWS)])), form.get("pass") or "1"
    if not re.fullmatch("[0-9]{1,4}( of [0-9]{1,4})?", this_pass):
        raise UnknownChoice("pass", this_pass, _pass_choices(""))
    rules = rules_in(f"pass {this_pass}") if this_pass != "1" else {}
    return {**rules, "draw": draw} if draw != Defaults().draw else rules


def _form(piles: Mapping[str, str], draw: str, this_pass: str) -> dict[str, Any]:
    fields = [
        Field(
            pile,
            pile_name(pile),
            re.sub(r"\bT(?=[CDHS]\b)", "10", piles.get(pile, "").removeprefix("-")),
            _EXAMPLES.get(pile, in_context("a pile without cards", "empty")),
        )
        for pile in PILES
    ]
    draws = [(str(each), variant_of(each).name) for each in DRAWS]
    return {
        "fields": fields,
        "draws": draws,
        "draw": draw,
        "passes": _pass_choices(this_pass),
        "this_pass": this_pass,
    }


def _pass_choices(this_pass: str) -> dict[str, Message]:
    pairs = [(number, limit) for limit in _LIMITS for number in range(1, limit + 1)]
    if found := re.fullmatch("([0-9]{1,4}) of ([0-9]{1,4})", this_pass):
        pairs.append((int(found[1]), int(found[2])))
    # Each by its text in a position. Without a limit it does not matter which pass it is.
    return {"1": message("No limit")} | {
        f"{number} of {limit}": in_context(
            "pass", "%(number)s of %(limit)s", number=number, limit=limit
        )
        for number, limit in pairs
    }


def to_keep(position: Position, seen: Set[Card]) -> tuple[str, str]:
    """A mistake that is kept as a puzzle: its code, and the position as the player saw it."""
    cards = format_position(position, frozenset(DECK) - seen)
    return kept_code(cards), cards


def kept_code(cards: str) -> str:
    return "k" + hashlib.sha256(cards.encode()).hexdigest()[:12]
