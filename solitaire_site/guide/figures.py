"""The help page's tables. Each figure is asked of `game`, so that none can drift."""

from collections.abc import Callable
from typing import NamedTuple

from game import Challenge, Options, Rules, scoring
from game.messages import Message, in_context, message, plural
from game.variants import DRAWS
from solitaire_site.common.words import number

RULE_BOOKS = {
    # Translators: the name of a rule book. Keep it short.
    message("Standard"): Options(rules=Rules.STANDARD),
    **{
        message("Classic, draw %(draw)s", draw=draw): Options(draw, Rules.CLASSIC) for draw in DRAWS
    },
}
EXAMPLE_SECONDS = 300
_ANY = in_context("no limit on passes or undos", "Any")


class Row(NamedTuple):
    name: str
    cells: list[str | int]


def signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


def allowances() -> list[Row]:
    seconds = scoring.CLOCK_CHARGE_SECONDS
    return [
        # Translators: a noun: trips through the stock.
        _across_books(message("Passes"), lambda book: book.passes or _ANY),
        _across_books(message("Undos"), lambda book: book.undos or _ANY),
        _across_books(message("Combos"), lambda book: _yes_or_no(book.has_combos)),
        _across_books(
            plural("Points each %(count)s second", "Points each %(count)s seconds", seconds),
            lambda book: signed(scoring.clock_charge(book, seconds, 1000)),
        ),
        # Translators: heads a row that says when a game ends by itself.
        _across_books(message("Ends by itself"), lambda book: _when_it_ends(book.passes)),
    ]


def move_points() -> list[Row]:
    points = {
        message("A card to its foundation"): scoring.TO_FOUNDATION,
        message("A card from the waste to a column"): scoring.WASTE_TO_COLUMN,
        message("A hidden card turned over"): scoring.CARD_TURNED,
        message("A card back from its foundation"): scoring.TAKEN_BACK,
        **{_redeal_in(*book): amount for book, amount in scoring.REDEAL_POINTS.items()},
    }
    return [Row(name, [signed(amount)]) for name, amount in points.items()]


def bonuses() -> dict[str, int]:
    return {
        "example_minutes": EXAMPLE_SECONDS // 60,
        "standard": scoring.time_bonus(Options(rules=Rules.STANDARD), EXAMPLE_SECONDS),
        "classic": scoring.time_bonus(Options(rules=Rules.CLASSIC), EXAMPLE_SECONDS),
        "no_undo": scoring.no_undo_bonus(Options(), undos_used=0),
        "challenge": scoring.no_undo_bonus(Options(challenge=Challenge.NO_UNDO), undos_used=0),
    }


def vegas() -> dict[str, int]:
    return {
        "stake": -scoring.vegas_dollars(0),
        "per_card": scoring.VEGAS_PER_CARD,
        "cards_to_profit": next(home for home in range(53) if scoring.vegas_dollars(home) > 0),
        "win": scoring.vegas_dollars(52),
    }


def _across_books(name: str, cell: Callable[[Options], str | int]) -> Row:
    return Row(name, [cell(book) for book in RULE_BOOKS.values()])


def _yes_or_no(is_so: bool) -> str:
    return message("Yes") if is_so else message("No")


def _when_it_ends(passes: int | None) -> str:
    return message("When stuck") if passes else in_context("when a game ends by itself", "Never")


def _redeal_in(rules: Rules, draw: int) -> Message:
    if rules is Rules.CLASSIC:
        return message("A redeal in Classic, draw %(draw)s", draw=draw)
    return message("A redeal in Standard, draw %(draw)s", draw=draw)
