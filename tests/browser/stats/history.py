"""Records of games, and ways to put them into a browser and read them back."""

import random
from datetime import date, datetime, timedelta
from itertools import count

STATS = "/solitaire/stats"

_numbers = count(1)
_RECORDS = 'await import("/static/js/records/store.js")'


def record(**fields):
    """A random deal won on 1 March 2026. Each is later than the one made before it."""
    number = next(_numbers)
    moment = 1_772_366_400_000 + number * 1000
    return {
        "id": f"{number:016x}", "revision": 120, "kind": "random", "day": None,
        "draw": 1, "rules": "standard", "scoring": "points", "challenge": "none",
        "result": "won", "moves": 120, "ms": 300_000, "score": 2000, "par": None,
        "goals": [], "assisted": False,
        "begunDay": "2026-03-01", "begunAt": moment - 300_000, "updatedAt": moment,
    } | fields  # fmt: skip


def daily(day, **fields):
    return record(**{"kind": "daily", "day": day, "begunDay": day, "par": 120} | fields)


def many_games(games, last_day=date(2026, 12, 20), days=350):
    """A plausible history, evenly spread, with a daily as the first game of each day."""
    chance, made, day_before = random.Random(5), [], None
    for number in range(games):
        day = last_day - timedelta(days=(games - 1 - number) * days // games)
        is_daily, day_before = day != day_before, day
        won, vegas = chance.random() < 0.75, chance.random() < 0.1
        moves, ms = (
            int(chance.gauss(128 - 9 * number / games, 8)),
            chance.randrange(150, 700) * 1000,
        )
        goals = {"no-undo": chance.random() < 0.4, "quick": ms < 240_000}
        goals["under-par"] = is_daily and moves < 120
        moment = int(datetime.fromisoformat(f"{day}T12:00Z").timestamp() * 1000) + number
        fields = {
            "id": f"{chance.getrandbits(64):016x}",
            "draw": chance.choice((1, 1, 3)), "scoring": "vegas" if vegas else "points",
            "result": "won" if won else chance.choice(("lost", "abandoned")),
            "moves": moves, "ms": ms, "assisted": chance.random() < 0.1,
            "score": (208 if won else -17) if vegas else chance.randrange(5000 if won else 500),
            "goals": [goal for goal, met in goals.items() if met and won],
            "begunDay": str(day), "begunAt": moment - ms, "updatedAt": moment,
        }  # fmt: skip
        made.append(daily(str(day), **fields) if is_daily else record(**fields))
    return made


def merge(page, records):
    return page.evaluate(f"async (list) => ({_RECORDS}).mergeRecords(list)", records)


def put(page, one):
    page.evaluate(f"async (record) => ({_RECORDS}).putRecord(record)", one)


def stored(page):
    return page.evaluate(f"async () => ({_RECORDS}).allRecords()")


def open_with(page, url, records=()):
    """Open the statistics or the archive, and wait until it has drawn these records."""
    if records:
        page.goto("/robots.txt")
        merge(page, list(records))
    page.goto(url)
    page.wait_for_selector("#stats[data-games], #months li", state="attached")
    return page


def set_clocks(page, server_clock, moment):
    """Put the server and the browser at one moment, given with its offset from UTC."""
    moment = datetime.fromisoformat(moment)
    server_clock.set(moment)
    page.clock.set_system_time(moment)


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]
