import json
from collections import Counter
from functools import cache
from itertools import count, cycle

import pytest
from django.core.management import call_command

from game.variants import DRAWS
from solitaire_site.common import limits
from solitaire_site.hosting.management.commands import mine_puzzles
from solitaire_site.puzzles import background_miner, catalogue
from solitaire_site.puzzles.models import StoredPuzzle
from solver.coach.habits import Habit
from solver.puzzles.miner import LEADS, Found, lead_of, mine
from solver.puzzles.themes import EASY_LEVEL
from tests.solver.coach.every_order import prove

FIRST = [StoredPuzzle(**fields) for fields in catalogue.first_puzzles()]


@cache
def lucky_seed(draw=None):
    """Its game has a puzzle that a new site has room for."""
    return next(
        seed
        for seed in count()
        if (found := mine(seed, draw)) and found.level > EASY_LEVEL and found.theme != "draws"
    )


@pytest.mark.slow
def test_each_of_the_first_puzzles_has_a_clear_lead_and_a_reason_for_every_choice():
    for stored in FIRST:
        puzzle = stored.puzzle
        assert puzzle.right[-1].chance - puzzle.wrong[0].chance >= LEADS[stored.draw]
        assert stored.draw == puzzle.position.draw
        assert all(option.why for option in puzzle.options)
        assert puzzle.plan[: len(puzzle.options[0].line)] == puzzle.options[0].line
        puzzle.position.play_line(puzzle.plan)


@pytest.mark.slow
def test_whatever_the_first_puzzles_say_cannot_be_done_is_proved_over_every_order():
    proved = Counter()
    for puzzle in (stored.puzzle for stored in FIRST):
        for line, _, why in puzzle.options:
            proved += prove(why, puzzle.position, puzzle.seen, line)
    assert proved.total() > len(FIRST)


@pytest.mark.parametrize(
    ("code", "why"),
    [
        # That move is what brings up the King of diamonds.
        (
            "107f7ed55ab9b",
            "No card at hand needs the 4 of diamonds there yet, and taking it shifts the draws.",
        ),
        # The Jack of hearts does come up, in another order than the best line's.
        (
            "1ad020130cfd4",
            "The King of diamonds is then stuck on 5 hidden cards, unless a new card helps.",
        ),
    ],
)
def test_a_card_that_comes_up_in_another_order_is_not_said_to_be_lost(code, why):
    assert next(one for one in FIRST if one.code == code).puzzle.options[-1].why == why


def test_a_puzzle_holds_with_other_dice_and_its_reverse_does_not():
    puzzle = mine(lucky_seed()).puzzle
    assert lead_of(puzzle, 2, dice=7) >= LEADS[puzzle.position.draw]
    best, *_, worst = puzzle.options
    reverse = (worst._replace(chance=1), best._replace(chance=0))
    assert lead_of(puzzle._replace(options=reverse), 1, dice=7) < 0


@pytest.mark.django_db
def test_a_puzzle_is_stored_once_and_easy_ones_only_while_there_are_few():
    catalogue.store_first()
    found = mine(lucky_seed())
    assert catalogue.store(found).puzzle.position == found.puzzle.position
    assert catalogue.store(found) is None
    removed = [one for one in FIRST if one.draw == 3][:10]
    StoredPuzzle.objects.filter(code__in=[one.code for one in removed]).delete()
    easy = [Found(one.puzzle, Habit.GIVING_UP, EASY_LEVEL) for one in removed]
    assert sum(bool(catalogue.store(one)) for one in easy) == 6


def stream_of_one_theme_in_two():
    themes = cycle([Habit.DRAWS, Habit.KINGS, Habit.DRAWS, Habit.TWINS, Habit.DRAWS, Habit.DIGGING])
    in_draw_3 = [one for one in FIRST if one.draw == 3][:40]
    return [Found(one.puzzle, theme, 1000) for one, theme in zip(in_draw_3, themes, strict=False)]


@pytest.mark.django_db
def test_no_theme_is_over_two_fifths_of_what_is_kept():
    kept = Counter(one.theme for one in map(catalogue.store, stream_of_one_theme_in_two()) if one)
    assert 0.3 < kept[Habit.DRAWS] / kept.total() <= 0.4
    for draw in DRAWS:
        shipped = Counter(one.theme for one in FIRST if one.draw == draw)
        assert max(shipped.values()) <= 0.4 * shipped.total()


@pytest.mark.django_db(transaction=True)
def test_no_theme_is_over_two_fifths_of_a_run_although_the_site_has_room(capsys, monkeypatch):
    found = iter(stream_of_one_theme_in_two())
    monkeypatch.setattr(mine_puzzles, "mine", lambda *_, **__: next(found))
    monkeypatch.setattr(catalogue, "store", StoredPuzzle.of)
    call_command("mine_puzzles", "--count", "20", "--jobs", "1", "--json")
    themes = Counter(json.loads(line)["theme"] for line in capsys.readouterr().out.splitlines())
    assert (themes.total(), themes["draws"]) == (20, 8)


@pytest.mark.django_db(transaction=True)
def test_the_command_stores_and_prints_as_many_as_it_is_asked_for(capsys, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: lucky_seed(1))
    call_command("mine_puzzles", "--count", "1", "--draw", "1", "--jobs", "1", "--json")
    printed = json.loads(capsys.readouterr().out)
    assert StoredPuzzle.objects.get(code=printed["code"]).as_dict() == printed
    assert (StoredPuzzle.objects.count(), printed["draw"]) == (len(FIRST) + 1, 1)


@pytest.mark.django_db(transaction=True)
def test_a_site_that_runs_short_mines_more_by_itself_but_not_at_each_request(monkeypatch):
    monkeypatch.setattr(limits, "REFILL_GAMES", 1)
    monkeypatch.setattr("secrets.randbits", lambda _: lucky_seed(1))
    background_miner.refill(1).join()
    assert [stored.draw for stored in StoredPuzzle.objects.all()] == [1]
    assert background_miner.refill(1) is None
