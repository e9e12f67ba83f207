"""Every language fits the narrowest phone, and a right-to-left one leaves the cards in order."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from game import Game, Options
from solitaire_site.daily.models import DailyVariant
from tests.browser import looks
from tests.browser.coach.test_coach import open_review, open_whole_game
from tests.browser.driver import Table
from tests.browser.table import endings
from tests.dailies import DEAL, store_daily
from tests.site.puzzles.test_pages import TWINS
from tests.solver.coach import cases
from tests.solver.conftest import _compiled  # noqa: F401
from tests.tables import played

# The tests of each page measure its English.
TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]
NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
LARGE_PRINT = "(on) => document.documentElement.toggleAttribute('data-large-print', on)"
# A page does without a typeface that comes late, so a busy machine would measure another one.
USE_TYPEFACE = """
    const { style } = document.documentElement, link = document.querySelector("link[as=font]");
    if (link && !style.getPropertyValue("--serif")) {
        const face = new FontFace("Loaded", `url(${link.href})`, { weight: 600 });
        document.fonts.add(await face.load());
        await document.fonts.load("600 1em Fraunces", "é");
        style.setProperty("--serif", "Loaded, Fraunces, serif");
    }"""
# The cards' drawings and the solver's summaries take most of the time, and move no text.
WITHOUT_THE_COSTLY = """{
    const sheet = new CSSStyleSheet(), ask = fetch;
    sheet.replaceSync(".sprite, .card > svg, .back::before, canvas { display: none !important }");
    document.adoptedStyleSheets = [sheet];
    fetch = (url, ...rest) => /summary$/.test(url) ? new Promise(() => {}) : ask(url, ...rest);
}"""
# These wrap out of sight on purpose when the header has no room for them.
OPTIONAL = ".heading .about span"


class Phone:
    """Shows one page in each language in turn, and gathers what does not fit."""

    def __init__(self, page):
        self.page, self.faults, self.language, self.is_large = page, [], None, False

    def languages(self):
        for self.language in TRANSLATED:
            cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": self.language}
            self.page.context.add_cookies([cookie | {"domain": "localhost", "path": "/"}])
            yield
            expect(self.page.locator("html")).to_have_attribute("lang", self.language)
        assert not self.faults, "\n".join(dict.fromkeys(self.faults))

    def check(self, scope="body", before="", after=""):
        """`before` and `after` are scripts, in which `it` is the scope."""
        optional = self.page.evaluate(
            f"""async (scope) => {{
                {USE_TYPEFACE}
                const it = document.querySelector(scope);
                {before};
                if (!it.checkVisibility()) throw new Error(`${{scope}} is not on show.`);
                return [...document.querySelectorAll("{OPTIONAL}")].map((it) => it.textContent);
            }}""",
            scope,
        )
        # It begins in the print that the last check ended in, which saves laying the page out.
        for is_large in (self.is_large, not self.is_large):
            self.is_large = self.page.evaluate(LARGE_PRINT, is_large)
            where = f"{self.language}, {scope}{', large print' * is_large}"
            for fault in looks.faults(self.page, scope):
                if fault.removeprefix("cut off: ") not in optional:
                    self.faults.append(f"{where}: {fault}")
        if after:
            self.page.eval_on_selector(scope, f"(it) => {after}")


@pytest.fixture
def phone(new_page):
    store_daily(endings.DAY)
    DailyVariant.objects.update(fair_moves=125)
    page = new_page(**NARROW)
    page.add_init_script(WITHOUT_THE_COSTLY)
    return Phone(page)


@pytest.mark.slow
def test_the_table_and_its_menus_fit(phone):
    page = phone.page
    for _ in phone.languages():
        table = Table.at(page, Game.start(DEAL), **endings.DAILY)
        phone.check()
        for menu in ("#learn", "#friends", "#you", "#languages", "#about-deal", "#about-goals"):
            phone.check(menu, "it.showPopover()", "it.hidePopover()")
        phone.check("#menu", "it.showModal()", "it.close()")
        phone.check("#new-game", "it.showModal(); it.querySelector('details').open = true")
        page.keyboard.press("Escape")
        page.eval_on_selector("[data-opens=settings]", "button => button.click()")
        for sheet in ("cards", "table", "play"):
            phone.check("#settings", f"it.querySelector('#sheets [value={sheet}]').click()")
        page.keyboard.press("Escape")
        table.send("AC-F", "AH-F", "ask:hint")
        page.wait_for_selector("#advice")
        phone.check("#play")


@pytest.mark.slow
def test_the_most_figures_and_the_result_fit(phone):
    page = phone.page
    table = Table.at(page, played(Game.start(DEAL, Options(3, "classic", "vegas")), "AC-F draw"))
    for _ in phone.languages():
        page.reload()
        table.settle()
        phone.check(".status")
    endings.three_stars(page)
    expect(page.locator("#result .prize")).not_to_be_empty(timeout=60_000)
    for _ in phone.languages():
        page.reload()
        table.settle()
        page.wait_for_selector("#fair-result:not(:empty)", state="attached", timeout=90_000)
        expect(page.locator("#result .prize")).not_to_be_empty(timeout=20_000)
        phone.check("#result")
        phone.check("#result", "it.querySelector('#sheet').open = true")


@pytest.mark.slow
def test_a_review_and_a_lesson_fit(phone):
    page = phone.page
    open_review(page, cases.lost_by_a_mistake())
    open_whole_game(page)
    page.wait_for_function("() => history.state.review.subject === 'game'")
    for _ in phone.languages():
        page.reload()
        page.wait_for_selector("#caption .lead.mistake")
        phone.check()
    for _ in phone.languages():
        page.goto("/solitaire/lessons/first-game")
        phone.check()


def from_the_left(page, selector, name):
    script = f"""(all) => all.map((element) => [element.getBoundingClientRect().left, {name}])"""
    return [named for _, named in sorted(page.eval_on_selector_all(selector, script))]


def test_arabic_runs_right_to_left_and_its_cards_do_not(new_page):
    page = Table.at(new_page(locale="ar", **NARROW), Game.start(DEAL)).page
    top, pile = ["stock", "waste", "FC", "FD", "FH", "FS"], "element.dataset.pile"
    assert from_the_left(page, "#undo, #redo", "element.id") == ["redo", "undo"]
    assert from_the_left(page, ".pile:not(.column)", pile) == top
    assert from_the_left(page, ".column", pile) == list("1234567")
    page.evaluate("document.documentElement.dataset.leftHanded = ''")
    assert from_the_left(page, ".pile:not(.column)", pile) == [*top[2:], "waste", "stock"]

    page.goto(f"{TWINS}?line=")
    assert from_the_left(page, "#back, #forward", "element.id") == ["back", "forward"]
    expect(page.locator(".seen")).to_have_css("direction", "ltr")
    page.goto("/solitaire/position")
    expect(page.locator("[name=pile-2]")).to_have_css("direction", "ltr")
