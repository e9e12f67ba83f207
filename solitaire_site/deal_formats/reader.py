"""What one text names: a deal, a position or a page of the site. Its form is told by itself."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from game import (
    DECK,
    Card,
    Deal,
    MalformedDeal,
    MalformedPosition,
    Position,
    parse_deal,
    parse_position,
)
from game.moves import COLUMNS
from game.piles import TALON_SIZE, deal_of, position_of
from game.position_text import PILES, split_label, without_rules
from solitaire_site.common import limits
from solitaire_site.common.problems import Problem
from solitaire_site.deal_formats import boards
from solitaire_site.deal_formats.links import Link, own_links
from solitaire_site.deal_formats.numbers import PROGRAMS, numbered_deals
from solitaire_site.deal_formats.shapes import (
    Order,
    cards_in,
    in_dealing_order,
    is_evenly_wrapped,
    order_by_shape,
    piles_in,
)
from solitaire_site.sharing.replays import read_replay

POSITION_LINK_VERSION = "1"
ROUNDED_DIGITS = re.compile(r"[0-9]E\+?15[345]\b", re.IGNORECASE)

# Quotes come from spreadsheets and programs, and Ctrl+Z from a file that Windows' `copy` wrote.
_NOISE = str.maketrans(dict.fromkeys("\"'‘’“”`\x1a\ufeff\u200b", " "))
_MARKS = re.compile(r"[?<(]|\.\.\.|\bxx\b|^.*\[.*\].*\w", re.IGNORECASE | re.MULTILINE)
_DIGITS_IN_A_DEAL = 156
_LONGEST_NUMBER = 80
_ORDER_WORDS = {
    Order.ROWS: "row by row",
    Order.COLUMNS: "column by column",
    Order.MINIMAL_KLONDIKE: "column by column, the stock from its end",
}


class Defaults(NamedTuple):
    """What holds where the text cannot say."""

    draw: int = 1
    passes: int | None = None
    order: Order = Order.ROWS


class Reading(NamedTuple):
    form: str  # in words
    position: Position | None  # None for a daily's link, whose cards only the site has
    unseen: frozenset[Card] = frozenset()  # these lie anywhere that `position` has one of them
    link: Link | None = None
    is_order_open: bool = False  # the cards are taken in the default order

    @property
    def deal(self) -> Deal | None:
        """None unless the position is an opening table with every card known."""
        return None if self.unseen or not self.position else deal_of(self.position)


def read(text: str, defaults: Defaults) -> Reading:
    """Raises a GameError that says why the text names nothing, or more than one thing."""
    if len(text) > limits.DEAL_CHARACTERS:
        raise MalformedDeal(
            f"That is too long for one deal. The most is {limits.DEAL_CHARACTERS:,} characters."
        )
    text = unicodedata.normalize("NFKC", text)
    if text.lstrip(" \t\r\n\ufeff").startswith("{"):
        return _from_json(text, defaults)
    text, draw, passes = without_rules(text, defaults.draw, defaults.passes)
    defaults = defaults._replace(draw=draw, passes=passes)
    try:
        named = [_from_link(link, defaults) for link in set(own_links(text))]
    except Problem as problem:
        raise MalformedDeal(str(problem)) from None
    named += [Reading(form, _opening(deal, defaults)) for deal, form in set(numbered_deals(text))]
    if len(named) > 1:
        raise MalformedDeal(f"This names {len(named)} deals. Give one at a time.")
    return named[0] if named else _from_lines(text.translate(_NOISE).splitlines(), defaults)


def _opening(deal: Deal, defaults: Defaults) -> Position:
    return Position.opening(deal, defaults.draw, defaults.passes)


def _known(form: str, position: Position, unseen: frozenset[Card]) -> Reading:
    """A single unseen card can be only one."""
    return Reading(form, position, unseen if len(unseen) > 1 else frozenset())


def _from_link(link: Link, defaults: Defaults) -> Reading:
    query = dict(link.query)
    if link.kind == "replay":
        return Reading("A replay", read_replay(link.code).opening, link=link)
    if link.kind == "position":
        check_link_version(query.get("v", POSITION_LINK_VERSION))
        return _known("A position", *parse_position(query.get("cards", "")))
    if options := link.options:
        defaults = Defaults(options.draw, options.passes)
    if link.kind == "daily":
        return Reading(f"The daily deal of {link.code}", None, link=link)
    return Reading("A deal’s link", _opening(parse_deal(link.code), defaults), link=link)


def check_link_version(version: str) -> None:
    if version != POSITION_LINK_VERSION:
        raise MalformedPosition("This position link was made by a newer version of the site.")


def _from_json(text: str, defaults: Defaults) -> Reading:
    try:
        board = json.loads(text.strip().lstrip("\ufeff").removesuffix(","))
    except json.JSONDecodeError as error:
        raise MalformedDeal(f"This JSON is damaged in line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise MalformedDeal("This JSON holds no deal.") from None
    own = board.get("position") or board.get("deal")
    if isinstance(own, str) and "tableau piles" not in board:
        return _from_lines(own.splitlines(), defaults._replace(order=Order.ROWS))
    found = position_of(boards.solvitaire(board), defaults.draw, defaults.passes)
    return _known("Solvitaire’s JSON", *found)


def _from_lines(lines: Sequence[str], defaults: Defaults) -> Reading:
    if len(filled := [line for line in lines if line.strip()]) == 1:
        lines = piles_in(filled[0])
    if found := _dealt_by_shape(lines, defaults):
        return found
    for form, reader in boards.PRINTED.items():
        if piles := reader(lines):
            return _known(form, *position_of(piles, defaults.draw, defaults.passes))
    text, lengths = "\n".join(lines), [len(cards_in(line)) for line in lines if line.strip()]
    has_marks = any(split_label(line)[0] for line in lines) or _MARKS.search(text)
    has_a_line_a_pile = len(COLUMNS) <= len(lengths) <= len(PILES) and any(lengths)
    if not has_marks and not has_a_line_a_pile:
        return _bare(text, defaults)
    try:
        return _known("A position", *parse_position(text, defaults.draw, defaults.passes))
    except MalformedPosition:
        if not has_marks and is_evenly_wrapped(lengths):
            return _bare(text, defaults)
        if not has_marks and lengths[len(COLUMNS) :] == [TALON_SIZE]:
            counts = ", ".join(map(str, lengths[: len(COLUMNS)]))
            raise MalformedDeal(
                f"A deal's columns have 1 to 7 cards, and its rows 7 to 1. These have {counts}."
            ) from None
        if not cards_in(text.replace("?", "")):
            raise MalformedDeal("There is no card, link or deal number in this text.") from None
        if len(lengths) < len(COLUMNS) and "?" in text:
            raise MalformedPosition(
                "Cards with ?? are a position, which needs a line for each pile."
            ) from None
        raise


def _dealt_by_shape(lines: Sequence[str], defaults: Defaults) -> Reading | None:
    """Lines of 7 down to 1 cards are rows, and lines of 1 to 7 are columns."""
    labels, rests = zip(*map(split_label, [*lines, ""]), strict=True)
    kept = [rest for rest in rests if rest.strip() and not boards.LETTER_HEADS.fullmatch(rest)]
    order = order_by_shape([len(cards_in(rest)) for rest in kept])
    text = " ".join(kept).replace("+", " ")
    names_columns = any(label.isdigit() or (label and order is Order.COLUMNS) for label in labels)
    if order is None or names_columns or _MARKS.search(text):
        return None
    deal = in_dealing_order(parse_deal(text), order)
    return Reading(f"52 cards, {_ORDER_WORDS[order]}", _opening(deal, defaults))


def _bare(text: str, defaults: Defaults) -> Reading:
    # A list in a program, or a spreadsheet's way to keep digits as text.
    text = re.sub(r"(?s)^\[(.*)\],?$|^=", r"\1", text.strip().removesuffix("."))
    digits = re.sub(r"[\s,;]", "", text)
    if ROUNDED_DIGITS.search(text):
        raise MalformedDeal("A spreadsheet has rounded these digits. Keep them in it as text.")
    if not re.fullmatch("[0-9]+", digits):
        deal = in_dealing_order(parse_deal(text), defaults.order)
        form = f"{len(DECK)} cards, {_ORDER_WORDS[defaults.order]}"
        return Reading(form, _opening(deal, defaults), is_order_open=True)
    if len(digits) <= _LONGEST_NUMBER:
        *others, last = (f"{name}:N" for name in PROGRAMS)
        raise MalformedDeal(
            f"A bare number could be any program’s. Write {', '.join(others)} or {last}. "
            f"A deal in digits has {_DIGITS_IN_A_DEAL} of them, not {len(digits)}."
        )
    if len(digits) != _DIGITS_IN_A_DEAL:
        raise MalformedDeal(f"A deal in digits has {_DIGITS_IN_A_DEAL} of them, not {len(digits)}.")
    return Reading(f"{_DIGITS_IN_A_DEAL} digits", _opening(parse_deal(digits), defaults))
