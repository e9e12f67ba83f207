from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import RequestFactory

from solitaire_site.daily import dates

DAY = date(2026, 10, 30)
SECOND = timedelta(seconds=1)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def today_in(zone):
    request = RequestFactory().get("/")
    request.COOKIES["zone"] = zone
    return dates.today_for(request)


def test_a_date_opens_when_it_begins_at_utc_plus_14():
    opening = dates.opens_at(DAY)
    assert opening == utc("2026-10-29 10:00")
    assert dates.latest_open_day(opening) == DAY
    assert dates.latest_open_day(opening - SECOND) == date(2026, 10, 29)


def test_a_date_is_over_when_it_ends_at_utc_minus_12():
    assert dates.is_over_everywhere(DAY, utc("2026-10-31 12:00"))
    assert not dates.is_over_everywhere(DAY, utc("2026-10-31 11:59:59"))


@pytest.mark.parametrize(
    ("moment", "zone", "today"),
    [
        ("2026-10-30 10:30", "Pacific/Kiritimati", "2026-10-31"),
        ("2026-10-30 10:30", "Pacific/Pago_Pago", "2026-10-29"),
        # New York's 8 March has 23 hours, and its 1 November 25.
        ("2026-03-09 03:59", "America/New_York", "2026-03-08"),
        ("2026-03-09 04:01", "America/New_York", "2026-03-09"),
        ("2026-11-02 04:59", "America/New_York", "2026-11-01"),
        ("2026-11-02 05:01", "America/New_York", "2026-11-02"),
        # Browsers still report some zones by their older names.
        ("2026-10-30 19:00", "Asia/Calcutta", "2026-10-31"),
        ("2026-01-01 01:00", "America/Los_Angeles", "2026-01-01"),
    ],
)
def test_today_is_the_visitors_calendar_date(server_clock, moment, zone, today):
    server_clock.set(utc(moment))
    assert str(today_in(zone)) == today


@pytest.mark.parametrize("zone", ["", "undefined", "America", "../UTC", "a\0b", "x" * 5000])
def test_an_unknown_zone_counts_as_utc(server_clock, zone):
    server_clock.set(utc("2026-10-30 23:59"))
    assert today_in(zone) == DAY


@pytest.mark.parametrize(
    "text", ["20261030", "2026-W44-5", "2026-1-1", "２０２６-10-30", "2026-02-29"]
)
def test_only_a_real_date_in_the_one_form_is_read(text):
    with pytest.raises(dates.ImpossibleDate, match=text):
        dates.parse_day(text)
