import gettext
import io
import json
import re

import pytest
from babel.messages import Catalog

from solitaire_site.catalogues.__main__ import update
from solitaire_site.catalogues.extract import ROOT, all_messages

HEAD = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
PLURAL = 'msgid "%(count)s card"\nmsgid_plural "%(count)s cards"\n'
WHOLE = (
    'msgid "Hello, %(name)s"\nmsgstr "Hallo, %(name)s"\n\n'
    f'{PLURAL}msgstr[0] "eine Karte"\nmsgstr[1] "%(count)s Karten"\n'
)


def template(*more):
    catalogue = Catalog(fuzzy=False)
    for key in ("Hello, %(name)s", ("%(count)s card", "%(count)s cards"), *more):
        catalogue.add(key)
    return catalogue


@pytest.fixture
def german(tmp_path):
    path = tmp_path / "de" / "LC_MESSAGES" / "django.po"
    path.parent.mkdir(parents=True)
    path.write_text(HEAD + WHOLE, "utf-8")
    return path


def test_a_catalogue_is_compiled_and_is_then_up_to_date(tmp_path, german):
    assert "out of date" in update(tmp_path, template(), only_check=True)[0]
    assert update(tmp_path, template(), only_check=False) == []
    assert update(tmp_path, template(), only_check=True) == []
    compiled = gettext.GNUTranslations(io.BytesIO(german.with_suffix(".mo").read_bytes()))
    assert compiled.ngettext("%(count)s card", "%(count)s cards", 1) == "eine Karte"


def test_a_new_message_fails_the_check_and_falls_back_to_english(tmp_path, german):
    assert update(tmp_path, template("Undo"), only_check=False) == []
    assert update(tmp_path, template("Undo"), only_check=True) == ["de: 'Undo' is not translated."]
    compiled = gettext.GNUTranslations(io.BytesIO(german.with_suffix(".mo").read_bytes()))
    assert compiled.gettext("Undo") == "Undo"


@pytest.mark.parametrize(
    "wrong", ["Hallo", "Hallo, %(Name)s", "Hallo, %(name)s 100%", "Hallo <%(name)s>"]
)
def test_a_translation_with_other_places_is_named_and_not_compiled(tmp_path, german, wrong):
    german.write_text(HEAD + WHOLE.replace("Hallo, %(name)s", wrong), "utf-8")
    (fault,) = update(tmp_path, template(), only_check=False)
    assert f"“{wrong}” does not match" in fault
    assert not german.with_suffix(".mo").exists()


@pytest.mark.parametrize(
    ("wrong", "fault"),
    [
        ("Hallo, %(name)s{dat}", "asks for the form “dat”"),
        ("{name:f=Liebe|Lieber} %(name)s", "chooses by the trait “f”"),
        ("{is:f}{card:f=Liebe|Lieber} %(name)s", "“card”, which is not one of its places"),
        ("{is:f}{name:f=Liebe} %(name)s", "needs choices like"),
        ("Hallo, %(name)s{", "has a brace"),
    ],
)
def test_a_mark_that_would_not_work_is_named(tmp_path, german, wrong, fault):
    german.write_text(HEAD + WHOLE.replace("Hallo, %(name)s", wrong), "utf-8")
    (found,) = update(tmp_path, template(), only_check=False)
    assert fault in found


def test_a_template_has_no_marks_and_keeps_its_tags(tmp_path, german):
    catalogue = template()
    catalogue.add("<b>Undo</b>", locations=[("templates/base.html", 0)])
    for wrong, fault in [("<b>Zurück", "markup"), ("{is:n}<b>Zurück</b>", "cannot have")]:
        german.write_text(f'{HEAD}{WHOLE}\nmsgid "<b>Undo</b>"\nmsgstr "{wrong}"\n', "utf-8")
        assert fault in update(tmp_path, catalogue, only_check=False)[0]


def catalogue_in(folder, locale, text):
    path = folder / locale / "LC_MESSAGES" / "django.po"
    path.parent.mkdir(parents=True)
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize(
    ("forms", "fault"),
    [
        (["%(count)s карта", "%(count)s карты"], "is not translated"),
        (["Одна карта", "%(count)s карты", "%(count)s карт"], "“Одна карта” does not match"),
    ],
)
def test_russian_needs_three_forms_and_the_first_is_also_for_21(tmp_path, forms, fault):
    strings = "".join(f'msgstr[{i}] "{form}"\n' for i, form in enumerate(forms))
    hello = 'msgid "Hello, %(name)s"\nmsgstr "Привет, %(name)s"\n\n'
    catalogue_in(tmp_path, "ru", HEAD + hello + PLURAL + strings)
    assert fault in update(tmp_path, template(), only_check=True)[0]


def test_a_plural_rule_with_too_few_forms_is_refused(tmp_path):
    rule = '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    catalogue_in(tmp_path, "ru", HEAD.removesuffix("\n") + rule + WHOLE)
    assert "this language needs 3" in update(tmp_path, template(), only_check=True)[0]


def test_right_to_left_isolates_places_but_not_addresses(tmp_path):
    english = '<a href="%(to)s">%(name)s</a> %(reset_url)s', "%(a)s · %(b)s"
    entries = (f"msgid {json.dumps(each)}\nmsgstr {json.dumps(each)}\n\n" for each in english)
    path = catalogue_in(tmp_path, "ar", HEAD + "".join(entries).replace(r"\u00b7", "·"))
    assert update(tmp_path, template(*english), only_check=False) == []
    compiled = gettext.GNUTranslations(io.BytesIO(path.with_suffix(".mo").read_bytes()))
    assert list(map(compiled.gettext, english)) == [
        '<a href="%(to)s">\u2068%(name)s\u2069</a> %(reset_url)s',
        "\u200f\u2068%(a)s\u2069 · \u2068%(b)s\u2069",
    ]


@pytest.mark.slow
def test_each_comment_for_translators_reaches_the_catalogue():
    catalogue = all_messages()
    for name in {name for entry in catalogue for name, _ in entry.locations}:
        written = re.findall(r"Translators: (.*?)(?: #\}|\n)", (ROOT / name).read_text("utf-8"))
        if written:
            own = [entry for entry in catalogue if (name, 0) in entry.locations]
            assert set(written) <= {line for entry in own for line in entry.auto_comments}, name

    (usual,) = catalogue["Move the %(card)s onto the %(parent)s."].auto_comments
    assert usual.startswith("`card`, `parent`: a card")
    (own,) = catalogue["Play a game: %(kind)s"].auto_comments
    assert "a kind of game" in own
