"""Files of deals with other solvers' answers: tab-separated, with a header."""

import csv
from pathlib import Path

from game import Position, parse_deal

_WHOLE_SET = Path(__file__).resolve().parents[3] / "shared" / "deals"
SAMPLE = Path(__file__).with_name("peers")
FOLDER = _WHOLE_SET if _WHOLE_SET.is_dir() else SAMPLE


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def table_of(row):
    return int(row["draw"]), int(row["passes"]) if row.get("passes") else None


def opening_of(row):
    return Position.opening(parse_deal(row["deal"]), *table_of(row))
