"""No test here is allowed the database: a replay needs none."""

import base64
import json
import random
import re
import struct
import zlib
from datetime import date
from pathlib import Path

import pytest
from django.utils.html import strip_tags
from hypothesis import given, settings
from hypothesis import strategies as st

from game import IllegalMove, Options, Position, count_moves, parse_deal, parse_line
from game.options import ALL_OPTIONS
from solitaire_site.common import limits
from solitaire_site.play.board import board
from solitaire_site.sharing.replays import TITLES, Replay, read_replay, replay_url
from tests.dailies import DEAL, best_line
from tests.site.sharing import long_games
from tests.tables import seeded_deal

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/replay-link-1.json").read_text())
URL = replay_url(DEAL, Options(), best_line())


def code_of(url):
    return url.rpartition("/")[2]


def forged(body):
    """A link with a right checksum, whatever it holds."""
    packed = body + zlib.crc32(body).to_bytes(4)[1:]
    return f"1{base64.urlsafe_b64encode(packed).decode().rstrip('=')}z"


def test_the_frozen_link_still_opens(client):
    replay = read_replay(code_of(SAMPLE["link"]))
    assert replay.deal == parse_deal(SAMPLE["deal"])
    assert replay.options == Options(*SAMPLE["options"])
    assert replay.line == parse_line(SAMPLE["line"])
    assert str(replay.day) == SAMPLE["day"]
    assert f"<h1>{SAMPLE['title']}</h1>" in client.get(SAMPLE["link"]).text


@settings(max_examples=40)
@given(
    st.integers(0, 10**6),
    st.sampled_from(ALL_OPTIONS),
    st.none() | st.dates(date(2026, 1, 1), date(2170, 1, 1)),
    st.sampled_from(list(TITLES)),
    st.integers(0, 150),
)
def test_any_game_comes_back_from_its_link(seed, options, day, title_key, steps):
    deal, chance, line = seeded_deal(seed), random.Random(seed), ()
    position = Position.opening(deal, options.draw, options.passes)
    while len(line) < steps and (legal := position.legal_moves()):
        line += (chance.choice(legal),)
        position = position.play(line[-1])
    url = replay_url(deal, options, line, day=day, title_key=title_key)
    assert read_replay(code_of(url)) == Replay(deal, options, line, day, title_key)


def test_a_won_game_fits_a_short_link():
    assert len(URL) < 130


def test_an_illegal_line_gets_no_link():
    with pytest.raises(IllegalMove, match="not free"):
        replay_url(DEAL, Options(), parse_line("KH-F"))


def test_the_longest_game_fits_a_link_and_opens_at_its_end(client):
    line = long_games.wandering_line(limits.ACTIONS_IN_A_GAME)
    url = replay_url(long_games.DEAL, Options(), line)
    assert len(url) < limits.LINK_CHARACTERS - 200
    page = client.get(url, {"step": len(line)}).text
    assert board(Position.opening(long_games.DEAL).play_line(line)) in page
    assert f"Move {count_moves(line)} of {count_moves(line)}" in page


@pytest.mark.parametrize("steps", [0, 48, 49, 50, 99, 100])
def test_the_stretches_hold_every_table_once_and_in_order(client, steps):
    line = best_line()[:steps]
    url, frames, stretch = replay_url(DEAL, Options(), line), [], 0
    while (response := client.get(f"{url}/frames/{stretch}")).status_code == 200:
        frames += response.json()["frames"]
        stretch += 1
    assert response.status_code == 404
    opening = Position.opening(DEAL)
    assert [(frame["board"], frame["moves"]) for frame in frames] == [
        (board(opening.play_line(line[:step])), count_moves(line[:step]))
        for step in range(steps + 1)
    ]


def test_without_a_script_a_button_outranks_the_slider(client):
    page = client.get(f"{URL}?step=40&step=2").text
    assert "Move 2 of 100" in page
    heard = strip_tags(re.sub('<span aria-hidden="true">.*?</span>', "", page))
    assert "Ace of hearts to its foundation. Turned 4 of hearts." in heard


@pytest.mark.parametrize("step", ["-1", "101", "two", "²", "9" * 5000])
def test_a_step_outside_the_game_is_refused(client, step):
    response = client.get(URL, {"step": step})
    assert response.status_code == 400
    assert "Use a number from 0 to 100" in response.text


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "not a replay link"),
        ("hello", "not a replay link"),
        ("2" + code_of(URL)[1:], "newer version"),
        (code_of(URL)[:-9], "cut short or mistyped"),
        (code_of(URL)[:20] + code_of(URL)[20:].swapcase()[:-1] + "z", "cut short or mistyped"),
        ("1" + "A" * 9000, "at most 8,000 characters"),
        (forged(struct.pack(">BBHH", 200, 0, 0, 0)), "kind of game"),
        (forged(struct.pack(">BBHH", 0, 0, 0, 60_000)), "at most 11,000 moves"),
        (forged(struct.pack(">BBHH", 0, 0, 0, 1) + b"\xff" * 60), "do not fit its cards"),
    ],
    ids=range(9),
)
def test_a_bad_link_is_refused_by_cause(client, code, cause):
    response = client.get(f"/solitaire/replay/{code}")
    assert response.status_code == 404
    assert cause in response.text


@settings(max_examples=60)
@given(st.integers(0, 30), st.integers(0, 65535), st.integers(0, 80), st.binary(max_size=40))
def test_forged_links_open_or_are_refused(client, options, days, length, rest):
    code = forged(struct.pack(">BBHH", options, 0, days, length) + rest)
    assert client.get(f"/solitaire/replay/{code}").status_code in (200, 404)
