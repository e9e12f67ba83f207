import pytest

import solver
from game import Game, Options
from solitaire_site.common import limits
from solver import Answer, Verdict
from tests.dailies import DEAL, best_line
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to

HELP = ["hint", "check", "rewind"]


def just_lost(extra=0, **choices):
    """The move at depth 43 lost, and `extra` more followed."""
    return played_to(cases.lost_by_a_mistake(), 44 + extra, **choices)


def just_lost_in_classic(extra=0):
    return played_to(cases.dead_end(), 44 + extra)


@pytest.fixture
def searches_run_out(monkeypatch):
    monkeypatch.setattr(solver, "shortest", lambda *_, **__: Answer(Verdict.UNKNOWN))
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)


@pytest.mark.parametrize("options", [Options(1), Options(3, "classic")])
def test_hints_alone_win_and_only_the_first_counts_against_the_rate(client, monkeypatch, options):
    monkeypatch.setattr(limits, "SOLVER_RATE", limits.SOLVER_RATE._replace(times=1))
    table = TableClient.at(client, Game.start(DEAL, options))
    while table.data["status"] == "playing":
        table.play([table.send("hint").data["hint"]])
        assert "hint" not in table.data
    assert table.data["status"] == "won"
    assert "Assisted" in table.html


def test_a_hint_is_announced_with_its_reason_and_its_columns(client):
    table = TableClient.at(client, Game.start(DEAL), plan=best_line()).send("hint")
    assert table.data["hint"] == "AC-F"
    assert table.data["said"] == (
        "Move the Ace of clubs up to its foundation. That turns the card under it. "
        "That is from column 7."
    )


def test_leaving_the_plan_gets_a_hint_for_the_new_position(client):
    table = TableClient.at(client, played_to(cases.lost_by_a_mistake(), 43)).send("hint")
    table.send("JH-1 hint")
    assert "hint" not in table.data
    assert "can no longer be won" in table.data["said"]
    assert 'value="rewind"' in table.html


def test_a_deal_that_was_never_winnable_is_named_as_such(client):
    table = TableClient.at(client, played_to(cases.never_winnable(), 0))
    assert "This deal cannot be won" in table.send("hint").data["said"]
    table.send("draw rewind")
    assert "could never be won" in table.data["said"]
    assert table.game.depth == 1


@pytest.mark.usefixtures("searches_run_out")
def test_a_search_that_ran_out_is_unsure_and_its_hint_a_guess(client):
    table = TableClient.at(client, just_lost()).send("hint")
    assert table.data["said"].startswith("Not sure")
    assert "this is a guess" in table.data["said"]
    assert table.data["hint"] in table.game.legal_moves()
    assert table.send("check").data["said"].startswith("Not sure")
    assert "found no win even at the start" in table.send("rewind").data["said"]


def test_can_i_still_win_gives_no_move_away(client):
    table = TableClient.at(client, played_to(cases.lost_by_a_mistake(), 43)).send("check")
    assert (table.data["said"], "hint" in table.data) == ("Yes, you can still win.", False)
    assert table.send("JH-1 check").data["said"].endswith("No. This game can no longer be won.")


@pytest.mark.parametrize("action", HELP)
def test_any_help_marks_the_game_and_its_restart_as_assisted(client, action):
    table = TableClient.at(client, just_lost())
    assert "assisted" not in table.data
    assert "assisted" in table.send(action).data
    assert "assisted" in table.send("restart").data


@pytest.mark.parametrize("action", [*HELP, "study:solution"])
def test_a_paused_game_gets_no_help(client, action):
    table = TableClient.at(client, just_lost().pause()).send(action)
    assert "paused" in table.data["said"]
    assert "refused" in table.data
    assert not {"assisted", "hint", "study"} & set(table.data)


@pytest.mark.parametrize("action", HELP)
def test_a_finished_game_gets_no_help_and_stays_unassisted(client, action):
    table = TableClient.at(client, cases.won()).send(action)
    assert "refused" in table.data
    assert "assisted" not in table.data


def test_rewind_is_real_undos_to_the_last_winnable_position(client):
    table = TableClient.at(client, just_lost(9)).send("rewind")
    assert (table.game.depth, table.game.undos_used) == (43, 10)
    assert table.data["redo"] == "JH-1"
    assert table.data["said"].endswith("From here you can still win.")


def test_a_winnable_position_is_not_rewound(client):
    table = TableClient.at(client, played_to(cases.won(), 20)).send("rewind")
    assert (table.game.depth, table.game.undos_used) == (20, 0)
    assert "no need" in table.data["said"]


def test_rewind_may_use_the_whole_allowance(client):
    table = TableClient.at(client, just_lost_in_classic(2)).send("rewind")
    assert (table.game.depth, table.game.undos_left) == (43, 0)


def test_a_rewind_beyond_the_allowance_undoes_nothing(client):
    table = TableClient.at(client, just_lost_in_classic(3)).send("rewind")
    assert table.data["said"] == "Rewinding takes 4 undos, and you have 3. Nothing was undone."
    assert (table.game.depth, table.game.undos_left) == (47, 3)
    assert "assisted" in table.data


def test_a_rewind_beyond_the_longest_game_undoes_nothing(client, monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_IN_A_GAME", 50)
    table = TableClient.at(client, just_lost(4)).send("rewind")
    assert "at most 50 actions" in table.data["said"]
    assert table.game.depth == 48


def test_no_undo_has_no_rewind_and_is_offered_none(client):
    table = TableClient.at(client, just_lost(challenge="no-undo")).send("rewind")
    assert table.data["said"] == "Rewind is off in the No undo challenge."
    assert "assisted" not in table.data
    assert 'value="rewind"' not in table.send("hint").html
