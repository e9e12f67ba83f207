"""A translated catalogue in the forms that the site reads: one for Django, one for the scripts."""

import gettext
import io
import json
import re
from collections.abc import Iterator
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo

from solitaire_site.catalogues.extract import modules_by_page
from solitaire_site.common.words import SCRIPT_CATALOGUE

_PLACE = re.compile(r"%(?:\(\w+\)[sd]|.?)")


def compiled_files(catalogue: Catalog) -> dict[str, bytes]:
    """By their names in the language's folder."""
    for_django = io.BytesIO()
    write_mo(for_django, catalogue)
    pages = {page: _for_page(catalogue, modules) for page, modules in modules_by_page().items()}
    return {
        "LC_MESSAGES/django.mo": for_django.getvalue(),
        SCRIPT_CATALOGUE: json.dumps(pages, ensure_ascii=False, sort_keys=True).encode(),
    }


def faults_of(catalogue: Catalog) -> Iterator[str]:
    """Translations that would fail on a page, or lose one of its values."""
    for entry in filter(is_translated, catalogue):
        english = {place for form in _forms(entry.id) for place in _PLACE.findall(form)}
        # A plural form may spell its number out.
        optional = {"%%", "%(count)s", "%(count)d"} if entry.pluralizable else {"%%"}
        for form in _forms(entry.string):
            if wrong := (set(_PLACE.findall(form)) ^ english) - (optional & english):
                yield f"“{form}” does not match its English in {', '.join(sorted(wrong))}."
            # A template writes a translation as it is, also into an attribute.
            elif any(form.count(sign) > "".join(_forms(entry.id)).count(sign) for sign in '"<'):
                yield f"“{form}” does not match its English in markup. Use curly quotation marks."


def is_translated(entry: Message) -> bool:
    return bool(entry.id) and not entry.fuzzy and all(_forms(entry.string))


def _for_page(catalogue: Catalog, modules: set[str]) -> dict[str, Any]:
    form_of = gettext.c2py(catalogue.plural_expr)
    count_for = {form_of(count): count for count in range(200, -1, -1)}
    return {
        "counts": [count_for.get(form, 10**6) for form in range(catalogue.num_plurals)],
        "messages": {
            "\x04".join(filter(None, (entry.context, _forms(entry.id)[0]))): entry.string
            for entry in filter(is_translated, catalogue)
            if any(name in modules for name, _ in entry.locations)
        },
    }


def _forms(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)
