import shutil

import pytest

from game import format_deal
from solitaire_site.play.sealed_game import unseal
from tests.browser.conftest import skip_or_fail_in_ci
from tests.browser.firefox import launch_firefox
from tests.dailies import DEAL
from tests.site.puzzles.test_pages import TWINS

AT_REST = """document.querySelector("#play[data-settled]")
    && !document.querySelector(".htmx-request")
    && !document.querySelector(".board").getAnimations({ subtree: true }).length"""


@pytest.mark.slow
def test_firefox_takes_taps_drags_and_keys_and_resumes_the_game(live_server, tmp_path, console):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        skip_or_fail_in_ci("No Firefox is on PATH.")
    url = f"{live_server.url}/solitaire/deal/{format_deal(DEAL)}"
    with launch_firefox(path, tmp_path, console) as firefox:
        firefox.open(url)
        firefox.wait_for(AT_REST)
        firefox.drag("[data-card=AC]")
        firefox.drag("[data-card=AH]", "[data-pile=FH]")
        firefox.type("ddu")
        firefox.wait_for("document.querySelector('#table').dataset.actions === '5'")
        firefox.wait_for(AT_REST)
        firefox.open(url)
        firefox.wait_for(AT_REST)
        sealed = firefox.wait_for("document.querySelector('[name=game]').value")
        firefox.wait_for("(window.oldBody = document.body, true)")
        firefox.drag("[data-opens=new-game]")
        firefox.drag("#deal")
        firefox.wait_for(f"document.body !== oldBody && {AT_REST}")
        firefox.type("d")
        firefox.wait_for("document.querySelector('#table').dataset.actions === '1'")
        firefox.wait_for(AT_REST)
        firefox.wait_for("(history.back(), true)")
        firefox.wait_for("oldBody && document.querySelector('#table').dataset.actions === '5'")
        firefox.wait_for(AT_REST)
        ace = firefox.wait_for("document.querySelector('[data-card=AS] use').getBBox().width")
        firefox.open(live_server.url + TWINS)
        firefox.drag("[data-card='8S']", "[data-card='9D']")
        firefox.wait_for("!!document.querySelector('#scrubber[aria-valuetext]')")
    assert unseal(sealed).game.line == ("AC-F", "AH-F", "draw")
    assert ace > 20
