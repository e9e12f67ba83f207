"""The server's side of a summary: what it tells, to whom, and when it makes way."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game import Options
from solitaire_site.coach import rests, search_queue
from solitaire_site.common import limits
from solitaire_site.insights import spare_time
from solitaire_site.leaderboard.models import Attempt, Unranked
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from solver.coach.summary import summary
from tests.dailies import best_line
from tests.site.players.people import DAILY, database_down, record
from tests.site.table_client import TableClient
from tests.solver.coach import cases

pytestmark = pytest.mark.django_db

SAMPLE = json.loads((Path(__file__).parents[2] / "samples" / "summaries-1.json").read_text())


def sealed(game):
    return seal(GameState.deal(game.deal, game.options, Kind.RANDOM)._replace(game=game))


def ask(client, game, **fields):
    return client.post("/solitaire/summary", {"game": game} | fields)


def sync(client, player, name, **fields):
    envelope = {"version": 1, "account": player.browser_key, "cursor": 0}
    return client.post(f"/accounts/{name}", envelope | fields, "application/json").json()


def test_a_guest_gets_the_quick_pass_and_is_stored_nowhere(client):
    game = cases.lost_by_a_mistake()
    with CaptureQueriesContext(connection) as queries:
        response = ask(client, sealed(game))
    kept, found = response.json(), summary(game)
    assert (len(queries), dict(response.cookies)) == (0, {})
    assert (kept["accuracy"], kept["luck"] + kept["adjusted"]) == (found.accuracy, 0)
    assert found.mistakes
    assert [(one["move"], one["cost"], one["habit"]) for one in kept["mistakes"]] == [
        (one.move, round(1000 * one.cost), one.habit or "") for one in found.mistakes
    ]


def test_an_account_takes_what_the_server_made_and_its_download_holds_it(ada, ada_client):
    game = cases.played_to(cases.won(), 30, scoring="vegas")
    made = ask(ada_client, sealed(game), over="1").json()
    assert (made["aim"], game.options) == ("cards", Options(scoring="vegas"))
    assert sync(ada_client, ada, "summaries", summaries=[made])["kept"] == []
    frozen = SAMPLE["export"]
    sync(ada_client, ada, "records", records=[record(1, id=made["id"]), *frozen["records"]])
    offered = [made, *frozen["summaries"]]
    assert sync(ada_client, ada, "summaries", summaries=offered)["summaries"] == offered
    assert json.loads(ada_client.get("/accounts/download").getvalue())["summaries"] == offered


def test_a_ranked_game_tells_nothing_until_its_rank_is_gone(daily, ada_client):
    table = TableClient(ada_client, DAILY).play(best_line()[:5])
    assert ask(ada_client, table.sealed).status_code == 400
    assert Attempt.objects.get().is_open
    # Without the cookie too: the sealed game names its player.
    assert ask(Client(), table.sealed, over="1").status_code == 200
    assert table.play(best_line()[5:6]).data["unranked"] == Unranked.GAVE_UP


def test_another_try_waits_for_the_ranked_attempt_and_costs_it_nothing(daily, ada_client):
    guests = TableClient(Client(), DAILY).send("draw give-up").sealed
    assert ask(ada_client, guests).json() == {"reason": "ranking"}
    ranked = TableClient(ada_client, DAILY).send("draw")
    second = TableClient(ada_client, f"{DAILY}?draw=3").send("draw").sealed
    for client, game in [(ada_client, guests), (ada_client, second), (Client(), second)]:
        assert ask(client, game, over="1").json() == {"reason": "ranking"}
    with database_down():
        assert ask(Client(), second, over="1").status_code == 202
    assert Attempt.objects.get().is_open
    ranked.send("give-up")
    for game in (guests, second, ranked.sealed):
        assert ask(ada_client, game, over="1").status_code == 200
    assert Attempt.objects.get().unranked == ""


def test_a_busy_worker_says_when_to_ask_again(client, monkeypatch):
    game = sealed(cases.won())
    with spare_time.taking_the_turn():
        answers = [ask(client, game) for _ in range(17)]
    assert {answer.status_code for answer in answers} == {202}
    assert [int(answer["Retry-After"]) for answer in answers] == [*range(4, 61, 4), 60, 60]
    assert ask(client, game).status_code == 200
    monkeypatch.setattr(limits, "SUMMARY_WAIT_SECONDS", 0.05)
    monkeypatch.setattr(search_queue, "is_idle", lambda: False)
    response = ask(client, game)
    assert (response.json(), response["Retry-After"]) == ({"reason": "busy"}, "4")


@pytest.mark.parametrize(
    ("company", "others", "held_up", "share"),
    [
        ("none", 0, 0, 1),
        ("some", 0.1, 0, 0.33),
        ("some", 0.5, 0, 0.1),
        ("some", 0.7, 0, 0),
        ("some", 0, 3, 0.03),
        ("crowd", 0.45, 0, 0.15),
        ("crowd", 0.55, 0, 0),
    ],
)
def test_spare_work_takes_only_what_is_left(monkeypatch, company, others, held_up, share):
    """Of a core, the worker's moves take `others` and the work gets `share`. For each second of
    work, other programs hold it up for `held_up`."""
    spent = SimpleNamespace(asleep=0, working=0)

    def steps():
        while True:
            spent.working += 0.001
            yield None

    def now():
        return spent.asleep + spent.working * (1 + held_up)

    time = SimpleNamespace(
        monotonic=now,
        process_time=lambda: others * now() + spent.working,
        thread_time=lambda: spent.working,
        sleep=lambda seconds: setattr(spent, "asleep", spent.asleep + seconds),
    )
    monkeypatch.setattr(spare_time, "time", time)
    monkeypatch.setattr(rests, "is_in_play", lambda: company != "none")
    monkeypatch.setattr(rests, "is_crowded", lambda: company == "crowd")
    monkeypatch.setattr(limits, "SUMMARY_WAIT_SECONDS", 12)
    with pytest.raises(spare_time.NotNow):
        spare_time.finish(steps())
    assert spent.working / now() == pytest.approx(share, abs=0.01)
    assert share or not spent.working


def test_no_step_is_taken_while_the_coach_answers_somebody(rf, monkeypatch):
    taken = []
    monkeypatch.setattr(limits, "SUMMARY_WAIT_SECONDS", 0.05)
    steps = (taken.append(step) or step for step in (None, "done"))
    with pytest.raises(spare_time.NotNow):
        search_queue.run(rf.get("/"), lambda _: spare_time.finish(steps))
    assert taken == []
    monkeypatch.setattr(limits, "SUMMARY_WAIT_SECONDS", 300)
    assert spare_time.finish(steps) == "done"


def test_a_game_that_takes_too_long_is_refused_with_the_cause(client, monkeypatch):
    monkeypatch.setattr(limits, "SUMMARY_SECONDS", 0)
    response = ask(client, sealed(cases.lost_by_a_mistake()))
    assert (response.status_code, "too long" in response.text) == (400, True)
