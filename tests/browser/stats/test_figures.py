import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.stats.endgames import win
from tests.browser.stats.history import (
    STATS,
    daily,
    merge,
    open_with,
    put,
    record,
    set_clocks,
    stored,
    texts,
)
from tests.dailies import DEAL


def test_each_figure_is_derived_from_the_records(page):
    history = [
        record(score=3000, ms=200_000, moves=130, goals=["no-undo", "quick"]),
        daily("2026-03-01", score=2500, ms=250_000, moves=111, goals=["under-par"]),
        record(score=9000, ms=100_000, moves=90, assisted=True),
        record(result="abandoned", score=40, ms=5000, moves=4),
        record(draw=3, rules="classic", scoring="vegas", result="lost", score=-37),
        record(draw=3, rules="classic", scoring="vegas", result="lost", score=-2),
        record(draw=3, score=1000, ms=3_700_000),
        record(result="playing", scoring="vegas", score=-52),
        record(kind="practice", score=9999, goals=["quick"], assisted=True),
    ]
    open_with(page, STATS, history)
    assert texts(page, "#totals div") == [
        "Played 8 1 under way",
        "Wins 4",
        "Win rate 57% of 7 finished",
        "Average time 17:42 of 4 wins",
        "Average moves 113 of 4 wins",
        "Win streak 1 Longest 3",
        "Daily streak 0 Longest 1",
        "Bankroll −$91 3 Vegas games",
    ]
    assert texts(page, "#bests li") == [
        "Draw 1 · Standard Won 3 of 4 · 75% Score 3,000 Time 3:20 Moves 111",
        "Draw 3 · Classic · Vegas 2 games Score −$2",
        "Draw 3 · Standard Won 1 of 1 · 100% Score 1,000 Time 1:01:40 Moves 120",
    ]
    assert texts(page, ".goals-met dd:has(b)") == [
        "1 of 4 wins",
        "1 of 4 wins",
        "1 of 1 win with a par",
    ]
    assert page.get_attribute("#stars-earned", "aria-label") == "4 stars"
    # 150 + 150 + 50 + 150 XP. Level 1 took 200, and level 2 takes 400.
    assert texts(page, "#level, #points-left") == ["2", "100 XP to level 3"]
    assert texts(page, "#next-reward") == ["Level 3 earns the Fireworks celebration"]
    assert "With hints" in texts(page, "#recent li")[5]


def test_one_win_with_hints_is_a_whole_win_and_is_called_so_once(page):
    open_with(page, STATS, [daily("2026-03-03", moves=100, assisted=True)])
    expect(page.locator("#months .mark.won")).to_have_count(1)
    words = page.inner_text("main").lower()
    assert (words.count("hints"), words.count("assisted")) == (1, 0)


@pytest.mark.parametrize(("is_helped", "best"), [(True, 115), (False, 112)])
def test_a_best_that_passes_over_a_win_with_hints_says_why(page, is_helped, best):
    open_with(page, STATS, [record(moves=115), record(moves=112, assisted=is_helped)])
    expect(page.locator("#bests")).to_contain_text(f"Moves{best}")
    expect(page.get_by_text("Only games without hints set a best.")).to_be_visible(
        visible=is_helped
    )


def test_the_drawings_say_the_same_in_words(page):
    history = [
        daily("2026-02-27", moves=126),
        daily("2026-03-01", moves=110),
        daily("2026-03-02", moves=120),
        daily("2026-03-03", moves=115, assisted=True),
        daily("2026-03-04", result="lost"),
    ]
    open_with(page, STATS, history)
    assert texts(page, "#year-heading, #months b") == ["Dailies of 2026", "February", "March"]
    name = "March 2026: 3 won, 1 under par, 1 played but not won"
    expect(page.get_by_role("link", name=name).locator(".under-par")).to_have_count(1)
    assert texts(page, "#chart-summary") == [
        "4 wins with a par: 2 under par. On average 2.3 under par."
    ]
    heights = page.locator("#chart circle").evaluate_all(
        "dots => dots.map(d => d.cy.baseVal.value)"
    )
    assert heights[0] < heights[2] < heights[3] < heights[1]
    page.click("#with-chart summary")
    assert texts(page, "#chart-rows tr")[-1] == "3 Mar 2026 5 under par 115 moves, with hints"
    page.check("#by-month")
    assert texts(page, "#chart-rows tr") == [
        "Feb 2026 6 over par 1 win",
        "Mar 2026 5 under par 3 wins, 1 with hints",
    ]


def test_a_game_has_one_record_and_an_untouched_deal_has_none(page):
    table = Table.dealt(page, DEAL).send("restart")
    assert stored(page) == []
    table.send("draw", "undo").send("restart")
    win(page)
    page.reload()
    expect(page.locator("#result h2")).to_contain_text("Your first win")
    assert [game["result"] for game in stored(page)] == ["abandoned", "won"]
    open_with(page, STATS)
    assert texts(page, "#played, #wins, #rate") == ["2", "1", "50%"]


def test_the_result_card_shows_new_bests_streaks_and_level(page, server_clock):
    set_clocks(page, server_clock, "2026-03-02T12:00Z")
    page.goto("/robots.txt")
    merge(page, [daily("2026-03-01", score=99_000, moves=101)])
    win(page, "2026-03-02")
    page.click("#sheet summary")
    expect(page.locator("#result .prize")).to_have_text("New card back: Tartan")
    news = ["New best time", "Fewest moves yet", "2 wins in a row", "2 days in a row"]
    for each in [*news, "Level 2 reached", "+200 XP"]:
        expect(page.locator("#result").get_by_text(each)).to_be_visible()


def test_a_game_in_one_tab_shows_in_another_and_neither_loses_a_record(page):
    open_with(page, STATS)
    expect(page.locator("#nothing-yet")).to_be_visible()
    other = open_with(page.context.new_page(), STATS)
    game = record(revision=50)
    merge(other, [game, record()])
    expect(page.locator("#wins")).to_have_text("2")
    put(page, record())
    put(page, game | {"revision": 1, "result": "playing"})
    expect(other.locator("#wins")).to_have_text("3")


def test_a_vegas_game_that_made_money_is_not_called_lost(page):
    games = [record(scoring="vegas", result="lost", score=score) for score in (3, -2)]
    open_with(page, STATS, games)
    assert sorted(texts(page, ".result-lost")) == ["In profit", "Lost"]
