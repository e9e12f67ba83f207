"""The stored puzzles: the first ones, the five of a day in each draw, and those near a level."""

import json
from collections import Counter
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Count, F, Max, QuerySet
from django.db.models.functions import Abs

from solitaire_site.puzzles.models import DailyPuzzle, StoredPuzzle
from solver.puzzles.miner import Found
from solver.puzzles.themes import EASY_LEVEL

IN_A_DAY = 5
EASY = "easy"  # asked for in place of a theme
MOST_OF_A_THEME = 0.4  # of a day, and of a draw's puzzles

# Lines of `mine_puzzles --json`. New ones go at the end, where `store_first` looks.
_FIRST = Path(__file__).with_name("first.jsonl")
_MOST_EASY = 6  # of each theme in each draw
_CHOSEN_AMONG = 60
_OF_A_THEME_IN_A_DAY = int(MOST_OF_A_THEME * IN_A_DAY)


@cache
def first_puzzles() -> list[dict[str, Any]]:
    return [json.loads(line) for line in _FIRST.read_text(encoding="utf-8").splitlines()]


def store_first() -> None:
    """So a new site has puzzles at once, and an older one gets those that were added since."""
    if not StoredPuzzle.objects.filter(code=first_puzzles()[-1]["code"]).exists():
        puzzles = [StoredPuzzle(**fields) for fields in first_puzzles()]
        StoredPuzzle.objects.bulk_create(puzzles, ignore_conflicts=True)


def store(found: Found) -> StoredPuzzle | None:
    """None if the site has it, or has enough of its kind."""
    new = StoredPuzzle.of(found)
    easy = StoredPuzzle.objects.filter(draw=new.draw, theme=new.theme, level=EASY_LEVEL)
    if found.level == EASY_LEVEL and easy.count() >= _MOST_EASY:
        return None
    if not has_room(themes_in(new.draw), found.theme):
        return None
    return new if StoredPuzzle.objects.get_or_create(new.as_dict(), code=new.code)[1] else None


def themes_in(draw: int) -> Counter[str]:
    rows = StoredPuzzle.objects.filter(draw=draw).values_list("theme").annotate(Count("pk"))
    return Counter(dict(rows))


def has_room(themes: Counter[str], theme: str) -> bool:
    """For one more of `theme` among these. Fewer than a day's puzzles are judged as a day's."""
    return (themes[theme] + 1) / max(themes.total() + 1, IN_A_DAY) <= MOST_OF_A_THEME


def five_for(day: date, draw: int) -> list[StoredPuzzle]:
    """Chosen at the first visit, and the same ever after. The easiest comes first."""
    chosen = DailyPuzzle.objects.filter(day=day, draw=draw).select_related("puzzle")
    if places := list(chosen.order_by("place")):
        return [place.puzzle for place in places]
    store_first()
    five = sorted(_varied(_freshest(draw)), key=lambda puzzle: puzzle.level)
    try:
        with transaction.atomic():
            DailyPuzzle.objects.bulk_create(
                DailyPuzzle(day=day, draw=draw, place=place, puzzle=one)
                for place, one in enumerate(five)
            )
    except IntegrityError:
        return [place.puzzle for place in chosen.order_by("place")]
    return five


def unused(draw: int) -> QuerySet[StoredPuzzle]:
    return _for_all().filter(draw=draw, days=None)


def near(level: int, theme: str, draw: int) -> QuerySet[StoredPuzzle]:
    """The nearest first. An empty theme is any. A theme that `draw` lacks comes from the other."""
    store_first()
    if theme == EASY:
        found = StoredPuzzle.objects.filter(level=EASY_LEVEL)
    else:
        # Whoever has a habit misses what a rule of thumb finds, so a theme has its easy ones too.
        found = StoredPuzzle.objects.filter(theme=theme) if theme else _for_all()
    found = found.filter(draw=draw) if found.filter(draw=draw).exists() else found
    return found.order_by(Abs(F("level") - level), "code")


def _for_all() -> QuerySet[StoredPuzzle]:
    return StoredPuzzle.objects.exclude(level=EASY_LEVEL)


def _freshest(draw: int) -> list[StoredPuzzle]:
    """Unused puzzles. If those cannot make a day, also the ones that were used longest ago."""
    dated = _for_all().filter(draw=draw).annotate(last_day=Max("days__day"))
    rows = dated.order_by(F("last_day").asc(nulls_first=True), "pk")
    keys, themes = list[int](), Counter[str]()
    for key, theme, last_day in rows.values_list("pk", "theme", "last_day"):
        makes_a_day = sum(min(n, _OF_A_THEME_IN_A_DAY) for n in themes.values()) >= IN_A_DAY
        if makes_a_day and (last_day or len(keys) >= _CHOSEN_AMONG):
            break
        if themes[theme] < (_OF_A_THEME_IN_A_DAY if last_day else MOST_OF_A_THEME * _CHOSEN_AMONG):
            keys.append(key)
            themes[theme] += 1
    return list(StoredPuzzle.objects.filter(pk__in=keys).order_by("level", "pk"))


def _varied(by_level: list[StoredPuzzle]) -> list[StoredPuzzle]:
    """One from each fifth of the levels, as far as the limit on a theme allows.

    Of those, it takes a theme that is new to the day, and then the one with the most in store.
    """
    five, in_store = list[StoredPuzzle](), Counter(puzzle.theme for puzzle in by_level)
    for part in range(IN_A_DAY):
        themes = Counter(puzzle.theme for puzzle in five)
        fifths = (at * IN_A_DAY // len(by_level) for at in range(len(by_level)))
        costs = {
            one: (abs(fifth - part), themes[one.theme], -in_store[one.theme])
            for one, fifth in zip(by_level, fifths, strict=True)
            if one not in five and has_room(themes, one.theme)
        }
        five.append(min(costs, key=costs.__getitem__))
    return five
