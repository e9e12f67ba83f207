from datetime import timedelta

import pytest

from solitaire_site.common import clock
from solitaire_site.daily.models import DailyDeal
from tests.dailies import DEAL, store_daily

pytestmark = pytest.mark.django_db

DEALS = "/admin/daily/dailydeal/"


def test_admins_see_deals_and_pars(admin_client):
    store_daily("2026-10-30")
    assert "par 114, best 100, medium" in admin_client.get(DEALS).text
    assert "".join(DEAL) in admin_client.get(f"{DEALS}2026-10-30/change/").text


@pytest.mark.parametrize("page", ["add/", "2026-10-30/change/", "2026-10-30/delete/"])
def test_admins_cannot_change_a_deal(admin_client, page):
    store_daily("2026-10-30")
    form = {"date": "2026-10-31", "cards": "".join(DEAL[::-1]), "post": "yes"}
    assert admin_client.post(DEALS + page, form).status_code == 403
    assert DailyDeal.objects.get().deal == DEAL


def test_the_admin_warns_until_seven_days_in_a_row_are_seeded(admin_client, client):
    today = clock.now().date()
    for offset in (0, 1, 2, 3, 4, 5, 7):
        store_daily(today + timedelta(offset))
    assert "seeded for only 6 days" in admin_client.get("/admin/").text
    assert "seeded" not in client.get("/admin/", follow=True).text
    store_daily(today + timedelta(6))
    assert "seeded for only" not in admin_client.get("/admin/").text
