"""A guest's move skips much of Django, and must get the very answer that the whole site gives."""

import gzip
import re
from datetime import date
from ipaddress import ip_network

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_started
from django.db import close_old_connections

from game import Options
from solitaire_site.common import clock
from solitaire_site.hosting import errors
from solitaire_site.hosting.instant_moves import NEEDLESS_MIDDLEWARE, InstantMoves
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from tests import pseudo
from tests.dailies import DEAL

PROXIED = {"HTTP_X_FORWARDED_FOR": "192.0.2.7", "HTTP_X_FORWARDED_PROTO": "https"}


@pytest.fixture
def answers(rf, settings, monkeypatch, pseudo_language):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.0/8")]
    settings.SECURE_SSL_REDIRECT, settings.SECURE_HSTS_SECONDS = True, 60
    monkeypatch.setattr(clock, "now_ms", lambda: 1_800_000_000_000)
    game = seal(GameState.deal(DEAL, Options(), Kind.DAILY)._replace(day=date(2026, 10, 30)))

    def answer(application, actions, more):
        body, heads = f"game={game}&actions={actions}", []
        request = rf.post("/solitaire/move", body, "application/x-www-form-urlencoded")
        environ = request.environ | PROXIED | {"HTTP_HX_REQUEST": "true"} | more
        content = b"".join(application(environ, lambda *head: heads.extend(head)))
        status, headers = heads[0], dict(heads[1])
        assert int(headers.pop("Content-Length", len(content))) == len(content)
        headers.pop("Expires", None)
        content = gzip.decompress(content) if "Content-Encoding" in headers else content
        return int(status[:3]), headers, re.sub(r'value="1\.[\w-]+"', "", content.decode())

    request_started.disconnect(close_old_connections)  # as Django's test client does
    yield lambda *asked: [answer(site, *asked) for site in (InstantMoves(), WSGIHandler())]
    request_started.connect(close_old_connections)


@pytest.mark.parametrize(
    ("actions", "more", "status"),
    [
        ("draw", {"HTTP_ACCEPT_ENCODING": "gzip", "HTTP_COOKIE": "zone=Asia/Tokyo"}, 200),
        ("draw+give-up", {"HTTP_PAGE_LANGUAGE": pseudo.CODE}, 200),
        ("undo", {"HTTP_COOKIE": f"django_language={pseudo.CODE}"}, 200),
        ("draw@soon", {"HTTP_ACCEPT_LANGUAGE": pseudo.CODE}, 400),
        ("draw", {"HTTP_HOST": "elsewhere.example"}, 400),
        ("draw", {"HTTP_X_FORWARDED_PROTO": "http"}, 301),
        ("draw", {"REQUEST_METHOD": "PUT"}, 302),
        ("draw", {errors.TURNED_AWAY: errors.TOO_MUCH_WORK}, 429),
    ],
)
def test_the_answer_is_the_whole_sites(answers, actions, more, status):
    instant, whole = answers(actions, more)
    assert instant == whole
    assert instant[0] == status


def test_what_is_left_out_is_middleware_of_the_site(settings):
    assert NEEDLESS_MIDDLEWARE.issubset(settings.MIDDLEWARE)
