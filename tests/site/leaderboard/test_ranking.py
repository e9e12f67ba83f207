import random
from collections import Counter
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Options
from solitaire_site.leaderboard import ranking
from solitaire_site.leaderboard.histogram import histogram
from solitaire_site.leaderboard.models import Entry, Level, Result
from solitaire_site.leaderboard.ranking import (
    Period,
    daily_leaderboard,
    score_leaderboard,
    wins_leaderboard,
)
from tests.site.players.people import DAY, NOON, client_of, entered, new_player

pytestmark = pytest.mark.django_db

DAILY_BOARD = daily_leaderboard(DAY, Options())
SCORES = score_leaderboard(Period.ALL, NOON, Options())
WINS = wins_leaderboard(Period.ALL, NOON)


def listed(rows):
    return [(row.rank, row.entry.player.username, row.figure) for row in rows]


def assert_levels_match_entries():
    counted = Counter((entry.leaderboard, entry.level) for entry in Entry.objects.all())
    levels = Level.objects.exclude(players=0)
    assert {(row.leaderboard, row.level): row.players for row in levels} == counted


def test_a_daily_is_ranked_by_moves_and_then_by_time():
    for name, moves, ms in [("slow", 100, 900), ("long", 101, 100), ("quick", 100, 800)]:
        entered(new_player(name), moves_made=moves, ms=ms)
    assert listed(ranking.top(DAILY_BOARD)) == [
        (1, "quick", 100),
        (2, "slow", 100),
        (3, "long", 101),
    ]


def test_equal_scores_share_a_rank_and_only_a_players_best_is_listed():
    players = {name: new_player(name) for name in "abcd"}
    for name, score in [("a", 900), ("b", 700), ("c", 900), ("d", 100), ("b", 500), ("d", 950)]:
        entered(players[name], score=score, kind="random", day=None)
    assert listed(ranking.top(SCORES)) == [
        (1, "d", 950),
        (2, "a", 900),
        (2, "c", 900),
        (4, "b", 700),
    ]
    assert listed(ranking.top(WINS)) == [(1, "b", 2), (1, "d", 2), (3, "a", 1), (3, "c", 1)]


def test_scores_are_kept_apart_by_draw_and_rule_book(ada):
    entered(ada, draw=3, rules="classic")
    assert ranking.size(SCORES) == ranking.size(DAILY_BOARD) == 0
    assert ranking.size(score_leaderboard(Period.ALL, NOON, Options(3, "classic"))) == 1
    assert ranking.size(daily_leaderboard(DAY, Options(3))) == 0


def test_days_and_weeks_turn_at_midnight_utc(ada):
    monday = NOON.replace(day=8, hour=0)
    for moment in (monday - timedelta(seconds=1), monday, NOON):
        entered(ada, finished=moment, kind="random", day=None)
    assert [ranking.top(wins_leaderboard(period, NOON))[0].figure for period in Period] == [1, 2, 3]


def test_every_rank_and_neighbour_agrees_with_a_plain_sort():
    chance = random.Random(7)
    players = [new_player(f"p{number}") for number in range(30)]
    for _ in range(70):
        figures = {"moves_made": chance.randrange(100, 104), "ms": chance.randrange(3)}
        entered(chance.choice(players), score=chance.randrange(5), **figures)
    players.pop(3).delete()
    assert_levels_match_entries()
    results = list(Result.objects.order_by("id"))
    best = {}
    for result in sorted(results, key=lambda result: (result.moves_made, result.ms)):
        best.setdefault(result.player_id, len(best) + 1)
    wins = Counter(result.player_id for result in results)
    scores = {pk: max(r.score for r in results if r.player_id == pk) for pk in wins}
    for leaderboard, expected in [
        (DAILY_BOARD, best),
        (WINS, {pk: 1 + sum(n > wins[pk] for n in wins.values()) for pk in wins}),
        (SCORES, {pk: 1 + sum(n > scores[pk] for n in scores.values()) for pk in wins}),
    ]:
        rows = ranking.top(leaderboard, 10) + ranking.top(leaderboard, 100, skip=10)
        assert {row.entry.player_id: row.rank for row in rows} == expected
        for place, row in enumerate(rows):
            standing = ranking.standing(leaderboard, row.entry.player_id)
            assert (standing.mine, standing.rows) == (row, rows[max(0, place - 1) : place + 2])


def test_a_suspended_player_leaves_the_boards_and_returns_when_reinstated(ada):
    entered(ada, score=10)
    entered(ada, score=30, kind="random", day=None)
    entered(new_player("Bo"), score=20)
    before = set(Entry.objects.values_list("leaderboard", "key", "player", "result"))
    ada.is_suspended = True
    ada.save()
    assert listed(ranking.top(SCORES)) == [(1, "Bo", 20)]
    ada.is_suspended = False
    ada.save()
    assert set(Entry.objects.values_list("leaderboard", "key", "player", "result")) == before
    assert_levels_match_entries()


def test_staff_can_delete_a_result_and_the_boards_follow(ada):
    entered(ada, score=10)
    cheated = entered(ada, score=9000, kind="random", day=None)
    staff = client_of(new_player("Root", is_staff=True, is_superuser=True))
    assert b"Ada" in staff.get("/admin/leaderboard/result/?q=Ada").content
    staff.post(f"/admin/leaderboard/result/{cheated.pk}/delete/", {"post": "yes"})
    assert listed(ranking.top(SCORES) + ranking.top(WINS)) == [(1, "Ada", 10), (1, "Ada", 1)]
    assert_levels_match_entries()


@settings(max_examples=60)
@given(
    st.dictionaries(st.integers(76, 10_000), st.integers(1, 10**6), min_size=1),
    st.integers(85, 180),
)
def test_the_histogram_holds_everybody_and_splits_at_par(spread, par):
    drawn = histogram(spread, par, mine=max(spread))
    assert sum(bar.players for bar in drawn.bars) == drawn.players == sum(spread.values())
    assert drawn.under_par == sum(players for moves, players in spread.items() if moves < par)
    assert sum(bar.is_mine for bar in drawn.bars) == 1
    assert len(drawn.bars) <= 24
