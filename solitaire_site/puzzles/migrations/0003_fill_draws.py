from typing import Any

from django.db import migrations


def fill(apps: Any, _: Any) -> None:
    """A day that is stored had five puzzles for everybody, so both draws keep those."""
    stored, daily = (apps.get_model("puzzles", name) for name in ("StoredPuzzle", "DailyPuzzle"))
    stored.objects.filter(cards__contains="Draw: 1").update(draw=1)
    places = daily.objects.values("day", "place", "puzzle_id")
    daily.objects.bulk_create([daily(draw=1, **place) for place in places])


def keep_one_draw(apps: Any, _: Any) -> None:
    apps.get_model("puzzles", "DailyPuzzle").objects.filter(draw=1).delete()


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0002_draws")]

    operations = [migrations.RunPython(fill, keep_one_draw)]
