"""The statistics with a long history, in Chromium against a real server.

python -m tests.benchmarks.statistics_page [--games N ...] [--slow TIMES] [--no-summaries]

Times are the processor time of the page's main thread. One game is the baseline. Each game has a
summary, with three mistakes on average.
"""

import argparse
import json
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.insights.pages import INSIGHTS, summaries_for
from tests.browser.launching import launch_chromium
from tests.browser.stats.history import STATS, many_games
from tests.hosted import Site

RUNS = 5
STORED_CHARACTERS = "Object.entries(localStorage).reduce((sum, [k, v]) => sum + (k + v).length, 0)"
SUMMARIES = """() => {
    const stored = Object.keys(localStorage).filter((key) => key.includes(":summary:"));
    const short = stored.filter((key) => JSON.parse(localStorage[key])[2]?.length === 3).length;
    return [stored.length - short, short];
}"""


class Meter:
    def __init__(self, page, slow):
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slow})

    def spent_ms(self):
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    def of(self, work):
        before = self.spent_ms()
        work()
        return self.spent_ms() - before


def measure(page, games, slow, has_summaries, file):
    records = many_games(games)
    lists = {"records": records, "summaries": summaries_for(records) if has_summaries else []}
    file.write_text(json.dumps({"format": "solitaire-statistics", "version": 1} | lists))
    page.goto(STATS)
    meter = Meter(page, slow)

    def drawn():
        page.wait_for_selector(f"#stats[data-games='{games}']")

    def import_all():
        page.set_input_files("#import-file", file)
        drawn()

    def open_page():
        page.reload()
        drawn()
        # Each new document starts the count again.
        return meter.spent_ms()

    def open_insights():
        page.goto(INSIGHTS)
        page.wait_for_selector("#insights[data-games]")
        return meter.spent_ms()

    def export():
        with page.expect_download():
            page.evaluate("document.getElementById('export').click()")

    def result_card():
        page.evaluate("document.querySelector('[value=give-up]').click()")
        page.wait_for_selector("#result")

    def one_result():
        page.goto("/solitaire/random?new=1")
        page.wait_for_selector("#play[data-settled]", state="attached")
        page.keyboard.press("d")
        page.wait_for_selector("#table[data-moves='1']")
        return meter.of(result_card)

    figures = {
        "import": meter.of(import_all),
        "open the page": median(open_page() for _ in range(RUNS)),
        "export": median(meter.of(export) for _ in range(RUNS)),
    }
    stored = page.evaluate(STORED_CHARACTERS)
    whole, short = page.evaluate(SUMMARIES)
    figures["open Your play"] = median(open_insights() for _ in range(RUNS))
    figures["result card"] = median(one_result() for _ in range(RUNS))
    times = ", ".join(f"{name} {ms:.0f} ms" for name, ms in figures.items())
    kept = f"{whole:,} summaries whole, {short:,} without positions"
    return f"{games:,} games: {times}; {stored:,} characters stored; {kept}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1, 10_000])
    parser.add_argument("--slow", type=int, default=1, help="slow the processor this many times")
    parser.add_argument("--summaries", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder).serve() as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for games in options.games:
            with browser.new_context(base_url=f"http://127.0.0.1:{server.port}") as context:
                context.set_default_timeout(120_000)
                file = Path(folder, "export.json")
                page = context.new_page()
                print(measure(page, games, options.slow, options.summaries, file), flush=True)


if __name__ == "__main__":
    main()
