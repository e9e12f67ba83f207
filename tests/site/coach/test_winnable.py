import pytest

import solver
from solitaire_site.play.state import Kind
from solver.coach import grade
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
