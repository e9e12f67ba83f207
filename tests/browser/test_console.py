"""The watch on the console, which every browser test has."""

from tests.browser.console import Console
from tests.services import wait_for


def test_all_errors_are_heard_but_the_expected(chromium, live_server):
    console = Console(["404 /expected*"])
    with console.watch(chromium.new_context()) as context:
        page = context.new_page()
        page.goto(f"{live_server.url}/solitaire/offline")
        page.evaluate("""async () => {
            for (const path of ["/expected-one", "/missing"]) await fetch(path);
            console.warn("A warning");
            console.error("A complaint");
            document.body.setAttribute("style", "color: red");
            setTimeout(() => { throw new Error("A fault"); });
        }""")
        wait_for(lambda: page.evaluate("1") and len(console.errors) >= 4, "four errors")
    heard = ["404 /missing", "A complaint", "Content Security Policy", "A fault"]
    assert [sum(text in error for error in console.errors) for text in heard] == [1] * 4
    assert len(console.errors) == 4
