import pytest

from solitaire_site.leaderboard.models import Attempt, Result
from tests.dailies import best_line
from tests.site.players.people import DAILY, client_of, new_player, play_out
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")


@pytest.mark.parametrize("actions", [[], ["draw"], ["draw", "give-up"]])
@pytest.mark.parametrize("is_deleted", [True, False])
def test_a_daily_passes_to_the_next_account_only_if_its_own_is_deleted(
    ada, server_clock, actions, is_deleted
):
    browser = client_of(ada)
    table = TableClient(browser, DAILY)
    for action in actions:
        table.send(action)
    if is_deleted:
        ada.delete()
    bo = new_player("Bo")
    browser.force_login(bo)
    if actions:
        table.send("restart")
    play_out(table, best_line()[:1])
    server_clock.skip(300)
    play_out(table, best_line()[1:])
    ranked = Result.objects.filter(player=bo, won=True, unranked="")
    assert ranked.count() == Attempt.objects.filter(player=bo).count() == is_deleted
