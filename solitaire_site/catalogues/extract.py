"""Finding every message in the Python, the templates and the scripts."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from django.utils.translation import templatize

ROOT = Path(__file__).resolve().parents[2]
_SOURCES = (
    "game/**/*.py", "solver/**/*.py", "solitaire_site/**/*.py", "templates/**/*.*",
    "static/js/**/*.js",
)  # fmt: skip
_PLURAL, _IN_CONTEXT = (1, 2), ((1, "c"), 2)
_KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("message", "_", "gettext", "gettext_lazy")),
    **dict.fromkeys(("plural", "ngettext", "ngettext_lazy"), _PLURAL),
    **dict.fromkeys(("in_context", "inContext", "pgettext", "pgettext_lazy"), _IN_CONTEXT),
    "npgettext": ((1, "c"), 2, 3),
}


def all_messages() -> Catalog:
    catalogue = Catalog(project="Solitaire", version="1", fuzzy=False, header_comment="")
    for path in sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern)):
        name = path.relative_to(ROOT).as_posix()
        for _, key, comments, context in _messages_in(path):
            # Without line numbers, a catalogue changes only when a message does.
            catalogue.add(key, locations=[(name, 0)], auto_comments=comments, context=context)
    return catalogue


def _messages_in(path: Path) -> Iterator[tuple[int, Any, list[str], str | None]]:
    text = path.read_text("utf-8")
    if path.is_relative_to(ROOT / "templates"):
        # Django turns a template into lines that read as Python, but for their indentation.
        text = "\n".join(line.strip() for line in templatize(text).split("\n"))
    method = "javascript" if path.suffix == ".js" else "python"
    source = io.BytesIO(text.encode())
    yield from extract(method, source, _KEYWORDS, ["Translators:"], {"jsx": False}, True)
