import random

import pytest

from game import DECK, Challenge, Options, replay
from game.scoring import vegas_dollars
from solitaire_site.play.speech import money
from solitaire_site.play.state import Kind
from solver import Verdict, verdict_of
from solver.coach import story
from solver.coach.most_cards import most_cards
from solver.fair import Knowledge
from tests.site.coach.pages import offered, sealed
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to
from tests.solver.coach.casual import casual_game
from tests.tables import game_at, seeded_deal


def practise(client, game, step):
    return TableClient(client).read(
        client.post("/solitaire/practice", {"game": sealed(game, assisted=True), "step": step})
    )


def test_try_from_here_is_an_assisted_practice_game_at_that_position(client):
    game = played_to(cases.lost_by_a_mistake(), 50, challenge="no-undo").give_up()
    state = practise(client, game, 43).state
    assert (state.kind, state.assisted) == (Kind.PRACTICE, True)
    assert state.game.position == played_to(game, 43).position
    assert (state.game.options.challenge, state.game.combo) == (Challenge.NONE, 0)
    assert replay(game.deal, state.game.options, state.game.log).line == game.line[:43]


def test_practice_accepts_any_move_that_still_wins_and_names_one_that_does_not(client):
    table = practise(client, cases.lost_by_bad_luck(), 12)
    for winning in ("9H-7", "draw"):
        assert table.send(winning).data["said"].endswith("That still wins.")
        assert table.send("undo").data["said"].endswith("From here you can still win.")
    assert (
        table.send("9D-7")
        .data["said"]
        .endswith("As the hidden cards lie, this game can no longer be won.")
    )
    assert 'value="retry"' in table.html


def test_going_back_in_practice_needs_no_undos(client):
    game = cases.dead_end()
    table = TableClient.at(client, game, Kind.PRACTICE, assisted=True).send("retry")
    assert (table.game.depth, table.game.undos_left, table.data["status"]) == (43, 3, "playing")


def test_other_games_get_no_comments_and_no_free_undos(client):
    table = TableClient.at(client, played_to(cases.lost_by_bad_luck(), 12)).send("9D-7")
    assert "won" not in table.data["said"]
    assert "refused" in table.send("retry").data
    assert table.game.depth == 13


@pytest.mark.parametrize("step", [9999, "-1"])
def test_a_step_that_the_game_does_not_have_is_refused(client, step):
    response = client.post("/solitaire/practice", {"game": sealed(cases.won()), "step": step})
    assert (response.status_code, "not a step" in response.text) == (400, True)


def test_where_the_real_cards_allow_no_win_only_the_unseen_ones_are_dealt_again(client):
    game = cases.lost_by_bad_luck()
    table, was = practise(client, game, 16), played_to(game, 16)
    assert "dealt again" in table.html
    assert Knowledge.of(table.game.position, table.game.seen) == Knowledge.of(
        was.position, was.seen
    )
    assert verdict_of(table.game.position) is Verdict.WINNABLE is not verdict_of(was.position)
    assert replay(table.game.deal, game.options, table.game.log).position == table.game.position
    assert practise(client, game, 16).game.deal == table.game.deal
    assert "dealt again" not in practise(client, game, 12).html


@pytest.mark.parametrize("game", [cases.won, cases.never_winnable, cases.dead_end])
def test_every_step_can_be_tried_and_won_from(client, game):
    game = game()
    for step in (0, game.depth // 2, game.depth - 1, game.depth, game.depth + 1):
        table = practise(client, game, step)
        assert not table.game.ending
        assert verdict_of(table.game.position) is Verdict.WINNABLE
        assert ("so this starts at" in table.html) == (table.game.depth < min(step, game.depth))


def test_a_lost_deal_that_undos_have_shown_whole_is_dealt_again(client, monkeypatch):
    monkeypatch.setattr(story, "seen_by_depth", lambda *_: [frozenset(DECK)] * 3)
    table = practise(client, played_to(cases.never_winnable(), 2).give_up(), 2)
    assert verdict_of(table.game.position) is Verdict.WINNABLE


def test_a_good_choice_that_the_hidden_cards_punish_is_not_blamed(client, stand_in):
    for chance, is_excused in ((0.5, True), (0.2, False)):
        stand_in(lambda *_, chance=chance: {"JD-3": 0.5, "JH-3": chance})
        table = TableClient.at(client, game_at(cases.PURE_GUESS), Kind.PRACTICE).send("JH-3")
        assert ("That was a good choice" in table.data["said"]) == is_excused


def test_vegas_is_practised_for_money_on_its_real_cards_though_they_cannot_win(client):
    options = Options(1, scoring="vegas", passes=1)
    game = game_at(
        "1: [KD KH QH JC] JH \n stock: TH QC KC \n foundations: rest", scoring="vegas", passes=1
    )
    table = TableClient.at(client, game, Kind.PRACTICE)
    best = money(vegas_dollars(most_cards(game.position).cards))
    assert table.send("draw").data["said"].endswith(f"The most you can finish with is {best}.")
    assert table.send("draw").data["said"].endswith(f"Before, it was {best}.")
    assert offered(table) == ["retry:1"]
    assert "refused" in table.send("retry:3").data
    lost = casual_game(seeded_deal(3), options, random.Random(3))
    assert verdict_of(lost.positions[0]) is Verdict.UNWINNABLE
    table = practise(client, lost, 5)
    assert (table.game.deal, table.game.depth) == (lost.deal, 5)
    assert table.send("draw retry:4").game.position == lost.positions[4]


def test_the_practice_page_by_itself_deals_a_winnable_game_to_practise(client):
    table = TableClient(client, "/solitaire/practice?draw=3")
    assert table.state.slot.startswith("practice:3")
    assert table.send("check").data["said"].startswith("Yes")
