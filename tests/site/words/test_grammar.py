"""A translation's marks for case and gender, and the translations that use them."""

import json
import os
import re
import shutil
import subprocess
from datetime import date
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils import translation
from django.utils.formats import date_format

from game import DECK, parse_card
from game.messages import Message, listed, message
from solitaire_site.archive.templatetags.archive import day_and_month
from solitaire_site.catalogues.compile import forms_of
from solitaire_site.common import script_words
from solitaire_site.common.grammar import filled
from solitaire_site.common.words import shown, spoken

LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
CARDS = {"card", "parent", "other", "needed"}
RUSSIAN = {
    "Queen": "{is:f}{form:acc=даму|дама}",
    "King": "{is:m}{form:acc=короля|король}",
    "%(rank)s of spades": "%(rank)s пик",
    "%(others)s and %(last)s": "{is:pl}%(others)s и %(last)s",
    "Take the %(card)s.": "Возьмите %(card)s{acc}.",
    "The %(card)s is free.": "%(card)s{Plain} {card:f=свободна|pl=свободны|свободен} на 100%%.",
}


def in_russian(text, form=""):
    def translate(text):
        return RUSSIAN[text.source]

    return filled(translate(text), text, form, in_russian, translate)


def test_a_case_reaches_the_rank_and_a_gender_comes_back():
    queen, king = parse_card("QS").name, parse_card("KS").name
    said = [
        in_russian(message(english, card=card))
        for english in ("Take the %(card)s.", "The %(card)s is free.")
        for card in (queen, king, listed([queen, king]))
    ]
    assert said == [
        "Возьмите даму пик.",
        "Возьмите короля пик.",
        "Возьмите даму пик и короля пик.",
        "Дама пик свободна на 100%.",
        "Король пик свободен на 100%.",
        "Дама пик и король пик свободны на 100%.",
    ]


def folder_of(language):
    return Path(settings.LOCALE_PATHS[0], translation.to_locale(language))


def messages_of(language):
    """Every message with a card or a number in it, for several cards and numbers."""
    with (folder_of(language) / "LC_MESSAGES/django.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    for entry in entries:
        one, many = (*forms_of(entry.id), "")[:2]
        names = set(re.findall(r"%\((\w+)\)s", one + many))
        counts = (0, 1, 2, 3, 5, 11, 21, 100, 102, 1234) if many else (1,)
        for card in DECK[::4] if names & CARDS else DECK[:1]:
            for count in counts:
                places = {name: card.name if name in CARDS else "x" for name in names}
                yield entry, Message(one, places | {"count": count}, many, entry.context or "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_translation_is_filled_and_the_scripts_say_the_same(language):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node is not on PATH.")
    cases, expected = [], []
    with translation.override(language):
        for entry, text in messages_of(language):
            assert not re.search(r"[{}|]|%\(", spoken(text) + shown(text)), text
            if any(name.endswith(".js") for name, _ in entry.locations):
                places = {name: getattr(v, "card", v) for name, v in text.places.items()}
                cases.append([text.context, text.source, text.plural, places])
                expected.append(spoken(text))
    run = subprocess.run(
        ["node", Path(__file__).with_name("say.js"), language],
        input=f"[{(folder_of(language) / script_words.CATALOGUE).read_text('utf-8')},"
        f"{json.dumps(cases)}]",
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert len(cases) > 1000
    # Between thousands, French has a narrow no-break space in a browser and a full one in Django.
    assert json.loads(run.stdout.replace("\u202f", "\xa0")) == [
        text.replace("\u202f", "\xa0") for text in expected
    ]


@pytest.mark.parametrize(
    ("language", "day", "short"),
    [("ru", "5 марта", "5 марта"), ("zh-hans", "3月5日", "3月5日"), ("ar", "5 مارس", "5 مارس")],
)
def test_a_day_is_written_as_its_readers_write_it(language, day, short):
    with translation.override(language):
        assert date_format(date(2026, 3, 5), "MONTH_DAY_FORMAT") == day
        assert day_and_month(date(2026, 3, 5)) == short


def test_an_arabic_name_in_english_does_not_turn_the_figure_after_it():
    def row(name):
        return message("%(place)s. %(name)s: %(result)s", place=1, name=name, result="108")

    assert spoken(row("ليلى")) == shown(row("ليلى")) == "1. \u2068ليلى\u2069: 108"
    assert spoken(row("Зоя")) == "1. Зоя: 108"
