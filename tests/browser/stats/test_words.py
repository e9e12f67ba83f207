"""What the scripts write on the statistics and in the archive, in the pseudo-language."""

from django.conf import settings
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.stats.history import STATS, daily, open_with, record, texts
from tests.browser.stats.test_keeping import export_of
from tests.dailies import DEAL
from tests.pseudo import english_in, translated

_WORDS = """() => [...document.querySelectorAll("main :not(script, style, defs *)")]
    .flatMap((each) => [
        each.ariaLabel, each.getAttribute("title"),
        ...[...each.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : ""),
    ]).join(" ")"""
HISTORY = [
    daily("2026-02-27", moves=126),
    daily("2026-03-01", moves=110, best=109, goals=["quick", "under-par"]),
    daily("2026-03-02"),
    daily("2026-03-03", moves=115, assisted=True),
    daily("2026-03-04", result="lost"),
    record(passes=1, score=12_345),
    record(kind="winnable", draw=3, rules="classic", scoring="vegas", score=-17, result="lost"),
    record(kind="link", challenge="no-undo", result="abandoned"),
    record(kind="practice", challenge="speed"),
    record(result="playing"),
]


def test_the_statistics_and_the_archive(new_page, pseudo_language):
    page = open_with(new_page(locale=pseudo_language), STATS, HISTORY)
    assert english_in(page.evaluate(_WORDS)) == []
    assert "12 345" in " ".join(texts(page, "#bests dd"))
    assert translated("Draw 1 in one pass") in page.text_content("#bests")
    assert page.text_content("#xp-draw3") == "150"
    page.check("#by-month")
    page.click("#export")
    assert english_in(page.evaluate(_WORDS)) == []
    open_with(page, "/solitaire/archive?month=2026-03")
    assert translated("won under par") in page.evaluate(_WORDS)
    assert english_in(page.evaluate(_WORDS)) == []


def test_an_import_and_its_refusals(new_page, pseudo_language):
    page = open_with(new_page(locale=pseudo_language), STATS, HISTORY[:1])
    wrong = (b"", b"[]", b"?", export_of([], version=2), export_of([record(moves=-1)]))
    for content in (export_of(HISTORY), *wrong):
        page.evaluate("document.getElementById('transfer-said').textContent = ''")
        page.set_input_files("#import-file", {"name": "1", "mimeType": "a/b", "buffer": content})
        said = page.wait_for_selector("#transfer-said:text-matches('[.]$')").text_content()
        assert english_in(said, "“moves”") == []


def test_a_game_that_was_saved_in_english_is_named_in_the_pages_language(page, pseudo_language):
    Table.dealt(page, DEAL, "?passes=1").send("draw")
    in_english, offer = page.get_attribute("#play", "data-name"), page.locator("#under-way a")
    Table(page, "/solitaire/random")
    expect(offer).to_have_text(in_english)
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": pseudo_language}
    page.context.add_cookies([cookie | {"domain": "localhost", "path": "/"}])
    page.reload()
    expect(offer).to_have_text(translated("Shared deal · Draw 1 in one pass · Standard"))
