"""/healthz. It is middleware so that a monitor needs neither the site's name nor HTTPS."""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection
from django.db.models import F
from django.http import HttpRequest, HttpResponse

from solitaire_site.common.files import identity_of
from solitaire_site.common.outages import CACHE_DOWN
from solitaire_site.daily.models import Salt

Responder = Callable[[HttpRequest], HttpResponse]

PATH = "/healthz"
_ROOM_BYTES = 64 * 1024  # about what storing one result writes


def answer_health_checks(respond: Responder) -> Responder:
    database = Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None
    opened = database and identity_of(database)

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info != PATH:
            return respond(request)
        faults = [*_faults_on_disk(database), *_faults_of_services()]
        # SQLite goes on writing to a file that was deleted, and all of that is lost at the end.
        if database and opened and identity_of(database) != opened:
            faults.append("The database file was deleted or replaced, so nothing is saved.")
        return HttpResponse(
            "\n".join(faults or ["ok"]) + "\n",
            status=503 if faults else 200,
            headers={"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"},
        )

    return middleware


def _faults_on_disk(database: Path | None) -> Iterator[str]:
    folders = {database.parent: "database’s"} if database else {}
    for folder, name in (folders | {settings.DATA_DIR: "data"}).items():
        try:
            with tempfile.TemporaryFile(dir=folder) as probe:
                probe.write(os.urandom(_ROOM_BYTES))  # zeros take no room on some file systems
        except OSError as error:
            yield f"The {name} folder cannot be written to: {error.strerror}."


def _faults_of_services() -> Iterator[str]:
    """Each is written to, since one that is full or read-only still answers a read."""
    try:
        Salt.objects.update(id=F("id"))
    except Error:
        yield "The database is not answering, or takes no writes."
    try:
        cache.set("health", 1)
    except CACHE_DOWN:
        yield "The cache is not answering, or takes no writes."
