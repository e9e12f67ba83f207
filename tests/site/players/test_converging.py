"""The real scripts sync with the real views, through lost answers, resets and restored backups."""

import itertools
import random

import pytest

from solitaire_site.players import bookmarks
from solitaire_site.players.models import Bookmark
from tests.site.players.browsers import HOUR, SYNCS, Browser, back_up, note, restore
from tests.site.players.people import new_player, summary

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("release", ["", "first "])
@pytest.mark.parametrize("has_old_ledgers", [False, True])
def test_a_device_that_returns_late_to_a_restored_database_agrees(
    node, ada, release, has_old_ledgers
):
    a, b = Browser(node, ada), Browser(node, ada)
    a.play(1)
    a.sync(release), b.sync(release)
    backup = back_up()
    b.play(2, 3)
    b.sync(release)
    if has_old_ledgers:
        a.go_back_to_serial_numbers(), b.go_back_to_serial_numbers()
    restore(backup)
    a.play(4, 5, 6)
    a.sync(release), b.sync(release), a.sync(release)
    assert a.games() == b.games() == a.puzzles() == b.puzzles() == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("name", SYNCS)
def test_a_slow_tabs_answer_does_not_hide_what_another_tab_sent(node, ada, name):
    browser = Browser(node, ada)
    browser.sync()
    backup, slow = back_up(), browser.post(browser.do("sync", name))
    browser.play(1)
    browser.sync()
    restore(backup)
    browser.finish(browser.do(*slow))
    browser.sync()
    assert (ada.records.count(), ada.puzzle_tries.count()) == (1, 1)


@pytest.mark.parametrize("is_restored", [False, True])
def test_a_shared_browser_drops_only_the_games_that_their_account_still_has(node, ada, is_restored):
    shared, backup = Browser(node, ada), back_up()
    shared.play(1)
    shared.sync()
    if is_restored:
        restore(backup)
    shared.sign_in(new_player("Bo")).sync()
    assert shared.games() == []
    assert any(":record:" in key for key in shared.do("storage", {})) == is_restored
    shared.sign_in(ada).sync()
    assert (shared.games(), ada.records.count()) == ([1], 1)


def test_summaries_follow_their_games_to_another_account_and_out_of_a_shared_browser(node, ada):
    shared = Browser(node, ada)
    for number in range(1, 61):
        shared.put(number)
        shared.do("summary", summary(number))
    shared.sync()
    # The account is deleted, and its games are added to one that has synced here before.
    ada.delete()
    bo = new_player("Bo")
    shared.sign_in(bo).sync()
    shared.put(1, revision=6)
    shared.sync()
    assert [each.summary for each in bo.summaries.all()] == [summary(1)]
    shared.sign_in(new_player("Cy")).sync()
    kept = [key for key in shared.do("storage", {}) if ":summary:" in key]
    assert len(kept) == 59


def test_bookmarks_are_few_and_a_browser_that_lost_its_own_catches_up(node, ada, monkeypatch):
    monkeypatch.setattr(bookmarks, "_KEPT", 3)
    idle, busy = Browser(node, ada), Browser(node, ada)
    idle.sync()
    for number in (1, 2, 3):
        busy.play(number)
        busy.sync()
    kept = back_up()
    busy.sync()
    assert (back_up(), Bookmark.objects.count()) == (kept, 3)
    idle.sync()
    assert idle.games() == idle.puzzles() == [1, 2, 3]


@pytest.mark.parametrize("has_resets", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("seed", range(12))
def test_whatever_happens_every_device_ends_with_every_note_and_every_game_not_reset(
    node, ada, seed, has_resets
):
    chance = random.Random(seed)
    # A script from before resets cannot say that its clock is fast, so that browser never runs one.
    browsers = [Browser(node, ada, fast_by) for fast_by in (0, -30 * HOUR, 30 * HOUR)]
    cleared, known, restored = set(), set(), set()
    ended, exports, unhealed, summarised = {}, [{}], [], set()
    backups, on_the_way, results, notes = [back_up()], [], {}, {}
    revisions = itertools.count(1)

    def send(browser, request):
        if request:
            fate = chance.random()
            answer = browser.post(request) if fate > 0.1 else None
            on_the_way.append((browser, answer if fate > 0.2 else ("lose", request["number"])))

    def play(browser):
        # A game goes on only in the browser that began it.
        number = browser.name * 100 + chance.randrange(12 if has_resets else 6)
        if number in cleared:
            # Its table is opened again, or the server confirms its last moves.
            browser.put(number, revision=next(revisions), result="lost", updatedAt=ended[number])
            if number in known:
                browser.do("reopen", f"{number:016x}")
        elif number in restored:
            return
        elif results.get(number) == "lost":
            browser.do("reopen", f"{number:016x}")
            results[number] = "playing"
            # A game that the server takes for ended is cleared, so let it hear of this.
            if has_resets:
                browser.sync(), browser.sync()
        elif results.get(number) != "won":
            results[number] = chance.choice(["playing", "lost", "won"])
            browser.put(number, revision=next(revisions), result=results[number])
            ended[number] = browser.now() - 1000
            if results[number] == "won":
                browser.do("summary", summary(number))
                summarised.add(number)

    def restore_a_backup(_):
        restore(chance.choice(backups))
        unhealed[:] = browsers * 2

    def reset(browser):
        # A game that a restore has taken from the account is cleared only if the clocks allow.
        while unhealed:
            unhealed.pop().sync()
        exported = {int(game["id"], 16): game for game in browser.reset()}
        finished = {number for number, result in results.items() if result != "playing"}
        cleared.update(finished)
        known.update(
            number
            for number in finished
            if exported.get(number, {}).get("result") == results[number]
        )
        exports[0] = {number: exported[number] for number in known & exported.keys()}
        for number in finished:
            del results[number]
        backups[:] = [back_up()]

    def import_the_export(browser):
        browser.sync(), browser.sync()
        summaries = [summary(number) for number in summarised & exports[0].keys()]
        browser.do("import", list(exports[0].values()), summaries)
        browser.sync()
        results.update({number: game["result"] for number, game in exports[0].items()})
        cleared.difference_update(exports[0])
        restored.update(exports[0])
        backups[:] = [back_up()]

    def try_a_puzzle(browser):
        number = chance.randrange(10)
        is_kept_mistake = number % 2
        tried = note(number, chance.randrange(1000), "1: KS" * is_kept_mistake)
        browser.do("note", tried)
        rivals = [notes.get(number, tried), tried]
        notes[number] = (max if is_kept_mistake else min)(rivals, key=lambda each: each["at"])

    def start_a_sync(browser):
        send(browser, browser.do("sync", chance.choice([*SYNCS, "summaries"])))

    def deliver(_):
        if on_the_way:
            browser, answer = on_the_way.pop(chance.randrange(len(on_the_way)))
            send(browser, browser.do(*answer))

    weights = {
        play: 8,
        try_a_puzzle: 5,
        start_a_sync: 6,
        deliver: 8,
        Browser.sync: 2,
        (lambda _: chance.choice(browsers[:2]).sync("first ")): 1,
        (lambda _: backups.append(back_up())): 2,
        restore_a_backup: 2,
        Browser.go_back_to_serial_numbers: 0.3,
        reset: has_resets,
        import_the_export: has_resets / 2,
    }
    for step in chance.choices(list(weights), list(weights.values()), k=120):
        step(chance.choice(browsers))
    while on_the_way:
        deliver(None)

    for browser in [*browsers, *browsers, Browser(node, ada)]:
        browser.sync()
    held = [each.do("look") for each in [*browsers, browser]]
    assert held == held[:1] * 4
    assert {int(game["id"], 16): game["result"] for game in held[0]["records"]} == results
    assert {int(each["code"]): each for each in held[0]["notes"]} == notes
    for each in [*browsers, browser]:
        assert each.summaries() == sorted(summarised & results.keys())
    assert ada.summaries.count() == len(summarised & results.keys())
