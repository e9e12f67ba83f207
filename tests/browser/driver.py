"""Plays the table in a real browser."""

import json
import re
import time

from game import FOUNDATION, format_deal, parse_move
from solitaire_site.play.sealed_game import seal, unseal
from solitaire_site.play.state import GameState, Kind


class Table:
    def __init__(self, page, url=None):
        self.page = page
        if url:
            page.goto(url)
            self.settle()

    @classmethod
    def dealt(cls, page, deal, query=""):
        return cls(page, f"/solitaire/deal/{format_deal(deal)}{query}")

    @classmethod
    def at(cls, page, game, **fields):
        """Open a game built by hand, as if this browser had saved it."""
        state = GameState.deal(game.deal, game.options, Kind.RANDOM)
        state = state._replace(game=game, started_ms=state.dealt_ms, **fields)
        saved = {"id": state.id, "revision": 0, "sealed": seal(state), "pending": []}
        page.goto("/healthz")
        page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)",
            [f"solitaire:1:game:{state.slot}", json.dumps(saved)],
        )
        return cls(page, state.url)

    def settle(self):
        """Wait until the server has answered everything."""
        self.page.wait_for_selector(
            "html:not([data-dealing]) #play[data-settled]", state="attached"
        )
        return self

    def data(self, name):
        return self.page.get_attribute("#table", f"data-{name}")

    @property
    def game(self):
        return unseal(self.page.input_value("#table [name=game]")).game

    @property
    def said(self):
        return self.page.locator("#announcer p").last.text_content()

    @property
    def said_of_the_move(self):
        """The offer to finish, or the result, may follow it."""
        later = re.compile("^(Finish is|You won)")
        return self.page.locator("#announcer p", has_not_text=later).last.text_content()

    def card(self, card):
        return self.page.locator(f'#table [data-card="{card}"]')

    def pile(self, pile):
        return self.page.locator(f'#table [data-pile="{pile}"]')

    def cards_in(self, pile):
        shown = self.pile(pile).locator("[data-card]")
        return shown.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def centre(self, locator):
        box = locator.evaluate("element => element.getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, locator):
        self.page.mouse.click(*self.centre(locator))
        return self

    def click_at_times(self, spot, *times_ms):
        """Clicks that happened at these times, however busy the machine is."""
        devtools = self.page.context.new_cdp_session(self.page)
        start = time.time() - max(times_ms) / 1000
        for count, ms in enumerate(times_ms, 1):
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "x": spot[0], "y": spot[1], "button": "left"}
                click |= {"clickCount": count, "timestamp": start + ms / 1000}
                devtools.send("Input.dispatchMouseEvent", click)
        return self

    def click_quickly(self, locator, times=2):
        return self.click_at_times(self.centre(locator), *range(times))

    def lift(self, card, towards):
        self.page.mouse.move(*self.centre(self.card(card)))
        self.page.mouse.down()
        self.page.mouse.move(*towards, steps=2)
        return self

    def drag(self, move):
        """Play one move with the mouse, without waiting for the answer."""
        move = parse_move(move)
        if move.card is None:
            return self.click(self.pile("stock"))
        self.lift(move.card, self.centre(self.pile(pile_of(move))))
        self.page.mouse.up()
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def answer(self, label):
        """Press a button of the question that is on show."""
        self.page.locator("#confirm").get_by_role("button", name=label).click()
        self.page.wait_for_selector("#confirm", state="hidden")
        # The dialog's close event comes in a later task.
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.settle()

    def send(self, *actions):
        return self.queue(*actions).settle()

    def queue(self, *actions):
        """Queue actions as the controls would. Quick, for reaching a position."""
        self.page.evaluate(
            """async (actions) => {
                const { session } = await import(document.querySelector("script[type=module]").src);
                actions.forEach((action) => session.send(action));
            }""",
            list(actions),
        )
        return self


def box_of(page, selector):
    """Found and measured in one step, as arrows and ghosts may be drawn anew between two."""
    measure = "(selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON()"
    return page.wait_for_function(measure, arg=selector).json_value()


def pile_of(move):
    return f"F{move.card[1]}" if move.target == FOUNDATION else str(move.target)
