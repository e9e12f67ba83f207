"""Files of deals with other solvers' answers: tab-separated, with a header."""

import csv
from pathlib import Path

from game import Position, parse_deal

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "deals"


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def table_of(row):
    return int(row["draw"]), int(row["passes"]) if row.get("passes") else None


def opening_of(row):
    return Position.opening(parse_deal(row["deal"]), *table_of(row))
