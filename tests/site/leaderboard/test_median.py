from collections import Counter
from statistics import median

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from solitaire_site.leaderboard.histogram import histogram
from tests.site.players.people import DAY, entered, new_player
from tests.site.players.reading import assert_says

BOARD = f"/solitaire/leaderboard?board=daily&day={DAY}"


@given(st.lists(st.integers(76, 90) | st.integers(76, 10_000), min_size=1))
def test_the_median_is_that_of_all_the_games(games):
    assert histogram(Counter(games), par=114).median == median(games)


@pytest.mark.parametrize(
    ("games", "english", "abroad"),
    [
        ([120, 135], "127.5", "127,5"),
        ([120, 130], "125", "125"),
        ([99, 120, 400], "120", "120"),
    ],
)
def test_the_page_gives_the_median(client, daily, pseudo_language, games, english, abroad):
    for name, moves in zip("ЖЯЮ", games, strict=False):
        entered(new_player(name), moves_made=moves)
    assert f"The median is {english} moves." in client.get(BOARD).text
    page = Client(HTTP_ACCEPT_LANGUAGE=pseudo_language).get(BOARD)
    assert_says(page, f"The median is {abroad} moves.")
