"""Cards as people write them down. Each reader gives None for a form that is not its own."""

import re

from game import MalformedDeal, MalformedPosition, Position, parse_deal, parse_position
from game.cards import plain_spelling
from game.messages import alternatives, message, sentences, series
from game.moves import COLUMNS
from game.piles import TALON_SIZE
from game.position_text import PILES, split_label
from solitaire_site.deal_formats.boards import LETTER_HEADS
from solitaire_site.deal_formats.numbers import PROGRAMS
from solitaire_site.deal_formats.shapes import (
    Order,
    cards_in,
    in_dealing_order,
    is_evenly_wrapped,
    order_by_shape,
)
from solitaire_site.deal_formats.source import Reading, Source

ROUNDED_DIGITS = re.compile(r"[0-9]E\+?15[345]\b", re.IGNORECASE)
# What only a position has: unseen and face-down cards.
_MARKS = re.compile(r"[?<(]|\.\.\.|\bxx\b|^[^[\n]*\[[^\]\n]*\].*\w", re.IGNORECASE | re.MULTILINE)
_KNOWN_LINE = re.compile(
    rf"[0-9ATJQKCDHSX?()<>\[\]\s.,;:=+–—_-]*|\W*(?:EMPTY|NONE)\W*|{LETTER_HEADS.pattern}"
    r"|\s*MINIMUM MOVES.*"
)
_DIGITS_IN_A_DEAL = 156
_LONGEST_NUMBER = 80
_FORMS = {
    Order.ROWS: message("52 cards, row by row"),
    Order.COLUMNS: message("52 cards, column by column"),
    Order.MINIMAL_KLONDIKE: message("52 cards, column by column, the stock from its end"),
}


def digits(source: Source) -> Reading | None:
    text = re.sub(r"[\s,;]", "", _unwrapped(source))
    if ROUNDED_DIGITS.search(text):
        raise MalformedDeal(
            message("A spreadsheet has rounded these digits. Keep them in it as text.")
        )
    if not re.fullmatch("[0-9]+", text):
        return None
    if len(text) == _DIGITS_IN_A_DEAL:
        return Reading(message("156 digits"), Position.opening(parse_deal(text)))
    forms = alternatives(f"{name}:N" for name in PROGRAMS)
    advice = message("A bare number could be any program’s. Write %(forms)s.", forms=forms)
    length = message("A deal in digits has 156 of them, not %(number)s.", number=len(text))
    raise MalformedDeal(sentences(advice if len(text) <= _LONGEST_NUMBER else "", length))


def by_shape(source: Source) -> Reading | None:
    """Lines of 7 down to 1 cards are rows, and lines of 1 to 7 are columns."""
    labels, rests = zip(*map(split_label, [*source.lines, ""]), strict=True)
    kept = [rest for rest in rests if rest.strip() and not LETTER_HEADS.fullmatch(rest)]
    order = order_by_shape([len(cards_in(rest)) for rest in kept])
    text = " ".join(kept).replace("+", " ")
    names_columns = any(label.isdigit() or (label and order is Order.COLUMNS) for label in labels)
    if (
        order is None
        or names_columns
        or {"waste", "foundations"} & {*labels}
        or _MARKS.search(text)
    ):
        return None
    return Reading(_FORMS[order], Position.opening(in_dealing_order(parse_deal(text), order)))


def position(source: Source) -> Reading | None:
    lines, text = source.lines, "\n".join(source.lines)
    lengths = [len(cards_in(line)) for line in lines if line.strip()]
    has_marks = any(split_label(line)[0] for line in lines) or _MARKS.search(text)
    if not has_marks and not len(COLUMNS) <= len(lengths) <= len(PILES):
        return None
    try:
        found = parse_position(text, source.defaults.draw, source.defaults.passes)
    except MalformedPosition:
        if not has_marks and is_evenly_wrapped(lengths):
            return None
        if not has_marks and lengths[len(COLUMNS) :] == [TALON_SIZE]:
            raise MalformedDeal(
                message(
                    "A deal’s columns have 1 to 7 cards, and its rows 7 to 1. "
                    "These have %(numbers)s.",
                    numbers=series(map(str, lengths[: len(COLUMNS)])),
                )
            ) from None
        if len(lengths) < len(COLUMNS) and "?" in text:
            raise MalformedPosition(
                message("Cards with ?? are a position, which needs a line for each pile.")
            ) from None
        raise
    return Reading(message("A position"), *found)


def bare_cards(source: Source) -> Reading:
    order = source.defaults.order
    deal = in_dealing_order(parse_deal(_unwrapped(source)), order)
    return Reading(_FORMS[order], Position.opening(deal), is_order_open=True)


def unknown_layout(source: Source) -> None:
    """One line with a stray sign is a slip. Several are another program's way to write."""
    lines = (part for line in source.lines for part in line.split("/"))
    rests = (plain_spelling(split_label(line)[1]) for line in lines)
    if sum(not _KNOWN_LINE.fullmatch(rest) for rest in rests) > 1:
        raise MalformedDeal(
            message(
                "This board’s layout is not known. Write a line for each column, from its "
                "deepest card, and then one for the stock."
            )
        )


def _unwrapped(source: Source) -> str:
    """Without a name before a colon, the brackets of a list, or a spreadsheet's sign for text."""
    text = re.sub(r"^\s*[^\W\d][^:\n]{0,40}:", "", "\n".join(source.lines))
    return re.sub(r"(?s)^\[(.*)\],?$|^=", r"\1", text.strip().removesuffix("."))
