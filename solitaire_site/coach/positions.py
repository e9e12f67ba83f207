"""A position that a player brings: its link, its form, and what follows a choice."""

import hashlib
import re
from collections.abc import Mapping, Set
from typing import Any, NamedTuple

from django.urls import reverse

from game import DECK, Card, Line, Position, format_position
from game.position_text import PILES, REST, UNSEEN, pile_texts, split_label
from solitaire_site.common.params import chosen, query_of
from solitaire_site.deal_formats.reader import POSITION_LINK_VERSION

# What the form offers for the pass, each as the text form has it.
PASSES = {"1": "No limit", "1 of 3": "1 of 3", "2 of 3": "2 of 3", "3 of 3": "3 of 3"}
_EXAMPLES = {"waste": "top card last", "foundations": "the top cards"}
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


def typed_text(query: Mapping[str, Any]) -> str:
    """The form's fields as the text of a position."""
    lines = [f"{pile}: {' '.join(str(query.get(f'pile-{pile}', '')).split())}" for pile in PILES]
    draw, this_pass = chosen(query, "draw", ("1", "3")), query.get("pass") or "1"
    return "\n".join([*lines, f"Draw: {draw}", f"Pass: {this_pass}"])


def form_for_text(text: str) -> dict[str, Any]:
    """The form, filled in with text that is labelled but need not be a possible position."""
    lines = {
        label: rest.strip() for label, rest in map(split_label, text.replace("/", "\n").split("\n"))
    }
    piles = lines if lines.keys() >= set(PILES) else _NEW_GAME
    return _form(piles, lines.get("draw", "1"), lines.get("pass", "1"))


def form_for(position: Position, unseen: Set[Card]) -> dict[str, Any]:
    limit = f" of {position.passes}" if position.passes else ""
    return _form(pile_texts(position, unseen), str(position.draw), f"{position.pass_number}{limit}")


def _form(piles: Mapping[str, str], draw: str, this_pass: str) -> dict[str, Any]:
    fields = [
        Field(
            pile,
            f"Column {pile}" if pile.isdigit() else pile.capitalize(),
            re.sub(r"\bT(?=[CDHS]\b)", "10", piles.get(pile, "").removeprefix("-")),
            _EXAMPLES.get(pile, "empty"),
        )
        for pile in PILES
    ]
    # Without a limit it does not matter which pass it is.
    this_pass = this_pass if "of" in this_pass else "1"
    passes = PASSES | {this_pass: PASSES.get(this_pass, this_pass)}
    return {"fields": fields, "draw": draw, "passes": passes, "this_pass": this_pass}


def to_keep(position: Position, seen: Set[Card]) -> tuple[str, str]:
    """A mistake that is kept as a puzzle: its code, and the position as the player saw it."""
    cards = format_position(position, frozenset(DECK) - seen)
    return kept_code(cards), cards


def kept_code(cards: str) -> str:
    return "k" + hashlib.sha256(cards.encode()).hexdigest()[:12]
