import errno
import io
import logging
import shutil
import sys
import tempfile

import pytest
from django.db import OperationalError, connection
from django.test import RequestFactory

from solitaire_site.coach import search_queue
from solitaire_site.hosting.health import answer_health_checks
from solitaire_site.hosting.logs import print_anything

pytestmark = pytest.mark.django_db


def answer_of(middleware):
    response = middleware(RequestFactory().get("/healthz"))
    return response.status_code, response.text


def test_a_full_disk_is_unhealthy(monkeypatch):
    class Full(io.BytesIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **_: Full())
    assert answer_of(answer_health_checks(None)) == (
        503,
        "The data folder cannot be written to: No space left on device.\n",
    )


def test_a_deleted_data_folder_is_unhealthy_even_once_it_is_made_again(
    settings, tmp_path, monkeypatch
):
    settings.DATA_DIR = folder = tmp_path / "data"
    folder.mkdir()
    (folder / "database").touch()
    with monkeypatch.context() as patch:
        patch.setitem(connection.settings_dict, "NAME", folder / "database")
        patch.setattr(connection, "vendor", "sqlite")
        middleware = answer_health_checks(None)
    assert answer_of(middleware) == (200, "ok\n")
    shutil.rmtree(folder)
    assert "No such file or directory" in answer_of(middleware)[1]
    folder.mkdir()
    status, text = answer_of(middleware)
    assert (status, "database file was deleted" in text) == (503, True)


def test_a_database_that_only_reads_is_unhealthy():
    def refuse_writes(execute, sql, *rest):
        if not sql.startswith("SELECT"):
            raise OperationalError("read-only")
        return execute(sql, *rest)

    with connection.execute_wrapper(refuse_writes):
        assert "takes no writes" in answer_of(answer_health_checks(None))[1]


def test_a_busy_answer_is_not_logged(client, monkeypatch, caplog):
    def refuse(*_):
        raise search_queue.Busy

    monkeypatch.setattr(search_queue, "run", refuse)
    with caplog.at_level(logging.WARNING):
        assert client.get("/solitaire/winnable").status_code == 503
    assert caplog.records == []


def test_mail_to_any_name_is_printed_on_an_output_of_one_alphabet(client, settings, monkeypatch):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", output)
    print_anything()
    passwords = dict.fromkeys(("password1", "password2"), "seven of hearts")
    client.post("/accounts/signup/", {"username": "李", "email": "li@example.org", **passwords})
    client.post("/accounts/password/reset/", {"email": "li@example.org"})
    assert "李".encode() in output.buffer.getvalue()
    assert b"/reset/key/" in output.buffer.getvalue()
