"""Which names are allowed, and when two of them count as the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

from game.messages import in_context, message, plural, sentences
from solitaire_site.common import limits
from solitaire_site.common.words import spoken

_SEPARATORS = " -_.'’·・"
# Persian and the Indic scripts need these inside words.
_JOINERS = "\u200c\u200d"
# Letters and marks that draw nothing: fillers, variation selectors and the like.
BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# An empty Braille cell, an object's placeholder and a note with no head.
_BLANK_SYMBOLS = "\u2800\ufffc\U0001d159"
_LATIN_LETTER = re.compile(r"LATIN (?:SMALL LETTER|LETTER SMALL CAPITAL) ([A-Z])\b")
_MARKS_ON_A_LETTER = 4
_SIMILAR_ALPHABETS = {
    "LATIN": in_context("alphabet", "Latin"),
    "CYRILLIC": in_context("alphabet", "Cyrillic"),
    "GREEK": in_context("alphabet", "Greek"),
    "ARMENIAN": in_context("alphabet", "Armenian"),
    "CHEROKEE": in_context("alphabet", "Cherokee"),
    "COPTIC": in_context("alphabet", "Coptic"),
    "LISU": in_context("alphabet", "Lisu"),
}
# A letter is listed if its small or its capital form passes for the Latin one.
_PASSES_FOR = {
    "a": "аαɑ", "b": "вβ", "c": "сϲ", "d": "ԁ", "e": "еε", "g": "ɡ", "h": "нһη", "j": "јϳ",
    "k": "кκ", "l": "i1ıіӏιǀ", "m": "мμ", "n": "ν", "o": "0оοօ", "p": "рρ", "q": "ԛ", "s": "ѕ",
    "t": "тτ", "w": "ԝ", "x": "хχ", "y": "уүυ", "z": "ζ",
}  # fmt: skip
_PLAIN = str.maketrans(
    {twin: letter for letter, twins in _PASSES_FOR.items() for twin in twins}
    | dict.fromkeys(_SEPARATORS + _JOINERS, "")
)


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def name_key(name: str) -> str:
    """Equal for names that differ only in case, punctuation or look-alike letters.

    It is stored, so a change here needs a migration.
    """
    letters = unicodedata.normalize("NFD", tidy_name(name).casefold())
    return letters.translate(_PLAIN).replace("rn", "m")


def is_reserved(name: str) -> bool:
    official = ("admin", "administrator", "moderator", "solitaire", "staff", "guest", "you")
    return name_key("".join(map(_bare_letter, name_key(name)))) in map(name_key, official)


def _bare_letter(character: str) -> str:
    """Without its accent, stroke or hook. Other names differ by those, as José and Jose do."""
    if unicodedata.category(character).startswith("M"):
        return ""
    found = _LATIN_LETTER.match(unicodedata.name(character, ""))
    return found[1] if found else character


def validate_name(name: str) -> None:
    if fault := _fault_in(name):
        raise ValidationError(spoken(fault))


def _fault_in(name: str) -> str:
    if len(name) > limits.NAME_CHARACTERS:
        return plural(
            "A name has at most %(count)s character.",
            "A name has at most %(count)s characters.",
            limits.NAME_CHARACTERS,
        )
    kinds = "".join(unicodedata.category(character)[0] for character in name)
    for character, kind in zip(name, kinds, strict=True):
        if BLANK.match(character) or not (kind in "LMN" or character in _SEPARATORS + _JOINERS):
            return _not_allowed(character, is_visible=kind in "PS")
    if not kinds.startswith(("L", "N")):
        return message("A name begins with a letter or a digit.")
    if "M" * (_MARKS_ON_A_LETTER + 1) in kinds.replace("C", ""):
        return plural(
            "A letter carries at most %(count)s accent.",
            "A letter carries at most %(count)s accents.",
            _MARKS_ON_A_LETTER,
        )
    alphabets = {unicodedata.name(character, "").partition(" ")[0] for character in name}
    if len(mixed := sorted(alphabets & _SIMILAR_ALPHABETS.keys())) > 1:
        # Translators: each place is the name of an alphabet, such as "Latin".
        return message(
            "A name cannot mix %(first)s and %(second)s letters, because they look alike.",
            first=_SIMILAR_ALPHABETS[mixed[0]],
            second=_SIMILAR_ALPHABETS[mixed[1]],
        )
    return ""


def _not_allowed(character: str, is_visible: bool) -> str:
    if is_visible:
        fault = message("A name cannot hold “%(sign)s”.", sign=character)
    else:
        fault = message("A name cannot hold the sign %(code)s.", code=code_point(character))
    advice = message(
        "Use letters of any script, digits, spaces, "
        "hyphens, underscores, full stops and apostrophes."
    )
    return sentences(fault, advice)


def is_blank(sign: str) -> bool:
    """An accent is blank too, since alone it has no letter to stand on."""
    is_unseen = unicodedata.category(sign) in ("Cc", "Cf", "Zs", "Mn", "Me")
    return is_unseen or sign in _BLANK_SYMBOLS or bool(BLANK.match(sign))


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"
