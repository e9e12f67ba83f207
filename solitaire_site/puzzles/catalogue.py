"""The stored puzzles: the first ones, the five of a day, and those near a level."""

import json
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Abs

from solitaire_site.puzzles.models import DailyPuzzle, StoredPuzzle
from solver.puzzles.miner import Found
from solver.puzzles.themes import EASY_LEVEL, Theme

IN_A_DAY = 5
EASY = "easy"  # asked for in place of a theme

# Lines of `mine_puzzles --json`. The first of each theme is its example.
_FIRST = Path(__file__).with_name("first.jsonl")
_MOST_EASY = 12
_MOST_ON_DRAWS = 0.6  # of all. They are the easiest to find.
_CHOSEN_AMONG = 60


@cache
def first_puzzles() -> list[dict[str, Any]]:
    return [json.loads(line) for line in _FIRST.read_text(encoding="utf-8").splitlines()]


def examples() -> dict[str, StoredPuzzle]:
    return {fields["theme"]: StoredPuzzle(**fields) for fields in reversed(first_puzzles())}


def store_first() -> None:
    """So a new site has puzzles at once."""
    if not StoredPuzzle.objects.filter(code=first_puzzles()[-1]["code"]).exists():
        puzzles = [StoredPuzzle(**fields) for fields in first_puzzles()]
        StoredPuzzle.objects.bulk_create(puzzles, ignore_conflicts=True)


def store(found: Found) -> StoredPuzzle | None:
    """None if the site has it, or has enough of its kind."""
    stored, new = StoredPuzzle.objects.all(), StoredPuzzle.of(found)
    if found.level == EASY_LEVEL:
        has_enough = stored.filter(level=EASY_LEVEL).count() >= _MOST_EASY
    else:
        on_draws = stored.filter(theme=Theme.DRAWS).count()
        has_enough = found.theme is Theme.DRAWS and on_draws > _MOST_ON_DRAWS * stored.count()
    if has_enough:
        return None
    return new if stored.get_or_create(new.as_dict(), code=new.code)[1] else None


def five_for(day: date) -> list[StoredPuzzle]:
    """Chosen at the first visit, and the same ever after. The easiest comes first."""
    chosen = DailyPuzzle.objects.filter(day=day).select_related("puzzle").order_by("place")
    if places := list(chosen):
        return [place.puzzle for place in places]
    store_first()
    fresh = list(unused().order_by("pk")[:_CHOSEN_AMONG])
    if len(fresh) < IN_A_DAY:
        fresh = list(_for_all().order_by("?")[:_CHOSEN_AMONG])
    five = sorted(_varied(fresh), key=lambda puzzle: puzzle.level)
    try:
        with transaction.atomic():
            DailyPuzzle.objects.bulk_create(
                DailyPuzzle(day=day, place=place, puzzle=one) for place, one in enumerate(five)
            )
    except IntegrityError:
        return [place.puzzle for place in chosen.all()]
    return five


def unused() -> QuerySet[StoredPuzzle]:
    return _for_all().filter(days=None)


def near(level: int, theme: str) -> QuerySet[StoredPuzzle]:
    """The nearest first. An empty theme is any."""
    store_first()
    found = StoredPuzzle.objects.filter(level=EASY_LEVEL) if theme == EASY else _for_all()
    found = found.filter(theme=theme) if theme in list(Theme) else found
    return found.order_by(Abs(F("level") - level), "code")


def _for_all() -> QuerySet[StoredPuzzle]:
    shown = [example.code for example in examples().values()]
    return StoredPuzzle.objects.exclude(level=EASY_LEVEL).exclude(code__in=shown)


def _varied(puzzles: Iterable[StoredPuzzle]) -> list[StoredPuzzle]:
    """One from each fifth of the levels, of a theme not yet chosen where that can be."""
    ordered, five = sorted(puzzles, key=lambda puzzle: puzzle.level), list[StoredPuzzle]()
    for part in range(IN_A_DAY):
        among = ordered[part * len(ordered) // IN_A_DAY : (part + 1) * len(ordered) // IN_A_DAY]
        five.append(min(among, key=lambda one: [p.theme for p in five].count(one.theme)))
    return five
