"""The gateway and its ration, on a clock that the tests move."""

import asyncio
import threading
from types import SimpleNamespace

import pytest
from django.core.handlers.wsgi import WSGIHandler

from game import Options
from solitaire_site.common import limits
from solitaire_site.common.rates import IN_COMPANY
from solitaire_site.hosting import errors, gateway
from solitaire_site.hosting.cpu_quota import OverRation, Ration
from solitaire_site.hosting.gateway import Gateway
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from tests.dailies import DEAL

FORM = (b"content-type", b"application/x-www-form-urlencoded")


class SkippingLoop(asyncio.SelectorEventLoop):
    """Sleeping takes no real time."""

    now = 0.0

    def __init__(self):
        super().__init__()
        select = self._selector.select

        def skip(seconds):
            self.now += seconds
            return select(0)

        self._selector.select = skip

    def time(self):
        return self.now


def run(main, loop_factory=None):
    """In a thread of its own, since Playwright may have a loop running in this one."""

    def work():
        with asyncio.Runner(loop_factory=loop_factory) as runner:
            return runner.run(main)

    with gateway.ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result(60)


async def visit(ration, who, cost, pause=0.0, until=100):
    """Ask over and over. Returns the seconds of work had, the longest wait and the refusals."""
    loop, had, longest, refusals = asyncio.get_running_loop(), 0, 0, 0
    while (asked := loop.time()) < until:
        try:
            await ration.take_turn(who)
        except OverRation:
            refusals += 1
            continue
        finally:
            longest = max(longest, loop.time() - asked)
        await asyncio.sleep(cost)
        ration.end_turn(who, cost)
        had += cost
        await asyncio.sleep(pause)
    return had, longest, refusals


def test_a_flood_on_48_connections_gets_its_share_and_a_player_never_waits():
    async def main():
        ration = Ration()
        flood = [visit(ration, "flood", 0.3) for _ in range(48)]
        return await asyncio.gather(visit(ration, "player", 0.002, pause=0.3, until=110), *flood)

    (_, *of_the_player), *flood = run(main(), SkippingLoop)
    had, waits, refusals = zip(*flood, strict=True)
    assert of_the_player == [0, 0]
    assert 100 * limits.WORK_SHARE <= sum(had) <= 110 * limits.WORK_SHARE + 4
    assert max(waits) < limits.WORK_WAIT_SECONDS + 1
    assert sum(refusals) > 0


def test_a_visitor_who_is_alone_is_not_held_back_nor_made_to_pay_for_it_later():
    async def main():
        ration = Ration()
        alone = await visit(ration, "keen", 0.5)
        other = visit(ration, "player", 0.002, pause=0.3, until=110)
        return alone, (await asyncio.gather(other, visit(ration, "keen", 0.5, until=110)))[1]

    alone, later = run(main(), SkippingLoop)
    assert (alone, later[2]) == ((100, 0, 0), 0)


async def ask(front, path="/", body=b"", address="192.0.2.1", length=None, headers=()):
    pieces, sent = [body], []

    async def receive():
        if not pieces:
            await asyncio.Event().wait()
        return {"type": "http.request", "body": pieces.pop(), "more_body": length is not None}

    async def send(message):
        sent.append(message)

    scope = {
        "method": "POST" if body else "GET",
        "raw_path": path.encode(),
        "query_string": b"",
        "http_version": "1.1",
        "server": ("127.0.0.1", 80),
        "client": (address, 4711),
        "headers": [(b"content-length", b"%d" % (length or len(body))), FORM, *headers],
    }
    await front(scope, receive, send)
    return sent[0]["status"], [message["body"] for message in sent[1:]]


def answering(view):
    def application(environ, start_response):
        start_response("200 OK", [])
        return view(environ)

    return application


def test_a_body_that_stalls_holds_no_thread_and_is_refused_in_the_end(monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.2)

    async def main():
        front = Gateway(WSGIHandler(), threads=1)
        stalled = asyncio.create_task(ask(front, "/solitaire/move", b"game=", length=2000))
        return await ask(front, "/solitaire/rules"), await stalled, front._bytes_held

    (served, _), (refused, page), held = run(main())
    assert (served, refused, b"did not arrive whole" in page[0], held) == (200, 408, True, {})


def test_a_body_is_whole_at_its_declared_length_unless_it_comes_in_chunks(monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.01)
    front = Gateway(answering(lambda environ: [b"%d" % (errors.TURNED_AWAY in environ)]), 1)
    for headers, is_refused in (([], b"0"), ([(b"transfer-encoding", b"chunked")], b"1")):
        assert run(ask(front, body=b"game=", length=5, headers=headers))[1] == [is_refused]


def test_a_visitor_cannot_fill_the_memory_with_waiting_bodies(monkeypatch):
    monkeypatch.setattr(limits, "WAITING_BYTES", 1500)
    front = Gateway(answering(lambda environ: [b"%d" % (errors.TURNED_AWAY in environ)]), 1)

    async def main():
        stalled = [asyncio.create_task(ask(front, body=bytes(1000), length=2000)) for _ in "ab"]
        await asyncio.sleep(0)
        answers = [await ask(front, body=b"x", address=f"192.0.2.{last}") for last in (1, 2)]
        for task in stalled:
            task.cancel()
        return [pieces for _, pieces in answers]

    assert run(main()) == [[b"1"], [b"0"]]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/solitaire/replay/1abcz/frames/199", b""),
        ("/solitaire/offline/deals", b""),
        ("/accounts/login/", b"password=guess"),
        ("/solitaire/move", b"actions=draw%401+link%3Areplay"),
        ("/solitaire/move", b"actions=ask%3Aodds"),
        ("/solitaire/move", b"actions=draw&game=" + bytes(50_000)),
    ],
    ids=["frames", "spare deals", "sign-in", "link", "odds", "long game"],
)
def test_any_dear_request_is_rationed_and_moves_from_its_address_go_on(monkeypatch, path, body):
    spent = SimpleNamespace(seconds=0)
    monkeypatch.setattr(gateway, "time", SimpleNamespace(thread_time=lambda: spent.seconds))
    monkeypatch.setattr(limits, "WORK_WAIT_SECONDS", 0)
    monkeypatch.setattr("solitaire_site.hosting.cpu_quota._IN_COMPANY_SECONDS", 600)

    def view(environ):
        spent.seconds += 60 * ("HTTP_DEAR" in environ)
        return [b"%d" % environ.get(errors.TURNED_AWAY, [200])[0]]

    async def main():
        front, dear = Gateway(answering(view), 1), [(b"dear", b"1")]
        answers = [
            await ask(front, address="192.0.2.2"),
            await ask(front, path, body, headers=dear),
            await ask(front, path, body),
            await ask(front, path, body, address="192.0.2.2"),
            await ask(front, "/solitaire/move", b"game=x&actions=draw%401+undo%402"),
        ]
        return [int(pieces[0]) for _, pieces in answers]

    assert run(main()) == [200, 200, 429, 200, 200]


def test_a_request_knows_whether_others_are_being_served(monkeypatch):
    monkeypatch.setattr("solitaire_site.hosting.cpu_quota._IN_COMPANY_SECONDS", 600)
    front = Gateway(answering(lambda environ: [b"%d" % environ[IN_COMPANY]]), 1)

    async def main():
        return [(await ask(front, address=f"192.0.2.{last}"))[1][0] for last in (1, 1, 2, 1, 1)]

    assert run(main()) == [b"0", b"0", b"1", b"1", b"1"]


def test_requests_share_a_few_threads_that_never_end():
    """A thread that ended would leave its connection to PostgreSQL open."""
    threads = set()
    front = Gateway(answering(lambda _: threads.add(threading.current_thread()) or [b""]), 3)

    async def burst():
        await asyncio.gather(*(ask(front, address=f"192.0.2.{last}") for last in range(40)))

    for _ in range(3):
        run(burst())
    assert 0 < len(threads) <= 3
    assert all(thread.is_alive() for thread in threads)


def test_a_guests_move_is_answered_while_every_thread_is_taken():
    state = GameState.deal(DEAL, Options(), Kind.RANDOM)
    body, is_free = f"game={seal(state)}&actions=draw".encode(), threading.Event()

    async def main():
        front = Gateway(WSGIHandler(), threads=1)
        front._threads.submit(is_free.wait)
        try:
            return await ask(front, "/solitaire/move", body, headers=[(b"hx-request", b"true")])
        finally:
            is_free.set()

    status, (page,) = run(main())
    assert (status, b'data-moves="1"' in page) == (200, True)


def test_a_stream_is_sent_in_pieces():
    front = Gateway(answering(lambda _: (bytes(100_000) for _ in range(7))), 1)
    assert [len(piece) for piece in run(ask(front))[1]] == [300_000, 300_000, 100_000]


def test_headers_are_joined_and_none_passes_for_a_proxys():
    seen = {}
    front = Gateway(answering(lambda environ: seen.update(environ) or []), 1)
    headers = [(b"cookie", b"a=1"), (b"cookie", b"b=2"), (b"x_forwarded_for", b"203.0.113.9")]
    run(ask(front, "/deal/A%E2%99%A0", headers=headers))
    assert (seen["HTTP_COOKIE"], "HTTP_X_FORWARDED_FOR" in seen) == ("a=1; b=2", False)
    assert seen["PATH_INFO"].encode("latin1").decode() == "/deal/A♠"


@pytest.mark.parametrize(("cost", "most"), [(0.002, limits.REQUESTS_AT_ONCE), (0.3, 1)])
def test_only_quick_requests_of_one_visitor_run_side_by_side(cost, most):
    running, counts = [], []

    async def one(ration):
        await ration.take_turn("keen")
        running.append(None)
        counts.append(len(running))
        await asyncio.sleep(cost)
        running.pop()
        ration.end_turn("keen", cost)

    async def main():
        ration = Ration()
        await asyncio.gather(*(one(ration) for _ in range(12)))

    run(main(), SkippingLoop)
    assert max(counts) == most
