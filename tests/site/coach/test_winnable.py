import json
import re
from pathlib import Path

import pytest

import solver
from solitaire_site.coach import views
from solitaire_site.play.state import Kind
from solver.coach import grade
from tests.site.play.test_variants import links_in
from tests.site.table_client import TableClient


@pytest.mark.parametrize("query", ["", "?draw=3&grade=hard", "?draw=3&rules=classic&grade=easy"])
def test_a_winnable_deal_is_solved_for_its_table_and_shows_its_grade(client, query):
    table = TableClient(client, f"/solitaire/winnable{query}")
    state, options = table.state, table.game.options
    assert (state.kind, state.assisted, state.plan) == (Kind.WINNABLE, False, ())
    assert solver.decide(table.game.position).line
    assert state.grade == grade(table.game.deal, options.draw, options.passes)
    assert query.endswith(state.grade) or not query
    assert 108 * state.best <= 100 * state.par <= 125 * state.best
    assert table.data["grade"] == state.grade


def test_each_visit_deals_other_cards(client):
    assert len({TableClient(client, "/solitaire/winnable").game.deal for _ in range(3)}) == 3


def test_an_unknown_grade_is_refused_by_name(client):
    response = client.get("/solitaire/winnable?grade=<cruel>")
    assert response.status_code == 400
    assert "“&lt;cruel&gt;” is not a choice for grade" in response.text


@pytest.fixture
def asked(monkeypatch):
    """The grade that each search was for."""
    grades, find = [], views.find_winnable

    def note(draw, passes, wanted, seconds):
        grades.append(wanted)
        return find(draw, passes, wanted, seconds)

    monkeypatch.setattr(views, "find_winnable", note)
    return grades


def next_deal(client, table):
    return TableClient(client, links_in(table.send("give-up").html)["Next deal"])


@pytest.mark.parametrize("cookie", ["", "cruel"])
def test_without_a_choice_the_next_deal_is_easy_whatever_the_last_was(client, asked, cookie):
    client.cookies["grade"] = cookie
    table = next_deal(client, TableClient(client, "/solitaire/winnable?grade=hard"))
    assert 'name="grade" value="easy" checked' in table.html
    TableClient(client, "/solitaire/winnable")
    assert asked == ["hard", "easy", None]


@pytest.mark.parametrize(("choice", "wanted"), [("hard", "hard"), ("any", None)])
def test_a_grade_that_was_chosen_without_a_script_stands(client, asked, choice, wanted):
    table = TableClient(client)
    table.read(client.post("/solitaire/new", {"deal": "winnable", "grade": choice}, follow=True))
    assert f'name="grade" value="{choice}" checked' in next_deal(client, table).html
    assert asked == [wanted, wanted]


def test_the_frozen_cookie_still_sets_the_grade(client, asked):
    sample = json.loads((Path(__file__).parents[2] / "samples" / "grades-1.json").read_text())
    client.cookies.load(sample["cookies"])
    TableClient(client, "/solitaire/winnable?new=1")
    assert asked == ["hard"]


def test_spare_deals_come_in_the_grade_that_is_asked_for(client):
    tables = client.get("/solitaire/offline/deals?grade=easy").json()["tables"]
    assert {re.search(r'data-grade="(\w+)"', table)[1] for table in tables} == {"easy"}
