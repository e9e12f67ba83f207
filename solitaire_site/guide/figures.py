"""The help page's tables. Each figure is asked of `game`, so that none can drift."""

from collections.abc import Callable
from typing import NamedTuple

from game import Challenge, Options, Rules, scoring

RULE_BOOKS = {
    "Standard": Options(1, Rules.STANDARD),
    "Classic, draw 1": Options(1, Rules.CLASSIC),
    "Classic, draw 3": Options(3, Rules.CLASSIC),
}
EXAMPLE_SECONDS = 300


class Row(NamedTuple):
    name: str
    cells: list[str]


def signed(points: int) -> str:
    return f"{points:+,}".replace("-", "−") if points else "0"


def allowances() -> list[Row]:
    return [
        _across_books("Passes", lambda book: str(book.passes or "Any")),
        _across_books("Undos", lambda book: str(book.undos or "Any")),
        _across_books("Combos", lambda book: "Yes" if book.has_combos else "No"),
        _across_books(
            f"Points each {scoring.CLOCK_CHARGE_SECONDS} seconds",
            lambda book: signed(scoring.clock_charge(book, scoring.CLOCK_CHARGE_SECONDS, 1000)),
        ),
        _across_books("Ends by itself", lambda book: "When stuck" if book.passes else "Never"),
    ]


def move_points() -> list[Row]:
    points = {
        "A card to its foundation": scoring.TO_FOUNDATION,
        "A card from the waste to a column": scoring.WASTE_TO_COLUMN,
        "A hidden card turned over": scoring.CARD_TURNED,
        "A card back from its foundation": scoring.TAKEN_BACK,
        **{
            f"A redeal in {rules.title()}, draw {draw}": amount
            for (rules, draw), amount in scoring.REDEAL_POINTS.items()
        },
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


def _across_books(name: str, cell: Callable[[Options], str]) -> Row:
    return Row(name, [cell(book) for book in RULE_BOOKS.values()])
