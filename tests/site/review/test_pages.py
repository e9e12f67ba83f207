import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from game import Game, Options
from solitaire_site.lessons.path import lesson_for
from solitaire_site.puzzles.themes import THEMES
from solitaire_site.review import views
from solver import Verdict
from solver.coach.habits import Habit
from solver.coach.most_cards import most_cards
from solver.coach.summary import summary
from tests.dailies import DEAL
from tests.site.coach.pages import HTMX, field, form_of, frames_of, reviewed, sealed, words
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.solver.coach.casual import casual_game
from tests.tables import game_at, played, seeded_deal

# No test here may touch the database: a guest's review stores nothing, and reads nothing.


def headline(page):
    return re.findall(r"<h1.*?>(.*?)</h1>", page.text)


def arrows(page):
    return json.loads(re.search(r'<script id="extras".*?>(.*?)</script>', page.text)[1])["arrows"]


@pytest.mark.parametrize(
    ("game", "story", "hindsight"),
    [
        (cases.lost_by_a_mistake, "This choice lost the game", "last possible after move 42"),
        (cases.won, "You won in 129 moves", "Watch a win in"),
        (cases.never_winnable, "This deal could never be won", "No way of playing"),
        (lambda: Game.start(DEAL).give_up(), "You could still have won", "could still be won"),
    ],
)
def test_a_review_tells_one_story_and_the_rest_on_request(client, game, story, hindsight):
    page, form = reviewed(client, sealed(game()))
    assert headline(page) == [story]
    assert len(re.findall(r"\b[Mm]oves? \d", words(page))) <= 1
    assert not re.search(f"Accuracy|uck|{hindsight}", words(page).partition("See the whole")[0])
    assert hindsight in words(reviewed(client, **form, show="game")[0])


def test_a_review_that_cannot_settle_the_game_says_so(client, monkeypatch):
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)
    page, form = reviewed(client, sealed(cases.lost_by_bad_luck()))
    assert "lost" not in headline(page)[0].lower()
    assert "could not work out whether" in words(reviewed(client, **form, show="game")[0])


def one_choice(client, stand_in, picture, move, chances, **fields):
    start = game_at(picture)
    stand_in(lambda at, _: chances if at.columns[2:] == start.position.columns[2:] else {})
    return reviewed(client, sealed(start.play(move).give_up(), **fields))


@pytest.fixture
def asked(client, stand_in):
    return one_choice(client, stand_in, cases.PLAIN_MISTAKE, "JD-2", {"JH-2": 0.6, "JD-2": 0})


def test_a_mistake_is_a_question_that_gives_nothing_away(asked):
    page, _ = asked
    assert "Can you find a better play?" in words(page)
    assert arrows(page) == [["JD-2", "mistake"]]
    assert not re.search(r"data-better|\d%|\"(TH|TD|QC)\"", page.text)


@pytest.mark.parametrize(("line", "lead"), [("JH-2", "You found it!"), ("", "Here is the better")])
def test_the_answer_has_both_plays_their_chances_why_and_the_habit(client, asked, line, lead):
    page, _ = reviewed(client, **asked[1], line=line)
    assert lead in words(page)
    assert arrows(page) == [["JD-2", "mistake"], ["JH-2", "better"]]
    assert re.search(
        "Mistake · 0% to win You moved the Jack of diamonds onto the Queen of spades. "
        "That takes the only place for the Jack of hearts.* "
        "Better · 60% to win Move the Jack of hearts onto the Queen of spades. That turns",
        words(page),
    )
    assert f"To remember {THEMES[Habit.TWINS].name}" in words(page)
    assert f'href="{lesson_for(Habit.TWINS).url}"' in page.text


@pytest.mark.parametrize(
    ("chance", "verdict"), [(0.3, "better, but not yet the best"), (0.01, "That is no better")]
)
def test_a_wrong_try_is_rated_and_the_question_stands(client, stand_in, chance, verdict):
    start, chances = game_at(cases.MANY_WAYS), {"JH-3": 0.6, "KC-7": chance, "JD-3": 0}
    stand_in(lambda at, _: chances if at.columns[2] == start.position.columns[2] else {})
    _, form = reviewed(client, sealed(start.play("JD-3").give_up()))
    page, _ = reviewed(client, **form, line="KC-7")
    assert f"Your try · {chance:.0%} to win" in words(page)
    assert verdict in words(page)
    assert arrows(page) == [["JD-3", "mistake"]]
    assert "what you played in the game" in words(reviewed(client, **form, line="JD-3")[0])


@pytest.mark.parametrize(
    ("line", "cause"), [("QC-1", "not been seen"), ("JH-4", "Jack"), ("?", "?")]
)
def test_a_try_that_cannot_be_played_is_refused_by_its_cause(client, asked, line, cause):
    response = client.post("/solitaire/review", asked[1] | {"line": line})
    assert (response.status_code, cause in response.text) == (400, True)


def test_a_mistake_that_kept_to_the_advice_is_called_an_exception(client):
    _, form = reviewed(client, sealed(cases.lost_by_a_mistake()))
    assert "an exception to a good rule" in words(reviewed(client, **form, line="")[0])


def test_a_losing_choice_that_seemed_to_keep_a_chance_says_why_it_lost(client, stand_in):
    _, form = one_choice(client, stand_in, cases.PURE_GUESS, "JH-3", {"JD-3": 0.8, "JH-3": 0.38})
    page, _ = reviewed(client, **form, line="")
    assert re.search("38% to win.*As the hidden cards lay, it left no win.*Better", words(page))


def test_to_run_out_of_time_is_no_mistake(client):
    game = played(Game.start(DEAL, Options(challenge="speed")), "AC-F").at(10**7)
    assert "You made no big mistake. Time ran out." in words(reviewed(client, sealed(game))[0])


def test_stopping_is_no_mistake_once_the_real_cards_have_lost(client):
    page, form = reviewed(client, sealed(cases.played_to(cases.never_winnable(), 0).give_up()))
    assert "You made no big mistake" in words(page)
    whole = words(reviewed(client, **form, show="game")[0])
    assert "Mistake 1" not in whole


def test_an_accuracy_that_stopping_lowered_says_so(client):
    def details(game):
        return words(reviewed(client, sealed(game), subject="game")[0])

    page = details(cases.played_to(cases.won(), 14).give_up())
    found = re.search(r"Accuracy (\d+)% Your moves alone scored (\d+)%. Stopping with \d+%", page)
    assert int(found[1]) < int(found[2])
    assert "alone" not in details(cases.played_to(cases.lost_by_bad_luck(), 14).give_up())
    assert "alone" not in details(cases.won())


def test_a_better_play_of_two_cards_says_which_goes_first(client, stand_in):
    stand_in(lambda *_: {"TH-1 QS-5": 0.9})
    game = game_at(
        "1: JC \n 2: [QC] QS \n 4: TH \n 5: KH \n stock: QH JH KC KS \n foundations: rest"
    )
    _, form = reviewed(client, sealed(game.give_up()))
    page, _ = reviewed(client, **form, line="")
    assert re.findall(r'"(\w\w)" data-better="Better" data-(\w+)=', page.text) == [
        ("QS", "then"),
        ("TH", "first"),
    ]


def test_only_a_card_that_is_still_to_draw_is_offered_for_drawing(client):
    for line, is_offered in (("draw", False), ("draw draw", True)):
        page, _ = reviewed(client, sealed(played(Game.start(DEAL), line).give_up()))
        assert ("Tap a white card" in words(page)) == is_offered


def test_the_hidden_cards_show_only_in_the_step_after_the_end(client, asked):
    first, end, cause = frames_of(client, asked[1])
    assert 'data-card="QC"' not in first["board"] + end["board"]
    assert 'data-card="QC" data-revealed data-cause' in cause["board"]


def test_the_right_choice_that_lost_is_not_blamed(client, stand_in):
    chances = {"JH-3": 0.46, "JD-3": 0.16}
    page, form = one_choice(client, stand_in, cases.PURE_GUESS, "JH-3", chances)
    assert headline(page) == ["Lost to the hidden cards"]
    assert arrows(page) == [["JH-3", "played"], ["JD-3", "shown"]]
    whole = words(reviewed(client, **form, show="game")[0])
    assert "The King of clubs turned up, which took you from 46% to 0%" in whole
    assert "Mistake 1" not in whole


def test_a_move_that_was_hinted_is_no_mistake(client, stand_in):
    chances = {"JH-3": 0.6, "JD-3": 0.2}
    for hinted, mark in enumerate(("Mistake", "Hinted")):
        _, form = one_choice(client, stand_in, cases.PURE_GUESS, "JD-3", chances, hinted=hinted)
        assert f">{mark}" in frames_of(client, form)[0]["caption"]


def test_the_accuracy_is_that_of_the_games_summary_and_the_chart_has_its_scales(client):
    game = cases.lost_by_a_mistake()
    page, _ = reviewed(client, sealed(game), subject="game")
    assert f"Accuracy {summary(game).accuracy}%" in words(page)
    labels = re.findall("<text.*?>(.*?)</text>", page.text)
    assert labels == ["0%", "25%", "50%", "75%", "100%", "25", "50", "75"]


@pytest.mark.parametrize("seed", [3, 4, 8])
def test_a_vegas_game_is_reviewed_in_dollars_and_for_the_most_cards(client, seed):
    options = Options(1, scoring="vegas", passes=1)
    game = casual_game(seeded_deal(seed), options, random.Random(seed))
    page, form = reviewed(client, sealed(game, assisted=True))
    assert "$" in headline(page)[0]
    whole, _ = reviewed(client, **form, show="game")
    frames = frames_of(client, form)
    said = " ".join([words(page), words(whole), *(frame["said"] for frame in frames)])
    assert not re.search(r"%|to win|be won", said)
    assert "−$52" in words(whole)
    assert not any(frame["keep"] for frame in frames)
    _, form = reviewed(client, **form, show="solution")
    most = most_cards(game.positions[0]).cards
    assert ("Won in" if most == 52 else f"{most} cards are") in frames_of(client, form)[-1]["said"]


def test_the_page_comes_at_once_and_the_rest_as_it_asks(client, monkeypatch):
    monkeypatch.setattr(views, "_SLICE_SECONDS", 0)
    response, shown = client.post("/solitaire/review", {"game": sealed(cases.never_winnable())}), []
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
    page, form = reviewed(client, sealed(cases.won()), subject="game")
    moves = int(re.search(r"It can be won in (\d+) moves", words(page))[1])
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
    _, form = reviewed(client, sealed(cases.never_winnable()), subject="game")
    page = client.post("/solitaire/review", form | {"step": "0", "go": "4"})
    assert "Move 5" in words(page)
    assert "<html" in page.text


def test_findings_that_are_damaged_or_of_another_game_are_worked_out_again(client):
    _, other = reviewed(client, sealed(cases.never_winnable()))
    for findings in (other["findings"], "nonsense"):
        form = {"game": sealed(Game.start(DEAL).give_up()), "findings": findings}
        assert "could still have won" in words(reviewed(client, **form)[0])
        assert client.post("/solitaire/review/frames", form).status_code == 400


def test_findings_in_the_first_releases_format_are_worked_out_again(client):
    begun = (
        ".eJyLVsoqTUnPzEtX0ok20jGO1YmONtQx0DO3MDcxsTA1NzY3szA1MTHBIWRuYWJqYWxqYWhpYmBuboZNlZKjs66"
        "bEpSKjQUqMdBRUoKjWAChEBwB:1xiXeM:IRW3cLfjrIFrHzWfFV4J5JhbLwg0tSbxGv5p05M-3Js"
    )
    game = played(Game.start(DEAL), "AC-F draw").give_up()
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
    assert "See the whole game" in words(reviewed(client, table.sealed)[0])


def test_without_a_script_the_button_has_the_table_mark_the_game_first(client):
    form = {"game": sealed(cases.dead_end()), "action": "study:review"}
    table = client.post("/solitaire/review", form, follow=True)
    assert "now counts as assisted" in table.text
    again = client.post("/solitaire/review", form | {"game": field(table, "game")})
    assert "See the whole game" in again.text or "<progress" in again.text


def test_a_review_leaves_a_finished_game_clean_but_the_next_try_is_assisted(client):
    table = TableClient.at(client, cases.won()).send("study:review")
    assert (table.data["study"], "assisted" in table.data) == ("open", False)
    assert "assisted" in table.send("restart").data


@settings(max_examples=25)
@given(
    st.text(max_size=12),
    st.sampled_from(["game", "findings", "step", "go", "stretch", "show", "recent", "line"]),
)
def test_any_text_in_any_field_is_answered_without_a_fault(client, text, name):
    form = {"game": sealed(played(Game.start(DEAL), "draw").give_up())} | {name: text}
    for path in ("review", "review/frames", "practice"):
        assert client.post(f"/solitaire/{path}", form).status_code in (200, 400)
