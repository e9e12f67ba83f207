"""A browser that Mum and Gran share, with Gran's win unsent, as the first format kept it."""

import json
from pathlib import Path

import pytest
from django.core import serializers
from playwright.sync_api import expect

from tests.browser.groups.steps import press, rows
from tests.site.players.fixtures import daily  # noqa: F401
from tests.site.players.people import NOON

SAMPLE = json.loads((Path(__file__).parents[2] / "samples" / "groups-1.json").read_bytes())


@pytest.mark.slow
def test_its_cookies_notes_rows_and_link_still_work(page, live_server, daily):  # noqa: F811
    for row in serializers.deserialize("python", SAMPLE["rows"]):
        row.save()
    page.clock.set_system_time(NOON)
    cookies = SAMPLE["cookies"].items()
    page.context.add_cookies([{"name": n, "value": v, "url": live_server.url} for n, v in cookies])
    page.goto("/healthz")
    page.evaluate("(storage) => void Object.assign(localStorage, storage)", SAMPLE["storage"])
    page.goto(f"/solitaire/groups/{SAMPLE['rows'][0]['fields']['key']}")
    expect(rows(page, "day")).to_contain_text(["Gran You 100 moves", "Mum 114 moves"])
    page.goto(SAMPLE["link"])
    press(page, "Continue as Mum")
    expect(rows(page, "day")).to_contain_text(["Gran 100 moves", "Mum You 114 moves"])
