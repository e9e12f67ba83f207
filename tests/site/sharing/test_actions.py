import re
from datetime import date

import pytest

from game import DECK, Ending, Game, Options, format_deal
from solitaire_site.common import limits
from solitaire_site.play.state import Kind
from solitaire_site.sharing.replays import read_replay
from tests.dailies import DEAL, best_line
from tests.site.table_client import TableClient
from tests.tables import played

DAILY = {"kind": Kind.DAILY, "day": date(2026, 3, 8), "par": 114, "best": 100}
BEGUN = played(Game.start(DEAL), "AC-F draw")
WON = played(Game.start(DEAL), " ".join(best_line()), every_ms=2000)


def test_a_friend_gets_the_same_cards_and_options(client):
    mine = TableClient(client, "/solitaire/random?draw=3&scoring=vegas").send("link")
    assert mine.data["link"].endswith("?draw=3&rules=standard&scoring=vegas")
    friend = TableClient(client, mine.data["link"])
    assert (friend.game.deal, friend.game.options) == (mine.game.deal, mine.game.options)


def test_a_daily_shares_its_date_and_shows_no_card(client):
    table = TableClient.at(client, Game.start(DEAL, Options(3, "classic")), **DAILY).send("link")
    assert table.data["link"] == "http://testserver/solitaire/2026-03-08?draw=3&rules=classic"
    assert table.data["words"] == ("Solitaire #67\nDraw 3 · Classic · Can you beat par 114?")
    assert not table.state.link_taken


@pytest.mark.parametrize(
    ("game", "fields", "outcome"),
    [
        (WON, DAILY, "Solitaire #67 ★★★\nDraw 1 · 100 moves, 14 under par"),
        (WON, {"assisted": True}, "Solitaire ★★\nDraw 1 · Won in 100 moves · Assisted"),
        (BEGUN.give_up(), DAILY, "Solitaire #67\nDraw 1 · 1 of 52 cards home. Can you win it?"),
    ],
    ids=["won", "assisted", "lost"],
)
def test_a_shared_result_is_short_and_names_no_card(client, game, fields, outcome):
    words = TableClient.at(client, game, **fields).send("link").data["words"]
    assert words == outcome
    assert not any(card in words or card.name in words for card in DECK)


@pytest.mark.parametrize(
    ("game", "action", "is_taken"),
    [
        (Game.start(DEAL), "link", True),
        (BEGUN, "link", True),
        (Game.start(DEAL).give_up(), "link", True),
        (BEGUN._replace(ending=Ending.DEAD_END), "link", True),
        (BEGUN._replace(ending=Ending.DEAD_END), "link:replay", True),
        (BEGUN.give_up(), "link", False),
        (WON, "link:replay", False),
    ],
    ids=range(7),
)
def test_showing_the_cards_marks_a_game_that_can_go_on(client, game, action, is_taken):
    assert TableClient.at(client, game).send(action).state.link_taken is is_taken


def test_a_link_stands_in_no_answer_but_the_one_that_asked(client):
    for table in (
        TableClient.at(client, WON),
        TableClient.at(client, WON).send("link link:replay").send("look"),
    ):
        assert f"/deal/{format_deal(DEAL)}" not in table.html
        assert "/solitaire/replay/" not in table.html


def test_a_win_tells_when_each_card_came_home_for_good(client):
    seconds = TableClient.at(client, WON).send("link").data["home-seconds"].split()
    assert (len(seconds), seconds[:3], seconds[-1]) == (52, ["0", "2", "6"], "198")


def test_a_signed_in_player_is_told_before_and_as_it_happens(client, django_user_model):
    guest = TableClient(client, "/solitaire/random")
    assert "data-unranks" not in guest.html
    assert "ranked" not in guest.send("link").data["said"]
    client.force_login(django_user_model.objects.create_user("ada"))
    player = TableClient(client, "/solitaire/random")
    assert "data-unranks" in player.html
    assert "ranked" in player.send("link").data["said"]
    never_ranked = TableClient(client, "/solitaire/random?passes=1")
    assert "data-unranks" not in never_ranked.html
    assert "will not be ranked" not in never_ranked.send("link").data["said"]


def test_a_replay_holds_the_game_and_says_that_it_was_assisted(client):
    link = TableClient.at(client, WON, assisted=True, **DAILY).send("link:replay").data["replay"]
    replay = read_replay(link.rpartition("/")[2])
    assert (replay.deal, replay.line, replay.day) == (DEAL, best_line(), DAILY["day"])
    assert "<h1>Replay of an assisted game</h1>" in client.get(link).text


def test_a_game_under_way_has_no_replay(client):
    table = TableClient.at(client, BEGUN, **DAILY).send("link:replay")
    assert table.data["said"] == "A game has a replay once it is over."
    assert "replay" not in table.data


def test_a_link_that_would_be_too_long_is_refused_in_words(client, monkeypatch):
    monkeypatch.setattr(limits, "LINK_CHARACTERS", 100)
    table = TableClient.at(client, WON).send("link:replay")
    assert re.match(r"This game is too long .* needs 1\d\d characters", table.data["said"])
    assert "replay" not in table.data


def test_without_a_script_the_link_is_shown_to_copy(client):
    page = client.post(
        "/solitaire/move", {"game": TableClient.at(client, WON).sealed, "action": "link"}
    )
    assert f"Copy this link: http://testserver/solitaire/deal/{format_deal(DEAL)}" in page.text
