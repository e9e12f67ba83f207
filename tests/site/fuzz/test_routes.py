"""No route answers 500, whoever asks and whatever they send."""

import json
from datetime import UTC, date, datetime
from http.cookies import SimpleCookie
from types import SimpleNamespace
from urllib.parse import quote, urlencode

import pytest
from django.core.cache import cache
from django.db import transaction
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from game import Options, format_deal
from solitaire_site.common import clock
from solitaire_site.community.models import Post
from solitaire_site.daily.background_seeder import Preparer, Progress
from solitaire_site.groups.change_views import CHANGES
from solitaire_site.groups.memberships import join, make
from solitaire_site.groups.people import Person, hash_of
from solitaire_site.leaderboard.models import Result
from solitaire_site.players.models import Player
from solitaire_site.sharing.replays import replay_url
from solitaire_site.table.actions import ACTIONS
from tests.dailies import DEAL, best_line, store_daily
from tests.site.fuzz import junk
from tests.site.fuzz.routes import all_routes, fields_of
from tests.site.players.people import summary
from tests.site.table_client import TableClient

pytestmark = pytest.mark.django_db

DAY = date(2026, 10, 30)
ROUTES = all_routes()
OPTIONS = {
    "draw": ["1", "3"],
    "rules": ["standard", "classic"],
    "scoring": ["points", "vegas"],
    "challenge": ["speed", "no-undo"],
}
BYTES = st.binary(min_size=1, max_size=30)
KINDS = st.sampled_from(
    ["application/json", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"]
)
RECORD = {
    **{"id": "0123456789abcdef", "revision": 1, "kind": "daily", "day": str(DAY), "draw": 1},
    **{"rules": "standard", "scoring": "points", "challenge": "none", "result": "won"},
    **{"moves": 100, "ms": 1, "score": 1, "par": 114, "goals": [], "assisted": False},
    **{"begunDay": str(DAY), "begunAt": 1, "updatedAt": 1},
}


@pytest.fixture
def world(monkeypatch, server_clock):
    """A daily, a player with a win and a post, games in several states, and what refers to them."""
    server_clock.set(datetime(2026, 10, 30, 12, tzinfo=UTC))
    monkeypatch.setattr(Preparer, "ask_for", lambda *_: Progress.PREPARING)
    store_daily(DAY)
    player, client = Player.objects.create_superuser("Ann"), Client()
    client.force_login(player)
    table = TableClient(client, "/solitaire/")
    games = [table.sealed, table.send(" ".join(best_line()[:90])).sealed]
    games.append(table.send(" ".join(best_line()[90:])).sealed)
    guest = TableClient(Client(), f"/solitaire/deal/{format_deal(DEAL)}?draw=3&rules=classic")
    games += [guest.send(actions).sealed for actions in ("draw draw", "pause", "resume give-up")]
    post = Post.objects.create(author=player, topic="tip", text="Hm", created=clock.now())
    replay = replay_url(DEAL, Options(), best_line()[:9]).rpartition("/")[2]
    keys = [post.pk, player.pk, Result.objects.get().pk, DAY]
    group = make("0" * 16, "Home", 1, Person(player), "Ann", DAY).group
    other = join(group, Person(secret="1" * 32), "Bo", DAY)
    group.members.filter(pk=other.pk).update(link_hash=hash_of("2" * 32))
    good = {
        **OPTIONS,
        **dict.fromkeys(("pk", "object_id", "result"), keys),
        **dict.fromkeys(("day", "date", "text"), (DAY, "2026-10-29")),
        "game": games,
        "game_id": [Result.objects.get().game_id],
        "cards": [format_deal(DEAL)],
        "code": [replay],
        "slug": ["first-game", "draws"],
        "month": ["2026-10"],
        "key": [group.key],
        "token": [group.invitation, "2" * 32],
        "what": list(CHANGES),
        "member": [other.pk, group.owner.pk],
        "who": [player.browser_key],
        **dict.fromkeys(("name", "nickname"), ("Ann", "Cy")),
    }
    session = client.cookies["sessionid"].value
    return SimpleNamespace(client=client, player=player, session=session, good=good)


def values(name, world, offered=()):
    """Good half of the time, so that a request gets past its first checks."""
    good = [*map(str, world.good.get(name, ())), *offered] or ["0", "1", "5"]
    return st.booleans().flatmap(lambda bad: junk.near(*good) if bad else st.sampled_from(good))


def send(world, signed_in, method, path, **options):
    world.client.cookies = SimpleCookie({"sessionid": world.session} if signed_in else {})
    cache.clear()
    with transaction.atomic():
        response = world.client.generic(method, path, **options)
        transaction.set_rollback(True)
    assert response.status_code < 500 or response.has_header("Retry-After")
    assert b"is not answering" not in response.getvalue()
    return response


def as_form(fields):
    return {"data": urlencode(fields), "content_type": "application/x-www-form-urlencoded"}


def test_routes_and_their_fields_are_found():
    assert "/solitaire/community/%(pk)s/edit" in {route.template for route in ROUTES}
    assert {"game", "actions", "cards"} <= fields_of("table").keys()
    assert "text" in fields_of("community")


@pytest.mark.parametrize("app", sorted({route.app for route in ROUTES}))
def test_every_route_copes_with_arbitrary_requests(world, app):
    for route in ROUTES:
        if route.app == app:
            fuzz(world, route)


def fuzz(world, route):
    offered = dict.fromkeys(OPTIONS, ()) | fields_of(route.app)
    fields = {name: values(name, world, known) for name, known in offered.items()}
    game = {"game": values("game", world)}

    @junk.examples({"admin": 2, "accounts": 4}.get(route.app, 8))
    @given(
        parts=st.fixed_dictionaries({name: values(name, world) for name in route.parameters}),
        form=st.fixed_dictionaries(game, optional={k: v for k, v in fields.items() if k != "game"}),
        signed_in=st.just(True) if route.app == "admin" else st.booleans(),
        headers=st.sampled_from([{}, {"HX-Request": "true"}]),
        body=st.none() | st.fixed_dictionaries({"data": BYTES, "content_type": KINDS}),
    )
    def ask(parts, form, signed_in, headers, body):
        path = route.template % {name: quote(part) for name, part in parts.items()}
        path = "/" + path.lstrip("/")
        send(world, signed_in, "GET", f"{path}?{urlencode(form)}", headers=headers)
        send(world, signed_in, "POST", path, headers=headers, **as_form(form))
        if body:
            send(world, signed_in, "POST", path, headers=headers, **body)

    ask()


def test_the_table_copes_with_arbitrary_actions(world):
    arguments = junk.near("7H", "AC", "3", "FS", "stock", "waste", "replay", "review", "7H-3")
    names = st.sampled_from([*sorted(ACTIONS), "draw", "redeal", "AC-F"])
    times = st.just("") | junk.near("0", "1200", "9" * 15).map("@{}".format)
    action = st.tuples(names, st.just("") | arguments.map(":{}".format), times).map("".join)

    @junk.examples(150)
    @given(st.sampled_from(world.good["game"]), st.lists(action, max_size=4), st.booleans())
    def ask(game, actions, has_script):
        form = {"game": game, "actions" if has_script else "action": " ".join(actions)}
        headers = {"HX-Request": "true"} if has_script else {}
        response = send(world, True, "POST", "/solitaire/move", headers=headers, **as_form(form))
        assert response.status_code in (200, 400)

    ask()


def test_syncing_copes_with_arbitrary_records(world):
    envelope = {"version": 1, "account": world.player.browser_key, "cursor": 0}

    def sync(changes):
        record = RECORD | {k: v for k, v in changes.items() if k in RECORD}
        body = json.dumps(envelope | {"records": [record]} | changes)
        return send(world, True, "POST", "/accounts/records", data=body).status_code

    @junk.examples(80)
    @given(st.sampled_from([*envelope, "records", *RECORD]), junk.json_values)
    def ask(name, value):
        assert sync({name: value}) in (200, 400, 409)

    assert sync({}) == 200
    ask()


def test_syncing_copes_with_arbitrary_summaries(world):
    envelope = {"version": 1, "account": world.player.browser_key, "cursor": 0}
    sound = summary(1, id=RECORD["id"])
    world.player.records.create(game_id=RECORD["id"], serial=1, record=RECORD)

    def sync(changes):
        offered = sound | {"mistakes": [sound["mistakes"][0] | changes]} | changes
        body = json.dumps(envelope | {"summaries": [offered]} | changes)
        return send(world, True, "POST", "/accounts/summaries", data=body).status_code

    @junk.examples(80)
    @given(st.sampled_from(["summaries", *sound, *sound["mistakes"][0]]), junk.json_values)
    def ask(name, value):
        assert sync({name: value}) in (200, 400)

    assert (sync({}), sync({"position": "<b>"})) == (200, 400)
    ask()


def test_reports_to_groups_cope_with_arbitrary_games(world):
    fields = {"played": ["1793361600000"], "left": ["true"], "game": [], "day": []}

    @junk.examples(40)
    @given(st.fixed_dictionaries({name: values(name, world, fields[name]) for name in fields}))
    def ask(form):
        form |= {"who": world.player.browser_key}
        response = send(world, True, "POST", "/solitaire/groups/report", **as_form(form))
        assert response.status_code in (200, 400)

    ask()


def test_pages_cope_with_arbitrary_cookies_and_headers(world):
    cookies = st.sampled_from(["zone", "sessionid", "csrftoken", "messages", "finished", "member"])
    headers = st.sampled_from(["Host", "Referer", "Origin", "Accept", "Content-Type", "Range"])
    pages = st.sampled_from(
        ["/solitaire/", "/solitaire/leaderboard", "/solitaire/groups", "/accounts/login/"]
    )

    @junk.examples(60)
    @given(pages, cookies, headers, junk.text, junk.text)
    def ask(page, cookie, header, first, second):
        # WSGI hands over the bytes of a header as Latin-1.
        sent = {"Cookie": f"{cookie}={first}", header: second}
        sent = {name: value.encode().decode("latin-1") for name, value in sent.items()}
        send(world, False, "GET", page, headers=sent)

    ask()
