import json

import pytest

from tests.site.players.people import client_of, new_player
from tests.site.puzzles.test_pages import SAMPLE

pytestmark = pytest.mark.django_db

TRIED, KEPT = SAMPLE["export"]["puzzles"]


def sync(player, notes=(), cursor=0, **fields):
    asked = {"version": 1, "account": player.browser_key, "cursor": cursor, "notes": list(notes)}
    return client_of(player).post("/accounts/puzzles", asked | fields, "application/json").json()


def test_the_first_try_stands_and_the_last_note_of_a_kept_mistake():
    ada = new_player("Ada")
    cursor = sync(ada, [TRIED, KEPT])["cursor"]
    later = [note | {"at": note["at"] + 1, "right": not note["right"]} for note in (TRIED, KEPT)]
    assert sync(ada, later, cursor)["notes"] == later[1:]
    assert sync(ada)["notes"] == [TRIED, later[1]]
    assert sync(new_player("Bob"))["notes"] == []
    download = b"".join(client_of(ada).get("/accounts/download").streaming_content)
    assert json.loads(download)["puzzles"] == [TRIED, later[1]]


def test_a_browser_that_is_ahead_of_a_restored_database_starts_over():
    ada = new_player("Ada")
    answer = sync(ada, cursor=10**30)
    assert answer["startOver"]
    assert not sync(ada, cursor=answer["cursor"])["startOver"]


@pytest.mark.parametrize("fault", [{"code": "x"}, {"at": 1.5}, {"cards": "<b>"}, {"more": 1}])
def test_a_damaged_note_is_refused_and_nothing_is_stored(fault):
    ada = new_player("Ada")
    assert "notes" in sync(ada, [KEPT, TRIED | fault])["error"]
    assert "Another account" in sync(ada, [KEPT], account="0" * 16)["error"]
    assert not ada.puzzle_tries.exists()
