"""A group's member with the service worker, against a real `serve`."""

import pytest
from playwright.sync_api import expect

from tests.browser.console import OFFLINE
from tests.browser.groups.steps import make_group, press, rows, standing
from tests.servers.test_offline import IS_STOCKED, Phone

pytestmark = [pytest.mark.servers, pytest.mark.browser, pytest.mark.slow]

KEPT = """async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(kept.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname).join(" ");
}"""
HAS_MEMBERS_SCRIPT = f"async () => (await ({KEPT})()).includes('bundles/member')"


@pytest.mark.console_errors(OFFLINE)
def test_a_daily_won_in_airplane_mode_reaches_the_group(
    playwright, first_server, tmp_path, console
):
    phone = Phone(playwright, tmp_path, first_server.port, console)
    try:
        phone.visit_once()
        assert not phone.page.evaluate(HAS_MEMBERS_SCRIPT)
        make_group(phone.page, "Gran")
        group = phone.page.url.removesuffix("/invite")
        press(phone.page, "Play today’s deal")
        expect(phone.page.locator("#member")).to_be_attached()
        phone.wait_until(HAS_MEMBERS_SCRIPT)
        phone.wait_until(IS_STOCKED)
        assert "/groups/" not in phone.page.evaluate(KEPT)
        phone.context.close()

        phone.open(offline=True)
        phone.page.goto("/solitaire/")
        phone.win()
        expect(standing(phone.page)).to_have_text("Waiting to tell The Kitchen", timeout=20_000)
        phone.context.close()

        phone.open()
        phone.page.goto(group)
        expect(rows(phone.page, "day")).to_contain_text([" moves in "], timeout=60_000)
    finally:
        phone.context.close()
