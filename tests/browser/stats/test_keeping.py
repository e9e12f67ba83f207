"""Export, import, and storage that lets the player down."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire_site.common import limits
from tests.browser.driver import Table
from tests.browser.stats.endgames import win
from tests.browser.stats.history import STATS, merge, open_with, record, stored, texts
from tests.dailies import DEAL

SAMPLES = Path(__file__).parents[2] / "samples"
EXPORT = (SAMPLES / "statistics-export-1.json").read_text()
GAMES = json.loads(EXPORT)["records"]


def export_of(records, **top):
    whole = {"format": "solitaire-statistics", "version": 1, "records": records} | top
    return json.dumps(whole).encode()


def imported(page, content, name="games.json"):
    """Choose a file, and return what the page says of it."""
    page.evaluate("document.getElementById('transfer-said').textContent = ''")
    page.set_input_files(
        "#import-file", {"name": name, "mimeType": "text/plain", "buffer": content}
    )
    page.wait_for_selector("#transfer-said:text-matches('Added|not imported')")
    return page.text_content("#transfer-said")


def test_the_frozen_records_open_and_export_as_the_frozen_file(page):
    page.goto("/robots.txt")
    frozen = json.loads((SAMPLES / "browser-records-1.json").read_text())
    page.evaluate("(items) => Object.assign(localStorage, items) && 0", frozen)
    open_with(page, STATS)
    with page.expect_download() as download:
        page.click("#export")
    assert json.loads(download.value.path().read_text()) == json.loads(EXPORT)


def test_the_frozen_export_imports_however_it_was_saved_and_nothing_doubles(page):
    open_with(page, STATS)
    assert imported(page, EXPORT.encode()) == "Added 5 games."
    assert stored(page) == GAMES
    expect(page.locator("#played")).to_have_text("4")
    windows = EXPORT.replace("\n", "\r\n")
    for content in (
        *(windows.encode(name) for name in ("utf-8", "utf-8-sig")),
        *(f"\ufeff{windows}".encode(name) for name in ("utf-16-le", "utf-16-be")),
        f"\n{json.dumps(json.loads(EXPORT), indent=4, sort_keys=True)}\r\n\r\n".encode(),
        export_of(GAMES + GAMES),
    ):
        assert imported(page, content) == "Added 0 games. 5 were here already."
    assert stored(page) == GAMES


def test_an_import_keeps_whichever_copy_of_a_game_went_further(page):
    ahead, behind = record(revision=90), record(revision=1, result="playing")
    open_with(page, STATS, [ahead, behind])
    finished = behind | {"revision": 70, "result": "won"}
    offered = [ahead | {"revision": 1, "result": "playing"}, finished, behind]
    assert imported(page, export_of(offered)) == (
        "Added 0 games. Brought 1 up to date. 1 was here already."
    )
    assert stored(page) == [ahead, finished]


def test_a_wrong_file_is_refused_by_cause_and_changes_nothing(page):
    mine, good = record(), record()
    open_with(page, STATS, [mine])
    undated = {name: value for name, value in record().items() if name != "begunDay"}
    for content, cause in [
        (b"", "The file is empty."),
        (b"date;moves\r\n", "not JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not JSON"),
        *(
            (EXPORT.encode(name), "neither UTF-8 nor UTF-16 with a byte order mark")
            for name in ("utf-16-le", "utf-16-be", "utf-32", "cp500")
        ),
        (b"null", "not an export"),
        (b'{"games": []}', "not an export"),
        (EXPORT[:500].encode(), "cut short or damaged"),
        (export_of([good], version=2), "newer version"),
        (export_of({}), "no list of games"),
        (export_of([good, None]), "In game 2, “id” is missing"),
        (export_of([good, undated]), "In game 2, “begunDay” is missing"),
        (export_of([good, record(day="2026-02-30")]), '“day” is "2026-02-30". It must be a date'),
        (export_of([good, record(moves=-1)]), "“moves” is -1. It must be a whole number"),
        (export_of([good, record(result="<b>won</b>")]), '“result” is "<b>won</b>"'),
        (export_of([good, record(draw=3, passes=1)]), "“passes” is 1. That limit cannot be chosen"),
        (export_of([good], puzzles=[{"code": 5}]), "In puzzle 1, “code” is missing or impossible"),
        (export_of([0] * (limits.RECORDS_IN_AN_IMPORT + 1)), "has 50,001 games"),
    ]:
        said = imported(page, content, name="<i>mine.json")
        assert said.startswith("“<i>mine.json” was not imported.")
        assert cause in said
    assert stored(page) == [mine]


def test_a_file_past_the_limit_is_refused_unread(page, tmp_path):
    open_with(page, STATS)
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(limits.IMPORT_BYTES + 1)
    with page.expect_file_chooser() as chooser:
        page.click("#import")
    chooser.value.set_files(tmp_path / "big.json")
    expect(page.locator("#transfer-said")).to_contain_text("larger than the 32 MB")


def test_an_import_that_fills_storage_is_taken_back_whole(page):
    mine = record(revision=1, result="playing")
    open_with(page, STATS, [mine])
    page.evaluate("""() => {
        localStorage.room = "x".repeat(500);
        for (let size = 1 << 23; size >= 1; size >>= 1) {
            try { localStorage[`fill${size}`] = "x".repeat(size); } catch {}
        }
        localStorage.removeItem("room");
    }""")
    offered = [mine | {"revision": 9, "result": "won"}, *(record() for _ in range(20))]
    assert "storage is full" in imported(page, export_of(offered))
    assert stored(page) == [mine]


def test_a_damaged_record_costs_only_itself_and_an_import_mends_it(page):
    games = [record() for _ in range(5)]
    open_with(page, STATS, games)
    for game, damage in zip(
        games, ["{", '"1 2 3"', '{"a": 1}', '"' + "z " * 17 + '"'], strict=False
    ):
        key = f"solitaire:1:record:{game['id']}"
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, damage])
    open_with(page, STATS)
    expect(page.locator("#trouble")).to_contain_text("damaged")
    assert texts(page, "#played") == ["1"]
    assert merge(page, games) == {"added": 4, "updated": 0, "known": 1}


def test_with_storage_blocked_the_page_says_so_and_the_result_still_shows(page):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Denied", "SecurityError"); },
    })""")
    open_with(page, STATS)
    expect(page.locator("#trouble")).to_contain_text("blocks storage")
    Table.dealt(page, DEAL).send("draw").send("give-up")
    expect(page.locator("#result .level")).to_contain_text("Level 1")


@pytest.mark.slow
def test_persistent_storage_is_asked_for_after_a_win_and_not_at_each(page):
    page.add_init_script("""navigator.storage.persist = async () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return false;
    }""")
    Table.dealt(page, DEAL).send("draw").send("give-up")
    page.wait_for_selector("#result")
    assert page.evaluate("localStorage['solitaire:1:asked-to-keep']") is None
    for _ in range(2):
        win(page)
        page.wait_for_selector("#result")
    open_with(page, STATS)
    assert page.evaluate("sessionStorage.asked") == "1"
    page.click("#keep")
    expect(page.locator("#transfer-said")).to_contain_text("declined")
    assert page.evaluate("sessionStorage.asked") == "2"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("standalone", "has_touch", "shown"),
    [
        pytest.param("undefined", True, ["keep"], id="Android"),
        pytest.param("false", False, ["in-mac-safari"], id="Safari on a Mac"),
        pytest.param("true", False, ["in-app", "keep"], id="the app in a Mac's Dock"),
        pytest.param("false", True, ["in-safari"], id="Safari on iOS"),
        pytest.param("true", True, ["in-app", "keep"], id="the app on iOS"),
    ],
)
def test_safari_is_told_how_games_reach_the_app_and_is_offered_protection_only_there(
    new_page, standalone, has_touch, shown
):
    page = new_page(has_touch=has_touch)
    page.add_init_script(f"navigator.standalone = {standalone}")
    open_with(page, STATS, GAMES)
    expect(page.locator(f"#{shown[0]}")).to_be_visible()
    offers = page.locator(":is(#in-safari, #in-mac-safari, #in-app, #keep):visible")
    assert offers.evaluate_all("all => all.map(({ id }) => id)") == shown
