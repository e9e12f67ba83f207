"""A parser reads its text or refuses it with an error of its own, which says why."""

import io
from contextlib import suppress
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured, ValidationError
from hypothesis import given
from hypothesis import strategies as st

import game
from solitaire_site.common.params import UnknownChoice
from solitaire_site.common.rates import parse_address
from solitaire_site.daily.dates import ImpossibleDate, parse_day
from solitaire_site.deal_formats.files import entries, read_pasted
from solitaire_site.deal_formats.reader import read
from solitaire_site.deal_formats.source import Defaults, Reading
from solitaire_site.play.options import options_from
from solitaire_site.play.sealed_game import UnreadableGame, seal, unseal
from solitaire_site.play.state import GameState, Kind
from solitaire_site.players.names import validate_name
from solitaire_site.settings import backends
from solitaire_site.settings.mail import smtp_settings
from solitaire_site.sharing.replays import UnreadableReplay, read_replay, replay_url
from solitaire_site.table.batch import BadBatch, parse_batch
from solver.kernel_input import pack
from tests.dailies import DEAL, best_line
from tests.site.deal_formats import forms
from tests.site.fuzz import junk
from tests.tables import positions_of_a_game

CARDS = game.format_deal(DEAL)
DIGITS = "".join(f"{card.rank:02}{card.suit + 1}" for card in DEAL)
REPLAY = replay_url(DEAL, game.Options(), best_line()).rpartition("/")[2]
SITTING = GameState.deal(DEAL, game.Options(), Kind.RANDOM)
MIDWAY = positions_of_a_game(1)[60]
TYPED = game.format_position(MIDWAY, {*MIDWAY.stock, *MIDWAY.column(7).hidden})
BOARDS = [
    *(form(MIDWAY) for form in forms.OF_POSITIONS),
    *(form(game.Position.opening(DEAL)) for form in (forms.by_column, forms.by_row, forms.pysol)),
]
NAMES = ["kpat:1", "microsoft:77", f"/solitaire/deal/{CARDS}?draw=3", f"/solitaire/replay/{REPLAY}"]
ROWS = [f"name,deal,draw,passes\nAnn,{CARDS},3,3", "Draw 3 in one pass\nGreen Felt #815"]

PARSERS = {
    "position": (game.parse_position, game.MalformedPosition, TYPED),
    "board": (lambda text: read(text, Defaults()), game.GameError, *BOARDS),
    "name of a deal": (lambda text: read(text, Defaults()), game.GameError, *NAMES, DIGITS),
    "paste": (lambda text: read_pasted(text, Defaults()), game.GameError, *BOARDS, *ROWS),
    "card": (game.parse_card, game.MalformedCard, "7H", "10♠"),
    "move": (game.parse_move, game.MalformedMove, "7H-3", "AS-F", "draw"),
    "line": (game.parse_line, game.MalformedMove, "draw 7H-3 redeal"),
    "deal": (game.parse_deal, game.MalformedDeal, CARDS, DIGITS, ", ".join(DEAL)),
    "batch": (parse_batch, BadBatch, "tap:7H@1200 draw@1900 undo"),
    "option": (lambda text: options_from({"draw": text}), UnknownChoice, "3"),
    "date": (parse_day, ImpossibleDate, "2026-10-30"),
    "replay": (read_replay, UnreadableReplay, REPLAY),
    "name": (validate_name, ValidationError, "Ann"),
    "address": (parse_address, (), "127.0.0.1:80", "[::1]:80"),
    "mail URL": (smtp_settings, ImproperlyConfigured, "smtp://me:pw@localhost:587"),
    "database URL": (
        lambda text: backends.database(text, Path()),
        ImproperlyConfigured,
        "postgres://me:pw@localhost:5432/cards?sslmode=require",
    ),
    "cache URL": (
        lambda text: backends.cache(text, Path()),
        ImproperlyConfigured,
        "redis://:pw@localhost:6379/0",
    ),
}


@pytest.mark.parametrize("name", PARSERS)
@junk.examples(60)
@given(data=st.data())
def test_arbitrary_text_is_read_or_refused(name, data):
    parse, refusal, *good = PARSERS[name]
    parse(good[0])
    with suppress(refusal):
        parse(data.draw(junk.near(*good) | junk.damaged(good).map(lambda text: text + "\udc80")))


@junk.examples(100)
@given(data=st.data())
def test_a_damaged_sealed_game_never_opens_as_another(data):
    with suppress(UnreadableGame):
        assert unseal(data.draw(junk.damaged([seal(SITTING)]))) == SITTING


@junk.examples(60)
@given(st.binary(max_size=200))
def test_any_file_of_deals_is_read_line_by_line(content):
    found = entries(io.TextIOWrapper(io.BytesIO(content), "utf-8", "replace"), Defaults())
    assert all(isinstance(entry.found, game.GameError) for entry in found)


@junk.examples(100)
@given(st.lists(junk.damaged([*BOARDS, *NAMES, *ROWS, TYPED, f"1,{CARDS},won"]), max_size=3))
def test_whatever_is_read_from_a_damaged_file_is_a_position_that_the_solver_takes(texts):
    for *_, found in entries(io.StringIO("\n".join(texts)), Defaults()):
        if isinstance(found, Reading) and found.position:
            pack(found.position)
