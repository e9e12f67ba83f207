"""Each notice, refusal and page of the coach, in the pseudo-language."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from threading import Barrier

import pytest
from django.test import Client

import solver
from game import Game, Options, format_deal, parse_line
from solitaire_site.coach import fair_result, hints, odds, rewind_actions, search_queue
from solitaire_site.coach.frames import Span
from solitaire_site.common import limits
from solitaire_site.play.state import Kind
from solitaire_site.players.models import Player
from solitaire_site.review.frames import GameFrames
from solver import Answer, Verdict
from solver.coach import FairHint, Odds
from solver.coach.turning_point import TurningPoint
from tests.dailies import DEAL, best_line, par_line, store_daily
from tests.pseudo import english_in, translated
from tests.site.coach.pages import HTMX, english_left, frames_of, reviewed, sealed, words
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to
from tests.solver.coach.stand_in import stand_in  # noqa: F401
from tests.solver.conftest import _compiled  # noqa: F401
from tests.tables import game_at, played

DAY = date(2026, 3, 10)
BEGUN = played(Game.start(DEAL), "AC-F draw")
IDLE_PASS = "draw " * 24 + "redeal "
SPEED_RUN = Options(challenge="speed")
ONE_WAY_ON = "1: [AC] 8S \n 2: [AD] QC \n waste: 7H \n stock: 4D 9C 4H"


@pytest.fixture
def client(pseudo_language):
    return Client(headers={"Accept-Language": pseudo_language})


@pytest.fixture
def ranking_day(db, server_clock):
    store_daily(DAY)
    server_clock.set(datetime(2026, 3, 11, 11, 59, tzinfo=UTC))


@pytest.fixture
def searches_run_out(monkeypatch):
    monkeypatch.setattr(solver, "shortest", lambda *_, **__: Answer(Verdict.UNKNOWN))
    monkeypatch.setattr(solver, "decide", lambda *_, **__: Answer(Verdict.UNKNOWN))
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)


def lost(extra=0, **choices):
    return played_to(cases.lost_by_a_mistake(), 44 + extra, **choices)


def assert_tells(table, actions, phrase):
    assert translated(phrase) in table.send(actions).data["said"]
    assert english_left(table.html) + english_in(table.data["said"]) == []


def assert_reads(response, phrase):
    assert translated(phrase) in words(response)
    assert english_left(response.text) == []


def assert_translated(frames):
    assert frames
    for frame in frames:
        texts = (frame[name] for name in ("label", "standing", "said", "table"))
        assert english_in(" ".join(texts)) + english_left(frame["caption"] + frame["board"]) == []


@pytest.mark.parametrize(
    ("game", "actions", "phrase"),
    [
        (lambda: Game.start(DEAL), "hint", "That is from column"),
        (lambda: BEGUN, "odds", "chance to win"),
        (lambda: BEGUN, "watch", "Best"),
        (lambda: BEGUN, "check", "Yes, you can"),
        (lambda: BEGUN, "rewind", "no need to rewind"),
        (lambda: BEGUN, "ask:?", "not something to ask"),
        (lambda: BEGUN, "unstick", "still useful moves"),
        (lambda: BEGUN, "retry", "Only a practice game"),
        (lambda: BEGUN, "study:review", "opens when the game is over"),
        (lambda: BEGUN, "studied", "These cards were reviewed"),
        (BEGUN.pause, "hint", "Resume it"),
        (BEGUN.pause, "study:solution", "Resume it"),
        (BEGUN.give_up, "odds", "This game is over"),
        (lambda: Game.start(DEAL), "rewind", "nothing to rewind"),
        (lost, "check", "this game can no longer"),
        (lambda: lost(9), "rewind", "Went back 10 moves"),
        (lambda: lost(challenge="no-undo"), "hint", "can no longer be won"),
        (lambda: lost(challenge="no-undo"), "rewind", "Rewind is off"),
        (lambda: played_to(cases.dead_end(), 47), "rewind", "more undos than the 3"),
        (lambda: played_to(cases.dead_end(), 47), "undo undo undo rewind", "all 3 undos"),
        (cases.dead_end, "odds", "no odds to show"),
        (cases.dead_end, "check", "can no longer be won"),
        (lambda: played_to(cases.never_winnable(), 5), "hint", "cannot be won"),
        (lambda: played_to(cases.never_winnable(), 5), "rewind", "could never be won"),
        (lambda: game_at(ONE_WAY_ON, 2), "7H-1", "No useful moves left"),
        (lambda: game_at(ONE_WAY_ON, 2), "7H-1 draw unstick", "Went back 2 moves"),
    ],
)
def test_the_tables_notices_and_refusals(client, game, actions, phrase):
    assert_tells(TableClient.at(client, game()), actions, phrase)


@pytest.mark.slow
def test_each_hint_and_the_odds_through_a_whole_game(client):
    table = TableClient.at(client, Game.start(DEAL, Options(3, "classic")))
    while table.data["status"] == "playing":
        for action in ("odds", "hint")[table.game.depth % 4 > 0 :]:
            assert english_left(table.send(action).html) + english_in(table.data["said"]) == []
        table.play([table.data["hint"]])


def test_every_label_among_the_odds(client, monkeypatch):
    labels = {
        "draw": "Draw",
        "AD-F": "Ace of diamonds up",
        "9C-3": "9 of clubs on 10 of hearts",
        "KS-4": "King of spades to a gap",
        "draw 2C-F": "Draw to 2 of clubs up",
        "draw 2C-2": "Draw to 2 of clubs on 3 of hearts",
        "draw draw KD-4": "Draw to King of diamonds to a gap",
        "draw draw KD-5": "Draw to King of diamonds to a gap",
        "draw draw draw 9S-3": "Draw to 9 of spades",
    }
    found = [Odds(parse_line(line), 0.5, "", "") for line in labels]
    monkeypatch.setattr(odds, "odds", lambda *_, **__: found)
    picture = "1: [AH] KS \n 2: 3H \n 3: TH \n 6: AD \n 7: 9C \n stock: 2C KD 9S \n foundations: AC"
    table = TableClient.at(client, game_at(picture, 2))
    listed = " ".join(f"{label} 50%" for label in labels.values())
    assert_reads(table.post("odds"), listed)


@pytest.mark.usefixtures("searches_run_out")
def test_a_coach_that_is_unsure(client, monkeypatch):
    table = TableClient.at(client, lost())
    assert_tells(table, "hint", "this is a guess")
    assert_tells(table, "check", "neither a win nor proof")
    assert_tells(table, "rewind", "no win even at the start")
    assert_tells(TableClient.at(client, BEGUN, Kind.PRACTICE), "draw", "not sure whether")
    game = sealed(cases.lost_by_bad_luck())
    assert_reads(client.post("/solitaire/solution", {"game": game}), "No solution was found")
    assert_reads(reviewed(client, game, subject="game")[0], "could not work out")
    assert_reads(reviewed(client, game, subject="solution")[0], "No solution was found")
    monkeypatch.setattr(hints, "fair_hint", lambda *_, **__: FairHint(Verdict.UNKNOWN))
    assert_tells(TableClient.at(client, BEGUN), "hint", "no move to suggest")


def test_a_rewind_beyond_the_longest_game(client, monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_IN_A_GAME", 50)
    assert_tells(TableClient.at(client, lost(4)), "rewind", "at most 50 actions")


def test_a_rewind_of_a_redeal_alone(client, monkeypatch):
    monkeypatch.setattr(rewind_actions, "point_for", lambda _: TurningPoint(24, 25))
    table = TableClient.at(client, played(Game.start(DEAL), IDLE_PASS))
    assert_tells(table, "rewind", "Took back the redeal")


def test_practice(client):
    form = {"game": sealed(cases.lost_by_bad_luck()), "step": 12}
    page = client.post("/solitaire/practice", form)
    assert_reads(page, "Make a move, and the coach")
    table = TableClient(client).read(page)
    assert_tells(table, "draw", "That still wins")
    assert_tells(table, "undo", "From here you can still win")
    assert_tells(table, "9D-7", "can no longer be won")
    assert_tells(table, "retry", "Try another move")
    assert_tells(table, "pause retry", "The game is paused")
    assert_reads(client.post("/solitaire/practice", form | {"step": 16}), "dealt again")
    form = {"game": sealed(cases.won()), "step": cases.won().depth}
    assert_reads(client.post("/solitaire/practice", form), "Nothing was left to gain")


@pytest.mark.parametrize(
    ("limit", "value", "phrase"),
    [
        ("SOLVER_QUEUE", 0, "busy just now"),
        ("SOLVER_RATE", limits.Rate("none", times=0, seconds=60), "a great deal"),
    ],
)
def test_a_busy_coach(client, monkeypatch, limit, value, phrase):
    monkeypatch.setattr(limits, limit, value)
    assert_tells(TableClient.at(client, BEGUN), "hint", phrase)
    assert_tells(TableClient.at(client, BEGUN, Kind.PRACTICE), "draw", "too busy to judge")
    assert_reads(client.get("/solitaire/winnable"), phrase)
    form = {"game": sealed(cases.won())}
    assert_reads(client.post("/solitaire/review", form, headers=HTMX), phrase)
    assert_reads(client.post("/solitaire/review", form), "Looking at your game")
    form["subject"] = "solution"
    assert_reads(client.post("/solitaire/review", form), "Looking for a solution")


@pytest.mark.usefixtures("ranking_day")
def test_what_is_shut_while_a_date_can_rank(client, server_clock):
    table = TableClient(client, f"/solitaire/{DAY}")
    assert_tells(table, "draw study:solution", "still being ranked")
    form = {"game": table.send("give-up").sealed, "action": "study:best"}
    assert_reads(client.post("/solitaire/solution", form), "The best line opens")
    one_pass = TableClient(client, f"/solitaire/deal/{format_deal(DEAL)}?passes=1")
    assert_tells(one_pass, "study:solution", "With this limit on passes")
    game = played(Game.start(DEAL), " ".join(par_line()))
    won = sealed(game, Kind.DAILY, day=DAY, par=game.moves, best=game.moves - 9)
    assert_reads(reviewed(client, won, subject="game")[0], "opens when the day is over")
    assert_reads(reviewed(client, won, subject="solution")[0], "This is the par line")
    server_clock.set(datetime(2026, 3, 9, tzinfo=UTC))
    assert_reads(client.post("/solitaire/review", {"game": won}), "has not opened yet")


@pytest.mark.usefixtures("ranking_day")
def test_the_question_about_a_rank(client):
    client.force_login(Player.objects.create_user("Ада"))
    TableClient(client, f"/solitaire/{DAY}").send("draw")
    other = TableClient(client, f"/solitaire/{DAY}?draw=3").send("draw")
    for action in ("hint", "odds", "check", "leave"):
        assert_tells(other, f"ask:{action}", "will not be ranked")
    assert_tells(other, "give-up ask:study:solution", "is still open")
    form = {"game": other.sealed, "recent": "yes"}
    assert_reads(client.post("/solitaire/review", form), "Open this review?")


def test_the_reviews_refusals(client):
    assert_reads(client.get("/solitaire/review"), "When a game is over")
    assert_reads(client.post("/solitaire/review", {"game": sealed(BEGUN)}), "Not yet")
    form = {"game": sealed(BEGUN.give_up())}
    assert_reads(client.post("/solitaire/review/frames", form), "has expired")
    form = {"game": sealed(cases.dead_end())}
    assert_reads(client.post("/solitaire/review", form), "Ask from its table")
    form["action"] = "study:review"
    assert_reads(client.post("/solitaire/review", form, follow=True), "now counts as assisted")
    never = sealed(cases.never_winnable())
    assert_reads(client.post("/solitaire/solution", {"game": never}), "There is no solution")
    assert_reads(reviewed(client, never, subject="solution")[0], "There is no solution")


@pytest.mark.parametrize(
    ("game", "subject", "phrase"),
    [
        (cases.won, "review", "You won in 129 moves"),
        (cases.won, "solution", "A win in"),
        (lambda: played(Game.start(DEAL), " ".join(best_line())), "review", "You won in"),
        (
            lambda: played(Game.start(DEAL), IDLE_PASS * 2 + " ".join(best_line())),
            "game",
            "From move",
        ),
        (lambda: played(Game.start(DEAL, SPEED_RUN), "draw").at(10**7), "review", "Time ran out"),
        (lambda: played_to(cases.never_winnable(), 0).give_up(), "review", "never be won"),
        (cases.lost_by_a_mistake, "game", "last possible after move 42"),
        (cases.lost_by_bad_luck, "review", "See the whole game"),
        (cases.never_winnable, "game", "No way of playing"),
        (cases.given_up_too_soon, "game", "could still be won"),
        (cases.dead_end, "game", "Show the hidden cards"),
        (BEGUN.give_up, "review", "Can you find the way on?"),
        (cases.vegas, "game", "Your choices cost about"),
        (cases.vegas, "solution", "cards can go home"),
    ],
)
def test_a_review_and_all_its_frames(client, game, subject, phrase):
    page, form = reviewed(client, sealed(game(), assisted=True), subject=subject)
    assert_reads(page, phrase)
    assert_translated(frames_of(client, form))
    assert english_left(reviewed(client, **form, show="review", line="")[0].text) == []


@pytest.mark.parametrize("span", [Span(4, 4), Span(4, 6), Span(4, 3)])
@pytest.mark.parametrize(
    ("move", "chances", "line", "phrase"),
    [
        ("JD-3", {"JH-3": 0.6, "JD-3": 0.2}, "JH-3", "You found it!"),
        ("JD-3", {"JH-3": 0.6, "JD-3": 0.2}, "JD-3", "Try again"),
        ("JH-3", {"JH-3": 0.46, "JD-3": 0.16}, "", "Lost to the hidden cards"),
    ],
)
def test_each_mark_for_a_move_for_several_and_for_a_redeal(
    client,
    stand_in,  # noqa: F811
    monkeypatch,
    span,
    move,
    chances,
    line,
    phrase,
):
    start = game_at(cases.PURE_GUESS)
    stand_in(lambda at, _: chances if at.columns[2:] == start.position.columns[2:] else {})
    monkeypatch.setattr(GameFrames, "span", lambda *_: span)
    _, form = reviewed(client, sealed(start.play(move).give_up(), assisted=True))
    assert_reads(reviewed(client, **form, line=line)[0], phrase)
    assert_translated(frames_of(client, form))


def test_the_praise_for_a_win(client, stand_in):  # noqa: F811
    start = game_at(cases.PURE_GUESS.replace("JH", "??").replace("JD", "JH").replace("??", "JD"))
    chances = {"JD-3": 0.16, "JH-3": 0.46}
    stand_in(lambda at, _: chances if at.columns[2:] == start.position.columns[2:] else {})
    game = start.play("JH-3")
    game = played(game, " ".join(solver.decide(game.position).line))
    assert_reads(reviewed(client, sealed(game))[0], "This was your best find")


@pytest.mark.parametrize(("moves", "phrase"), [(0, "the coach lost"), (95, "won in 95 moves")])
def test_the_fair_players_result(client, monkeypatch, moves, phrase):
    monkeypatch.setattr(fair_result, "_played", lambda *_: (moves, 52 if moves else 9))
    assert_reads(client.post("/solitaire/fair-result", {"game": sealed(BEGUN.give_up())}), phrase)


def test_the_timeline_is_drawn_alike_in_a_language_with_a_decimal_comma(client):
    page, form = reviewed(client, sealed(cases.lost_by_a_mistake()), subject="game")
    in_english = Client().post("/solitaire/review", form)
    chart = re.compile(r"(?s)<polygon points=\"0,100.*?</svg>.*?</svg>")
    assert re.search(r'x1="\d+\.\d+%"', chart.search(page.text)[0])
    assert chart.search(page.text)[0] == chart.search(in_english.text)[0]


def test_a_review_that_began_in_one_language_goes_on_in_another(client):
    _, form = reviewed(Client(), sealed(cases.never_winnable()))
    assert_reads(client.post("/solitaire/review", form), "could never be won")
    assert_translated(frames_of(client, form))


def test_visitors_in_the_queue_together_are_each_answered_in_their_language(client, monkeypatch):
    together, run = Barrier(2), search_queue.run
    monkeypatch.setattr(limits, "SOLVER_SECONDS", 60)
    monkeypatch.setattr(search_queue, "run", lambda *asked: (together.wait(30), run(*asked))[1])
    tables = [TableClient.at(one, BEGUN) for one in (Client(), client)]
    with ThreadPoolExecutor(2) as pool:
        english, other = pool.map(lambda table: table.send("hint").data["said"], tables)
    assert other == translated(english) != english
