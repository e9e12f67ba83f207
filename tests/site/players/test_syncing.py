import json

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_site.common import limits
from solitaire_site.leaderboard.models import Entry, Result
from solitaire_site.players.models import SyncedRecord
from solitaire_site.players.records import BadRecords, checked
from tests.site.players.people import client_of, new_player, record

pytestmark = pytest.mark.django_db


def post(client, body):
    return client.post("/accounts/records", body, content_type="application/json")


@pytest.fixture
def sync(ada, ada_client):
    def exchange(records=(), cursor=0, client=ada_client, account=ada.browser_key):
        body = {"version": 1, "account": account, "cursor": cursor, "records": records}
        return post(client, json.dumps(body))

    return exchange


def test_one_devices_records_reach_another_and_never_a_board(sync, ada):
    sync([record(1), record(2)])
    answer = sync([record(3)], client=client_of(ada)).json()
    assert answer["records"] == [record(1), record(2), record(3)]
    assert sync(cursor=answer["cursor"]).json()["records"] == []
    assert (Result.objects.count(), Entry.objects.count()) == (0, 0)


def test_the_newer_version_of_a_game_wins_in_any_order(sync):
    newest = record(1, revision=9, result="abandoned")
    cursor = sync([record(1, revision=9, result="playing")]).json()["cursor"]
    sync([newest, record(1, revision=2)])
    assert sync([record(1, revision=8)], cursor).json()["records"] == [newest]
    assert SyncedRecord.objects.count() == 1


def test_a_long_history_comes_in_pages(sync):
    size = limits.RECORDS_IN_A_SYNC
    assert sync([record(number) for number in range(size + 1)]).status_code == 400
    sync([record(number) for number in range(size)])
    first = sync([record(size)]).json()
    rest = sync(cursor=first["cursor"]).json()
    assert (len(first["records"]), first["more"]) == (size, True)
    assert (rest["records"], rest["more"]) == ([record(size)], False)


@pytest.mark.parametrize(
    "fault",
    [{"id": "\ud800" * 16}, {"moves": -1}, {"moves": True}, {"draw": 1.0}, {"score": float("nan")},
     {"day": "20260610"}, {"begunDay": "2026-02-30"}, {"goals": [{}]}, {"kind": ["daily"]},
     {"passes": 2}, {"passes": None}, {"passes": 1, "draw": 3},
     {"passes": 3, "draw": 3, "rules": "classic"}],
)  # fmt: skip
def test_one_impossible_record_is_named_and_nothing_is_stored(sync, fault):
    response = sync([record(1), record(2, **fault)])
    assert response.json()["error"].startswith(f"In game 2, “{next(iter(fault))}”")
    assert not SyncedRecord.objects.exists()


def test_a_chosen_limit_on_passes_is_kept_and_none_is_made_up(sync):
    offered = [record(1, kind="random", day=None, passes=1), record(2)]
    assert sync(offered).json()["records"] == offered


def test_unknown_fields_are_not_kept(sync):
    assert sync([record(1, note="<script>")]).json()["records"] == [record(1)]


_ANY = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists)


@settings(max_examples=80)
@given(st.sampled_from(sorted(record(1))), _ANY)
def test_any_value_in_any_field_is_taken_as_it_is_or_refused_by_name(name, value):
    offered = [record(1) | {name: value}]
    try:
        assert checked(offered) == offered
    except BadRecords as error:
        assert name in str(error)


@pytest.mark.parametrize("body", [b"", b"\xff", b"[]", b'{"version": 2}', b"[" * 100_000])
def test_what_is_not_a_sync_is_refused(ada_client, body):
    assert post(ada_client, body).status_code == 400


def test_guests_other_accounts_and_other_sites_cannot_write_or_read(sync, ada, client):
    sync([record(1)])
    bo, elsewhere = new_player("Bo"), Client(enforce_csrf_checks=True)
    elsewhere.force_login(ada)
    assert sync([record(2)], client=client).status_code == 403
    assert sync([record(2)], client=elsewhere).status_code == 403
    assert sync([record(2)], client=client_of(bo)).status_code == 409
    assert sync(client=client_of(bo), account=bo.browser_key).json()["records"] == []
    assert SyncedRecord.objects.count() == 1


def test_a_full_account_takes_updates_but_no_more_games(sync, monkeypatch):
    monkeypatch.setattr(limits, "RECORDS_IN_AN_ACCOUNT", 1)
    sync([record(1)])
    assert "stay in this browser" in sync([record(2)]).json()["error"]
    assert sync([record(1, revision=6)]).json()["records"] == [record(1, revision=6)]


def test_a_browser_that_is_ahead_of_a_restored_database_starts_over(sync):
    sync([record(1)])
    answer = sync(cursor=10**30).json()
    assert (answer["startOver"], answer["records"]) == (True, [record(1)])
    assert not sync(cursor=answer["cursor"]).json()["startOver"]


def test_a_browser_with_no_session_is_told_so_even_without_its_token(sync, ada):
    stranger = Client(enforce_csrf_checks=True)
    assert sync(client=stranger).json()["signedOut"]
    assert "signedOut" not in sync(account="0" * 16).json()


@pytest.mark.parametrize("cursors", [None, [], {"0" * 16: []}, {"0" * 16: 10**30}])
def test_another_account_is_not_called_intact_on_a_wrong_cursor(ada, ada_client, cursors):
    new_player("Bo", browser_key="0" * 16)
    asked = {"version": 1, "account": ada.browser_key, "cursor": 0, "records": []}
    answer = post(ada_client, asked | {"others": ["0" * 16], "cursors": cursors}).json()
    assert (answer["gone"], answer["intact"]) == ([], [])
