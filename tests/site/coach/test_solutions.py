from datetime import UTC, date, datetime

import pytest

from game import Game, Options, count_moves, format_deal
from solitaire_site.play.sealed_game import unseal
from solitaire_site.play.state import Kind
from solitaire_site.players.models import Player
from solitaire_site.review.saved_review import unpack_review
from solitaire_site.sharing.replays import read_replay
from tests.dailies import DEAL, best_line, par_line, store_daily
from tests.site.coach.pages import field, frames_of, offered, reviewed, sealed, words
from tests.site.players.people import database_down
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


def test_a_finished_daily_plays_back_the_par_and_best_lines_of_its_table(client, server_clock):
    server_clock.skip(120)
    game = sealed(Game.start(DEAL, Options(3, "classic")).give_up(), Kind.DAILY, day=DAY)
    par, best = replay_of(ask(client, game, "par")), replay_of(ask(client, game, "best"))
    assert (par.line, par.title_key, par.day) == (par_line(3, 3), "par", DAY)
    assert (best.line, best.title_key) == (best_line(3, 3), "best")


def test_while_a_date_is_ranked_the_player_must_finish_or_give_up_first(client):
    table = TableClient(client, f"/solitaire/{DAY}").send("draw study:best")
    assert "still being ranked" in table.data["said"]
    assert not {"study", "assisted"} & set(table.data)
    assert ask(client, table.send("hint").sealed).status_code == 403
    assert replay_of(ask(client, table.send("give-up").sealed, "par")).line == par_line()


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
    other = TableClient(client, f"/solitaire/{DAY}?draw=3").send("draw give-up")
    assert "refused" in other.send("ask:study:solution").data
    # The browser notes the cards as studied only if the table says that the page is open.
    assert ("study" in other.data, other.state.studied) == (False, False)
    assert "unranked" not in ranked.send("draw").data
    assert (
        "ranked attempt at 10 March 2026 (Draw 1) is still open" in ask(client, other.sealed).text
    )
    ranked.send("give-up")
    assert replay_of(ask(client, other.sealed, "par")).line == par_line(3)


def test_a_review_of_the_same_cards_unranks_an_attempt_that_is_still_open(client):
    client.force_login(Player.objects.create_user("Ada"))
    ranked = TableClient(client, f"/solitaire/{DAY}").send("draw")
    other = TableClient(client, f"/solitaire/{DAY}?draw=3").send("draw give-up")
    client.post("/solitaire/review", {"game": other.sealed})
    assert ranked.send("draw").data["unranked"] == "assisted"


def test_the_review_of_a_daily_agrees_with_its_best_known_line(client):
    game = played(Game.start(DEAL), " ".join(best_line()))
    response, _ = reviewed(client, sealed(game, Kind.DAILY, day=DAY), subject="game")
    assert "No shorter win was found." in words(response)


def test_any_other_deal_is_solved_on_the_spot(client):
    replay = replay_of(ask(client, sealed(cases.lost_by_bad_luck()), "solution"))
    assert replay.opening.play_line(replay.line).is_won
    assert replay.deal == cases.lost_by_bad_luck().deal


def test_a_deal_with_no_solution_says_so(client):
    assert "cannot be won" in ask(client, sealed(cases.never_winnable()), "solution").text


def test_the_review_plays_the_par_line_until_the_date_is_over_and_then_the_best(
    client, server_clock
):
    game = sealed(Game.start(DEAL).give_up(), Kind.DAILY, day=DAY)
    for line in (par_line(), best_line()):
        page, form = reviewed(client, game, subject="solution")
        assert f"A win in {count_moves(line)} moves" in words(page)
        assert len(frames_of(client, form)) == len(line) + 1
        server_clock.skip(120)


def test_a_win_in_par_is_not_told_that_there_is_no_shorter_one(client):
    game, best = played(Game.start(DEAL), " ".join(par_line())), count_moves(best_line())
    page, _ = reviewed(client, sealed(game, Kind.DAILY, day=DAY, best=best), subject="game")
    assert f"can be won in {best} moves" in words(page)


def test_a_game_under_way_sees_its_solution_and_not_its_review(client):
    table = TableClient.at(client, played(Game.start(DEAL), "draw")).send("ask:study:solution")
    page, form = reviewed(client, table.sealed, subject="solution")
    assert ("A win in" in words(page), "Back to your game" in words(page)) == (True, False)
    for path, fields in (("review", {"show": "review"}), ("practice", {})):
        assert client.post(f"/solitaire/{path}", form | fields).status_code == 403


@pytest.mark.parametrize("action", ["hint", "odds", "check"])
def test_help_that_would_cost_a_rank_is_asked_about_first(client, action):
    client.force_login(Player.objects.create_user("Ada"))
    table = TableClient(client, f"/solitaire/{DAY}").send(f"draw ask:{action}")
    assert "will not be ranked" in table.data["said"]
    assert offered(table) == [action]
    assert not {"assisted", "unranked", "hint"} & set(table.send("draw").data)
    assert table.send(action).data["unranked"] == "assisted"
    assert action not in offered(table.send(f"ask:{action}"))


def test_a_game_that_cannot_rank_is_helped_at_once(client, server_clock):
    assert "hint" in TableClient(client, f"/solitaire/{DAY}").send("ask:hint").data
    client.force_login(Player.objects.create_user("Ada"))
    server_clock.skip(120)
    assert "hint" in TableClient(client, f"/solitaire/{DAY}").send("ask:hint").data


def test_every_way_to_help_asks_first_while_an_attempt_is_open_on_another_table(client):
    client.force_login(Player.objects.create_user("Ada"))
    ranked = TableClient(client, f"/solitaire/{DAY}").send("draw")
    other = TableClient(client, f"/solitaire/{DAY}?draw=3").send("draw")
    assert offered(other.send("ask:hint")) == ["hint"]
    assert offered(other.send("ask:leave")) == ["leave"]
    assert offered(other.send("give-up ask:study:review")) == ["study:review"]
    for fields in ({"action": "ask:study:review"}, {"recent": "yes"}):
        page = client.post("/solitaire/review", {"game": other.sealed, **fields}, follow=True)
        assert "will not be ranked" in page.text
    assert "unranked" not in ranked.send("draw").data
    reviewed(client, other.sealed, recent="yes", sure="yes")
    assert ranked.send("draw").data["unranked"] == "assisted"


def test_a_players_own_finished_game_is_reviewed_with_no_question(client):
    client.force_login(Player.objects.create_user("Ada"))
    assert "study" in TableClient(client, f"/solitaire/{DAY}").send("draw ask:leave").data


@pytest.mark.parametrize("page", [f"/solitaire/{DAY}", f"/solitaire/deal/{format_deal(DEAL)}"])
def test_no_way_in_shows_the_best_line_while_its_date_can_rank(client, page):
    table = TableClient(client, page).send("draw study:solution")
    assert ("still being ranked" in table.data["said"], "study" in table.data) == (True, False)
    game = table.send("give-up").sealed
    refusal = ask(client, game, "best")
    assert (refusal.status_code, "12:00 UTC on 11 March 2026" in refusal.text) == (403, True)
    assert replay_of(ask(client, game, "solution")).line == par_line()
    assert replay_of(client.post("/solitaire/solution", {"game": game})).line == par_line()
    practice = TableClient(client).read(client.post("/solitaire/practice", {"game": game}))
    for one in (game, practice.send("draw give-up").sealed):
        _, form = reviewed(client, one, subject="solution")
        assert unpack_review(unseal(one).game, form["findings"]).solution == par_line()


def test_with_the_database_down_a_review_does_not_search_for_the_days_best_line(client):
    game = TableClient(client, f"/solitaire/{DAY}").send("draw give-up").sealed
    with database_down():
        assert client.post("/solitaire/review", {"game": game}).status_code == 503


def test_a_refusal_names_the_open_attempt_and_offers_to_give_it_up(client):
    client.force_login(Player.objects.create_user("Ada"))
    ranked = TableClient(client, f"/solitaire/{DAY}?draw=3&rules=classic").send("draw")
    other = TableClient(client, f"/solitaire/{DAY}").send("give-up ask:study:solution")
    assert "10 March 2026 (Draw 3 · Classic) is still open" in other.data["said"]
    assert offered(other) == ["forfeit"]
    assert "study" in other.send("forfeit ask:study:solution").data
    assert ranked.send("draw").data["unranked"] == "gave-up"
    assert "no ranked attempt open" in other.send("forfeit").data["said"]


def test_the_page_of_a_refusal_gives_up_an_attempt_that_was_never_begun(client):
    game = TableClient(client, f"/solitaire/{DAY}").send("draw give-up").sealed
    client.force_login(Player.objects.create_user("Ada"))
    refusal = ask(client, game, "par")
    assert "yet to play your ranked attempt at 10 March 2026" in refusal.text
    client.post("/solitaire/leaderboard/give-up", {"day": field(refusal, "day")})
    assert replay_of(ask(client, game, "par")).line == par_line()
    assert TableClient(client, f"/solitaire/{DAY}").send("draw").data["unranked"] == "gave-up"
