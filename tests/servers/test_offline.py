"""Chromium against a real `serve`, which is then stopped."""

import shutil
import sys
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import solver
from game import Position, parse_deal
from solitaire_site.offline import signature
from solitaire_site.play.speech import against_par
from tests.browser.console import OFFLINE, SERVER_STOPPED
from tests.browser.driver import Table
from tests.browser.launching import launch_chromium
from tests.browser.words.test_choosing import open_languages
from tests.hosted import PASSWORD, ROOT, Server

pytestmark = [pytest.mark.servers, pytest.mark.browser]

IS_STOCKED = """async () => {
    const today = new Date().toISOString().slice(0, 10);
    const pages = ["winnable", "stats", "insights", today].map((page) => `/solitaire/${page}`);
    const kept = await Promise.all(pages.map((url) => caches.match(url, { ignoreVary: true })));
    return kept.every(Boolean) && Object.keys(localStorage).some((key) => key.includes("spares"));
}"""
HAS_GERMAN_WORKER = """async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    const isKept = kept.some(({ url }) => url.includes("/de/bundles/"));
    return isKept && active.state === "activated" && !installing && !waiting;
}"""
SAVED = """() => JSON.parse(
    localStorage.getItem(`solitaire:1:game:${document.documentElement.dataset.slot}`))"""

SPARES = "JSON.parse(localStorage['solitaire:1:spares:winnable:1:standard:points:none'])"
# Every notice of a visit, however briefly it was up.
HEAR_NOTICES = """window.notices = [];
    new MutationObserver(() => notices.push(document.getElementById("aside")?.textContent))
        .observe(document, { subtree: true, childList: true });"""


class Phone:
    """A browser that keeps its profile when it is closed."""

    def __init__(self, playwright, profile, port, console):
        self._launch = lambda **options: launch_chromium(
            playwright,
            profile,
            base_url=f"http://127.0.0.1:{port}",
            reduced_motion="reduce",
            timezone_id="UTC",
            **options,
        )
        self._console = console
        self.open()

    def open(self, **options):
        self.context = self._console.watch(self._launch(**options))
        self.page = self.context.pages[0]

    def wait_until(self, script):
        for _ in range(600):
            if self.page.evaluate(script):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(script)

    def visit_once(self):
        table = Table(self.page, "/solitaire/")
        self.wait_until(IS_STOCKED)
        return table

    def win(self):
        """Play a winning line, and take the finish as soon as it is offered."""
        self.page.keyboard.press("d")
        self.wait_until(f"() => ({SAVED})()?.pending.length")
        position = Position.opening(parse_deal(self.page.evaluate(SAVED)["layout"]["deal"]))
        self.page.evaluate(
            """async (line) => {
                const { session } = await import(document.querySelector("script[type=module]").src);
                for (const move of line) if (!document.getElementById("finish")) session.send(move);
            }""",
            solver.shortest(position.play("draw"), effort=4).line,
        )
        self.page.get_by_role("button", name="Finish").click()
        expect(self.page.locator("#result.won")).to_be_visible()


@pytest.fixture
def server(site_in, tmp_path):
    (tmp_path / "data").mkdir()
    site = site_in(tmp_path / "data")
    with site.serve() as running:
        yield running


@pytest.fixture
def phone(playwright, server, tmp_path, console):
    opened = Phone(playwright, tmp_path / "profile", server.port, console)
    yield opened
    opened.context.close()


@pytest.mark.console_errors(SERVER_STOPPED)
def test_after_a_visit_to_the_table_a_lesson_plays_with_the_server_stopped(server, phone):
    phone.visit_once()
    server.kill()
    page = phone.page
    page.get_by_role("button", name="Learn").click()
    page.get_by_role("link", name="Lessons", exact=True).click()
    page.get_by_role("link", name="Which King").click()
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".arrows")).to_be_visible()
    for key in ("6", "Enter", "2", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Next")).to_be_focused()


@pytest.mark.console_errors(SERVER_STOPPED)
def test_a_chosen_language_replaces_the_kept_pages_and_holds_offline(server, phone):
    page = phone.visit_once().press("d").page
    open_languages(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Deutsch").click()
    expect(page.locator("#moves")).to_have_text("Züge1")
    phone.wait_until(IS_STOCKED)
    phone.wait_until(HAS_GERMAN_WORKER)
    server.kill()
    open_languages(page)
    page.get_by_role("button", name="English").click()
    expect(page.locator("#languages p")).to_contain_text("Verbindung")
    for path in ("stats", "insights", "leaderboard", ""):
        page.goto(f"/solitaire/{path}")
        expect(page.locator("html")).to_have_attribute("lang", "de")
    page.keyboard.press("d")
    expect(page.locator("#moves")).to_have_text("Züge2")


@pytest.mark.console_errors(SERVER_STOPPED)
def test_after_one_visit_it_plays_with_the_server_stopped_and_settles_later(server, phone):
    phone.visit_once()
    server.kill()
    page = phone.page
    page.goto("/")
    phone.win()
    expect(page.locator(".result")).to_contain_text("Your first win")
    record = page.evaluate(SAVED)["record"]
    expect(page.locator(".result")).to_contain_text(
        against_par(record["moves"], record["par"]), ignore_case=True
    )
    for stars in ("#result .earned .star", ".goals .star.met"):
        expect(page.locator(stars)).to_have_count(record["stars"])
    page.get_by_role("link", name="Next deal").click()
    page.wait_for_url("**/winnable")
    phone.win()
    page.get_by_role("link", name="Next deal").click()
    expect(page.locator("#result")).to_be_hidden(timeout=30_000)
    page.keyboard.press("d")
    par = page.locator("#par dd").text_content()
    expect(page.locator(".goals [data-goal=under-par] span")).to_have_text(f"Under par {par}")
    page.get_by_role("button", name="Learn").click()
    page.get_by_role("link", name="Help", exact=True).click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.get_by_role("button", name="Friends").click()
    page.get_by_role("link", name="Leaderboard").first.click()
    page.get_by_role("link", name="Continue: Winnable deal").click()
    expect(page.locator("#pstock")).to_have_attribute("data-count", "23")
    page.goto("/solitaire/stats")
    expect(page.locator("#wins")).to_have_text("2")
    expect(page.locator("#goal-no-undo")).to_have_text("2")
    expect(page.locator("#unscored")).to_be_visible()
    expect(page.locator("#recent li").first).to_contain_text("Score …")
    expect(page.locator("#bests dt")).to_have_text(["Time", "Moves"])
    page.click("#to-insights")
    expect(page.locator("#waiting")).to_contain_text("2 games will be counted when")
    page.goto("/")
    expect(page.locator("#result h2")).to_contain_text("Your first win")
    expect(page.locator(".result")).not_to_contain_text("New best")
    page.goto("/accounts/login/")
    expect(page.get_by_role("link", name="Continue: Winnable deal")).to_be_visible()

    phone.context.close()
    with Server(server.site, 1, server.port):
        phone.open()
        phone.page.goto("/solitaire/stats")
        expect(phone.page.locator("#goal-no-undo")).to_have_text("2", timeout=60_000)
        expect(phone.page.locator("#played")).to_have_text("3")
        expect(phone.page.locator("#unscored")).to_be_hidden()
        assert Table(phone.page, "/solitaire/winnable").data("moves") == "1"
        phone.page.goto("/solitaire/insights")
        expect(phone.page.locator("#games-note")).to_have_text("2 won", timeout=60_000)


@pytest.mark.slow
@pytest.mark.console_errors(OFFLINE, SERVER_STOPPED)
def test_in_airplane_mode_games_open_and_a_spare_deal_never_comes_back(server, phone):
    with phone.page.expect_response("**/offline/deals?*") as offer:
        phone.visit_once().press("d")
    same_offer = {"json": offer.value.json(), "headers": {signature.HEADER: "1"}}
    phone.context.close()
    # Playwright's offline mode does not reliably reach a service worker.
    server.kill()
    phone.open(offline=True)
    page = phone.page
    page.add_init_script(HEAR_NOTICES)
    for url, left in (("/solitaire/", "22"), ("/solitaire/winnable", "23")):
        page.goto(url)
        assert page.evaluate("navigator.onLine") is False
        page.keyboard.press("d")
        expect(page.locator("#pstock")).to_have_attribute("data-count", left)
        phone.wait_until("notices.includes('No connection. Your moves are kept, so play on.')")
        expect(page.locator("#aside")).to_be_empty(timeout=20_000)
        expect(page.locator("#connection")).to_have_text("Offline")
        assert "This game opens" not in page.evaluate("notices.join()")
    deal, kept_at = page.evaluate(SAVED)["layout"]["deal"], page.evaluate(SPARES)["keptAt"]

    phone.context.close()
    with Server(server.site, 1, server.port):
        phone.open()
        phone.context.route("**/offline/deals?*", lambda route: route.fulfill(**same_offer))
        assert Table(phone.page, "/solitaire/winnable").data("moves") == "1"
        phone.wait_until(f"{SPARES}.keptAt > {kept_at}")
    deals = [table["layout"]["deal"] for table in phone.page.evaluate(SPARES)["tables"]]
    assert (len(deals), deal in deals) == (len(same_offer["json"]["tables"]) - 1, False)


@pytest.mark.slow
@pytest.mark.console_errors(SERVER_STOPPED)
def test_a_new_release_replaces_the_kept_one_and_the_queue_survives(server, phone, tmp_path):
    phone.visit_once()
    page = phone.page
    old = page.get_attribute("html", "data-release")
    server.kill()
    for _ in range(3):
        page.keyboard.press("d")
    page.goto("/solitaire/rules")

    code = tmp_path / "next release"
    for folder in ("solitaire_site", "templates", "static"):
        shutil.copytree(ROOT / folder, code / folder)
    shutil.copy(ROOT / "manage.py", code)
    with (code / "static/bundles/table.js").open("a") as script:
        script.write("window.isNextRelease = true;")
    server.site.program = (sys.executable, code / "manage.py")
    with Server(server.site, 1, server.port):
        assert Table(page, "/solitaire/").data("moves") == "3"
        assert not page.evaluate("window.isNextRelease")
        phone.wait_until(f"async () => !(await caches.has('solitaire:{old}'))")
    page.goto("/solitaire/")
    expect(page.locator("#pstock")).to_have_attribute("data-count", "21")
    assert page.evaluate("window.isNextRelease")


@pytest.mark.slow
def test_a_kept_page_is_never_another_players_and_never_deals_one_game_twice(phone):
    page = phone.page
    phone.visit_once()
    ids = set()
    for _ in range(2):
        table = Table(page, "/solitaire/")
        assert page.get_attribute("html", "data-copy") == ""
        ids.add(table.send("draw", "give-up").data("id"))
        page.goto("/healthz")
    assert len(ids) == 2

    page.goto("/accounts/signup/")
    for name, text in (("username", "Ada"), ("password1", PASSWORD), ("password2", PASSWORD)):
        page.fill(f"[name={name}]", text)
    page.get_by_role("button", name="Create account").click()
    page.wait_for_url("**/accounts/")
    assert phone.visit_once().data("deal") is None
    table = Table(page, f"/solitaire/{datetime.now(UTC):%Y-%m-%d}").press("d")
    assert page.get_attribute("html", "data-copy") == ""
    assert (table.data("moves"), table.data("unranked"), table.data("deal")) == ("1", None, None)


@pytest.mark.slow
def test_back_from_the_other_draw_finds_the_game_that_a_kept_home_page_showed(phone):
    phone.visit_once()
    table = Table(phone.page, "/solitaire/").press("d")
    page, game = table.page, table.data("id")
    assert page.get_attribute("html", "data-copy") == ""
    page.get_by_role("button", name="About this deal").click()
    page.get_by_role("link", name="Draw 3").click()
    expect(page.locator("#play")).to_have_attribute("data-draw", "3")
    page.go_back()
    expect(page.locator("#table")).to_have_attribute("data-id", game)
