"""Which language a visitor gets, and what keeps one from being served for another."""

import json
import re
from datetime import date
from pathlib import Path

import brotli
import pytest
from django.conf import settings
from django.core import mail
from django.test import Client

from game import DECK, Game
from solitaire_site.play.sealed_game import unseal
from tests.dailies import store_daily
from tests.site.players.people import PASSWORD, new_player
from tests.site.table_client import TableClient
from tests.site.words.test_table import english_on

pytestmark = pytest.mark.django_db

HELP, CHOOSE = "/solitaire/rules", "/solitaire/language"


def language_of(response):
    assert re.search(r'<html lang="(.*?)"', response.text)[1] == response["Content-Language"]
    return response["Content-Language"]


def browser(wants):
    return Client(headers={"Accept-Language": wants})


def signed_in(client, player):
    client.post("/accounts/login/", {"login": player.username, "password": PASSWORD})
    return client


@pytest.mark.parametrize(
    ("wants", "gets"),
    [
        ("es-419,es;q=0.9", "es"), ("pt-BR", "pt-br"), ("pt-PT", "pt-br"), ("fr-CA", "fr"),
        ("de-AT", "de"), ("ru", "ru"), ("ja-JP", "ja"), ("zh-CN", "zh-hans"), ("zh", "zh-hans"),
        ("ar-EG", "ar"), ("fi,de;q=0.5,en;q=0.4", "de"), ("fi", "en"), ("%%", "en"),
    ],
)  # fmt: skip
def test_the_language_follows_the_browser(wants, gets):
    response = browser(wants).get(HELP)
    assert language_of(response) == gets
    assert (' dir="rtl"' in response.text.partition("<head>")[0]) == (gets == "ar")
    assert {"Accept-Language", "Cookie", "Page-Language"} <= set(response["Vary"].split(", "))
    assert not response.cookies


def test_each_language_is_offered_by_its_own_name():
    names = re.findall(r'name="language" [^>]*>(.*?)<', browser("de").get(HELP).text)
    assert {"English", "Español", "Français", "Deutsch", "Русский", "日本語", "简体中文"} < set(
        names
    )


@pytest.mark.parametrize(
    ("came_from", "goes_to"),
    [(f"http://testserver{HELP}", f"http://testserver{HELP}"), ("//example.org/", "/solitaire/")],
)
def test_a_choice_outranks_the_browser_and_leads_back(came_from, goes_to):
    client = browser("de")
    answer = client.post(CHOOSE, {"language": "ja"}, headers={"Referer": came_from})
    assert answer["Location"] == goes_to
    assert answer.cookies["django_language"]["max-age"] == 400 * 24 * 3600
    assert language_of(client.get(HELP)) == "ja"
    assert client.get("/manifest.webmanifest").json()["lang"] == "ja"
    assert client.get("/admin/login/")["Content-Language"] == "en"


def test_a_frozen_choice_still_holds(client):
    sample = Path(__file__).parents[2] / "samples/language-1.json"
    client.cookies.load(json.loads(sample.read_bytes())["cookies"])
    assert language_of(client.get(HELP)) == "pt-br"


def test_another_site_cannot_choose_and_an_unknown_language_is_named(client):
    forged = client.post(CHOOSE, {"language": "ja"}, headers={"Sec-Fetch-Site": "cross-site"})
    unknown = client.post(CHOOSE, {"language": "tlh"})
    assert (forged.status_code, unknown.status_code) == (403, 400)
    assert "“tlh” is not a choice for language" in unknown.text
    assert language_of(client.get(HELP)) == "en"


def test_an_open_page_is_answered_in_its_own_language(client):
    client.post(CHOOSE, {"language": "ja"})
    assert language_of(client.get(HELP, headers={"Page-Language": "de"})) == "de"
    assert language_of(client.get(HELP, headers={"Page-Language": "../de"})) == "ja"


def test_the_choice_follows_an_account():
    player, laptop, phone = new_player("Ada"), browser("en"), browser("es")
    signed_in(phone, player)
    laptop.post(CHOOSE, {"language": "fr"})
    signed_in(laptop, player)
    assert language_of(phone.get(HELP)) == "fr"
    phone.post(CHOOSE, {"language": "ru"})
    assert language_of(laptop.get(HELP)) == "ru"
    assert json.loads(laptop.get("/accounts/download").getvalue())["account"]["language"] == "ru"

    shared = browser("en")
    shared.post(CHOOSE, {"language": "de"})
    assert language_of(signed_in(shared, player).get(HELP)) == "ru"
    laptop.post("/accounts/logout/")
    assert language_of(laptop.get(HELP)) == "ru"


def test_without_a_script_a_game_goes_on_in_the_new_language(client):
    sealed = TableClient.at(client, Game.start(DECK)).sealed
    page = client.post("/solitaire/move", {"game": sealed, "action": "draw"}).text
    form = re.search(r'(?s)<form id="languages".*?</form>', page)[0]
    fields = dict(re.findall(r'<input type="hidden" name="(\w+)" value="(.*?)"', form))
    answer = client.post(CHOOSE, fields | {"language": "de"}, follow=True)
    assert language_of(answer) == "de"
    assert unseal(re.findall(r'name="game" value="(.*?)"', answer.text)[-1]).game.moves == 1


def test_mail_is_in_the_language_of_whoever_asked_for_it():
    fields = {"username": "Ada", "email": "ada@example.org"}
    browser("ar").post("/accounts/signup/", fields | {"password1": PASSWORD, "password2": PASSWORD})
    (letter,) = mail.outbox
    assert re.search("[ا-ي]", letter.subject)
    assert re.search(r"(?m)^http://testserver/accounts/confirm-email/[\w:-]+/$", letter.body)


@pytest.mark.parametrize("language", ["ru", "ja", "zh-hans", "ar"])
def test_django_leaves_no_english_in_a_refused_form(language):
    fields = {"username": "", "email": "@", "password1": "1234", "password2": "4321"}
    page = browser(language).post("/accounts/signup/", fields).text
    borrowed = ["Email"] if language == "zh-hans" else []  # by Django's own translation
    assert english_on(page.partition('<main id="main">')[2], *borrowed) == []


@pytest.mark.parametrize(
    ("language", "words"),
    [("pt-br", "11 de março de 2026"), ("ru", "11 марта 2026"), ("ja", "2026年3月11日")],
)
def test_a_date_is_written_as_its_language_writes_it(language, words):
    store_daily(date(2026, 3, 11))
    assert words in browser(language).get("/solitaire/2026-03-11").text


@pytest.fixture
def bundled(settings):
    settings.USE_BUNDLES = True


def script_on(client, address):
    return re.search(r'<script type="module" src="(.*?)"', client.get(address).text)[1]


@pytest.mark.usefixtures("bundled")
def test_a_bundle_comes_in_the_language_of_its_address_without_the_english(client):
    english, german = (script_on(browser(wants), "/solitaire/stats") for wants in ("en", "de"))
    assert english == "/static/bundles/statistics.js"
    answer = client.get(german, headers={"Accept-Encoding": "gzip, br"})
    script = brotli.decompress(answer.content).decode()
    assert script == client.get(german).text
    assert "Datei" in script
    assert "The file is empty." not in script
    assert "immutable" in answer["Cache-Control"]
    assert answer["Vary"] == "Accept-Encoding"
    assert german in browser("de").get("/service-worker.js").text
    for wrong in (("/de/", "/en/"), ("scripts/", "scripts/0"), ("statistics", "../../README")):
        assert client.get(german.replace(*wrong)).status_code == 404


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_only_a_language_that_the_typeface_covers_loads_it(language):
    fonts = re.findall(r"fraunces-(\w+)", browser(language).get(HELP).text)
    latin = ["latin"] if language in ("es", "pt-br", "fr", "de") else []
    assert fonts == (["basic"] if language == "en" else latin)
