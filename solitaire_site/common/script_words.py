"""The scripts' messages in the language of the request.

bundle-messages.js puts all of a bundle's messages into one line. Another language gets the bundle
with that line replaced, so that it does not download the English as well.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import translation

CATALOGUE = "LC_MESSAGES/scripts.json"
_MESSAGES = re.compile(r"(?m)(?<=^const WORDS=)\[.*\](?=;$)")


def for_page() -> dict[str, Any] | None:
    """What lib/words.js reads from the page. None in English, which the scripts hold themselves."""
    if catalogue := _catalogue():
        messages = {} if settings.USE_BUNDLES else catalogue["messages"]
        return {"counts": catalogue["counts"], "messages": messages}
    return None


def typeface() -> str:
    """Which of static/fonts has this language's letters, if any has."""
    catalogue = _catalogue()
    return str(catalogue["typeface"]) if catalogue else "basic"


def is_translated(name: str) -> bool:
    """Whether a static file differs from the English one."""
    return _catalogue() is not None and name in _bundles_with_messages()


def translated(name: str) -> str:
    messages = (_catalogue() or {})["messages"]

    def replacement(line: re.Match[str]) -> str:
        # A plural's entry is a list of its two English forms.
        entries = [
            messages.get(entry if isinstance(entry, str) else entry[0], entry)
            for entry in json.loads(line[0])
        ]
        return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))

    return _MESSAGES.sub(replacement, _bundles_with_messages()[name].read_text("utf-8"))


def _catalogue() -> dict[str, Any] | None:
    return _read(settings.LOCALE_PATHS[0], translation.get_language())


@cache
def _read(folder: Path, language: str) -> dict[str, Any] | None:
    path = Path(folder, translation.to_locale(language), CATALOGUE)
    return json.loads(path.read_bytes()) if path.exists() else None


@cache
def _bundles_with_messages() -> dict[str, Path]:
    paths = Path(settings.STATICFILES_DIRS[0]).glob("bundles/*.js")
    return {f"bundles/{p.name}": p for p in paths if _MESSAGES.search(p.read_text("utf-8"))}
