import errno
import os
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from solitaire_site.hosting.management.commands.serve import Command as Serve


@pytest.fixture
def serve(settings, monkeypatch):
    settings.ALLOWED_HOSTS = ["localhost"]
    monkeypatch.setenv("SOLITAIRE_HOSTS", "")
    return Serve(stdout=StringIO(), stderr=StringIO())


@pytest.mark.parametrize(
    ("address", "name"), [("127.0.0.2", "127.0.0.2"), ("::1", "[::1]"), ("0.0.0.0", "*")]
)
def test_the_site_answers_to_the_host_that_it_is_served_on(serve, settings, address, name):
    serve._allow_own_names(address, address)
    assert name in settings.ALLOWED_HOSTS


def test_a_site_that_sends_mail_must_know_its_name(serve, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with pytest.raises(CommandError, match="SOLITAIRE_HOSTS"):
        serve._allow_own_names("0.0.0.0", "0.0.0.0")


@pytest.mark.parametrize(("older", "warns"), [([], True), (["first"], False)])
def test_a_server_that_cannot_open_the_last_ones_games_says_so(serve, settings, older, warns):
    settings.SECRET_KEY = "first"
    serve._compare_keys()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "second", older
    serve._compare_keys()
    assert ("another secret key" in serve.stderr.getvalue()) == warns


def test_a_key_from_the_environment_is_not_rotated_in_the_file(monkeypatch):
    monkeypatch.setenv("SOLITAIRE_SECRET_KEY", "mine")
    with pytest.raises(CommandError, match="SOLITAIRE_OLD_SECRET_KEYS"):
        call_command("rotate_key")


@pytest.mark.django_db
def test_a_backup_never_replaces_a_folder(tmp_path):
    cause = "File exists" if connection.vendor == "sqlite" else "pg_dump"
    with pytest.raises(CommandError, match=cause):
        call_command("backup", tmp_path)


@pytest.mark.django_db
def test_every_change_to_a_model_has_its_migration():
    output = StringIO()
    call_command("makemigrations", "--dry-run", stdout=output)
    assert output.getvalue() == "No changes detected\n"


def test_rotating_the_key_on_a_full_disk_is_one_line_and_changes_nothing(settings, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = (settings.DATA_DIR / "secret_key").read_text()
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(CommandError, match=r"No space left on device\. The keys are as they were"):
        call_command("rotate_key")
    assert (settings.DATA_DIR / "secret_key").read_text() == before
    assert not list(settings.DATA_DIR.glob("tmp*"))
