"""Translations that would fail on a page, lose one of its values, or give a wrong number."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural

from solitaire_site.catalogues.compile import counts_by_form, forms_of, is_translated
from solitaire_site.common.grammar import FORM, MARKS, TRAITS, choices_in

_PLACE = re.compile(r"%(?:\(\w+\)[sd]|.?)")
_TAG = re.compile(r'<[^>]*>?|"')
# The places in which a plural shows its number.
_NUMBERS = {"%(count)s", "%(number)s"}
_PLAIN = "plain"


def faults_of(catalogue: Catalog) -> Iterator[str]:
    if catalogue.num_plurals < (least := get_plural(catalogue.locale).num_plurals):
        yield f"Plural-Forms has {catalogue.num_plurals} forms, and this language needs {least}."
        return
    entries, counts = list(filter(is_translated, catalogue)), counts_by_form(catalogue)
    forms, traits = _forms_and_traits(entries)
    for entry in entries:
        for translation, numbers in zip(forms_of(entry.string), counts, strict=False):
            # "One card" will do for 1, but not in a form that also stands for 21.
            may_spell_out = entry.pluralizable and (len(numbers) == 1 or numbers == [0, 1])
            if fault := _mismatch(entry, translation, _NUMBERS if may_spell_out else set()):
                yield f"“{translation}” does not match its English in {fault}."
            elif fault := next(_wrong_marks(entry, translation, forms, traits), ""):
                yield f"“{translation}” {fault}."


def _mismatch(entry: Message, translation: str, optional: set[str]) -> str:
    english = {place for form in forms_of(entry.id) for place in _PLACE.findall(form)}
    if wrong := (set(_PLACE.findall(translation)) ^ english) - ({"%%", *optional} & english):
        return ", ".join(sorted(wrong))
    # A template writes a translation as it is, also into an attribute.
    if sorted(_TAG.findall(translation)) != sorted(_TAG.findall(forms_of(entry.id)[-1])):
        return "markup. Keep each tag as it is, and use curly quotation marks"
    return ""


def _forms_and_traits(entries: list[Message]) -> tuple[set[str], set[str]]:
    """Those that some translation has."""
    forms, traits = {_PLAIN}, set[str]()
    for entry in entries:
        for _, _, subject, options in MARKS.findall("".join(forms_of(entry.string))):
            if subject == FORM:
                forms.update(key for key, _ in choices_in(options))
            elif subject == TRAITS:
                traits.update(options.split())
    return forms, traits


def _wrong_marks(
    entry: Message, translation: str, forms: set[str], traits: set[str]
) -> Iterator[str]:
    if re.search("[{}]", MARKS.sub("", translation)):
        yield "has a brace that is no part of a mark"
    if "{" in translation and any(name.startswith("templates/") for name, _ in entry.locations):
        yield "has a mark, which a template's message cannot have"
    for _, asked, subject, options in MARKS.findall(translation):
        if asked and asked.lower() not in forms:
            yield f"asks for the form “{asked}”, which no translation has"
        if subject in ("", TRAITS):
            continue
        *keys, last = (key for key, _ in choices_in(options))
        if last or not all(keys) or "%" in options:
            yield "needs choices like {card:f=la|le}, without places, and keyed but for the last"
        if subject != FORM and f"%({subject})s" not in "".join(forms_of(entry.id)):
            yield f"chooses by “{subject}”, which is not one of its places"
        if subject != FORM and (unknown := set(keys) - traits):
            yield f"chooses by the trait “{min(unknown)}”, which no translation has"
