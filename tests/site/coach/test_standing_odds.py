from datetime import UTC, date, datetime

import pytest

from game import Game, parse_line
from solitaire_site.common import limits
from solitaire_site.players.models import Player
from tests.dailies import DEAL, store_daily
from tests.site.coach.pages import offered
from tests.site.table_client import TableClient
from tests.solver.coach import cases

ODDS = 'data-topic="odds"'


def test_the_odds_come_with_the_move_and_make_the_game_assisted(client):
    table = TableClient.at(client, Game.start(DEAL)).send("draw watch:draw")
    assert ODDS in table.html
    assert "assisted" in table.data
    assert table.data["said"].count("%") == 1


@pytest.mark.parametrize("action", ["pause", "give-up"])
def test_where_there_are_no_odds_nothing_is_refused_or_marked(client, action):
    table = TableClient.at(client, Game.start(DEAL)).send(f"draw {action} watch:{action}")
    assert not {"refused", "assisted"} & set(table.data)


def test_a_busy_coach_leaves_the_move_alone(client, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_QUEUE", 0)
    table = TableClient.at(client, Game.start(DEAL)).send("draw watch:draw")
    assert (table.game.moves, "refused" in table.data, ODDS in table.html) == (1, False, False)


def test_they_give_way_to_a_hint_and_to_being_stuck(client):
    table = TableClient.at(client, Game.start(DEAL), play=parse_line("draw draw"))
    for action in ("hint", "look", "draw"):
        assert 'data-topic="hint"' in table.send(f"{action} watch:{action}").html
    stuck = cases.played_to(cases.lost_by_a_mistake(), 999)
    assert 'data-topic="stuck"' in TableClient.at(client, stuck).send("look watch:look").html


def test_a_game_that_may_rank_asks_once_and_stays_clean_unless_told(client, db, server_clock):
    store_daily(date(2026, 3, 10))
    server_clock.set(datetime(2026, 3, 10, 12, tzinfo=UTC))
    client.force_login(Player.objects.create_user("Ada"))
    table = TableClient(client, "/solitaire/2026-03-10").send("look watch:look")
    assert offered(table) == ["odds"]
    table.send("draw watch:draw")
    assert 'id="advice"' not in table.html
    assert not {"assisted", "unranked"} & set(table.data)
    assert ODDS in table.send("odds watch:odds").send("draw watch:draw").html
    assert table.data["unranked"] == "assisted"
