"""Every kind of ending, each one action away."""

import json
from datetime import date
from pathlib import Path

from game import Game, Options
from solitaire_site.play.state import Kind
from tests.browser.driver import Table
from tests.browser.stats.history import merge
from tests.dailies import DEAL, best_line, par_line
from tests.solver.coach import cases
from tests.tables import game_at, played

DAY = date(2026, 3, 8)
DAILY = {"kind": Kind.DAILY, "day": DAY, "par": 114, "best": 100}
SAMPLES = Path(__file__).parents[2] / "samples"
# A friend's win in 108 moves.
CHALLENGE = json.loads((SAMPLES / "challenge-link-1.json").read_text())["code"]
SLOW_MS = 400_000


def before_the_win(line=None, *, ms=0, undo=False, **options):
    """The game, and the move that wins it."""
    *earlier, last = line or best_line(1)
    game = Game.start(DEAL, Options(**options))
    if undo:
        game = game.play("draw").undo()
    return played(game, " ".join(earlier)).at(ms), last


def store(page, key, value):
    page.goto("/healthz")
    page.evaluate(
        "pair => localStorage.setItem(...pair)", [f"solitaire:1:{key}", json.dumps(value)]
    )


def three_stars(page):
    game, last = before_the_win(ms=192_000)
    return Table.at(page, game, **DAILY).send(last)


def one_star(page):
    game, last = before_the_win(par_line(1), ms=SLOW_MS)
    return Table.at(page, game, **DAILY, assisted=True).send(last)


def no_star(page):
    game, last = before_the_win(par_line(1), ms=SLOW_MS, undo=True)
    return Table.at(page, game).send(last)


def vegas(page):
    game, last = before_the_win(ms=192_000, scoring="vegas")
    return Table.at(page, game).send(last)


def challenge_won(page):
    store(page, "challenges", {f"{DAY}:1:standard:points:none": CHALLENGE})
    return three_stars(page)


def challenge_behind(page):
    store(page, "challenges", {f"{DAY}:1:standard:points:none": CHALLENGE})
    return one_star(page)


def given_up(page):
    return Table.at(page, played(Game.start(DEAL), "AC-F AH-F draw").at(31_000)).send("give-up")


def dead_end(page):
    game = game_at("1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D", 3, draw=3, rules="classic")
    return Table.at(page, game).send("draw")


def taken_back_offer(page):
    Table.dealt(page, DEAL).send("draw")
    page.click("[data-opens=menu]")
    page.click("#menu [value=give-up]")


def lost_practice(page):
    lost = cases.dead_end()
    game = played(Game.start(lost.deal, lost.options), " ".join(lost.line[:-1]))
    return Table.at(page, game, kind=Kind.PRACTICE, assisted=True).send(lost.line[-1])


def practice(page):
    game, last = before_the_win()
    return Table.at(page, game, kind=Kind.PRACTICE, assisted=True).send(last)


def offline(page):
    game, last = before_the_win(ms=192_000)
    table = Table.at(page, game, **DAILY)
    page.context.set_offline(True)
    return table.queue(last)


def won_elsewhere(page):
    page.goto("/healthz")
    merge(page, json.loads((SAMPLES / "statistics-export-3.json").read_text())["records"])
    return Table(page, f"/solitaire/{DAY}")
