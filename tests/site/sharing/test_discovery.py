import re
import struct
from datetime import UTC, date, datetime
from urllib.robotparser import RobotFileParser

import pytest

from solitaire_site.common import limits
from solitaire_site.daily.background_seeder import preparer
from solitaire_site.daily.models import DailyDeal
from solitaire_site.lessons.path import LESSONS
from solitaire_site.sharing.pictures import table_preview
from tests.dailies import DEAL, store_daily


@pytest.fixture
def dailies(db, server_clock, monkeypatch):
    """8 March is open in the first zone only; 9 March is stored, but has begun nowhere."""
    server_clock.set(datetime(2026, 3, 7, 10, 30, tzinfo=UTC))
    for day in (1, 8, 9):
        store_daily(date(2026, 3, day))
    monkeypatch.setattr(preparer, "ask_for", lambda day, _: pytest.fail(f"Solving {day}."))


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


def test_a_daily_describes_itself_to_search_engines_and_chat_programs(client, dailies):
    page = client.get("/solitaire/2026-03-08?draw=3").text
    assert '<link rel="canonical" href="http://testserver/solitaire/2026-03-08">' in page
    assert re.search(r'name="description"[^>]*8 March 2026.*beat par \d+ in draw 3', page)
    picture = client.get(re.search(r'"og:image" content="([^"]+)"', page)[1])
    assert (picture["Content-Type"], size_of(picture.content)) == ("image/png", (1200, 630))


def test_one_visitor_cannot_keep_a_worker_drawing_previews(client, dailies):
    times = limits.PREVIEW_RATE.times
    answers = [client.get("/solitaire/2026-03-01/preview.png") for _ in range(times + 1)]
    assert [answer.status_code for answer in answers] == [200] * times + [429]


def test_the_preview_shows_the_face_up_cards_and_nothing_of_the_rest():
    def swapped(first, second):
        cards = list(DEAL)
        cards[first], cards[second] = cards[second], cards[first]
        return table_preview(tuple(cards))

    assert swapped(1, 51) == table_preview(DEAL)
    assert swapped(0, 51) != table_preview(DEAL)


def test_only_stored_open_dates_have_a_preview(client, dailies):
    days = ("2026-03-02", "2026-03-09", "2026-03-10", "2026-02-30", "0000-01-01")
    answers = [client.get(f"/solitaire/{day}/preview.png") for day in days]
    assert {answer.status_code for answer in answers} == {404}
    assert not any("max-age=6" in answer.get("Cache-Control", "") for answer in answers)
    assert DailyDeal.objects.count() == 3


def test_the_sitemap_lists_the_stored_open_dates(client, dailies):
    pages = re.findall("<loc>http://testserver/solitaire/(.*?)<", client.get("/sitemap.xml").text)
    assert pages == [
        "archive",
        "rules",
        "position",
        "puzzles",
        "lessons",
        "2026-03-08",
        "2026-03-01",
        *(f"lessons/{lesson.slug}" for lesson in LESSONS),
    ]


def test_robots_may_read_dailies_but_not_endless_deals(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == ["http://testserver/sitemap.xml"]
    assert robots.can_fetch("*", "/solitaire/2026-03-08/preview.png")
    assert not robots.can_fetch("*", "/solitaire/winnable")


def test_each_icon_of_the_manifest_has_the_size_it_states(client):
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/solitaire/rules").text
    icons = client.get("/manifest.webmanifest").json()["icons"]
    pictures = [client.get(icon["src"]).content for icon in icons]
    assert ["{}x{}".format(*size_of(png)) for png in pictures] == [i["sizes"] for i in icons]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert len(set(pictures)) == len(icons)


def test_the_favicon_is_an_icon_file(client):
    icon = client.get("/favicon.ico").content
    length, offset = struct.unpack_from("<II", icon, 14)
    assert icon.startswith(b"\0\0\1\0\1\0")
    assert (size_of(icon[offset:]), offset + length) == ((48, 48), len(icon))
