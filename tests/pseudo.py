"""A pseudo-language, made from the sources: every message in Cyrillic letters that look alike.

It takes the place of Ukrainian, so that Django, allauth and `Intl` write no Latin letter either,
and dates, numbers and plurals all differ from English. Any Latin word on a page was left out.
"""

import re
import string

from babel.messages import Catalog

from solitaire_site.catalogues.compile import compiled_files
from solitaire_site.catalogues.extract import all_messages

CODE = "uk"
_LOOKS_LIKE = "аьсбеѓдніјкґмпорфгѕтцѵшхуз"
_LETTERS = str.maketrans(string.ascii_letters, _LOOKS_LIKE + _LOOKS_LIKE.upper())
_KEPT = re.compile(r"(%\(\w+\)[sd]|<[^>]*>|&#?\w+;)")
# Cards and moves in notation, a card's face, addresses, and the names of keys and other programs.
_SAME_EVERYWHERE = re.compile(
    r"(?:https?://|/solitaire/)\S+|\S+@\S+|\b(?:(?:[A2-9TJQK]|10)[CDHS])+(?:-[1-7F])?\b"
    r"|A23456789TJQK|CDHS|\b(?:Ctrl|UTC|JSON|UTF|PySol(?:FC)?|KPatience|Green Felt|Microsoft)\b"
    r"|\bEnglish\b"  # in the menu of languages
)


def translated(english):
    parts = _KEPT.split(english)
    return "".join(part if i % 2 else part.translate(_LETTERS) for i, part in enumerate(parts))


def english_in(text, *names):
    """The Latin words of a text, other than `names`, which a user wrote."""
    for name in names:
        text = text.replace(name, " ")
    return re.findall("[A-Za-z]{2,}", _SAME_EVERYWHERE.sub(" ", text))


def write_catalogues(folder):
    catalogue = Catalog(CODE, fuzzy=False)
    catalogue.update(all_messages(), no_fuzzy_matching=True)
    for entry in filter(lambda entry: entry.id, catalogue):
        if entry.pluralizable:
            one, many = map(translated, entry.id)
            entry.string = (one, *[many] * (catalogue.num_plurals - 1))
        else:
            is_format = entry.context == "a short date"
            entry.string = entry.id if is_format else translated(entry.id)
    (folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    for name, data in compiled_files(catalogue).items():
        (folder / CODE / name).write_bytes(data)
    return folder
