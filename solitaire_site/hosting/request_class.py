"""Tells plain play from other requests, before Django has seen them."""

from enum import Enum, auto
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from django.conf import settings

from solitaire_site.hosting import health
from solitaire_site.table.batch import is_plain_play, needs_no_service

_PLAIN_MOVE_BYTES = 8 * 1024  # a game of several hundred moves
_FORM = "application/x-www-form-urlencoded"


class Work(Enum):
    HEAVY = auto()
    # Rationed apart, so that play goes on beside a neighbour's heavy work.
    LIGHT = auto()
    # Light, and sure to wait for nothing, so that it needs no thread.
    INSTANT = auto()


def work_of(environ: WSGIEnvironment, body: bytearray, move_path: str) -> Work:
    path: str = environ["PATH_INFO"]
    if path != move_path:
        is_light = path == health.PATH or path.startswith(settings.STATIC_URL)
        return Work.LIGHT if is_light else Work.HEAVY
    if len(body) > _PLAIN_MOVE_BYTES or environ.get("CONTENT_TYPE", "").partition(";")[0] != _FORM:
        return Work.HEAVY
    # Read as Django will: the last of a name counts, even if it is blank.
    form = dict(parse_qsl(body.decode("latin1"), keep_blank_values=True))
    if not (form.get("actions") and is_plain_play(form["actions"])):
        return Work.HEAVY
    is_guest = settings.SESSION_COOKIE_NAME not in environ.get("HTTP_COOKIE", "")
    is_fragment = "HTTP_HX_REQUEST" in environ
    is_instant = is_guest and is_fragment and needs_no_service(form.get("game", ""))
    return Work.INSTANT if is_instant else Work.LIGHT
