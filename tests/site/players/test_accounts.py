import json
import re
import smtplib
import threading
from pathlib import Path

import pytest
from allauth.account.urls import urlpatterns as allauth_routes
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core import mail
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.models.deletion import Collector
from django.test import Client
from django.urls import reverse

from solitaire_site.common import limits
from solitaire_site.community.models import Post, Report
from solitaire_site.players import records
from solitaire_site.players.adapter import AccountAdapter
from solitaire_site.players.models import Player, PlayerSession
from solitaire_site.profile import download
from solitaire_site.settings.mail import smtp_settings
from tests.dailies import best_line
from tests.site.players.people import (
    DAILY,
    HTMX,
    NOON,
    PASSWORD,
    client_of,
    new_player,
    play_out,
    record,
    win_daily,
)
from tests.site.table_client import TableClient

pytestmark = pytest.mark.django_db

NEW_PASSWORD = "queen of spades"
NEW_PASSWORDS = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
SAMPLE = Path(__file__).parents[2] / "samples" / "account-export-1.json"


def sign_up(client, name, **fields):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD} | fields
    return client.post("/accounts/signup/", form)


def sign_in(client, login, password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": login, "password": password}, **extra)


def is_signed_in(client):
    return client.get("/accounts/").status_code == 200


def link_in_last_mail():
    return re.search(r"http://testserver(\S+)", mail.outbox[-1].body)[1]


def test_signing_up_needs_only_a_name_and_a_password(client):
    assert sign_up(client, "Ada").url == "/accounts/"
    assert is_signed_in(client)
    client.post("/accounts/logout/")
    assert (is_signed_in(client), mail.outbox) == (False, [])


def test_signing_in_or_up_from_a_table_returns_to_it(client, daily):
    table = f"{DAILY}?draw=3&rules=classic"
    link = re.search(r'href="(/accounts/login/[^"]+)"', client.get(table).text)[1]
    to_sign_up = re.search(r'href="(/accounts/signup/[^"]+)"', client.get(link).text)[1]
    form = {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post(to_sign_up, form).url == table
    assert Client().post(link, {"login": "Ada", "password": PASSWORD}).url == table


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Ада", "АДА"), ("Σοφός", "ΣΟΦΌΣ"), ("李 小龙", "李 小龙"), ("हिन्दी", "हिन्दी"),
     ("علی\u200cرضا", "علیرضا"), ("Zoë O'Neil", "zoe\u0308 o’neil")],
)  # fmt: skip
def test_a_name_may_be_in_any_script_and_typed_in_any_case(client, name, typed):
    sign_up(Client(), name)
    sign_in(client, typed)
    assert client.get("/accounts/").context["request"].user.username == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("<b>Bo</b>", "cannot hold “&lt;”"),
        ("Bo\u202eevil", "U+202E"),
        ("Bo\x00", "Null characters"),
        ("\u3164", "U+1160"),
        ("Bo\u200bb", "U+200B"),
        ("-Bo", "begins with a letter"),
        ("B" + "\u0301" * 9, "at most 4 accents"),
        ("x" * 31, "at most 30 characters"),
        ("ﷺﷺ", "at most 30 characters"),
        ("P\u0430ul", "cannot mix Cyrillic and Latin"),
        ("РОСА", "looks like it"),
        ("ｐｏｃａ", "looks like it"),
        ("p0-ca", "looks like it"),
        ("AdmIn", "looks like it"),
        ("Admín", "looks like it"),
        ("Møderatør", "looks like it"),
        ("ᴀᴅᴍɪɴ", "looks like it"),
    ],
)
def test_a_misleading_name_is_refused_by_cause(client, name, cause):
    Player.objects.create_user("Poca", password=NEW_PASSWORD)
    assert cause in sign_up(client, name).text
    assert Player.objects.count() == 1


def test_a_name_taken_during_the_sign_up_is_refused(client, ada, monkeypatch):
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda _, name, **__: name)
    assert "looks like it" in sign_up(client, "ADA", **NEW_PASSWORDS).text


def test_a_form_in_a_charset_that_yields_lone_surrogates_is_read_as_utf8(client):
    body = "".join(
        f'--b\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n+2AA-\r\n'
        for name in ("login", "password")
    )
    kind = "multipart/form-data; boundary=b; charset=utf-7"
    response = client.generic("POST", "/accounts/login/", f"{body}--b--\r\n", content_type=kind)
    assert "do not match" in response.text


def test_a_weak_password_is_refused(client):
    assert "too common" in sign_up(client, "Ada", password1="password", password2="password").text


def test_wrong_passwords_are_throttled_however_the_name_is_spelled(client, ada):
    for number, name in enumerate(["Ada", "ada", "A-da", "a.d.a", "ADA"]):
        assert "do not match" in sign_in(client, name, "guess", REMOTE_ADDR=f"10.0.0.{number}").text
    assert "Too many wrong passwords" in sign_in(client, "Ada").text


def test_signing_up_is_throttled_for_each_address(client):
    for _ in range(limits.SIGN_UP_RATE.times):
        sign_up(client, "")
    refused = sign_up(client, "Ada")
    assert (refused.status_code, "Too many attempts" in refused.text) == (429, True)
    assert sign_up(Client(REMOTE_ADDR="10.0.0.1"), "Ada").status_code == 302


def test_every_page_of_allauth_is_in_the_sites_own_dress(ada_client, client):
    for route in filter(lambda route: not route.pattern.regex.groups, allauth_routes):
        for visitor in (client, ada_client):
            page = visitor.get(reverse(route.name))
            assert page.status_code in (302, 403, 404) or "players.css" in page.text, route
            assert 'style="' not in page.text
    assert PlayerSession.objects.count() == 1


def test_the_admin_signs_in_through_the_throttled_form(client):
    assert client.get("/admin/login/").url.startswith("/accounts/login/")


def test_changing_the_password_signs_out_other_devices(ada, ada_client):
    other = client_of(ada)
    form = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    ada_client.post("/accounts/password/change/", form)
    assert (is_signed_in(ada_client), is_signed_in(other)) == (True, False)


def test_an_address_is_confirmed_and_resets_a_password_once(client):
    sign_up(Client(), "O'Neil", email="neil@example.com")
    assert client.post(link_in_last_mail()).status_code == 302
    client.post("/accounts/password/reset/", {"email": "Neil@example.com"})
    assert "Its name is: O'Neil\n" in mail.outbox[-1].body
    form = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    client.post(client.get(link_in_last_mail()).url, form)
    sign_in(client, "neil@example.com", NEW_PASSWORD)
    assert is_signed_in(client)
    assert "This link is spent" in Client().get(link_in_last_mail()).text


def test_a_reset_does_not_tell_whether_an_address_is_known(client):
    response = client.post("/accounts/password/reset/", {"email": "nobody@example.com"})
    assert (response.url, mail.outbox) == ("/accounts/password/reset/done/", [])


def test_an_address_can_be_added_and_removed(ada, ada_client):
    ada_client.post("/accounts/email/", {"email": "ada@example.com", "action_add": ""})
    ada_client.post(link_in_last_mail())
    assert "Confirmed" in ada_client.get("/accounts/email/").text
    ada_client.post("/accounts/email/", {"email": "ada@example.com", "action_remove": ""})
    ada.refresh_from_db()
    assert (ada.email, ada.emailaddress_set.count()) == ("", 0)


def test_a_broken_mail_server_does_not_break_signing_up(client, monkeypatch):
    def fail(_):
        raise smtplib.SMTPServerDisconnected

    monkeypatch.setattr(mail.EmailMessage, "send", fail)
    sign_up(client, "Ada", email="ada@example.com")
    page = client.get("/accounts/").text
    assert "could not send mail" in page
    assert "email sent" not in page


def test_the_smtp_address_gives_host_login_and_encryption():
    assert smtp_settings("smtp://a%40b:p%2Fw@mail") == ("mail", 587, "a@b", "p/w", True, False)
    assert smtp_settings("smtps://mail:99") == ("mail", 99, "", "", False, True)
    for wrong in ("mail", "http://a:secret@mail", "smtp://a:secret@mail:port"):
        with pytest.raises(ImproperlyConfigured, match="SOLITAIRE_SMTP_URL must look like"):
            smtp_settings(wrong)


def filled_tables():
    given_by_django = ("auth", "contenttypes", "daily")
    models = [model for model in apps.get_models() if model._meta.app_label not in given_by_django]
    return {model.__name__: count for model in models if (count := model._base_manager.count())}


def test_nothing_about_a_guest_is_stored(client, daily):
    table = win_daily(client)
    client.post("/solitaire/leaderboard/result", {"game": table.sealed}, headers=HTMX)
    for page in ("signup/", "login/", "password/reset/", "password/reset/key/1-x/", "", "logout/"):
        client.get(f"/accounts/{page}", follow=True)
    client.get("/solitaire/leaderboard")
    client.get("/solitaire/community")
    client.post("/solitaire/community/new", {"topic": "tip", "text": "Hello"})
    client.post("/accounts/password/reset/", {"email": "nobody@example.com"})
    sign_in(client, "nobody")
    assert filled_tables() == {}
    assert "sessionid" not in client.cookies


@pytest.fixture
def busy_client(client, daily):
    """Ada, with some of everything."""
    sign_up(client, "Ада", email="ada@example.com")
    player = Player.objects.get()
    sign_in(Client(), "Ада")
    win_daily(client)
    records.merge(player, [record(1)])
    client.post("/solitaire/community/new", {"topic": "tip", "text": '=1+1 "שלום" <b>'})
    post = Post.objects.create(author=new_player("Bo"), topic="tip", text="Hi", created=NOON)
    client.post(f"/solitaire/community/{post.pk}/report", {"reason": "spam"})
    return client


def test_the_download_holds_everything_but_the_password(busy_client):
    response = busy_client.get("/accounts/download")
    text = response.getvalue().decode()
    data = json.loads(text)
    assert response["Content-Disposition"].startswith("attachment")
    assert data["account"]["name"] == "Ада"
    assert data["account"]["emails"] == [{"email": "ada@example.com", "verified": False}]
    assert data["records"] == [record(1)]
    assert re.sub(r"@\d+", "", data["results"][0]["log"]).split() == list(map(str, best_line()))
    assert [post["text"] for post in data["posts"]] == ['=1+1 "שלום" <b>']
    assert (len(data["reports"]), len(data["attempts"])) == (1, 1)
    assert Player.objects.get(username="Ада").password not in text


def test_a_download_of_the_first_version_keeps_its_keys_and_its_records_are_accepted(busy_client):
    frozen = json.loads(SAMPLE.read_text(encoding="utf-8"))
    data = json.loads(busy_client.get("/accounts/download").getvalue())
    assert records.checked(frozen["records"]) == frozen["records"]
    assert frozen.keys() <= data.keys()
    for part in ("attempts", "results", "posts", "reports"):
        assert frozen[part][0].keys() <= data[part][0].keys()


def test_deleting_an_account_takes_its_password_and_removes_all_its_rows(busy_client):
    before = filled_tables()
    assert "not your password" in busy_client.post("/accounts/delete/", {"password": "guess"}).text
    assert filled_tables() == before
    assert (before["PlayerSession"], Report.objects.count()) == (2, 1)
    assert "is deleted" in busy_client.post("/accounts/delete/", {"password": PASSWORD}).text
    # Bo and his post, and the boards' counts, which are now zero.
    assert filled_tables() == {"Player": 1, "Post": 1, "Level": 7}
    assert sign_up(Client(), "Ада").status_code == 302


def test_guessing_the_password_to_delete_an_account_is_throttled(ada_client):
    for _ in range(limits.WRONG_PASSWORD_RATE.times):
        ada_client.post("/accounts/delete/", {"password": "guess"})
    assert "Too many" in ada_client.post("/accounts/delete/", {"password": PASSWORD}).text
    assert Player.objects.exists()


@pytest.mark.parametrize("page", ["", "download", "delete/", "email/", "password/change/"])
def test_a_guest_is_sent_to_sign_in(client, page):
    assert client.get(f"/accounts/{page}").url.startswith("/accounts/login/")


def test_signing_in_sweeps_expired_sessions(ada, ada_client):
    PlayerSession.objects.update(expire_date=NOON.replace(year=2020))
    sign_in(Client(), "Ada")
    assert PlayerSession.objects.get().player == ada


def test_staff_can_delete_an_account_whole(busy_client):
    staff = client_of(new_player("Root", is_staff=True, is_superuser=True))
    page = f"/admin/players/player/{Player.objects.get(username='Ада').pk}"
    assert staff.get(f"{page}/change/").status_code == 200
    staff.post(f"{page}/delete/", {"post": "yes"})
    assert not Player.objects.filter(username="Ада").exists()
    assert LogEntry.objects.get().object_repr == "A deleted player"


@pytest.mark.parametrize("login", ["Ada", "ada@example.com"])
def test_a_reset_ends_the_wait_after_wrong_passwords(client, login):
    sign_up(Client(), "Ada", email="ada@example.com")
    for _ in range(limits.WRONG_PASSWORD_RATE.times):
        sign_in(client, login, "guess")
    assert "Too many wrong passwords" in sign_in(client, login).text
    client.post("/accounts/password/reset/", {"email": "ada@example.com"})
    client.post(client.get(link_in_last_mail()).url, NEW_PASSWORDS)
    sign_in(client, login, NEW_PASSWORD)
    assert is_signed_in(client)


def test_wrong_passwords_are_counted_together_however_the_host_is_spelled(client, ada):
    for port in range(80, 80 + limits.WRONG_PASSWORD_RATE.times):
        assert "do not match" in sign_in(client, "Ada", "x", HTTP_HOST=f"localhost:{port}").text
    assert "Too many wrong passwords" in sign_in(client, "Ada", HTTP_HOST="localhost").text


@pytest.mark.parametrize("is_racing", [False, True])
def test_the_second_click_on_create_account_signs_in(client, monkeypatch, is_racing):
    sign_up(Client(), "Ada")  # the browser drops this answer
    if is_racing:
        monkeypatch.setattr(AccountAdapter, "clean_username", lambda _, name, **__: name)
    assert sign_up(client, "Ada").url == "/accounts/"
    assert (is_signed_in(client), Player.objects.count()) == (True, 1)


def test_a_second_click_that_carries_the_first_ones_cookies_leads_to_the_account(ada):
    client = Client(enforce_csrf_checks=True)
    client.force_login(ada)
    assert sign_up(client, "Ada").url == "/accounts/"


def test_signing_up_is_no_way_into_an_older_account(client, ada, server_clock):
    server_clock.skip(61)
    assert "is taken" in sign_up(client, "Ada").text


def test_the_admin_shows_no_session_key_and_keeps_no_deleted_address(busy_client):
    staff = client_of(new_player("Root", is_staff=True, is_superuser=True))
    player = Player.objects.get(username="Ада")
    address = player.emailaddress_set.get()
    form = {"user": player.pk, "email": address.email, "verified": "on"}
    staff.post(f"/admin/account/emailaddress/{address.pk}/change/", form)
    assert LogEntry.objects.get().object_repr == address.email
    selected = {"action": "delete_selected", "_selected_action": player.pk}
    pages = staff.get(f"/admin/players/player/{player.pk}/delete/").text
    pages += staff.post("/admin/players/player/", selected).text
    assert pages.count("A sign-in until") == 4
    assert not any(key in pages for key in PlayerSession.objects.values_list("pk", flat=True))
    staff.post("/admin/players/player/", selected | {"post": "yes"})
    assert {entry.object_repr for entry in LogEntry.objects.all()} == {
        "A deleted address",
        "A deleted player",
    }


def test_a_download_is_read_a_page_at_a_time_as_it_is_sent(
    ada, ada_client, django_assert_num_queries
):
    games = [record(number) for number in range(2 * download._ROWS_AT_ONCE + 1)]
    records.merge(ada, games)
    pieces = iter(ada_client.get("/accounts/download").streaming_content)
    with django_assert_num_queries(2):  # the addresses, and one page
        start = next(pieces) + next(pieces) + next(pieces)
    assert start.count(b'"revision"') == download._ROWS_AT_ONCE
    assert json.loads(start + b"".join(pieces))["records"] == games


@pytest.mark.django_db(transaction=True)
def test_an_account_is_deleted_whole_during_its_winning_move(ada, ada_client, daily, monkeypatch):
    table = play_out(TableClient(ada_client, DAILY), best_line()[:-1])
    move = threading.Thread(target=lambda: (table.send(best_line()[-1]), connection.close()))
    delete = Collector.delete

    def win_once_the_rows_are_listed(collector):
        if Player in collector.data:
            move.start()
            move.join(0.3)  # it has to wait for the deletion
        return delete(collector)

    table.client = Client()
    monkeypatch.setattr(Collector, "delete", win_once_the_rows_are_listed)
    assert "is deleted" in ada_client.post("/accounts/delete/", {"password": PASSWORD}).text
    move.join()
    assert (table.data["status"], table.data["unranked"], filled_tables()) == ("won", "deleted", {})
