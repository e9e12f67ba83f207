"""Each variant at the table. The cases come from the registry, so a further one is tested too."""

import html
import re
from datetime import date

import pytest

import solver
from game import DRAW, FOUNDATION, REDEAL, Ending, Game, Options, format_deal
from game.options import ALL_OPTIONS
from game.variants import DAILY_VARIANTS, VARIANTS, nearest_daily
from solitaire_site.daily import views as daily_views
from solitaire_site.play.options import options_query
from solitaire_site.play.sealed_game import unseal
from solitaire_site.play.state import GameState, Kind
from solitaire_site.sharing.replays import read_replay
from tests.dailies import DEAL, store_daily
from tests.site.table_client import TableClient
from tests.tables import game_at, seeded_deal

DAY = date(2026, 1, 5)
LIMITED = [variant for variant in VARIANTS if variant.passes]
WITHOUT_DAILY = [variant for variant in VARIANTS if not variant.has_daily]


def each_of(variants):
    return pytest.mark.parametrize("variant", variants, ids=lambda variant: variant.name)


def query(variant):
    return f"draw={variant.draw}&passes={variant.passes or ''}"


def links_in(page):
    found = re.findall(r'<a class="button[^>]*href="([^"]+)"[^>]*>([^<]+)', page)
    return {label: html.unescape(address) for address, label in found}


def lost_game(variant):
    """The first deal on which raising cards, playing the waste and drawing meet a dead end."""
    for seed in range(500):
        game = Game.start(seeded_deal(seed), Options(variant.draw, passes=variant.passes))
        while moves := [
            move
            for move in game.legal_moves()
            if move.target == FOUNDATION or move.card in game.position.waste
        ]:
            game = game.play(moves[0])
        if game.ending is Ending.DEAD_END:
            return game
    pytest.fail("No deal came to a dead end.")


@each_of(LIMITED)
def test_a_game_is_played_to_its_dead_end_and_shared(client, variant):
    lost = lost_game(variant)
    table = TableClient(client, f"/solitaire/deal/{format_deal(lost.deal)}?{query(variant)}")
    left = variant.passes - 1
    for move in lost.line:
        assert (table.data["status"], table.data["redeals"]) == ("playing", str(left))
        assert f"<dd>{variant.passes - left} of {variant.passes}<" in table.html
        assert ('href="#redeal"' in table.html) == (left > 0)
        table.play([move])
        left -= move == REDEAL
    assert (left, table.data["status"], table.data["ending"]) == (0, "lost", "dead-end")
    assert 'value="undo">Undo</button>' in table.html
    assert "refused" in table.send("redeal").data

    assert TableClient(client, table.send("link").data["link"]).game.options == lost.options
    address = table.send("link:replay").data["replay"]
    replay = read_replay(address.rpartition("/")[2])
    assert (replay.options, replay.line) == (lost.options, lost.line)
    last_step = client.get(f"{address}?step={len(lost.line)}").text
    assert variant.name in last_step
    assert "with no useful moves left" in last_step
    assert table.send("undo").data["status"] == "playing"


@each_of(LIMITED)
def test_no_redeal_is_allowed_past_the_limit(client, variant):
    picture = "1: [TC] AS \n waste: 9H"
    game = game_at(picture, variant.passes, draw=variant.draw, passes=variant.passes)
    said = TableClient.at(client, game).send("redeal").data["said"]
    assert said == "No pass through the stock is left."


@each_of(VARIANTS)
def test_a_game_is_stuck_once_a_useless_stock_has_been_seen(client, variant):
    game = game_at("1: [TC] 9S \n stock: 5D 5H 5C", draw=variant.draw, passes=variant.passes)
    table = TableClient.at(client, game)
    while table.game.position.stock:
        assert "stuck" not in table.data
        table.play([DRAW])
    assert table.data["status"] == ("lost" if variant.passes == 1 else "playing")
    assert table.send("undo").data["status"] == "playing"
    assert "stuck" in table.data


@each_of(VARIANTS)
@pytest.mark.parametrize("kind", ["random", "winnable"])
@pytest.mark.django_db
def test_new_game_deals_each_variant_without_a_script(client, kind, variant):
    table = TableClient(client)
    form = {"deal": kind, "draw": variant.draw, "passes": variant.passes or ""}
    table.read(client.post("/solitaire/new", form, follow=True))
    assert (table.state.kind, table.game.options.variant) == (kind, variant)
    ticked = dict(re.findall(r'name="(draw|passes)" value="(\d*)" checked', table.html))
    assert ticked == {"draw": str(variant.draw), "passes": str(variant.passes or "")}
    assert table.send("draw restart").game.options.variant == variant
    next_deal = links_in(table.send("give-up").html)["Next deal"]
    assert TableClient(client, next_deal).game.options.variant == variant


@each_of(LIMITED)
def test_spare_deals_can_be_won_within_the_limit(client, variant):
    tables = client.get(f"/solitaire/offline/deals?{query(variant)}").json()["tables"]
    assert tables
    for table in tables:
        game = unseal(re.search(r'name="game" value="([^"]+)"', table)[1]).game
        assert game.options.variant == variant
        assert game.position.play_line(solver.decide(game.position).line).is_won
    empty = TableClient(client, f"/solitaire/offline/winnable?{query(variant)}")
    assert empty.game.options.variant == variant


def test_all_options_have_an_address_and_a_slot_of_their_own(client):
    states = [GameState.deal(DEAL, options, Kind.LINK) for options in ALL_OPTIONS]
    assert len({state.slot for state in states}) == len(ALL_OPTIONS)
    assert tuple(TableClient(client, state.url).game.options for state in states) == ALL_OPTIONS


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("draw=3&passes=1", "Draw 3 is not played with a limit of 1 pass."),
        ("passes=2", "“2” is not a choice for passes."),
        ("passes=0", "“0” is not a choice for passes."),
    ],
)
@pytest.mark.parametrize("page", ["", "random", "2026-01-05", "new", "offline/deals"])
def test_a_limit_that_no_variant_has_is_refused_by_name(client, page, asked, cause):
    response = client.get(f"/solitaire/{page}?{asked}")
    assert (response.status_code, cause in response.text) == (400, True)


@pytest.mark.django_db
class TestDailies:
    @pytest.fixture(autouse=True)
    def _today(self, monkeypatch):
        store_daily(DAY)
        monkeypatch.setattr(daily_views.dates, "today_for", lambda request: DAY)

    @each_of(DAILY_VARIANTS)
    def test_a_daily_opens_in_each_of_its_variants(self, client, variant):
        table = TableClient(client, f"/solitaire/{DAY}?{query(variant)}")
        assert (table.game.deal, table.game.options.variant) == (DEAL, variant)

    @each_of(WITHOUT_DAILY)
    @pytest.mark.parametrize("page", ["", DAY, "new"])
    def test_another_variant_gets_a_page_that_offers_the_nearest(self, client, page, variant):
        client.cookies["options"] = "rules=classic&challenge=speed"
        response = client.get(f"/solitaire/{page}?{query(variant)}&scoring=vegas", follow=True)
        assert response.status_code == 404
        assert f"not proved winnable in “{variant.name}”" in response.text
        nearest, links = nearest_daily(variant), links_in(response.text)
        daily = TableClient(client, links[f"Play the daily: {nearest.name}"])
        assert daily.state.day == DAY
        assert daily.game.options == Options(nearest.draw, scoring="vegas", passes=nearest.passes)
        other = TableClient(client, links[f"Play a new deal: {variant.name}"])
        assert other.game.options.variant == variant

    @each_of(WITHOUT_DAILY)
    def test_remembered_options_open_the_nearest(self, client, variant):
        client.cookies["options"] = f"{query(variant)}&scoring=vegas"
        options = TableClient(client, "/solitaire/").game.options
        assert (options.variant, options.scoring) == (nearest_daily(variant), "vegas")

    @each_of(WITHOUT_DAILY)
    def test_a_result_leads_to_a_daily_that_opens(self, client, variant):
        options = Options(variant.draw, passes=variant.passes)
        table = TableClient(client, f"/solitaire/random{options_query(options)}").send("give-up")
        daily = TableClient(client, links_in(table.html)["Daily"])
        assert daily.game.options.variant == nearest_daily(variant)

    def test_the_admin_has_a_column_for_each_variant(self, admin_client):
        page = admin_client.get("/admin/daily/dailydeal/").text
        assert all(f">{variant.name}<" in page for variant in DAILY_VARIANTS)
        assert page.count(">par ") == len(DAILY_VARIANTS)


@pytest.mark.django_db
def test_the_other_draw_keeps_a_chosen_limit_wherever_it_has_that_limit(client):
    def draws(url):
        links = client.get(url).text.partition('id="draws"')[2]
        return [link.partition("?")[2] for link in re.findall('href="([^"]*)"', links)[:2]]

    store_daily(date(2026, 3, 10))
    assert draws("/solitaire/random?passes=3") == ["draw=1&amp;passes=3", "draw=3&amp;passes=3"]
    assert draws("/solitaire/random?passes=1") == ["draw=1&amp;passes=1", "draw=3"]
    assert draws("/solitaire/2026-03-10?draw=3&passes=3") == ["draw=1", "draw=3&amp;passes=3"]
