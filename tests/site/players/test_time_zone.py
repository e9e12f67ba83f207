"""A moment is read in the player's own zone."""

from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from solitaire_site.community.models import Post
from solitaire_site.daily.dates import when_over
from tests.site.players.people import client_of, new_player


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("zone", "hour", "day"),
    [("America/Los_Angeles", 3, 9), ("Asia/Tokyo", 20, 11), ("", 23, 10), ("Atlantis", 0, 10)],
)
def test_dates_are_the_players_own(server_clock, zone, hour, day):
    moment = datetime(2026, 6, 10, hour, tzinfo=UTC)
    server_clock.set(moment)
    player = new_player("Ada")
    Post.objects.create(author=player, topic="tip", text="Old", created=moment.replace(month=5))
    client = client_of(player)
    client.cookies["zone"] = zone
    assert f"Playing since {day} June 2026" in client.get("/accounts/").text
    assert f">{day} May 2026</time>" in client.get("/solitaire/community").text
    assert f"2026-06-{day:02}.json" in client.get("/accounts/download")["Content-Disposition"]
    assert timezone.get_current_timezone_name() == "UTC"


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ("UTC", "12:00 UTC on 11 June 2026"),
        ("America/Los_Angeles", "05:00 PDT on 11 June 2026"),
        ("Pacific/Auckland", "00:00 NZST on 12 June 2026"),
    ],
)
def test_the_end_of_a_day_everywhere_is_told_in_the_readers_time(zone, words):
    with timezone.override(zone):
        assert when_over(date(2026, 6, 10)) == words
