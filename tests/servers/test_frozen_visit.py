"""One visit to release 42db8de, as its database, its browser and its exports kept it.

A guest won a daily, shared it, reviewed it and dealt it again. Then they signed up, won a ranked
game, reviewed a linked deal, began another ranked game, tried a puzzle and posted.
"""

import json
import sqlite3
from contextlib import closing

import pytest
from django.conf import settings
from playwright.sync_api import expect

from solitaire_site.play.sealed_game import unseal
from tests.browser.conftest import chromium  # noqa: F401
from tests.browser.driver import Table
from tests.dailies import DEAL
from tests.hosted import PASSWORD, ROOT, Visitor
from tests.services import wait_for

pytestmark = [pytest.mark.servers, pytest.mark.browser, pytest.mark.slow]

SAMPLES = ROOT / "tests" / "samples"
BROWSER, EXPORT, DOWNLOAD = (
    json.loads((SAMPLES / f"{name}-2.json").read_bytes())
    for name in ("browser", "statistics-export", "account-export")
)
DATABASE = (SAMPLES / "database-2.sql").read_text(encoding="utf-8")
NAME, DAILY = "Sample Zoë", "/solitaire/2026-03-08?draw=3"
_KEPT_PAGES = """async (old) => {
    const names = await caches.keys();
    const index = !names.includes(old) && (await caches.match("/kept-pages.json"));
    return index ? (await index.json()).pages.map(({ url }) => url) : [];
}"""


@pytest.fixture
def server(site_in, tmp_path):
    with closing(sqlite3.connect(tmp_path / "solitaire.sqlite3")) as database:
        database.executescript(DATABASE)
    with site_in(tmp_path, SOLITAIRE_SECRET_KEY=settings.SECRET_KEY).serve() as started:
        yield started


@pytest.fixture
def open_browser(chromium, server, console):  # noqa: F811
    contexts, site = [], f"http://127.0.0.1:{server.port}"

    def open_page(*, is_frozen=True, service_workers="block"):
        context = chromium.new_context(
            base_url=site,
            reduced_motion="reduce",
            timezone_id=BROWSER["cookies"]["zone"],
            service_workers=service_workers,
        )
        contexts.append(console.watch(context))
        page = context.new_page()
        if is_frozen:
            cookies = BROWSER["cookies"].items()
            context.add_cookies([{"name": k, "value": v, "url": site} for k, v in cookies])
            page.goto("/healthz")
            page.evaluate("stored => void Object.assign(localStorage, stored)", BROWSER["storage"])
        return page

    yield open_page
    for context in contexts:
        context.close()


def state_of(table):
    return unseal(table.page.input_value("#table [name=game]"))


def exported(page):
    page.goto("/solitaire/stats")
    with page.expect_download() as download:
        page.click("#export")
    return json.loads(download.value.path().read_bytes())


def holds(now, then):
    """Whether all of a frozen document is in a present one, which may have more keys."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_database_keeps_every_row_and_shows_them(server):
    then, now = (
        sqlite3.connect(":memory:"),
        sqlite3.connect(server.site.folder / "solitaire.sqlite3"),
    )
    with closing(then), closing(now):
        then.executescript(DATABASE)
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
        # Sessions run out.
        for table in {name for (name,) in then.execute(tables)} - {"players_playersession"}:
            columns = ", ".join(
                f'"{row[1]}"' for row in then.execute(f"PRAGMA table_info({table})")
            )
            rows = f"SELECT {columns} FROM {table}"
            assert set(then.execute(rows)) <= set(now.execute(rows)), table

    visitor = Visitor(server.port)
    assert NAME in visitor.get("/solitaire/leaderboard?board=wins&period=all").text
    thread = visitor.get("/solitaire/community/1").text
    assert "Won ♠ &lt;at last&gt;" in thread
    assert "A sample reply" in thread
    assert visitor.get(f"/solitaire/puzzles/{EXPORT['puzzles'][0]['code']}").status_code == 200
    visitor.submit("/accounts/login/", login=NAME, password=PASSWORD)
    download = json.loads(visitor.get("/accounts/download").text)
    download["exported"] = DOWNLOAD["exported"]
    download["account"]["last_sign_in"] = DOWNLOAD["account"]["last_sign_in"]
    assert holds(download, DOWNLOAD), download


def test_a_stored_day_keeps_its_puzzles_in_both_draws_and_the_next_has_five_of_each(server):
    script = """
import json, datetime
from solitaire_site.puzzles.catalogue import five_for, first_puzzles
from solitaire_site.puzzles.models import StoredPuzzle
days = [five_for(datetime.date(2026, 12, day), draw) for day in (29, 30) for draw in (1, 3)]
rows = [one.as_dict() for one in StoredPuzzle.objects.all()]
print(json.dumps([[[(one.pk, one.draw) for one in five] for five in days], rows, first_puzzles()]))
"""
    days, rows, shipped = json.loads(server.site.run("shell", "--verbosity=0", "-c", script))
    assert [[key for key, _ in five] for five in days[:2]] == [[58, 7, 68, 24, 20]] * 2
    assert [[draw for _, draw in five] for five in days[2:]] == [[1] * 5, [3] * 5]

    # A new site's links lead to the same puzzles. Only the English, which no page shows, differs.
    def without_words(fields):
        return json.dumps(fields | {"options": [option[:2] for option in fields["options"]]})

    assert set(map(without_words, rows)) == set(map(without_words, shipped))


def test_the_browser_goes_on_as_the_guest_and_as_the_player(open_browser):
    page = open_browser()
    assert exported(page)["records"] == EXPORT["records"]
    expect(page.locator("#trouble")).to_be_hidden()
    looks = page.evaluate("({ ...document.documentElement.dataset })")
    assert holds(looks, {"felt": "slate", "largePrint": "true", "thumb": "true"})

    # The win that was dealt again comes back, and its link is no friend's challenge.
    table = Table(page, BROWSER["challenge"])
    assert (table.data("status"), table.data("moves")) == ("won", "92")
    expect(page.locator(".versus p")).to_have_count(0)
    friend = Table(open_browser(is_frozen=False), BROWSER["challenge"])
    expect(friend.page.locator("#race")).to_contain_text("92 moves")
    assert state_of(Table(page, "/solitaire/2026-03-08?draw=1").send("draw")).assisted
    assert Table(page, "/solitaire/").game.options.draw == 3

    page.goto("/accounts/login/")
    page.get_by_label("Name").fill(NAME)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_selector("html[data-player]")
    ranked = state_of(Table(page, "/solitaire/random?draw=3&rules=classic").send("draw"))
    assert (ranked.id, ranked.game.moves, ranked.unranked) == ("f659df8a047654c7", 3, "")
    assert state_of(Table.dealt(page, DEAL, "?draw=3").send("draw")).assisted
    assert exported(page)["puzzles"] == EXPORT["puzzles"]


def test_both_exports_import_whole(open_browser):
    for name, frozen in (("statistics-export-2.json", EXPORT), ("account-export-2.json", DOWNLOAD)):
        page = open_browser(is_frozen=False)
        page.goto("/solitaire/stats")
        page.set_input_files("#import-file", SAMPLES / name)
        expect(page.locator("#transfer-said")).to_contain_text("Added 1 puzzle.")
        again = exported(page)
        assert again["records"] == sorted(frozen["records"], key=lambda each: each["updatedAt"])
        assert again["puzzles"] == frozen["puzzles"]


def test_the_pages_that_were_kept_for_offline_play_stay_kept(open_browser):
    page = open_browser(service_workers="allow")
    ((name, kept),) = BROWSER["caches"].items()
    index = kept["/kept-pages.json"]
    page.evaluate(
        """async ([name, index]) =>
            (await caches.open(name)).put("/kept-pages.json", Response.json(index))""",
        [name, index],
    )
    Table(page, DAILY)
    wanted = {each["url"] for each in index["pages"]}
    wait_for(lambda: wanted <= set(page.evaluate(_KEPT_PAGES, name)), "the new release's cache")
