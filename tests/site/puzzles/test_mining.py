import json
from collections import Counter

import pytest
from django.core.management import call_command

from solitaire_site.common import limits
from solitaire_site.puzzles import background_miner, catalogue
from solitaire_site.puzzles.models import StoredPuzzle
from solver.puzzles.miner import LEAD, holds, mine
from solver.puzzles.themes import EASY_LEVEL
from tests.solver.coach.every_order import prove

FIRST = [StoredPuzzle(**fields) for fields in catalogue.first_puzzles()]
SEED = 42  # its game has a puzzle


def test_each_of_the_first_puzzles_has_a_clear_lead_and_a_reason_for_every_choice():
    for stored in FIRST:
        puzzle = stored.puzzle
        assert puzzle.right[-1].chance - puzzle.wrong[0].chance >= LEAD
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
    puzzle = mine(SEED).puzzle
    assert holds(puzzle, 2, dice=7)
    best, *_, worst = puzzle.options
    reverse = (worst._replace(chance=1), best._replace(chance=0))
    assert not holds(puzzle._replace(options=reverse), 1, dice=7)


@pytest.mark.django_db
def test_a_puzzle_is_stored_once_and_easy_ones_only_while_there_are_few():
    catalogue.store_first()
    found = mine(SEED)
    assert catalogue.store(found).puzzle.position == found.puzzle.position
    assert catalogue.store(found) is None
    easy = [found._replace(puzzle=one.puzzle, level=EASY_LEVEL) for one in FIRST[:20]]
    StoredPuzzle.objects.all().delete()
    assert sum(bool(catalogue.store(one)) for one in easy) == 12


@pytest.mark.django_db(transaction=True)
def test_the_command_stores_and_prints_as_many_as_it_is_asked_for(capsys, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: SEED)
    call_command("mine_puzzles", "--count", "1", "--jobs", "1", "--json")
    printed = json.loads(capsys.readouterr().out)
    assert StoredPuzzle.objects.get(code=printed["code"]).as_dict() == printed
    assert StoredPuzzle.objects.count() == len(FIRST) + 1


@pytest.mark.django_db(transaction=True)
def test_a_site_that_runs_short_mines_more_by_itself_but_not_at_each_request(monkeypatch):
    monkeypatch.setattr(limits, "REFILL_GAMES", 1)
    monkeypatch.setattr("secrets.randbits", lambda _: SEED)
    background_miner.refill().join()
    assert StoredPuzzle.objects.count() == 1
    assert background_miner.refill() is None
