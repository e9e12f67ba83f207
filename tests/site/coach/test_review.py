import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from game import Game
from solitaire_site.coach import review_views
from solver import Verdict
from tests.dailies import DEAL
from tests.site.coach.pages import HTMX, field, reviewed, sealed, words
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.tables import played

# No test here may touch the database: a guest's review stores nothing, and reads nothing.


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (
            cases.lost_by_a_mistake,
            [
                "Move 43 lost the game A mistake you could have seen.",
                "You had not seen 16 cards",
                "You had already seen the Jack of diamonds",
                "every card in view",
                "chance alone",
            ],
        ),
        (cases.lost_by_bad_luck, ["Bad luck: on what you could see, it was as good."]),
        (cases.won, ["You won in 129 moves", "The long way round"]),
        (cases.never_winnable, ["This deal could never be won"]),
        (cases.given_up_too_soon, ["You could still have won", "The way on was to"]),
        (lambda: Game.start(DEAL).give_up(), ["You could still have won"]),
    ],
)
def test_each_kind_of_game_gets_its_own_finding(client, game, phrases):
    response, _ = reviewed(client, sealed(game()))
    assert [phrase for phrase in phrases if phrase not in words(response)] == []


def test_a_review_that_cannot_settle_the_game_says_so(client, monkeypatch):
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)
    response, _ = reviewed(client, sealed(cases.lost_by_bad_luck()))
    assert "The coach is not sure" in words(response)
    assert "lost the game" not in words(response)


def test_the_page_comes_at_once_and_then_shows_progress(client, monkeypatch):
    monkeypatch.setattr(review_views, "_SLICE_SECONDS", 0)
    form = {"game": sealed(cases.won())}
    response, shown = client.post("/solitaire/review", form), []
    for _ in range(6):
        shown.append(int(response.text.split('<progress max="100" value="')[1].partition('"')[0]))
        form["findings"] = field(response, "findings")
        response = client.post("/solitaire/review", form, headers=HTMX)
    assert shown == sorted(shown)
    assert shown[0] == 0 < shown[-1]


def test_the_frames_tell_every_step_and_mark_the_move_that_lost(client):
    game = cases.lost_by_bad_luck()
    _, form = reviewed(client, sealed(game))
    frames = [
        frame
        for stretch in range(game.depth // 50 + 1)
        for frame in client.post("/solitaire/review/frames", form | {"stretch": stretch}).json()[
            "frames"
        ]
    ]
    assert [f["verdict"] for f in frames] == ["winnable"] * 13 + ["unwinnable"] * (game.depth - 12)
    assert [f["can_try"] for f in frames[12:14]] == [True, False]
    assert frames[12]["played"] == "You moved the 9 of diamonds onto the 10 of clubs."
    assert 'data-card="9D" data-losing' in frames[12]["board"]
    assert 'data-card="9H" data-better' in frames[12]["board"]
    assert frames[-1]["played"] == "You gave up."


def test_without_a_script_buttons_step_through_it(client):
    _, form = reviewed(client, sealed(cases.never_winnable()))
    page = client.post("/solitaire/review", form | {"step": "0", "go": "4"})
    assert "Before move 5" in words(page)
    assert "<html" in page.text


def test_findings_that_are_damaged_or_of_another_game_are_worked_out_again(client):
    _, other = reviewed(client, sealed(cases.never_winnable()))
    for findings in (other["findings"], "nonsense"):
        form = {"game": sealed(Game.start(DEAL).give_up()), "findings": findings}
        assert "could still have won" in words(client.post("/solitaire/review", form))
        assert client.post("/solitaire/review/frames", form).status_code == 400


def test_a_game_under_way_has_no_review(client):
    table = TableClient.at(client, played(Game.start(DEAL), "draw")).send("study:review")
    assert "opens when the game is over" in table.data["said"]
    assert not {"study", "assisted"} & set(table.data)
    for path in ("review", "review/frames", "practice"):
        assert client.post(f"/solitaire/{path}", {"game": table.sealed}).status_code == 403


def test_a_dead_end_that_can_be_undone_is_reviewed_only_once_it_is_marked(client):
    table = TableClient.at(client, cases.dead_end())
    assert client.post("/solitaire/review", {"game": table.sealed}).status_code == 403
    assert "assisted" in table.send("study:review").data
    assert "lost the game" in words(reviewed(client, table.sealed)[0])


def test_without_a_script_the_button_has_the_table_mark_the_game_first(client):
    form = {"game": sealed(cases.dead_end()), "action": "study:review"}
    table = client.post("/solitaire/review", form, follow=True)
    assert "now counts as assisted" in table.text
    again = client.post("/solitaire/review", form | {"game": field(table, "game")})
    assert "<progress" in again.text


def test_a_review_leaves_a_finished_game_clean_but_the_next_try_is_assisted(client):
    table = TableClient.at(client, cases.won()).send("study:review")
    assert (table.data["study"], "assisted" in table.data) == ("open", False)
    assert "assisted" in table.send("restart").data


@settings(max_examples=25)
@given(st.text(max_size=12), st.sampled_from(["game", "findings", "step", "go", "stretch"]))
def test_any_text_in_any_field_is_answered_without_a_fault(client, text, name):
    form = {"game": sealed(played(Game.start(DEAL), "draw").give_up())} | {name: text}
    for path in ("review", "review/frames", "practice"):
        assert client.post(f"/solitaire/{path}", form).status_code in (200, 400)
