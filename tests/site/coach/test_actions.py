import re

import pytest

import solver
from game import Game, Options, parse_line
from solitaire_site.coach import search_queue
from solitaire_site.common import limits
from solver import Answer, Verdict
from tests.dailies import DEAL, best_line
from tests.site.coach.pages import offered, sealed
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to
from tests.solver.coach.samples import cards_named
from tests.tables import game_at

HELP = ["hint", "odds", "check", "rewind", "ask:hint"]


def just_lost(extra=0, **choices):
    """The move at depth 43 lost, and `extra` more followed."""
    return played_to(cases.lost_by_a_mistake(), 44 + extra, **choices)


def just_lost_in_classic(extra=0):
    return played_to(cases.dead_end(), 44 + extra)


@pytest.fixture
def searches_run_out(monkeypatch):
    monkeypatch.setattr(solver, "shortest", lambda *_, **__: Answer(Verdict.UNKNOWN))
    monkeypatch.setattr(solver, "decide", lambda *_, **__: Answer(Verdict.UNKNOWN))
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)


def test_hints_alone_win_and_name_no_unseen_card(client):
    table = TableClient.at(client, Game.start(DEAL, Options(3, "classic")))
    while table.data["status"] == "playing":
        move = table.send("ask:hint").data["hint"]
        assert table.game.seen.issuperset(cards_named(table.data["said"]))
        assert "hint" not in table.play([move]).data
    assert table.data["status"] == "won"
    assert "The coach helped with this game." in table.html


def test_a_hint_is_announced_with_its_reason_and_its_columns(client):
    table = TableClient.at(client, Game.start(DEAL), plan=best_line(), play=best_line()[:1])
    assert table.send("hint").data["hint"] == "AC-F"
    assert table.data["said"].startswith("Send the Ace of clubs up to turn a card.")
    assert table.data["said"].endswith("That is from column 7.")


def test_a_plan_that_the_release_sealed_still_gives_hints(client):
    table = TableClient.at(client, Game.start(DEAL), plan=best_line(), hint=best_line()[0])
    assert table.data["hint"] == "AC-F"
    assert table.send("AC-F hint").game.position.play_line(table.state.plan).is_won


def test_a_hint_to_draw_stays_on_show_as_far_as_its_card_and_needs_no_search(client, monkeypatch):
    monkeypatch.setattr(search_queue, "run", None)
    game = game_at("1: [AC] KS \n stock: 2C 3C QH", pass_number=2)
    table = TableClient.at(client, game, play=parse_line("draw draw draw QH-1")).send("hint")
    assert "Draw 3 times to reach the Queen of hearts" in table.html
    assert "Draw 3 times" in table.send("look").html
    assert "Draw twice" in table.send("draw").data["said"]
    assert "Move the Queen of hearts" in table.send("draw draw").html
    assert (table.data["carried-hint"], "hint" in table.data) == ("QH-1", False)
    assert 'data-topic="hint"' not in table.send("QH-1").html


def test_the_odds_list_each_choice_with_its_chance(client, stand_in):
    stand_in(lambda *_: {"JH-2": 0.614, "JD-2": 0.001})
    table = TableClient.at(client, game_at(cases.PLAIN_MISTAKE)).send("ask:odds")
    assert re.findall(r'data-move="(.*?)" data-chance="(.*?)"', table.html) == [
        ("JH-2", "61%"),
        ("JD-2", "1%"),
    ]
    assert "61%: Move the Jack of hearts onto the Queen of spades. That turns" in table.data["said"]


def test_a_choice_that_needs_a_draw_says_so(client, stand_in):
    stand_in(lambda *_: {"redeal draw KD-3": 0.5, "JD-2": 0.4})
    picture = cases.PLAIN_MISTAKE.replace("3: JD\n", "").replace("6: KD", "waste: KD JD")
    table = TableClient.at(client, game_at(picture)).send("odds")
    faces = re.sub('<span class="unseen">.*?</span>|</?span.*?>|\ufe0e', "", table.html)
    labels = re.findall(r'">([^<>]+) <b>\d+%', faces)
    assert labels == ["Draw to K♦", "J♦ on Q♠"]


def test_only_help_can_be_asked_for(client):
    table = TableClient.at(client, just_lost()).send("ask:give-up")
    assert ("refused" in table.data, table.data["status"]) == (True, "playing")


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
    assert (
        table.send("JH-1 check")
        .data["said"]
        .endswith("No. As the hidden cards lie, this game can no longer be won.")
    )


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
    assert (
        table.data["said"] == "Rewinding takes more undos than the 3 you have. Nothing was undone."
    )
    assert (table.game.depth, table.game.undos_left) == (47, 3)
    assert "assisted" not in table.data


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


@pytest.mark.parametrize("action", ["hint", "check"])
@pytest.mark.parametrize(
    ("game", "offers"),
    [
        (just_lost, ["rewind"]),
        (lambda: just_lost_in_classic(2), ["rewind"]),
        (lambda: just_lost_in_classic(3), ["restart", "ask:leave"]),
        (lambda: just_lost(challenge="no-undo"), ["restart", "ask:leave"]),
        (lambda: played_to(cases.never_winnable(), 5), ["ask:leave"]),
    ],
)
def test_a_lost_game_is_offered_only_what_works(client, game, offers, action):
    assert offered(TableClient.at(client, game()).send(action)) == offers
    for offer in offers:
        assert "refused" not in TableClient.at(client, game()).send(f"{action} {offer}").data


def test_without_a_script_the_hinted_card_is_marked(client):
    game = sealed(Game.start(DEAL), plan=best_line(), play=best_line()[:1])
    page = client.post("/solitaire/move", {"game": game, "action": "ask:hint"})
    assert 'data-card="AC" data-ui-hinted' in page.text


def test_the_arrow_of_a_choice_is_a_move_that_can_be_made(client):
    game = game_at(
        "1: [KS QS JS] 4D \n 2: [KD QD JD] 2D \n foundations: rest \n"
        "stock: 3D 5D 6D 7D 8D 9D TD 4S 5S 6S 7S 8S 9S TS AD"
    )
    html = TableClient.at(client, game).send("odds").html
    assert re.findall(r'data-first="([^"]*)" data-move="2D-1"', html) == ["3S-1"]
