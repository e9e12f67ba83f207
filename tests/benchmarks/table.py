"""How the table feels: `python -m tests.benchmarks.table`. See docs/figures.md."""

import json
import statistics
import tempfile
from collections import defaultdict

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table as Report

from game import IllegalMove, Position, best_spot, parse_deal, parse_line
from tests.browser.launching import launch_chromium
from tests.hosted import Site

DAY = "2026-10-30"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SLOWDOWN = 4
LATENCY_MS = 200
BYTES_A_SECOND = 200_000  # 1.6 Mbit/s
VISITS = 5
VISIT_NAMES = ("First visit, until a move is confirmed", "Later visit, until it can be played")
FINGER_RESTS_MS = 50
GLIDE_MS = 220
BASELINE = "Baseline: a key that only animates a card"

# An urgent task posted from a frame's callback runs as soon as that frame has been painted.
WATCH = """
window.shift = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
// A player who presses D as soon as there is a table to see.
window.visit = {};
new MutationObserver(() => {
  const note = (name) => (visit[name] ??= performance.now());
  if (document.querySelector('#table[data-moves="1"]')) note("confirmed");
}).observe(document, { subtree: true, attributeFilter: ["data-moves"] });
document.addEventListener("table-ready", () => requestAnimationFrame(() =>
  scheduler.postTask(() => (visit.ready = performance.now()), { priority: "user-blocking" })));
// The least that any motion costs: a key that only sets one card moving.
const animate = () => document.querySelector(".column .card")
  ?.animate({ transform: ["none", "translateY(9px)"] }, 220);
addEventListener("keydown", ({ key }) => key === "q" && animate());
// The same for a finger, which the browser is slower to report.
window.addBareSpot = () => {
  const spot = Object.assign(document.createElement("div"), { id: "bare", onpointerup: animate });
  spot.style.cssText = "position: fixed; z-index: 999; top: 0; left: 0; padding: 6px";
  spot.addEventListener("touchend", (event) => event.preventDefault());
  document.body.append(spot);
};
window.timeNext = (type) => {
  window.painted = new Promise((resolve) => addEventListener(type, (event) => {
    const painted = () => {
      const ms = performance.now() - event.timeStamp;
      const board = document.querySelector(".board");
      const lifted = board.querySelector("[data-ui-dragged]") !== null;
      const moves = lifted || board.getAnimations({ subtree: true }).length > 0;
      resolve([ms, moves, !board.querySelector("#pwaste .back")]);
    };
    requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
  }, { once: true }));
};
"""
AT_REST = """() => document.querySelector("#play[data-settled]")
    && !document.querySelector(".board").getAnimations({ subtree: true }).length"""


class Phone:
    def __init__(self, browser, url, slowdown=1, latency_ms=0, language="en"):
        self.page = browser.new_context(**PHONE, device_scale_factor=2, locale=language).new_page()
        self.page.add_init_script(WATCH)
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.received, self._addresses = 0, {}
        self.devtools.on("Network.requestWillBeSent", self._note_address)
        self.devtools.on("Network.loadingFinished", self._count)
        self.devtools.send("Network.enable")
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self.devtools.send(
            "Network.emulateNetworkConditions",
            {"offline": False, "latency": latency_ms}
            | dict.fromkeys(("downloadThroughput", "uploadThroughput"), BYTES_A_SECOND),
        )
        if url:
            self.page.goto(url, wait_until="load")
            self.page.wait_for_selector("#latest-posts a")
            self.rest()
            self.first_load = self.received
            self.page.wait_for_function("() => navigator.serviceWorker.controller")
            self.page.wait_for_timeout(3000)

    def _note_address(self, event):
        self._addresses[event["requestId"]] = event["request"]["url"]

    def _count(self, event):
        """Deals for offline play are fetched after the load, and only by chance before its end."""
        if "/offline/deals" not in self._addresses.get(event["requestId"], ""):
            self.received += event["encodedDataLength"]

    def rest(self):
        self.page.wait_for_function(AT_REST)

    def centre(self, selector):
        box = self.page.locator(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        if points:
            self.page.wait_for_timeout(FINGER_RESTS_MS)

    def timed(self, event, act):
        self.page.evaluate("type => timeNext(type)", event)
        act()
        return self.page.evaluate("painted")

    def tap(self, selector):
        self.touch("touchStart", self.centre(selector))
        return self.timed("pointerup", lambda: self.touch("touchEnd"))

    def drag(self, selector, target):
        start, end = self.centre(selector), self.centre(target)
        self.touch("touchStart", start)
        lifted = start | {"y": start["y"] + 20}
        timing = self.timed("pointermove", lambda: self.touch("touchMove", lifted))
        self.touch("touchMove", end)
        return timing, self.timed("pointerup", lambda: self.touch("touchEnd"))

    def press(self, key):
        """Like a finger, it lets go only after the first frame."""
        timing = self.timed("keydown", lambda: self.page.keyboard.down(key))
        self.page.keyboard.up(key)
        return timing


def is_best_spot(position, move):
    try:
        return best_spot(position, move.card) == move
    except IllegalMove:
        return False


def input_times(phone, deal, line):
    """Play a real game. Every input must have set a card moving by its first frame."""
    times, position = defaultdict(list), Position.opening(deal)
    phone.page.evaluate("addBareSpot()")

    def note(kind, timing, moves=True):
        # A first frame that comes after the whole glide shows the card at rest, and still counts.
        assert timing[1] == moves or timing[0] > GLIDE_MS, f"{kind}: moving was {timing[1]}"
        assert timing[2], f"{kind}: a drawn card had no face in its first frame"
        times[kind].append(timing[0])
        phone.rest()

    for number, move in enumerate(line[:-1]):
        card = f'[data-card="{move[:2]}"]'
        if move in ("draw", "redeal"):
            note("Tap on the stock", phone.tap("#pstock"))
        elif number % 2 and is_best_spot(position, move):
            note("Tap on a card", phone.tap(card))
        else:
            target = f"#pF{move[1]}" if move.endswith("F") else f"#p{move[-1]}"
            lift, drop = phone.drag(card, target)
            times["Start of a drag"].append(lift[0])
            note("Drop", drop, drop[1])
        if number % 5 == 0:
            note("Undo and redo keys", phone.press("u"))
            note("Undo and redo keys", phone.press("y"))
            note("Baseline: a key that does nothing", phone.press("x"), moves=False)
        if number % 2 == 0:
            note(BASELINE, phone.press("q"))
            note("Baseline: a tap that only animates a card", phone.tap("#bare"))
        position = position.play(move)
        assert phone.page.get_attribute("#table", "data-depth") == str(number + 1)
    return times


def high_end(samples):
    return statistics.quantiles(samples, n=20)[-1]


def burst_ms(phone):
    stock = phone.centre("#pstock")
    for _ in range(20):
        phone.touch("touchStart", stock)
        phone.touch("touchEnd")
    last_tap = phone.page.evaluate("performance.now()")
    phone.page.wait_for_function("() => document.querySelector('#table').dataset.moves === '20'")
    phone.rest()
    return phone.page.evaluate("performance.now()") - last_tap


def visit_times(browser, url, slowdown):
    """A first visit until its first move is confirmed, and a later one until it can be played."""
    phone = Phone(browser, None, slowdown, LATENCY_MS)
    page = phone.page
    page.goto(url, wait_until="commit")
    page.wait_for_selector("#pstock")
    page.keyboard.press("d")
    first = page.wait_for_function("() => visit.confirmed").json_value()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.wait_for_timeout(3000)
    page.goto("about:blank")
    page.goto(url)
    later = page.wait_for_function("() => visit.ready").json_value()
    page.context.close()
    return first, later


def main():
    report = Report("Measure", "Measured")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(folder)
        daily = json.loads(site.run("seed_daily", "--start", DAY, "--days", 1, "--json"))
        deal, line = parse_deal(daily["deal"]), parse_line(daily["tables"][0]["par_line"])
        with site.serve() as server:
            browser = launch_chromium(playwright)
            url = f"http://127.0.0.1:{server.port}/solitaire/{DAY}"
            phone = Phone(browser, url, SLOWDOWN, LATENCY_MS)
            report.add_row("First load", f"{phone.first_load / 1000:.1f} KB")
            shift = phone.page.evaluate("shift")
            times = input_times(phone, deal, line)
            inputs = [kind for kind in times if not kind.startswith("Baseline")]
            times["All inputs"] = [ms for kind in inputs for ms in times[kind]]
            for kind, samples in times.items():
                median, high = statistics.median(samples), high_end(samples)
                measured = f"median {median:.0f} ms, 95th {high:.0f} ms ({len(samples)})"
                report.add_row(kind, measured)
            ratio = high_end(times["All inputs"]) / high_end(times[BASELINE])
            report.add_row("95th of all inputs, over the animating baseline's", f"{ratio:.2f}")
            phone.page.reload(wait_until="networkidle")
            phone.rest()
            shifts = f"{shift:.4f} new, {phone.page.evaluate('shift'):.4f} resumed"
            phone.page.context.close()
            report.add_row("Layout shift", shifts)
            waited = burst_ms(Phone(browser, url, latency_ms=LATENCY_MS))
            report.add_row("20 stock taps, shown after", f"{waited:.0f} ms")
            for slowdown in (1, SLOWDOWN):
                visits = [visit_times(browser, url, slowdown) for _ in range(VISITS)]
                for name, times in zip(VISIT_NAMES, zip(*visits, strict=True), strict=True):
                    measured = f"median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"
                    report.add_row(f"{name}, CPU slowed {slowdown}x", measured)
    Console(width=110).print(report)


if __name__ == "__main__":
    main()
