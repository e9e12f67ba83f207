"""A translated catalogue in the forms that the site reads: one for Django, one for the scripts."""

import gettext
import io
import json
import re
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo

from solitaire_site.common import script_words

# Enough to meet every plural form but that of millions.
_COUNTS = range(201)
# A mail program would take an isolate after an address for a part of it.
_TAG_OR_PLACE = re.compile(r"<[^>]*>|%\(\w*(?:url|link)\)s|(\$?%\(\w+\)s(?:\{\w+\}|%%)?)")
# One that the site's typeface lacks.
_OTHER_LETTER = re.compile(r"[^\W\x00-\xffŒœ]")
_ISOLATE, _END_ISOLATE, _RIGHT_TO_LEFT = "\u2068", "\u2069", "\u200f"


def compiled_files(catalogue: Catalog) -> dict[str, bytes]:
    """By their names in the language's folder. The catalogue is changed."""
    if Locale.parse(catalogue.locale).text_direction == "rtl":
        for entry in filter(is_translated, catalogue):
            isolated = tuple(map(_isolated, forms_of(entry.string)))
            entry.string = isolated if entry.pluralizable else isolated[0]
    for_django = io.BytesIO()
    write_mo(for_django, catalogue)
    for_scripts = json.dumps(_for_scripts(catalogue), ensure_ascii=False, sort_keys=True)
    return {
        "LC_MESSAGES/django.mo": for_django.getvalue(),
        script_words.CATALOGUE: for_scripts.encode(),
    }


def is_translated(entry: Message) -> bool:
    return bool(entry.id) and not entry.fuzzy and all(forms_of(entry.string))


def forms_of(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def counts_by_form(catalogue: Catalog) -> list[list[int]]:
    form_of = gettext.c2py(catalogue.plural_expr)
    return [
        [count for count in _COUNTS if form_of(count) == form] or [10**6]
        for form in range(catalogue.num_plurals)
    ]


def _isolated(translation: str) -> str:
    """Each place keeps its own direction, so that a name, a card or −$12 reads correctly."""
    parts = _TAG_OR_PLACE.split(translation)
    # Places with only signs between them would otherwise run left to right inside another place.
    is_bare = sum(map(bool, parts[1::2])) > 1 and not re.search(r"\w", "".join(parts[::2]))
    return _RIGHT_TO_LEFT * is_bare + _TAG_OR_PLACE.sub(
        lambda part: f"{_ISOLATE}{part[1]}{_END_ISOLATE}" if part[1] else part[0], translation
    )


def _for_scripts(catalogue: Catalog) -> dict[str, Any]:
    counts = [each[0] for each in counts_by_form(catalogue)]
    messages: dict[str, Any] = {}
    for entry in catalogue:
        english = forms_of(entry.id)
        if any(name.endswith(".js") for name, _ in entry.locations):
            key = "\x04".join(filter(None, (entry.context, english[0])))
            if is_translated(entry):
                messages[key] = entry.string
            elif entry.pluralizable:
                messages[key] = [english[count != 1] for count in counts]
    is_western = not _OTHER_LETTER.search(json.dumps(messages, ensure_ascii=False))
    return {"counts": counts, "messages": messages, "typeface": "latin" if is_western else ""}
