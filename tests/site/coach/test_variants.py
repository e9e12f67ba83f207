"""The coach in each variant of the registry."""

import random
import re
from datetime import UTC, date, datetime
from functools import cache

import pytest

import solver
from game import DRAW, REDEAL, Game, Options, count_moves, format_deal
from game.variants import VARIANTS
from solitaire_site.play.options import options_query
from solitaire_site.play.state import Kind
from solitaire_site.review.saved_review import unpack_review
from solitaire_site.sharing.replays import read_replay
from solver import Verdict
from solver.coach import Grade, autoplay, grade
from solver.coach.turning_point import turning_point
from tests.dailies import DEAL, par_line, store_daily
from tests.site.coach.pages import offered, reviewed, sealed, words
from tests.site.table_client import TableClient
from tests.solver.coach.casual import casual_game
from tests.tables import game_at, played, seeded_deal

DAY = date(2026, 3, 10)


@pytest.fixture(params=VARIANTS, ids=lambda variant: variant.name)
def options(request):
    return Options(request.param.draw, passes=request.param.passes)


@cache
def thrown_away(options):
    """A casual player's loss of a deal that could be won, and its last depth that could."""
    for seed in range(100):
        game = casual_game(seeded_deal(seed), options, random.Random(seed))
        point = turning_point(game.positions)
        if point.is_exact and 0 < point.last_winnable < game.depth - 5:
            return game, point.last_winnable
    raise LookupError(f"No such game in {options}.")


def under_way(options, beyond=0):
    """That game, `beyond` steps after its last position that could be won."""
    game, depth = thrown_away(options)
    return played(Game.start(game.deal, options), " ".join(game.line[: depth + beyond]))


def solution(client, game):
    return client.post("/solitaire/solution", {"game": game, "action": "study:solution"})


@pytest.mark.slow
def test_hints_alone_win(client, options):
    table = TableClient.at(client, under_way(options))
    while table.data["status"] == "playing":
        table.play([table.send("hint").data["hint"]])
    assert (table.data["status"], table.game.options) == ("won", options)


def test_the_odds_offer_no_pass_beyond_the_last(client, options):
    game = played(Game.start(DEAL, options), "AC-F AH-F")
    while game.position.stock or game.position.pass_number < (options.passes or 1):
        game = game.play(DRAW if game.position.stock else REDEAL)
    said = TableClient.at(client, game).send("odds").data["said"]
    assert ("no odds to show" in said) == game.is_stuck == bool(options.passes)
    assert ("Turn the waste over" in said) == (options.passes is None)


def test_a_lost_game_is_rewound_to_where_it_could_be_won(client, options):
    table = TableClient.at(client, under_way(options, 5)).send("check")
    assert (table.data["said"], offered(table)) == (
        "No. As the hidden cards lie, this game can no longer be won.",
        ["rewind"],
    )
    assert table.send("rewind").game.position == under_way(options).position
    assert table.send("check").data["said"] == "Yes, you can still win."


def test_only_a_limit_on_passes_ends_a_stuck_game_and_undo_leads_out(client, options):
    picture = "1: [AC] 8S \n 2: [AD] QC \n waste: 7H \n stock: 4D"
    game = game_at(picture, options.passes or 2, draw=options.draw, passes=options.passes)
    table = TableClient.at(client, game).send("7H-1 draw")
    assert table.data["status"] == ("lost" if options.passes else "playing")
    assert table.game.is_stuck
    assert not table.send("unstick").game.is_stuck
    assert table.data["status"] == "playing"


def test_the_review_names_the_variant_and_the_move_that_lost(client, options):
    game, depth = thrown_away(options)
    page, form = reviewed(client, sealed(game, assisted=True), subject="game")
    assert f"Random deal · {options.variant.name} " in words(page)
    assert f"last possible after move {count_moves(game.line[:depth])}." in words(page)
    assert game.positions[0].play_line(unpack_review(game, form["findings"]).solution).is_won


def test_a_review_is_not_taken_for_that_of_another_variant(client, options):
    _, form = reviewed(client, sealed(Game.start(DEAL, options).give_up()))
    games = [Game.start(DEAL, Options(one.draw, passes=one.passes)).give_up() for one in VARIANTS]
    assert [game.options for game in games if unpack_review(game, form["findings"])] == [options]


def test_practice_keeps_the_variant(client, options):
    game, depth = thrown_away(options)
    form = {"game": sealed(game, assisted=True), "step": depth}
    table = TableClient(client).read(client.post("/solitaire/practice", form))
    assert table.state.url == "/solitaire/practice" + options_query(options)
    assert table.send(game.line[depth]).data["said"].endswith("can no longer be won.")
    assert table.send("retry").game.position == game.positions[depth]
    assert table.game.options == TableClient(client, table.state.url).game.options == options


def test_the_solution_wins_within_the_passes(client, options):
    link = solution(client, sealed(thrown_away(options)[0], assisted=True))["Location"]
    replay = read_replay(link.rpartition("/")[2])
    assert (replay.opening.draw, replay.opening.passes) == (options.draw, options.passes)
    assert replay.opening.play_line(replay.line).is_won


def test_the_fair_player_plays_the_same_variant(client, options):
    game = played(Game.start(DEAL, options), "draw").give_up()
    fair = autoplay(DEAL, options.draw, options.passes)
    outcome = f"won in {count_moves(fair.line)} moves" if fair.won else "lost"
    assert client.post("/solitaire/fair-result", {"game": sealed(game)}).text.endswith(
        f"{outcome}."
    )


@pytest.mark.parametrize("wanted", Grade)
def test_a_winnable_deal_of_each_grade_is_solved_for_the_variant(
    client, options, wanted, monkeypatch
):
    monkeypatch.setattr("solitaire_site.common.limits.SOLVER_SECONDS", 60)
    table = TableClient(client, "/solitaire/winnable" + options_query(options, grade=wanted))
    state, game = table.state, table.game
    assert (state.kind, game.options) == (Kind.WINNABLE, options)
    assert solver.decide(game.position).verdict is Verdict.WINNABLE
    assert state.grade == grade(game.deal, options.draw, options.passes) == wanted
    assert 108 * state.best <= 100 * state.par <= 125 * state.best


@pytest.mark.django_db
def test_no_variant_gives_away_a_best_line_while_its_date_can_rank(client, options, server_clock):
    store_daily(DAY)
    server_clock.set(datetime(2026, 3, 11, 11, 59, tzinfo=UTC))
    address = f"/solitaire/deal/{format_deal(DEAL)}{options_query(options)}"
    table = TableClient(client, address).send("draw give-up")
    has_daily = options.variant.has_daily

    def line_in_the_review():
        return unpack_review(table.game, reviewed(client, table.sealed)[1]["findings"]).solution

    assert line_in_the_review() == (par_line(options.draw, options.passes) if has_daily else ())
    assert solution(client, table.sealed).status_code == (302 if has_daily else 403)
    said = table.send("ask:study:solution").data["said"]
    assert bool(re.search("opens at 12:00 UTC on 11 March 2026", said)) != has_daily
    server_clock.skip(120)
    assert "study" in table.send("ask:study:solution").data
    assert solution(client, table.sealed).status_code != 403
