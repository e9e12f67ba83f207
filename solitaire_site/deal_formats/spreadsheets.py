"""A row of a spreadsheet: the cell that holds its deal, and the cells that name its rules."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game import GameError, MalformedDeal
from game.messages import message
from game.piles import TALON_SIZE
from game.variants import DRAWS
from solitaire_site.deal_formats.lines import Line, uncommented
from solitaire_site.deal_formats.reader import only_one, read, with_rules
from solitaire_site.deal_formats.shapes import cards_in
from solitaire_site.deal_formats.source import Defaults, Reading
from solitaire_site.deal_formats.stated_rules import Stated, agreed, rules_in

_SIGNS = "\t;,|"
_COLUMN = re.compile(
    r"\W*(?:(?P<draw>draw(?:\W?(?:count|size|mode|type))?|turn|cards? (?:per|a) draw)"
    r"|(?P<passes>(?:max\w*\W?)?pass(?:es)?(?:\W?limit)?)|(?P<redeals>redeals)"
    r"|(?P<deal>deal|cards|deck|game|link|url|position|board)s?"
    r"|(?P<perhaps_draw>.*(?:draw|turn|variant|mode|rule).*?))(?: ?\(.*)?\W*",
    re.IGNORECASE,
)
_NO_LIMIT = re.compile(r"none|no limit|inf\w*|[∞–—-]", re.IGNORECASE)


class Header(NamedTuple):
    sign: str
    columns: tuple[str, ...]  # by the names in _COLUMN; empty for any other

    def fits(self, line: Line) -> bool:
        return len(_cells(line.written, self.sign)) == len(self.columns)


def header_of(line: Line) -> Header | None:
    for sign in _SIGNS:
        names = [_COLUMN.fullmatch(cell.replace("_", " ")) for cell in _cells(line.text, sign)]
        if len(names) > 1 and any(name and name.lastgroup != "perhaps_draw" for name in names):
            return Header(sign, tuple((name and name.lastgroup) or "" for name in names))
    return None


def is_row(line: Line) -> bool:
    return any(len(_cells(line.text, sign)) > 1 for sign in _SIGNS)


def read_row(line: Line, header: Header | None, defaults: Defaults) -> Reading:
    """A line that may have cells. Other cells than the deal's and the rules' are labels."""
    if line.is_json or not is_row(line):
        return read(line.text, defaults)
    if header and len(_cells(line.written, header.sign)) > 1:
        return _from_cells(_cells(line.written, header.sign), header, defaults)
    # Commas also part cards, and the thousands of a number.
    if re.search(r"[:#] ?[0-9]{1,3},[0-9]{3}\b", line.text):
        return read(line.text, defaults)
    if not line.is_named:
        with suppress(GameError):
            return read(line.text, defaults)
    faults = []
    for sign in _SIGNS:
        if len(cells := _cells(line.written, sign)) > 1:
            try:
                return _from_cells(cells, None, defaults)
            except GameError as error:
                faults.append(error)
    if not faults or line.label or "/" in line.text[: line.text.find("//")]:
        return read(line.text, defaults)
    raise faults[0]


def _from_cells(cells: list[str], header: Header | None, defaults: Defaults) -> Reading:
    joined = _with_piles_joined([uncommented(cell).strip() for cell in cells])
    parts = [Line(0, cell) for cell in joined]
    deals = [part for part in parts if part.is_whole or part.text.count("/") > 5]
    deals = deals or [max(parts, key=lambda part: part.size)]
    stated = [rules_in(part.text) for part in parts if part not in deals]
    if header:
        aligned = cells if len(cells) == len(header.columns) else joined
        stated += _named_rules(aligned, header)
    rules = agreed(*stated)
    reading = with_rules(only_one([*_readings(deals, defaults._replace(**rules))]), rules, defaults)
    draw = reading.stated.get("draw", defaults.draw)
    others = {str(other) for other in DRAWS if other != draw} & {*joined[parts.index(deals[0]) :]}
    if others and not header and "draw" not in reading.stated:
        raise MalformedDeal(
            message(
                "Is the %(number)s in this row its draw? Put a header above the rows, such as "
                "“%(header)s”.",
                number=others.pop(),
                header="name,deal,draw",
            )
        )
    return reading


def _readings(deals: list[Line], defaults: Defaults) -> Iterator[Reading]:
    """A long cell beside a deal, such as its solution, is no fault."""
    faults = []
    for cell in deals:
        try:
            yield read(cell.text, defaults)
        except GameError as error:
            faults.append(error)
    if len(faults) == len(deals):
        raise faults[0]


def _named_rules(cells: list[str], header: Header) -> Iterator[Stated]:
    for column, cell in zip(header.columns, cells, strict=False):
        value = cell.partition(" #")[0].strip()
        if column == "perhaps_draw":
            column = "draw" if value in map(str, DRAWS) else ""
        if column in ("", "deal") or not value:
            continue
        count = "unlimited" if _NO_LIMIT.fullmatch(value) else value
        with suppress(ValueError):
            count = f"{float(count):g}"
        if not (stated := rules_in(value) or rules_in(f"{column} {count}")):
            raise MalformedDeal(
                message(
                    "The column “%(name)s” needs a number, not “%(text)s”.",
                    name=column,
                    text=value[:20],
                )
            )
        yield stated


def _cells(row: str, sign: str) -> list[str]:
    with suppress(csv.Error):
        return next(csv.reader([row], delimiter=sign, skipinitialspace=True))
    return [row]


def _with_piles_joined(cells: list[str]) -> list[str]:
    """A run of cells with a card or a pile each becomes one."""
    joined = []
    for is_pile, run in groupby(cells, _is_pile):
        neighbours = list(run)
        joined += [";".join(neighbours)] if is_pile else neighbours
    return joined


def _is_pile(cell: str) -> bool:
    count = len(cards_in(cell))
    return 0 < count <= TALON_SIZE and len(re.findall(r"\w", cell.replace("10", "T"))) <= 2 * count
