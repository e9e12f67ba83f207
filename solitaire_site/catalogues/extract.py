"""Finding every message in the Python, the templates and the scripts."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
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
# What the places that recur hold. A comment in the source overrides this by naming the `place`.
_USUAL_PLACES = {
    ("card", "parent", "other", "cover", "lower", "needed"): (
        'a card, such as "Queen of spades". A page may draw it as a small face.'
    ),
    ("cards",): "one card, or a list of cards.",
    ("kind",): 'a kind of card, such as "a red 7".',
    ("column",): "a number from 1 to 7.",
    ("amount", "dollars"): "a sum of money with its sign, such as $12.",
    ("share",): "a percentage with its sign.",
    ("chance",): "a chance to win, as a percentage.",
    ("players",): "a number of players.",
    ("date",): "a date, as your language writes it.",
    ("moment",): "a time of day with its date.",
    ("how_often",): 'a rate, such as "10 times in 5 minutes".',
    ("group",): "the name of a group of friends.",
    ("text",): "a piece of what the player typed.",
    ("field",): "the name of a field in a file or request, in English.",
}


def all_messages() -> Catalog:
    catalogue = Catalog(project="Solitaire", version="1", fuzzy=False, header_comment="")
    for path in sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern)):
        name = path.relative_to(ROOT).as_posix()
        for _, key, comments, context in _messages_in(path):
            # Without line numbers, a catalogue changes only when a message does.
            catalogue.add(key, locations=[(name, 0)], auto_comments=comments, context=context)
    for entry in catalogue:
        entry.auto_comments += _comments_on_places(entry)
    return catalogue


def _comments_on_places(entry: Message) -> list[str]:
    explained = re.findall(r"`(\w+)`", " ".join(entry.auto_comments))
    places = set(re.findall(r"%\((\w+)\)s", str(entry.id))).difference(explained)
    return [
        f"{', '.join(found)}: {meaning}"
        for names, meaning in _USUAL_PLACES.items()
        if (found := [f"`{name}`" for name in names if name in places])
    ]


def _messages_in(path: Path) -> Iterator[tuple[int, Any, list[str], str | None]]:
    text = path.read_text("utf-8")
    if path.is_relative_to(ROOT / "templates"):
        # A comment stands right before its tag, where it adds no white space to the page. Django
        # reads it only from a line of its own.
        text = re.sub(r"\{# Translators:.*?#\}", "\n\\g<0>\n", text)
        # Django turns a template into lines that read as Python, but for their indentation.
        text = "\n".join(line.strip() for line in templatize(text).split("\n"))
    method = "javascript" if path.suffix == ".js" else "python"
    source = io.BytesIO(text.encode())
    yield from extract(method, source, _KEYWORDS, ["Translators:"], {"jsx": False}, True)
