"""The languages on offer: English, and each one that has a compiled catalogue."""

from pathlib import Path

from django.conf.locale import LANG_INFO


def languages_in(folder: Path) -> list[tuple[str, str]]:
    """Each language's code, and its name in that language."""
    locales = sorted(path.parts[-3] for path in folder.glob("*/LC_MESSAGES/django.mo"))
    codes = dict.fromkeys(["en", *(locale.lower().replace("_", "-") for locale in locales)])
    names = [str(LANG_INFO.get(code, {}).get("name_local", code)) for code in codes]
    return [(code, name[0].upper() + name[1:]) for code, name in zip(codes, names, strict=True)]
