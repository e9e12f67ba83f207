"""No test here may touch the database: a guest's move makes no query."""

import pytest

from game import DECK, Game, Options, parse_move
from solitaire_site.common import limits
from solitaire_site.players.models import Player
from tests.site.table_client import TableClient
from tests.tables import game_at

TABLE = "1: [9C] 7H \n 2: 8S \n 3: AC \n 7: [TC] TS \n stock: 2D 3D 4D"


@pytest.fixture
def table(client, server_clock):
    table = TableClient.at(client, game_at(TABLE))
    server_clock.skip(60)
    return table


def test_a_batch_is_played_in_order_and_announced(table):
    table.send("tap:7H@0 draw@400 undo@900 AC-F@1500")
    assert [table.data[name] for name in ("moves", "actions", "score")] == ["2", "4", "15"]
    assert table.data["said"] == (
        "7 of hearts to column 2. Turned 9 of clubs. Drew 2 of diamonds. "
        "Undone: draw. Waste: empty. Ace of clubs to its foundation. Column 3 is empty."
    )


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("7H-3", "cannot lie on the Ace of clubs"),
        ("<b>", "“<b>” is not a move"),
        ("tap:XX", "not a card"),
        ("tap:4", "That pile is empty"),
        ("finish", "cannot finish"),
    ],
)
def test_a_refusal_says_why_keeps_what_came_before_and_drops_the_rest(table, action, cause):
    table.send(f"draw {action} draw")
    assert table.data["moves"] == "1"
    assert "refused" in table.data
    assert cause in table.data["said"]
    assert "<b>" not in table.html


def test_a_tap_on_a_pile_plays_the_card_that_the_browser_had_not_seen(client):
    table = TableClient.at(client, game_at("1: [TC] TS \n stock: AS 5D")).send("draw tap:waste")
    assert table.game.line == ("draw", "AS-F")


def test_a_second_tap_never_plays_another_card(client):
    table = TableClient.at(client, game_at("1: [TC] 6S \n waste: AC 5H"))
    assert table.send("tap:5H again:5H again:AC").game.line == ("5H-1",)


def test_a_retry_gives_the_same_game(table):
    sealed = table.sealed
    first = table.send("tap:7H@0 draw@10").game
    table.sealed = sealed
    assert table.send("tap:7H@0 draw@10").game == first


@pytest.mark.parametrize("is_ranked", [False, True])
@pytest.mark.django_db
def test_the_browser_cannot_claim_more_time_than_has_passed(client, server_clock, is_ranked):
    player = Player.objects.create_user("Ada").pk if is_ranked else None
    table = TableClient.at(client, game_at(TABLE), player=player)
    table.send("draw@0")
    server_clock.skip(100)
    assert table.send("draw@20000").game.seconds == 20
    assert 100 <= table.send("draw@999999").game.seconds < 130


@pytest.mark.django_db
def test_a_ranked_speed_run_ends_on_the_servers_clock_whatever_is_claimed(client, server_clock):
    player = Player.objects.create_user("Ada").pk
    table = TableClient.at(client, game_at(TABLE, challenge="speed"), player=player).send("draw@0")
    server_clock.skip(303)
    table.send("draw@1000")
    assert (table.data["status"], table.data["moves"]) == ("lost", "1")
    assert "Time is up" in table.html


def test_an_open_speed_run_goes_by_when_each_move_was_made(client, server_clock):
    table = TableClient.at(client, game_at(TABLE, challenge="speed"))
    server_clock.skip(5000)
    assert table.send("draw@0 draw@100000").send("undo@299000").game.seconds == 299
    assert (table.send("draw@300001").data["ending"], table.data["moves"]) == ("time-up", "1")


def test_a_tap_on_the_hinted_card_plays_the_hint(client):
    table = TableClient.at(
        client, game_at("1: [TC 9C] 7H \n 2: 8S \n 3: 8C"), hint=parse_move("7H-3")
    )
    assert table.send("tap:7H").game.line == ("7H-3",)


def test_a_browser_may_name_the_game_that_it_deals_again(client, server_clock):
    table = TableClient.at(client, Game.start(DECK))
    server_clock.skip(100)
    table.send(f"restart:{'ab' * 8}@0 draw@0 draw@90000")
    assert (table.data["id"], table.game.seconds, table.state.restarted) == ("ab" * 8, 90, False)
    assert "16 hexadecimal digits" in table.send('restart:"><b>').data["said"]


def test_a_resumed_speed_run_shows_the_servers_time_with_no_allowance(client, server_clock):
    table = TableClient.at(client, game_at(TABLE, challenge="speed")).send("draw@0")
    server_clock.skip(100)
    assert table.send("look@0").game.seconds >= 100


def test_the_finish_is_offered_only_with_a_line_in_hand(client, monkeypatch):
    # Raising cards alone cannot win this: the King must first go to a column.
    game = game_at("stock: JS QS KS \n foundations: rest", draw=3)
    with monkeypatch.context() as patch:
        patch.setattr("solitaire_site.play.finish_line._OFFER_BUDGET", 1)
        assert 'id="finish"' not in TableClient.at(client, game).html
    table = TableClient.at(client, game).send("draw")
    assert 'id="finish"' in table.html
    table.send("finish")
    assert [table.data[name] for name in ("status", "actions")] == ["won", "2"]
    assert "assisted" not in table.data


def test_the_finish_is_announced_once(client):
    table = TableClient.at(client, game_at("1: [KS QS] JS \n foundations: rest"))
    offers = [
        "Finish is available" in table.send(move).data["said"] for move in ("JS-F", "QS-F", "read")
    ]
    assert offers == [False, True, False]


def test_automatic_play_is_not_told_of_a_card_that_was_taken_down(client):
    table = TableClient.at(client, game_at("1: [TC] 3S \n 2: 2H \n foundations: AH"))
    assert table.data["safe"] == "2H"
    assert "safe" not in table.send("2H-F 2H-1").data


def test_no_redeal_sign_shows_when_no_redeal_is_left(client):
    def sign_shows(pass_number):
        game = game_at("1: [TC] AS \n waste: 9H", pass_number, draw=3, rules="classic")
        return "#redeal" in TableClient.at(client, game).html

    assert (sign_shows(2), sign_shows(3)) == (True, False)


def test_a_restart_is_a_new_game_with_the_same_cards(client):
    table = TableClient.at(client, Game.start(DECK, Options(draw=3)), assisted=True).send("draw")
    before, sealed = table.state, table.sealed
    after = table.send("restart").state
    table.sealed = sealed
    assert table.send("restart").state.id == after.id
    assert after.game == Game.start(DECK, Options(draw=3))
    assert (after.id != before.id, after.restarted, after.assisted) == (True, True, True)


def test_past_the_limit_of_actions_the_game_is_kept_and_can_be_given_up(client):
    table = TableClient.at(client, game_at(TABLE)._replace(actions=limits.ACTIONS_IN_A_GAME - 1))
    assert "at most 10,000 actions" in table.send("draw draw").data["said"]
    assert (table.data["moves"], table.send("give-up").data["status"]) == ("1", "lost")


@pytest.mark.parametrize(
    ("actions", "cause"), [("draw " * 101, "at most 100 actions"), ("draw@soon", "no time")]
)
def test_an_unreadable_batch_is_refused_whole(table, actions, cause):
    response = table.post(actions)
    assert (response.status_code, response["HX-Reswap"]) == (400, "none")
    assert cause in response.text


def test_without_a_script_a_card_is_held_and_then_placed(client, table):
    def press(**form):
        return table.read(client.post("/solitaire/move", {"game": table.sealed, **form}))

    assert 'name="held" value="7H"' in press(action="tap:7H", choose="on").html
    assert press(action="tap:8S", held="7H", choose="on").game.line == ("7H-2",)
    assert press(action="place:FS", held="AC").game.line == ("7H-2", "AC-F")
    assert "<!doctype html>" in table.html
