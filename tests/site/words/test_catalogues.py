import gettext
import io

import pytest
from babel.messages import Catalog

from solitaire_site.catalogues.__main__ import update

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
