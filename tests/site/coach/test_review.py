import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from game import Game
from solitaire_site.coach import review_views
from solitaire_site.coach.saved_review import unpack_review
from solver import Verdict
from solver.coach.findings import Findings
from tests.dailies import DEAL
from tests.site.coach.pages import HTMX, field, form_of, frames_of, reviewed, sealed, words
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.tables import game_at, played

# No test here may touch the database: a guest's review stores nothing, and reads nothing.


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (cases.lost_by_a_mistake, ["The win slipped away at move 43", "Show the hidden cards"]),
        (cases.won, ["You won in 129 moves", "Accuracy", "Watch a win in"]),
        (cases.never_winnable, ["This deal could never be won", "both lay under it"]),
        (cases.given_up_too_soon, ["You could still have won"]),
        (lambda: Game.start(DEAL).give_up(), ["You stopped with a", "stopped here", "The way on"]),
    ],
)
def test_each_kind_of_game_gets_its_own_finding(client, game, phrases):
    response, _ = reviewed(client, sealed(game()))
    assert [phrase for phrase in phrases if phrase not in words(response)] == []


def test_a_review_that_cannot_settle_the_game_says_so(client, monkeypatch):
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)
    response, _ = reviewed(client, sealed(cases.lost_by_bad_luck()))
    assert "could not work out whether" in words(response)
    assert "lost the game" not in words(response)


def one_choice(client, stand_in, picture, move, chances):
    start = game_at(picture)
    stand_in(lambda at, _: chances if at.columns[2:] == start.position.columns[2:] else {})
    return reviewed(client, sealed(start.play(move).give_up()))


def test_it_opens_on_a_mistake_with_the_better_move_both_chances_and_why(client, stand_in):
    page, form = one_choice(client, stand_in, cases.PLAIN_MISTAKE, "JD-2", {"JH-2": 0.6, "JD-2": 0})
    assert "Move 1 lost the game Most to learn: move 1 cut your chance from 60% to 0%" in words(
        page
    )
    assert (
        "Mistake · 0% to win You moved the Jack of diamonds onto the Queen of spades. "
        "That takes the only place for the Jack of hearts, which hides 3 cards. "
        "Better · 60% Move the Jack of hearts onto the Queen of spades. "
        "That turns the card under it."
    ) in words(page)
    first, end, cause = frames_of(client, form)
    assert 'data-card="JD" data-mistake' in first["board"]
    assert 'data-card="JH" data-better' in first["board"]
    assert 'data-card="QC"' not in first["board"] + end["board"]
    assert 'data-card="QC" data-revealed data-cause' in cause["board"]
    assert [frame["can_try"] for frame in (first, end, cause)] == [True, False, False]


def test_the_right_choice_that_lost_is_not_blamed(client, stand_in):
    page, _ = one_choice(client, stand_in, cases.PURE_GUESS, "JH-3", {"JH-3": 0.46, "JD-3": 0.16})
    for phrase in ("Lost to the hidden cards", "You chose right", "Accuracy 100%", "Well found"):
        assert phrase in words(page)
    assert "The King of clubs turned up, which cut your chance from 46% to 0%" in words(page)
    assert "Mistake" not in words(page)


@pytest.mark.parametrize(("kept", "finding"), [(90, "no real mistake"), (75, "only small slips")])
def test_the_finding_agrees_with_the_accuracy(client, stand_in, monkeypatch, kept, finding):
    monkeypatch.setattr(Findings, "accuracy", kept)
    page, _ = one_choice(client, stand_in, cases.PURE_GUESS, "JH-3", {"JH-3": 0.46, "JD-3": 0.5})
    assert finding in words(page)


@pytest.mark.parametrize("assisted", [False, True])
def test_a_mistake_that_kept_the_win_may_have_been_a_hint(client, stand_in, assisted):
    start = game_at(cases.PURE_GUESS)
    chances = {"JH-3": 0.6, "JD-3": 0.2}
    stand_in(lambda at, _: chances if at.columns[2:] == start.position.columns[2:] else {})
    page, _ = reviewed(client, sealed(start.play("JD-3").give_up(), assisted=assisted))
    assert "from 60% to 20%" in words(page)
    assert ("If it was a hint" in words(page)) == assisted


def test_the_first_findings_come_with_the_page_and_the_rest_as_it_asks(client, monkeypatch):
    monkeypatch.setattr(review_views, "_SLICE_SECONDS", 0)
    response, shown = client.post("/solitaire/review", {"game": sealed(cases.never_winnable())}), []
    assert "This deal could never be won" in words(response)
    for _ in range(6):
        shown.append(int(response.text.split('<progress max="100" value="')[1].partition('"')[0]))
        response = client.post("/solitaire/review", form_of(response), headers=HTMX)
    assert shown == sorted(shown)
    assert shown[0] < shown[-1]


def test_the_frames_tell_every_step(client):
    game = cases.lost_by_bad_luck()
    frames = frames_of(client, reviewed(client, sealed(game))[1])
    assert len(frames) == game.depth + 2
    assert all(frame["caption"] for frame in frames)
    assert [frame["label"] for frame in frames[-2:]] == ["The end", "Hidden cards"]


def test_a_solution_plays_inside_the_review_with_reasons_and_is_as_long_as_was_said(client):
    page, form = reviewed(client, sealed(cases.won()))
    moves = int(re.search(r"it can be won in (\d+) moves", words(page))[1])
    page, form = reviewed(client, **form, show="solution")
    assert f"A win in {moves} moves" in words(page)
    texts = [frame["said"] for frame in frames_of(client, form)]
    assert texts[-1] == f"The end. Won in {moves} moves."
    assert sum("That turns" in text for text in texts) == 21


def test_a_game_that_the_statistics_link_to_needs_no_table(client):
    left = played(Game.start(DEAL), "draw")
    for game in (cases.dead_end(), left):
        first = client.post("/solitaire/review", {"game": sealed(game), "recent": "yes"})
        assert len(re.search('data-studied="(.*?)"', first.text)[1].split()) == 2
        assert frames_of(client, reviewed(client, **form_of(first))[1])


def test_without_a_script_buttons_step_through_it(client):
    _, form = reviewed(client, sealed(cases.never_winnable()))
    page = client.post("/solitaire/review", form | {"step": "0", "go": "4"})
    assert "Move 5" in words(page)
    assert "<html" in page.text


def test_findings_that_are_damaged_or_of_another_game_are_worked_out_again(client):
    _, other = reviewed(client, sealed(cases.never_winnable()))
    for findings in (other["findings"], "nonsense"):
        form = {"game": sealed(Game.start(DEAL).give_up()), "findings": findings}
        assert "could still have won" in words(client.post("/solitaire/review", form))
        assert client.post("/solitaire/review/frames", form).status_code == 400


def test_findings_in_the_first_releases_format_are_taken_up(client):
    begun = (
        ".eJyLVsoqTUnPzEtX0ok20jGO1YmONtQx0DO3MDcxsTA1NzY3szA1MTHBIWRuYWJqYWxqYWhpYmBuboZNlZKjs66"
        "bEpSKjQUqMdBRUoKjWAChEBwB:1xiXeM:IRW3cLfjrIFrHzWfFV4J5JhbLwg0tSbxGv5p05M-3Js"
    )
    game = played(Game.start(DEAL), "AC-F draw").give_up()
    assert unpack_review(game, begun).judged == 1
    assert "You could still have won" in words(reviewed(client, sealed(game), findings=begun)[0])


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
    assert "Why it was lost" in words(reviewed(client, table.sealed)[0])


def test_without_a_script_the_button_has_the_table_mark_the_game_first(client):
    form = {"game": sealed(cases.dead_end()), "action": "study:review"}
    table = client.post("/solitaire/review", form, follow=True)
    assert "now counts as assisted" in table.text
    again = client.post("/solitaire/review", form | {"game": field(table, "game")})
    assert "Why it was lost" in again.text or "<progress" in again.text


def test_a_review_leaves_a_finished_game_clean_but_the_next_try_is_assisted(client):
    table = TableClient.at(client, cases.won()).send("study:review")
    assert (table.data["study"], "assisted" in table.data) == ("open", False)
    assert "assisted" in table.send("restart").data


@settings(max_examples=25)
@given(
    st.text(max_size=12),
    st.sampled_from(["game", "findings", "step", "go", "stretch", "show", "recent"]),
)
def test_any_text_in_any_field_is_answered_without_a_fault(client, text, name):
    form = {"game": sealed(played(Game.start(DEAL), "draw").give_up())} | {name: text}
    for path in ("review", "review/frames", "practice"):
        assert client.post(f"/solitaire/{path}", form).status_code in (200, 400)
