from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest
from django.core.cache import cache
from django.test import RequestFactory

from solitaire_site.common.embedded_cache import CacheUnavailable, EmbeddedCache
from solitaire_site.common.limits import Rate
from solitaire_site.common.rates import visitor_address, within_rate
from solitaire_site.hosting.proxies import believe_proxies

RATE = Rate("test", times=3, seconds=60)


def uses(who, times=4):
    return [within_rate(RATE, who) for _ in range(times)]


def test_each_visitor_has_an_allowance_that_comes_back(server_clock):
    assert uses("ann") == uses("bob") == [True, True, True, False]
    server_clock.skip(61)
    assert uses("ann") == [True, True, True, False]


def test_a_limit_holds_while_the_cache_is_down(monkeypatch):
    def refuse(*arguments):
        raise CacheUnavailable

    with monkeypatch.context() as patch:
        patch.setattr(EmbeddedCache, "_run", refuse)
        assert uses("somebody during an outage") == [True, True, True, False]


def test_the_cache_keeps_no_address(settings):
    within_rate(RATE, "203.0.113.9")
    assert b"203.0.113.9" not in b"".join(f.read_bytes() for f in settings.DATA_DIR.glob("cache*"))


def test_separate_connections_to_the_embedded_cache_share_locks_and_counts(tmp_path):
    def work(_):
        own = EmbeddedCache(str(tmp_path / "cache"), {})
        locks = sum(own.add(f"lock {number}", "mine") for number in range(50))
        own.add("count", 0)
        return locks, [own.incr("count") for _ in range(50)]

    with ThreadPoolExecutor(6) as pool:
        locks, counts = zip(*pool.map(work, range(6)), strict=True)
    assert sum(locks) == 50
    assert sorted(count for some in counts for count in some) == list(range(1, 301))


def test_the_embedded_cache_keeps_values_for_as_long_as_asked(server_clock):
    cache.set("brief", [1.5, "two"], 10), cache.set("renewed", True, 10), cache.set("ever", 7, None)
    assert cache.touch("renewed", 100)
    assert cache.get("brief") == [1.5, "two"]
    server_clock.skip(11)
    assert cache.get_many(["brief", "renewed", "ever"]) == {"renewed": True, "ever": 7}
    assert cache.get("renewed") is True
    assert (cache.delete("brief"), cache.delete("ever")) == (False, True)
    with pytest.raises(ValueError, match="no number"):
        cache.incr("renewed")


def test_a_damaged_cache_file_is_replaced(tmp_path):
    (tmp_path / "cache").write_bytes(b"not a database" * 100)
    assert EmbeddedCache(str(tmp_path / "cache"), {}).add("key", 1)


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "visitor", "is_secure"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9", False),
        ("127.0.0.1", "203.0.113.9", "203.0.113.9", True),
        ("127.0.0.1", "198.51.100.1, 203.0.113.9", "203.0.113.9", True),
        ("127.0.0.1", "198.51.100.1, 203.0.113.9:4711, 127.0.0.2", "203.0.113.9", True),
        ("::ffff:127.0.0.1", "[2001:db8:1:2:3::4]:4711", "2001:db8:1:2::/64", True),
        ("127.0.0.1", "198.51.100.1, unknown", "127.0.0.1", True),
        ("127.0.0.1", "", "127.0.0.1", True),
    ],
)
def test_only_a_named_proxy_is_believed(settings, peer, forwarded_for, visitor, is_secure):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.0/8")]
    headers = {"X-Forwarded-For": forwarded_for, "X-Forwarded-Proto": "https"}
    request = RequestFactory().get("/", REMOTE_ADDR=peer, headers=headers)
    seen = believe_proxies(lambda request: (visitor_address(request), request.is_secure()))
    assert seen(request) == (visitor, is_secure)


def test_by_default_no_proxy_is_believed(client):
    response = client.get("/solitaire/random", headers={"X-Forwarded-For": "203.0.113.9"})
    assert visitor_address(response.wsgi_request) == "127.0.0.1"


def test_a_zeroed_page_replaces_the_cache_file_for_every_thread(tmp_path):
    path = tmp_path / "cache"
    first, second = EmbeddedCache(str(path), {}), EmbeddedCache(str(path), {})
    first.set("key", 1)
    first.disconnect()
    path.write_bytes(path.read_bytes()[:4096] + bytes(4096))
    second._connected()
    assert first.get("key") is None
    assert first.add("key", 2)
    assert second.incr("key") == 3


def test_the_cache_needs_no_later_sqlite_than_django_does(tmp_path):
    own, statements = EmbeddedCache(str(tmp_path / "cache"), {}), []
    own._connected().set_trace_callback(statements.append)
    assert (own.add("n", 1), own.incr("n"), own.touch("n"), own.delete("n")) == (1, 2, 1, 1)
    assert statements
    assert "RETURNING" not in " ".join(statements)
