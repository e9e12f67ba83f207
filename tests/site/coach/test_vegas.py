"""The coach at a Vegas table."""

import re

import pytest
from django.urls import reverse

from game import Game, Options
from game.scoring import vegas_dollars
from solitaire_site.play.speech import money
from solitaire_site.sharing.replays import read_replay
from solver.coach import Aim, autoplay, dollars, odds
from solver.coach.most_cards import cards_after, most_cards
from solver.coach.plays import simple_plays
from tests.site.coach.pages import sealed
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.tables import seeded_deal

CASINO = Options(1, scoring="vegas", passes=1)


@pytest.fixture(scope="module")
def lost():
    """A deal that cannot be won, but brings a dozen cards home."""
    games = (Game.start(seeded_deal(seed), CASINO) for seed in range(100))
    found = ((game, most_cards(game.position)) for game in games)
    return next(
        (game, most.cards) for game, most in found if most.is_proved and 12 <= most.cards < 30
    )


def test_hints_bring_home_all_that_was_promised_and_never_speak_of_winning(client, lost):
    game, most = lost
    table = TableClient.at(client, game).send("check")
    promise = f"{most} more cards can still go home, for a score of ${vegas_dollars(most)}."
    assert f"{promise} That is with a peek at the hidden cards." in table.data["said"]
    while move := table.send("hint").data.get("hint"):
        assert not re.search("win|won", table.data["said"])
        # The line that hints follow is no win in hand.
        assert "still win" not in table.send("check").data["said"]
        table.send(move)
    assert "No more cards can go home." in table.data["said"]
    assert table.game.score == vegas_dollars(most)


def test_the_odds_are_dollars(client, lost):
    game = lost[0].play("draw")
    expected = [money(dollars(one.chance)) for one in odds(game.position, game.seen, aim=Aim.CARDS)]
    html = TableClient.at(client, game).send("odds").html
    assert re.findall('data-chance="(.*?)"', html) == expected


def test_a_dead_end_is_told_what_the_coach_made(client, lost):
    def answer(game):
        return client.post(reverse("fair-result"), {"game": TableClient.at(client, game).sealed})

    game = lost[0]
    made = vegas_dollars(autoplay(game.deal, 1, 1, aim=Aim.CARDS).cards_home)
    while not game.ending:
        assert not answer(game).text
        position = game.position
        game = game.play("draw" if position.stock else simple_plays(position, game.seen)[0][0])
    assert game.can_go_on
    assert answer(game)["Coach-Dollars"] == str(made)
    assert money(made) in answer(game).text


def test_the_solution_of_a_deal_that_cannot_be_won_brings_the_most_cards_home(client):
    game = cases.vegas()
    address = client.post("/solitaire/solution", {"game": sealed(game, assisted=True)}).url
    line = read_replay(address.rpartition("/")[2]).line
    assert cards_after(game.positions[0], line) == most_cards(game.positions[0]).cards < 52
