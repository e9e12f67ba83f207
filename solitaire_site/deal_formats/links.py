"""The site's own links, found in whatever was written around them."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from game import Options
from solitaire_site.play.options import names_options, options_from

_LINK = re.compile(
    r"/solitaire/(?:(?P<kind>deal|replay)/(?P<code>[^\s?#<>\"]*)|(?P<page>position)/?(?=\?)"
    r"|(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/?)(?:\?(?P<query>[^\s#<>\"]*))?"
)
_AFTER_A_LINK = ".,;:!?)]}'’”»*_…/"


class Link(NamedTuple):
    kind: str  # the name of its route: deal, replay, position or daily
    code: str  # the deal, the replay's code or the date
    query: tuple[tuple[str, str], ...]

    @property
    def options(self) -> Options | None:
        """None if the link names none."""
        query = dict(self.query)
        return options_from(query) if names_options(query) else None


def own_links(text: str) -> Iterator[Link]:
    for found in _LINK.finditer(text):
        query = (found["query"] or "").rstrip(_AFTER_A_LINK).replace("&amp;", "&")
        code = found["day"] or unquote(found["code"] or "").rstrip(_AFTER_A_LINK)
        yield Link(found["kind"] or found["page"] or "daily", code, tuple(parse_qsl(query)))
