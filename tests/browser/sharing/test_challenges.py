import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from game import Position
from solitaire_site.play.state import Kind
from solver.par import quick_par
from tests.browser import looks
from tests.browser.audit import violations
from tests.browser.driver import Table
from tests.browser.stats.endgames import win
from tests.browser.table import endings
from tests.dailies import DEAL, best_line, par_line

SAMPLE = json.loads((endings.SAMPLES / "challenge-link-2.json").read_text())


def texts(page, selector):
    return page.locator(selector).all_inner_texts()


@pytest.fixture
def friends(new_page):
    pages = new_page(), new_page()
    for page in pages:
        page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    return pages


def send(page, button, name=None):
    page.evaluate("delete window.shared")
    page.get_by_role("button", name=button, exact=True).click()
    if name is not None:
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
    return page.wait_for_function("() => window.shared").json_value()


@pytest.mark.slow
def test_a_friend_races_the_daily_and_replies(friends):
    ada, bob = friends
    win(ada, "2026-03-08")
    link = send(ada, "Share", " Ada  <b>L</b>")["url"]
    assert send(ada, "Share")["url"] == link
    Table(bob, link + ".").send(*par_line()[:2])
    expect(bob.locator("#aside")).to_contain_text("Ada <b>L</b> won these cards in 100 moves.")
    table = Table(bob, "/solitaire/2026-03-08")
    expect(bob.locator("#race")).to_contain_text("Beat 100 moves")
    expect(bob.locator("#race")).to_contain_text("Ada <b>L</b>")
    expect(bob.get_by_label("You: cards home")).to_have_attribute("value", "2")
    table.send(*par_line()[2:])
    expect(bob.locator("#result .second")).to_have_text("Ada <b>L</b>: 100 moves")
    reply = send(bob, "Reply", "")
    assert reply["text"].endswith("Your 100 stands. Well played!")
    expect(bob.locator("#aside")).to_contain_text("Start a group")

    Table(ada, reply["url"])
    expect(ada.locator("#result h2")).to_have_text("You win the challenge")
    expect(ada.locator("#result .second")).to_have_text("Your friend: 114 moves")
    expect(ada.locator("#result .lead")).to_contain_text("Start a group")
    Table(bob, reply["url"])
    bob.click("#sheet summary")
    assert texts(bob, ".versus p b") == ["114 moves", "100 moves"]
    assert violations(bob) == []
    bob.get_by_role("button", name="Change my name").click()
    bob.get_by_label("Your name").fill("Bob")
    bob.keyboard.press("Enter")
    assert "from=Bob&" in send(bob, "Reply")["url"]


@pytest.mark.slow
def test_on_another_deal_the_friend_has_the_par_and_the_sender_both_results(friends):
    ada, bob = friends
    game, last = endings.before_the_win(par_line(), ms=192_000)
    Table.at(ada, game, kind=Kind.WINNABLE).send(last)
    table = Table(bob, send(ada, "Share", "Ada")["url"])
    assert table.data("par") == str(quick_par(Position.opening(DEAL)).par)
    first, *rest = best_line()
    table.send(first)
    Table.dealt(bob, DEAL).send(*rest)
    expect(bob.locator("#result .earned")).to_contain_text("Under par")

    table = Table(ada, send(bob, "Reply", "Bob")["url"])
    expect(ada.locator("#result h2")).to_have_text("Bob takes this one")
    expect(ada.locator("#result .second")).to_have_text("Bob: 100 moves")
    assert texts(ada, "#result dd")[:2] == ["3:12", "114"]
    assert texts(ada, "#result .lead > *") == ["Next deal", "Rematch", "Start a group"]
    group = ada.get_by_role("link", name="Start a group").get_attribute("href")
    assert parse_qs(urlsplit(group).query) == {"draw": ["1"], "name": ["Ada and Bob"]}
    for width, height in looks.SIZES:
        ada.set_viewport_size({"width": width, "height": height})
        assert looks.cut_off(ada, "#result") == []
    ada.get_by_role("button", name="Rematch").click()
    assert table.send("draw").data("moves") == "1"


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_frozen_reply_opens(page, is_stored):
    endings.three_stars(page)
    page.goto("/healthz")
    page.evaluate(
        "items => Object.assign(localStorage, items)", SAMPLE["storage"] if is_stored else {}
    )
    Table(page, f"/solitaire/{endings.DAY}?{'' if is_stored else SAMPLE['query']}")
    expect(page.locator("#result .second")).to_have_text("Zoë & Co: 108 moves")
    group = page.get_by_role("link", name="Start a group").get_attribute("href")
    assert ("name=Ada+and+Zo" in group) is is_stored


@pytest.mark.slow
def test_a_friend_who_loses_can_reply_too(friends, new_page):
    ada, bob = friends
    game, last = endings.before_the_win(ms=192_000)
    Table.at(ada, game).send(last)
    Table(bob, send(ada, "Share", "Ada")["url"]).send("AC-F", "AH-F", "give-up")
    reply = send(bob, "Reply", "Bob")
    assert reply["text"] == "Solitaire · 2 cards home\nYour 100 stands. Well played!"
    assert reply["url"].endswith("from=Bob&to=100-192&vs=1-lost-2z")
    Table(ada, reply["url"])
    assert texts(ada, "#result :is(h2, .second)") == ["You win the challenge", "Bob: 2 cards home"]
    stranger = Table(new_page(), reply["url"]).send("draw").page
    expect(stranger.locator("#race")).to_be_empty()
