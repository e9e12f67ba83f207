"""A game in real WebKit, through its WebDriver under Xvfb."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game import parse_line
from tests.servers.conftest import require
from tests.site.puzzles.test_pages import TWINS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.servers,
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK"),
]

# WebKit's driver gives no console, so errors are heard only once a page has loaded.
HEAR_ERRORS = """window.errors = [];
    console.error = (text) => errors.push(`${text}`);
    addEventListener("error", (event) => errors.push(event.message ?? event.target.src), true);
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""


@pytest.fixture
def webkit(tmp_path):
    require("WebKitWebDriver", "Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            variables = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(tmp_path),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=variables)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()


def test_a_daily_is_played_to_a_win_and_shared(webkit, first_server):
    day = f"{datetime.now(UTC):%Y-%m-%d}"
    daily = json.loads(first_server.site.run("seed_daily", "--start", day, "--days", 1, "--json"))
    webkit.get(f"http://127.0.0.1:{first_server.port}/solitaire/{day}")
    webkit.execute_script(HEAR_ERRORS)

    def find(selector):
        return WebDriverWait(webkit, 60).until(
            lambda _: webkit.find_element(By.CSS_SELECTOR, selector)
        )

    find("#play[data-settled]")
    ActionChains(webkit).move_to_element(find("#pstock")).click().perform()
    find('#table[data-moves="1"]')
    assert find("#pstock").text == "23"
    ActionChains(webkit).send_keys("u").perform()
    find('#table[data-moves="0"]')
    webkit.execute_async_script(
        """const [line, done] = arguments;
        import(document.querySelector("script[type=module]").src).then(({ session }) => {
            for (const move of line) if (!document.getElementById("finish")) session.send(move);
            done();
        });""",
        parse_line(daily["tables"][0]["best_line"]),
    )
    find("#play[data-settled] #finish").click()
    find('#table[data-status="won"]')
    find("#celebration .card")
    find("#result [data-shares]").click()
    find("#own-name .primary").click()
    find(".copied")
    webkit.execute_script("document.body.appendChild(document.createElement('textarea')).focus()")
    ActionChains(webkit).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    assert WebDriverWait(webkit, 60).until(
        lambda _: day in find("body > textarea").get_property("value")
    )
    assert webkit.execute_script("return errors") == []

    webkit.get(f"http://127.0.0.1:{first_server.port}{TWINS}")
    webkit.execute_script(HEAR_ERRORS)
    ActionChains(webkit).drag_and_drop(find("[data-card='8S']"), find("[data-card='9D']")).perform()
    find("#scrubber[aria-valuetext]")
    assert webkit.execute_script("return errors") == []
