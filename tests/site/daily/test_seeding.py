import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime
from io import StringIO
from itertools import islice

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

import solver
from game import Position, count_moves, format_deal, parse_deal, parse_line
from solitaire_site.daily import seeding
from solitaire_site.daily.candidates import candidates
from solitaire_site.daily.models import DailyDeal, DailyVariant, Salt
from solitaire_site.daily.weekday_grades import suited_to
from solver.coach import autoplay, grade
from tests.dailies import DEAL, store_daily
from tests.site.daily.conftest import solved

pytestmark = pytest.mark.django_db

DAY = date(2026, 10, 30)


def seed_daily(*arguments):
    output = StringIO()
    call_command("seed_daily", *arguments, stdout=output)
    return output.getvalue()


def test_a_salt_and_a_date_give_the_same_cards_on_every_python():
    assert format_deal(next(candidates(b"salt", DAY))) == (
        "KS4S8HTD7C7S5H8S3HAC4DTSKC3D5S6C9D6SQD7H5CJHADQH7DAH"
        "3C2H8C3S6D9STH8DJCJD2CQS2D9H9CJSTC4HAS2SQC5DKD4CKH6H"
    )


def test_each_salt_date_and_attempt_gives_other_cards():
    sources = [(b"salt", DAY), (b"pepper", DAY), (b"salt", date(2026, 10, 31))]
    assert len({deal for source in sources for deal in islice(candidates(*source), 3)}) == 9


def test_every_card_is_as_likely_to_come_first():
    firsts = Counter(deal[0] for deal in islice(candidates(b"salt", DAY), 1560))
    chi_squared = sum((count - 30) ** 2 / 30 for count in firsts.values())
    assert len(firsts) == 52
    assert chi_squared < 88  # the 99.9th percentile for 51 degrees of freedom


def test_the_salt_is_made_once():
    assert Salt.read() == Salt.read()
    assert len(Salt.read()) == 32


def test_seeded_days_have_winning_lines_and_a_par_that_can_be_beaten():
    lines = seed_daily("--start=2026-10-30", "--days=2", "--json").splitlines()
    days = [json.loads(line) for line in lines]
    assert [day["date"] for day in days] == ["2026-10-30", "2026-10-31"]
    assert days[0]["deal"] != days[1]["deal"]
    for day in days:
        assert list(day) == ["date", "deal", "tables"]
        assert [(t["draw"], t["passes"]) for t in day["tables"]] == [(1, None), (3, None), (3, 3)]
        for table in day["tables"]:
            assert list(table) == ["draw", "passes", "par", "par_line", "best", "best_line"]
            opening = Position.opening(parse_deal(day["deal"]), table["draw"], table["passes"])
            for name in ("par", "best"):
                line = parse_line(table[f"{name}_line"])
                assert opening.play_line(line).is_won
                assert count_moves(line) == table[name]
            assert 108 * table["best"] <= 100 * table["par"] <= 125 * table["best"]
    for stored in DailyVariant.objects.filter(passes=None):
        played = autoplay(stored.daily.deal, stored.draw, None)
        assert played.won
        assert stored.fair_moves == count_moves(played.line)
    assert set(DailyVariant.objects.values_list("grade", flat=True)) <= {"easy", "medium", "hard"}


def test_by_default_the_next_30_days_are_seeded(solved_days, server_clock):
    server_clock.set(datetime(2026, 10, 30, 12, tzinfo=UTC))
    assert "2026-10-30 to 2026-11-28: 30 new deals stored, 0 already there" in seed_daily()
    assert DailyDeal.objects.count() == 30


def test_stored_dates_are_skipped_but_still_printed(solved_days):
    store_daily(DAY)
    lines = seed_daily("--start=2026-10-29", "--days=3", "--json").splitlines()
    assert [json.loads(line)["date"][-2:] for line in lines] == ["29", "30", "31"]
    assert DAY not in solved_days


def test_a_candidate_that_does_not_qualify_is_passed_over(monkeypatch):
    asked = []

    def qualify(deal):
        asked.append(deal)
        return len(asked) == 2 and solved(DAY).variants

    monkeypatch.setattr(solver, "qualify", qualify)
    assert seeding.solve_day(b"salt", DAY).deal == asked[1] != asked[0]


def test_the_week_has_a_rhythm():
    def first_five(day):
        return list(islice(suited_to(day, candidates(b"salt", DAY)), 5))

    monday, friday, saturday = map(first_five, [date(2026, 10, 26), DAY, date(2026, 10, 31)])
    assert {grade(deal, 1, None) for deal in monday} == {"easy"}
    assert {grade(deal, 1, None) for deal in friday} == {"medium"}
    assert grade(saturday[0], 1, None) == "hard"


def test_a_deal_that_the_fair_player_did_not_win_is_never_stored():
    found = solved(DAY)
    with pytest.raises(seeding.Unverified, match=r"fair player does not win .* in draw 3"):
        seeding.store(found._replace(fair_lines=found.fair_lines | {3: found.fair_lines[3][:-1]}))


def test_a_solver_that_qualifies_nothing_is_reported(monkeypatch):
    monkeypatch.setattr(solver, "qualify", lambda deal: None)
    monkeypatch.setattr(seeding, "_MOST_CANDIDATES", 5)
    with pytest.raises(CommandError, match="None of 5 shuffles qualified"):
        seed_daily("--days=1")


def test_the_second_deal_for_a_date_is_dropped():
    store_daily(DAY)
    assert not seeding.store(solved(DAY))
    assert list(DailyVariant.objects.values_list("grade", flat=True)) == ["medium"] * 3


def test_a_stored_deal_cannot_be_saved_again():
    daily = store_daily(DAY)
    daily.cards = format_deal(DEAL[::-1])
    with pytest.raises(TypeError, match="never changes"):
        daily.save()
    assert DailyDeal.objects.get().deal == DEAL


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda t: [*t[:2], replace(t[2], best_line=t[2].best_line[:-1])], "does not win"),
        (lambda t: [replace(t[0], par_line=t[1].par_line), *t[1:]], "does not win"),
        (lambda t: [replace(t[0], par_line=t[0].best_line), *t[1:]], "out of range"),
        (lambda t: t[:2], "every variant"),
    ],
)
def test_an_unverified_deal_is_never_stored(spoil, cause):
    found = solved(DAY)
    with pytest.raises(seeding.Unverified, match=cause):
        seeding.store(found._replace(variants=tuple(spoil(found.variants))))
    assert not DailyDeal.objects.exists()


def test_an_interruption_leaves_no_deal_without_its_tables(solved_days, capsys):
    def interrupt_second_day(execute, sql, *rest):
        if sql.startswith('INSERT INTO "daily_dailytable"') and DailyVariant.objects.exists():
            raise KeyboardInterrupt
        return execute(sql, *rest)

    with connection.execute_wrapper(interrupt_second_day), pytest.raises(KeyboardInterrupt):
        seed_daily("--days=3")
    assert "Interrupted. 1 new deal stored" in capsys.readouterr().err
    assert (DailyDeal.objects.count(), DailyVariant.objects.count()) == (1, 3)
    assert "2 new deals stored, 1 already there" in seed_daily("--days=3")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--start=2025-12-31"], "too early"),
        (["--start=2026-02-30"], "no such date"),
        (["--start=tomorrow"], "not a date"),
        (["--start=9999-12-31", "--days=2"], "calendar ends"),
        (["--days=0"], "from 1 to"),
        (["--jobs=-1"], "from 1 to"),
    ],
)
def test_a_wrong_argument_is_refused_by_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        seed_daily(*arguments)
