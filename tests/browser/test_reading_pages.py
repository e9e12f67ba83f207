"""Statistics, archive, help and replay: for everybody, on the narrowest screen."""

from datetime import date

import pytest

from game import Options
from solitaire_site.sharing.replays import replay_url
from tests.browser.audit import violations
from tests.browser.stats.history import STATS, many_games, open_with
from tests.dailies import DEAL, best_line

PAGES = {
    "no statistics": (STATS, 0),
    "statistics": (STATS, 40),
    "archive": ("/solitaire/archive?month=2026-03", 40),
    "help": ("/solitaire/rules", 0),
    "replay": (replay_url(DEAL, Options(3), best_line(3), title_key="assisted"), 0),
}


@pytest.mark.parametrize(("url", "games"), PAGES.values(), ids=PAGES)
@pytest.mark.slow
def test_the_page_fits_320_pixels_and_passes_axe_in_light_and_dark(new_page, url, games):
    page = new_page(viewport={"width": 320, "height": 640})
    if games:
        open_with(page, url, many_games(games, date(2026, 3, 28), days=25))
    else:
        page.goto(url)
    page.locator("main details").evaluate_all("all => all.forEach(one => { one.open = true; })")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []
