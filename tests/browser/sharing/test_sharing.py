from playwright.sync_api import expect

from game import format_deal
from tests.browser.audit import violations
from tests.browser.driver import Table
from tests.browser.stats.endgames import win
from tests.dailies import DEAL

REFUSING = "() => Promise.reject(new DOMException('No', '{}'))"


def share_from_the_menu(page):
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Share this deal").click()


def test_the_share_sheet_gets_the_dated_link_and_the_result(page, live_server):
    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    win(page, "2026-03-08", draw=3)
    page.get_by_role("button", name="Share", exact=True).click()
    page.get_by_role("button", name="Done").click()
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared["url"].startswith(
        f"{live_server.url}/solitaire/2026-03-08?draw=3&rules=standard&vs=1-"
    )
    assert shared["text"] == "Solitaire #67 ★★★\nDraw 3 · 87 moves, 27 under par\nCan you beat it?"


def test_without_a_sheet_the_clipboard_gets_the_link(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    mine = Table(page, "/solitaire/random").send("draw")
    share_from_the_menu(page)
    expect(page.get_by_text("Copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()").splitlines()[-1]
    assert link.endswith(f"/deal/{format_deal(mine.game.deal)}?draw=1&rules=standard")


def test_where_neither_works_the_text_is_shown_selected(page):
    page.add_init_script(f"navigator.share = {REFUSING.format('AbortError')}")
    page.add_init_script(f"navigator.clipboard.writeText = {REFUSING.format('NotAllowedError')}")
    Table.dealt(page, DEAL)
    share_from_the_menu(page)
    page.wait_for_selector("#table[data-link]")
    # Closing the sheet was an answer, so only the second try opens a dialog.
    page.evaluate(f"void (navigator.share = {REFUSING.format('NotAllowedError')})")
    share_from_the_menu(page)
    box = page.get_by_role("textbox", name="Copy and share")
    expect(box).to_be_focused()
    selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected.endswith(f"/solitaire/deal/{format_deal(DEAL)}?draw=1&rules=standard")
    assert violations(page) == []
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#to-copy")).to_have_count(0)
