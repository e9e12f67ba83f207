"""The account's pages, form errors and mail in the pseudo-language."""

import json
import re

import pytest
from django.core import mail
from django.test import Client

from solitaire_site.common import limits
from solitaire_site.leaderboard.models import Unranked
from solitaire_site.play.state import Kind
from tests.pseudo import english_in, translated
from tests.site.players.people import PASSWORD, entered, new_player, record
from tests.site.players.reading import assert_says

pytestmark = pytest.mark.django_db

ADDRESS = "ada@example.org"
NEW_PASSWORDS = {"password1": "queen of spades", "password2": "queen of spades"}


def sign_up(client, **fields):
    form = {"username": "Бо", "password1": PASSWORD, "password2": PASSWORD} | fields
    return client.post("/accounts/signup/", form, follow=True)


def change_email(client, action, address=ADDRESS):
    return client.post("/accounts/email/", {"email": address, f"action_{action}": ""}, follow=True)


def link_in_the_mail(subject, *names):
    letter = mail.outbox[-1]
    assert letter.subject == translated(subject)
    assert english_in(letter.body, *names) == []
    return re.search(r"http://testserver(\S+)", letter.body)[1]


@pytest.mark.parametrize(
    ("page", "english"),
    [
        ("login/", "Name or email"),
        ("signup/", "Up to 30 characters"),
        ("inactive/", "play as a guest"),
        ("confirm-email/", "Check your mail"),
        ("confirm-email/spent/", "This link has been used"),
        ("password/reset/", "Send the link"),
        ("password/reset/key/1-spent/", "This link is spent"),
    ],
)
def test_a_guests_pages(guest, page, english):
    assert_says(guest.get(f"/accounts/{page}"), english)


@pytest.mark.parametrize(
    ("page", "english"),
    [
        ("", "will be listed here"),
        ("logout/", "You are signed in as"),
        ("email/", "Add address"),
        ("password/change/", "Current password"),
        ("reauthenticate/", "Confirm your password"),
        ("delete/", "download your data"),
    ],
)
def test_a_players_pages(member, page, english):
    assert_says(member.get(f"/accounts/{page}"), english)


def test_an_account_without_a_password(ada, member):
    ada.set_unusable_password()
    ada.save()
    member.force_login(ada)
    assert_says(member.get("/accounts/password/set/"), "Set a password")


def test_the_results_of_a_suspended_account(ada, member):
    for kind in set(Kind) - {Kind.DAILY}:
        entered(ada, kind=kind, day=None, won=False, passes=1, unranked=Unranked.PASSES)
    entered(ada, draw=3, rules="classic", unranked="of-a-later-one")
    ada.is_suspended = True
    ada.save()
    assert_says(member.get("/accounts/"), "Shared deal · Draw 1 in one pass")


@pytest.mark.parametrize(
    ("fields", "english"),
    [
        ({"username": "ада", "password1": "another one"}, "is taken"),
        ({"username": "Б<о"}, "cannot hold “"),
        ({"username": "Б%о"}, "cannot hold “%”"),
        ({"username": "Б\u200bо"}, "cannot hold the sign"),
        ({"username": "-Бо"}, "begins with a letter"),
        ({"username": "Б" + "\u0301" * 5}, "at most 4 accents"),
        ({"username": "Бβ"}, "cannot mix Cyrillic and Greek letters"),
        ({"username": "㍿" * 8}, "at most 30 characters"),
        ({"username": "Б" * 31}, "Create account"),
        ({"username": "", "password1": "", "email": "?"}, "Create account"),
        ({"password1": "123"}, "Create account"),
        ({"password2": "another"}, "Create account"),
        ({"username": "Володимир", "password1": "Володимир1"}, "too similar to your name"),
        ({"email": "ada@aא.org"}, "Mail cannot be sent"),
    ],
)
def test_a_refused_sign_up(guest, ada, fields, english):
    assert_says(sign_up(guest, **fields), english, "email")  # a word of Django’s Ukrainian


def test_a_second_click_on_sign_up_signs_in(guest, ada):
    assert_says(sign_up(guest, username="Ада"), "Playing since")


def test_too_many_sign_ups(guest):
    for _ in range(limits.SIGN_UP_RATE.times):
        sign_up(guest, username="")
    assert_says(sign_up(guest), "That form was sent too often")


@pytest.mark.parametrize(
    ("login", "english"), [("Ада", "That name and password"), (ADDRESS, "That email address and")]
)
def test_wrong_passwords(guest, ada, login, english):
    form = {"login": login, "password": "guess"}
    for _ in range(limits.WRONG_PASSWORD_RATE.times):
        assert_says(guest.post("/accounts/login/", form), english)
    assert_says(guest.post("/accounts/login/", form), "Too many wrong passwords")


def test_changing_a_password(member):
    page = "/accounts/password/change/"
    assert_says(member.post(page, {"oldpassword": "guess", "password1": "1"}), "New password")
    changed = member.post(page, NEW_PASSWORDS | {"oldpassword": PASSWORD}, follow=True)
    assert_says(changed, "Playing since")


def test_an_address_is_given_confirmed_changed_and_removed(guest):
    assert_says(sign_up(guest, email=ADDRESS), "not confirmed yet")
    link = link_in_the_mail("Confirm your address for Solitaire")
    assert_says(guest.get(link), "Yes, it is mine")
    assert_says(guest.post(link, follow=True), "Change address")
    assert_says(change_email(guest, "add"), "Confirmed")
    assert_says(change_email(guest, "add", "bo@example.org"), "Send the link again")
    link_in_the_mail("Confirm your address for Solitaire")
    assert_says(change_email(guest, "remove"), "Email address")
    assert_says(change_email(guest, "remove", "bo@example.org"), "Email address")


def test_a_reset_is_mailed_in_the_language_of_whoever_asks(guest):
    new_player("O'Hara", email=ADDRESS)
    asked = guest.post("/accounts/password/reset/", {"email": ADDRESS}, follow=True)
    assert_says(asked, "a link is on its way")
    form = guest.get(link_in_the_mail("Reset your Solitaire password", "O'Hara"), follow=True)
    assert_says(form, "New password (again)")
    saved = guest.post(form.redirect_chain[-1][0], NEW_PASSWORDS, follow=True)
    assert_says(saved, "Password saved")
    Client().post("/accounts/password/reset/", {"email": ADDRESS})
    assert "account.\nIts name is: O'Hara\n\nTo choose" in mail.outbox[-1].body


def test_mail_that_cannot_be_sent(member, monkeypatch):
    def fail(*_):
        raise OSError("no mail server")

    monkeypatch.setattr(mail.EmailMessage, "send", fail)
    assert_says(change_email(member, "add"), "could not send mail")


def test_too_many_downloads(member):
    for _ in range(limits.DOWNLOAD_RATE.times):
        member.get("/accounts/download")
    assert_says(member.get("/accounts/download"), "downloaded 10 times in 60 minutes")


def test_deleting_an_account(member):
    assert_says(member.post("/accounts/delete/", {"password": "guess"}), "not your password")
    assert_says(member.post("/accounts/delete/", {"password": PASSWORD}), "account is deleted")


def test_a_refused_sync(guest, ada, member, monkeypatch):
    def refusal(client, body):
        answer = client.post("/accounts/records", body, content_type="application/json")
        return answer.json()["error"]

    sound = {"version": 1, "account": ada.browser_key, "cursor": 0}
    faults = [{"version": 2}, {"account": ""}, {"cursor": -1}, {"records": [record(1, moves=-1)]}]
    said = [refusal(member, json.dumps(sound | fault)) for fault in faults]
    said += [refusal(guest, "{}"), refusal(member, "{")]
    monkeypatch.setattr(limits, "SYNC_RATE", limits.SYNC_RATE._replace(times=0))
    said.append(refusal(member, "{}"))
    assert len(set(said)) == 7
    assert english_in(" ".join(said), "“version”", "“cursor”", "“moves”") == []


def test_mail_to_an_address_that_another_account_has(guest, member):
    change_email(member, "add")
    confirmation = link_in_the_mail("Confirm your address for Solitaire")
    sign_up(guest, email=ADDRESS)
    link_in_the_mail("Confirm your address for Solitaire")
    member.post(confirmation)
    for _ in range(limits.CONFIRMATION_RATE.times):
        page = change_email(guest, "send")
    link_in_the_mail("You already have a Solitaire account")
    assert_says(page, "Too much mail has gone to that address.", ADDRESS)
