"""The table, the dailies and replays in the pseudo-language."""

import ast
import re
from datetime import UTC, date, datetime
from html.parser import HTMLParser

import pytest
from django.test import Client

from game import DECK, Game, Options, format_deal, format_line
from game.variants import VARIANTS
from solitaire_site.catalogues.extract import ROOT
from solitaire_site.common import limits
from solitaire_site.daily import views as daily_views
from solitaire_site.daily.background_seeder import Progress
from solitaire_site.play.options import options_query
from solitaire_site.sharing.replays import TITLES, replay_url
from tests import pseudo
from tests.dailies import DEAL, best_line, par_line, store_daily
from tests.site.table_client import TableClient
from tests.tables import game_at

pytestmark = pytest.mark.django_db

DAY = date(2026, 10, 30)
TABLE = "1: [9C] 7H 6S \n 2: 8S \n 3: 3C \n 4: 3D \n 5: 3H \n 6: 3S \n foundations: AC \n waste: 9H"
_READ = {
    "aria-label", "title", "placeholder", "alt",
    "data-said", "data-name", "data-words", "data-played", "data-mistake", "data-better",
    "data-first", "data-then",
}  # fmt: skip
_PREVIEWED = {"og:description", "og:title", "og:site_name", "og:image:alt"}


class Words(HTMLParser):
    """All that is read or heard on a page, or in a preview of its link."""

    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        read = {"content"} if dict(attrs).get("property") in _PREVIEWED else _READ
        self.found += [value for name, value in attrs if name in read and value]

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self.found.append(data)


def english_on(page, *names):
    return pseudo.english_in(" ".join(Words(page).found), *names)


@pytest.fixture
def abroad(pseudo_language, server_clock):
    server_clock.set(datetime(2026, 10, 30, 20, tzinfo=UTC))
    store_daily(DAY)
    return Client(headers={"Accept-Language": pseudo_language})


def test_english_is_found_in_text_and_in_labels():
    page = '<meta property="og:title" content="One"><p class="no" aria-label="Two">Three</p>'
    assert english_on(page) == ["One", "Two", "Three"]


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("", 200),
        ("2026-10-30?draw=3&rules=classic&scoring=vegas&challenge=speed", 200),
        ("?passes=1", 404),
        ("?draw=3&passes=1", 400),
        ("2026-11-02", 404),
        ("2025-12-31", 404),
        ("2026-02-30", 404),
        ("2026-1", 404),
        ("2026-11-02/preview.png", 404),
        ("offline", 200),
        ("offline/winnable?challenge=no-undo", 200),
        ("offline/practice", 200),
        (f"deal/{format_deal(DEAL)}", 200),
        *((f"deal/{cards}", 404) for cards in (",", "7H7H", "7H9Я", "011999")),
        *((f"replay/{code}", 404) for code in ("-", "2z", "1AAAAz", "1" * 9000)),
        *(
            (f"random{options_query(Options(each.draw, passes=each.passes))}", 200)
            for each in VARIANTS
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_page_has_no_english(abroad, address, status):
    response = abroad.get(f"/solitaire/{address}")
    assert response.status_code == status
    assert english_on(response.text) == []


def test_a_date_that_opens_within_the_minute(abroad, server_clock):
    server_clock.set(datetime(2026, 10, 31, 9, 59, 30, tzinfo=UTC))
    page = abroad.get("/solitaire/2026-11-01").text
    assert pseudo.translated("less than a minute") in page
    assert english_on(page) == []


@pytest.mark.parametrize("progress", Progress)
def test_a_deal_that_is_being_prepared(abroad, monkeypatch, progress):
    monkeypatch.setattr(daily_views.preparer, "ask_for", lambda *_: progress)
    response = abroad.get("/solitaire/2026-10-29")
    assert response.status_code in (202, 503)
    assert english_on(response.text) == []


@pytest.mark.parametrize(
    "actions",
    [
        *("9C-1", "7H-1", "7H-F", "6S-2", "8S-7", "AC-F", "3C-F", "3D-F", "3H-F", "3S-F"),
        *("draw", "redeal redeal", "tap:7", "tap:AC", "tap:8S", "tap:9Я", "9Я-1", "7H-9", "7H"),
        *("undo", "redo", "resume", "finish", "pause draw", "give-up draw", "restart:1"),
        *("place:1", "drop:9H>waste", "link:replay"),
    ],
)
def test_a_refusal_has_no_english(abroad, actions):
    table = TableClient.at(abroad, game_at(TABLE)).send(actions)
    assert "refused" in table.data
    assert english_on(table.html, "draw", "redeal") == []


@pytest.mark.parametrize(
    ("choices", "actions"),
    [
        ({"challenge": "no-undo"}, "undo"),
        ({"challenge": "no-undo"}, "redo"),
        ({"challenge": "speed"}, "pause"),
        ({"passes": 1}, "redeal"),
        ({"draw": 3, "rules": "classic"}, "7H-2 undo " * 4),
    ],
)
def test_a_refusal_by_the_options_has_no_english(abroad, choices, actions):
    table = TableClient.at(abroad, game_at(TABLE, **choices)).send(actions)
    assert "refused" in table.data
    assert english_on(table.html) == []


def test_what_cannot_be_read_or_is_too_long_is_refused_without_english(abroad, monkeypatch):
    table = TableClient.at(abroad, game_at(TABLE)._replace(actions=limits.ACTIONS_IN_A_GAME))
    monkeypatch.setattr(limits, "LINK_CHARACTERS", 10)
    said = [table.send(action).data["said"] for action in ("redeal", "link")]
    said += [table.post(actions).text for actions in ("7H-2 " * 101, "7H-2@-")]
    for table.sealed in ("", "2.1", "1.1"):
        said.append(table.post("look").text)
    assert len(set(said)) == 7
    assert pseudo.english_in(" ".join(said)) == []


def test_no_refusal_is_raised_with_bare_text():
    """Also those that the cases above do not reach."""
    folders = ["game", *(f"solitaire_site/{app}" for app in ("play", "table", "daily", "sharing"))]
    takes_words = re.compile(r"IllegalMove|Malformed\w+|Unreadable\w+|BadBatch|Notice|[Pp]roblem")
    calls = [
        node
        for folder in folders
        for path in (ROOT / folder).glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and takes_words.fullmatch(ast.unparse(node.func))
    ]
    bare = [
        text
        for call in calls
        for text in map(ast.unparse, call.args)
        if re.match(r"""f?['"].* |str\(""", text)
    ]
    assert len(calls) > 50
    assert bare == []


@pytest.mark.parametrize("line", [par_line(), best_line()], ids=["par", "best"])
def test_a_whole_game_has_no_english(abroad, server_clock, line):
    table = TableClient(abroad, "/solitaire/")
    server_clock.skip(60)
    opening = [
        "link",
        "pause",
        "read",
        "resume",
        "draw",
        "undo",
        "redo",
        "read",
        "moves",
        "hold:AC",
        "restart",
    ]
    for action in [*opening, *line, "link"]:
        table.send(action)
        assert ("refused" in table.data, english_on(table.html)) == (False, []), action
    assert table.data["status"] == "won"


@pytest.mark.parametrize("scoring", ["points", "vegas"])
def test_a_lost_game_has_no_english(abroad, scoring):
    game = game_at("1: [TC] 9S \n stock: 5D", 3, draw=3, rules="classic", scoring=scoring)
    table = TableClient.at(abroad, game, assisted=True).send("draw link")
    assert table.data["ending"] == "dead-end"
    assert english_on(table.html) == []


def test_a_link_is_given_without_a_script_and_without_english(abroad):
    form = {"game": TableClient.at(abroad, Game.start(DECK)).sealed, "action": "link"}
    page = abroad.post("/solitaire/move", form).text
    assert pseudo.translated("Copy this link") in page
    assert english_on(page) == []


@pytest.mark.parametrize("title_key", TITLES)
def test_a_replay_has_no_english(abroad, title_key):
    line = par_line()[: 3 if title_key else None]
    address = replay_url(DEAL, Options(), line, day=DAY, title_key=title_key)
    assert english_on(abroad.get(f"{address}?step={len(line)}").text) == []
    for frame in abroad.get(f"{address}/frames/0").json()["frames"]:
        assert english_on(" ".join(map(str, frame.values()))) == []


def test_the_manifest_is_translated_and_cached_by_language(abroad, pseudo_language):
    response = abroad.get("/manifest.webmanifest")
    app = response.json()
    words = [app["name"], app["description"], *(each["name"] for each in app["shortcuts"])]
    assert (app["lang"], pseudo.english_in(" ".join(words))) == (pseudo_language, [])
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))


def test_kept_pages_are_renewed_in_another_language(abroad, client):
    assert abroad.get("/service-worker.js").text != client.get("/service-worker.js").text


def test_two_languages_share_no_kept_words_and_all_ids(abroad, client, server_clock):
    def page_for(visitor):
        table = TableClient(visitor, "/solitaire/?draw=3&rules=classic")
        return table.send(format_line(par_line(3, 3)[:3])).html

    english, foreign, english_again = map(page_for, (client, abroad, client))
    assert english_on(foreign) == []
    assert not re.search("[а-я]", english + english_again)
    ids = [re.findall(r' id="([a-zA-Z]\w?[a-z]*)"', page) for page in (english, foreign)]
    assert ids[0] == ids[1]
    assert {"moves", "par", "score", "time", "pass", "undos"} <= set(ids[1])


def test_no_style_sheet_holds_words():
    sheets = " ".join(path.read_text("utf-8") for path in (ROOT / "static/css").glob("*.css"))
    strings = re.findall(r'(?<!-)content:[^;}"]*"([^"]*)"', sheets)
    assert strings
    assert pseudo.english_in(" ".join(strings)) == []
