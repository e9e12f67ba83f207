from datetime import UTC, date, datetime

import pytest

from game import Game, Options
from solitaire_site.play.state import Kind
from solitaire_site.players.models import Player
from solitaire_site.sharing.replays import read_replay
from tests.dailies import DEAL, best_line, par_line, store_daily
from tests.site.coach.pages import reviewed, sealed, words
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.tables import played

pytestmark = pytest.mark.django_db

DAY = date(2026, 3, 10)
LAST_RANKED_MINUTE = datetime(2026, 3, 11, 11, 59, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _daily(server_clock):
    store_daily(DAY)
    server_clock.set(LAST_RANKED_MINUTE)


def ask(client, game, which="best"):
    return client.post("/solitaire/solution", {"game": game, "action": f"study:{which}"})


def replay_of(response):
    assert response.status_code == 302, response.text
    return read_replay(response["Location"].rpartition("/")[2])


def test_a_finished_daily_plays_back_the_par_and_best_lines_of_its_table(client):
    game = sealed(Game.start(DEAL, Options(3, "classic")).give_up(), Kind.DAILY, day=DAY)
    par, best = replay_of(ask(client, game, "par")), replay_of(ask(client, game, "best"))
    assert (par.line, par.title_key, par.day) == (par_line(3, 3), "par", DAY)
    assert (best.line, best.title_key) == (best_line(3, 3), "best")


def test_while_a_date_is_ranked_the_player_must_finish_or_give_up_first(client):
    table = TableClient(client, f"/solitaire/{DAY}").send("draw study:best")
    assert "still being ranked" in table.data["said"]
    assert not {"study", "assisted"} & set(table.data)
    assert ask(client, table.send("hint").sealed).status_code == 403
    assert replay_of(ask(client, table.send("give-up").sealed)).line == best_line()


def test_once_a_date_is_over_everywhere_a_game_under_way_may_look_and_is_assisted(
    client, server_clock
):
    server_clock.skip(120)
    table = TableClient(client, f"/solitaire/{DAY}").send("draw")
    assert ask(client, table.sealed)["Location"] == "/solitaire/move"
    assert "assisted" in table.send("study:best").data
    assert replay_of(ask(client, table.sealed)).line == best_line()


def test_an_unopened_date_gives_nothing_away(client, server_clock):
    server_clock.set(datetime(2026, 3, 9, 9, 59, tzinfo=UTC))
    game = sealed(Game.start(DEAL).give_up(), Kind.DAILY, day=DAY)
    assert ask(client, game).status_code == 403
    assert client.post("/solitaire/review", {"game": game}).status_code == 403


def test_a_ranked_attempt_on_another_table_keeps_the_solution_shut(client):
    client.force_login(Player.objects.create_user("Ada"))
    ranked = TableClient(client, f"/solitaire/{DAY}").send("draw")
    other = TableClient(client, f"/solitaire/{DAY}?draw=3").send("draw give-up study:best")
    assert "ranked attempt at this date is still open" in ask(client, other.sealed).text
    ranked.send("give-up")
    assert replay_of(ask(client, other.sealed)).line == best_line(3)


def test_a_review_of_the_same_cards_unranks_an_attempt_that_is_still_open(client):
    client.force_login(Player.objects.create_user("Ada"))
    ranked = TableClient(client, f"/solitaire/{DAY}").send("draw")
    other = TableClient(client, f"/solitaire/{DAY}?draw=3").send("draw give-up")
    client.post("/solitaire/review", {"game": other.sealed})
    assert ranked.send("draw").data["unranked"] == "assisted"


def test_the_review_of_a_daily_agrees_with_its_best_known_line(client):
    game = played(Game.start(DEAL), " ".join(best_line()))
    response, _ = reviewed(client, sealed(game, Kind.DAILY, day=DAY))
    assert "No shorter win was found." in words(response)


def test_any_other_deal_is_solved_on_the_spot(client):
    replay = replay_of(ask(client, sealed(cases.lost_by_bad_luck()), "solution"))
    assert replay.opening.play_line(replay.line).is_won
    assert replay.deal == cases.lost_by_bad_luck().deal


def test_a_deal_with_no_solution_says_so(client):
    assert "cannot be won" in ask(client, sealed(cases.never_winnable()), "solution").text
