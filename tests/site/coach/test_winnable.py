import pytest

import solver
from solitaire_site.play.sitting import Kind
from solver.coach import grade
from tests.site.seat import Seat


@pytest.mark.parametrize("query", ["", "?draw=3&grade=hard", "?draw=3&rules=classic&grade=easy"])
def test_a_winnable_deal_is_solved_for_its_table_and_shows_its_grade(client, query):
    seat = Seat(client, f"/solitaire/winnable{query}")
    sitting, options = seat.sitting, seat.game.options
    assert (sitting.kind, sitting.assisted, sitting.plan) == (Kind.WINNABLE, False, ())
    assert solver.decide(seat.game.position).line
    assert sitting.grade == grade(seat.game.deal, options.draw, options.passes)
    assert query.endswith(sitting.grade) or not query
    assert seat.data["grade"] == sitting.grade.capitalize()


def test_each_visit_deals_other_cards(client):
    assert len({Seat(client, "/solitaire/winnable").game.deal for _ in range(3)}) == 3


def test_an_unknown_grade_is_refused_by_name(client):
    response = client.get("/solitaire/winnable?grade=<cruel>")
    assert response.status_code == 400
    assert "“&lt;cruel&gt;” is not a choice for grade" in response.text
