"""Ways to Your play, and a history to show there."""

import json
import random
from pathlib import Path

from tests.browser.stats.history import merge, record

INSIGHTS = "/solitaire/insights"
SAMPLE = json.loads((Path(__file__).parents[2] / "samples" / "summaries-1.json").read_text())
_SUMMARIES = 'await import("/static/js/records/summaries.js")'


def summaries_for(records, seed=1):
    """Each takes up to six of the frozen sample's mistakes: three on average."""
    chance, frozen = random.Random(seed), SAMPLE["export"]["summaries"]
    mistakes = [mistake for summary in frozen for mistake in summary["mistakes"]]
    made = []
    for each in records:
        own = chance.choices(mistakes, k=chance.randrange(7))
        adjusted = 750 - sum(mistake["cost"] for mistake in own)
        luck = 1000 * (each["result"] == "won") - adjusted
        figures = {"id": each["id"], "draw": each["draw"], "adjusted": adjusted, "luck": luck}
        made.append(frozen[0] | figures | {"mistakes": own})
    return made


def open_with_history(page, games):
    records = [record() for _ in range(games)]
    page.goto("/healthz")
    merge(page, records)
    page.evaluate(f"async (list) => ({_SUMMARIES}).putSummaries(list)", summaries_for(records))
    return open_insights(page, games)


def open_insights(page, games):
    page.goto(INSIGHTS)
    page.wait_for_selector(f"#insights[data-games='{games}']")
    return page


def keys_of(page, start):
    stored = page.evaluate("Object.keys(localStorage)")
    return [key for key in stored if key.startswith(f"solitaire:1:{start}")]


def wait_for_summaries(page, count):
    code = "(n) => Object.keys(localStorage).filter((k) => /summary:\\w{16}/.test(k)).length === n"
    page.wait_for_function(code, arg=count, polling=100)
