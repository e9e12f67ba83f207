"""The day, the week, champions and records, as the group's page shows them."""

import html
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from solitaire_site.groups import words
from solitaire_site.groups.marks import Outcome
from solitaire_site.groups.models import Group
from tests.site.groups.family import Visitor, give_marks, helped, lost, member_of, text_of, won
from tests.site.players.reading import assert_says

MONDAY = date(2026, 6, 8)
WEEK = {
    "Ada": [won(100), won(110), won(120), won(120), lost(9), won(130), won(130)],
    "Bob": [won(100), won(105), None, helped(90), lost(30), None, None],
    "Cy": [won(100, 199), lost(5), lost(5), lost(40), lost(30), lost(5), lost(5)],
}


@pytest.fixture
def ada():
    return Visitor()


@pytest.fixture
def kitchen(db, ada, server_clock):
    """On the Sunday of a week that three have played, and Di has not."""
    server_clock.set(datetime(2026, 6, 8, 12, tzinfo=UTC))
    group = ada.make()
    for nickname in ("Bob", "Cy", "Di"):
        Visitor().join(group, nickname)
    for nickname, marks in WEEK.items():
        give_marks(group, nickname, MONDAY, marks)
    server_clock.skip(6 * 24 * 3600)
    return group


def test_a_day_is_in_the_leaderboards_order_then_help_then_losses(ada, kitchen):
    def rows(days):
        return ada.rows(kitchen, query=f"?day={MONDAY + timedelta(days)}")

    assert rows(0) == [
        "1 Cy 100 moves in 3:19",
        "2 Ada You 100 moves in 3:20",
        "2 Bob 100 moves in 3:20",
    ]
    assert rows(3) == [
        "1 Ada You 120 moves in 3:20",
        "2 Bob 90 moves in 3:20 With help",
        "3 Cy 40 cards home",
    ]
    assert rows(4) == ["1 Bob 30 cards home", "1 Cy 30 cards home", "3 Ada You 9 cards home"]
    assert "Still to play: Bob and Di" in text_of(ada.get(kitchen.get_absolute_url()).text)


def test_a_week_counts_the_best_five_days(ada, kitchen):
    assert ada.rows(kitchen, "week") == [
        "1 Ada 3 3 4 4 1 4 4 19",
        "2 Bob 3 4 2 1 10",
        "3 Cy 4 1 1 1 1 1 1 8",
    ]


def test_a_champion_is_named_once_the_week_is_over_everywhere(ada, kitchen, server_clock):
    server_clock.skip(23 * 3600)
    assert ada.rows(kitchen, "champions") == ada.rows(kitchen, "week") == []
    server_clock.skip(3600)
    for nickname in ("Bob", "Di"):
        give_marks(kitchen, nickname, MONDAY + timedelta(15), [lost(1)])
    server_clock.skip(14 * 24 * 3600)
    assert ada.rows(kitchen, "champions") == [
        "Bob and Di Week of 22 June 1 point",
        "Ada Week of 8 June 19 points",
    ]


def test_each_pair_has_a_record_of_the_days_that_both_finished(ada, kitchen):
    give_marks(kitchen, "Bob", MONDAY + timedelta(6), [lost(3, Outcome.UNFINISHED)])
    assert ada.rows(kitchen, "records") == ["Cy 5 0 2", "Bob 1 1 2", "Di 0 0 0"]
    bobs = f"?member={member_of(kitchen, 'Bob').pk}"
    assert ada.rows(kitchen, "records", bobs) == ["Ada 2 1 1", "Cy 2 1 1", "Di 0 0 0"]


def test_a_removed_member_leaves_every_standing(ada, kitchen):
    ada.change(kitchen, "remove", "Cy")
    assert ada.rows(kitchen, "week") == ["1 Ada 4 3 4 4 1 4 4 20", "2 Bob 4 4 2 1 11"]
    assert ada.rows(kitchen, "records") == ["Bob 1 1 2", "Di 0 0 0"]


def test_today_is_the_readers_own_date(ada, kitchen):
    ada.client.cookies["zone"] = "Pacific/Kiritimati"
    assert ada.rows(kitchen) == []
    assert "/solitaire/2026-06-15?draw=1" in ada.get(kitchen.get_absolute_url()).text


def test_the_day_and_the_week_are_shared_as_text(ada, kitchen):
    page = ada.get(kitchen.get_absolute_url()).text
    assert [html.unescape(text) for text in re.findall('data-shares="([^"]+)"', page)] == [
        "The Kitchen · Solitaire #165\n1. Ada: 130 moves in 3:20\n2. Cy: 5 cards home",
        "The Kitchen · Week of 8 June\n1. Ada: 19 points\n2. Bob: 10 points\n3. Cy: 8 points",
    ]


def test_every_standing_is_translated(ada, kitchen, server_clock, pseudo_language):
    server_clock.skip(40 * 24 * 3600)
    url = f"{kitchen.get_absolute_url()}?day={MONDAY + timedelta(3)}"
    page = ada.get(url, headers={"Accept-Language": pseudo_language})
    assert_says(page, "Past champions", "The Kitchen", *WEEK, "Di")


def test_a_larger_group_takes_no_more_queries_and_shows_the_reader(ada, kitchen):
    def queries():
        with CaptureQueriesContext(connection) as made:
            ada.rows(kitchen)
        return len(made)

    few = queries()
    for number in range(12):
        kitchen.members.create(nickname=f"M{number}", name_key=number, joined=MONDAY)
        give_marks(kitchen, f"M{number}", MONDAY, [won(90 + number)] * 7)
    assert queries() == few == 2
    assert [row.split()[0] for row in ada.rows(kitchen)] == [*map(str, range(1, 11)), "13"]
    assert len(ada.rows(kitchen, query="?all=day")) == 14


@pytest.mark.parametrize(
    ("name", "place", "line"),
    [
        ("The Kitchen", 2, "2nd of 99 in The Kitchen"),
        ("The Smith Family", 21, "21st of 99 · The Smith Family"),
        ("All of us at work", 13, "13th of 99 · All of us…"),
    ],
)
def test_the_result_cards_line_has_six_words_at_most(name, place, line):
    assert words.standing_line(Group(name=name), place, 99) == line
