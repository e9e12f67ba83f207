"""The site's own links, found in whatever was written around them."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, unquote

from game import MalformedDeal, MalformedPosition, Position, parse_deal, parse_position
from game.messages import message
from solitaire_site.common.problems import Problem
from solitaire_site.deal_formats.source import Link, Reading
from solitaire_site.play.options import names_options, options_from
from solitaire_site.sharing.replays import read_replay

POSITION_LINK_VERSION = "1"
OWN_LINK = re.compile(
    r"/solitaire/(?:(?P<kind>deal|replay)/(?P<code>[^\s?#<>\"]*)|(?P<page>position)/?(?=\?)"
    r"|(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/?)(?:\?(?P<query>[^\s#<>\"]*))?"
)
_AFTER_A_LINK = ".,;:!?)]}'’”»*_…/`"


def linked_deals(text: str) -> Iterator[Reading]:
    for found in OWN_LINK.finditer(text):
        query = (found["query"] or "").rstrip(_AFTER_A_LINK).replace("&amp;", "&")
        code = found["day"] or unquote(found["code"] or "").rstrip(_AFTER_A_LINK)
        try:
            yield _opened(
                Link(found["kind"] or found["page"] or "daily", code, (*parse_qsl(query),))
            )
        except Problem as problem:
            raise MalformedDeal(problem.words) from None


def check_link_version(version: str) -> None:
    if version != POSITION_LINK_VERSION:
        raise MalformedPosition(
            message("This position link was made by a newer version of the site.")
        )


def _opened(link: Link) -> Reading:
    query = dict(link.query)
    if link.kind == "position":
        check_link_version(query.get("v", POSITION_LINK_VERSION))
        at, unseen = parse_position(query.get("cards", ""))
        stated = {"draw": at.draw, "passes": at.passes, "pass_number": at.pass_number}
        return Reading(message("A position"), at, unseen, stated)
    options = options_from(query) if names_options(query) else None
    if link.kind == "replay":
        replay = read_replay(link.code)
        form, position, options = message("A replay"), replay.opening, replay.options
    elif link.kind == "deal":
        form, position = message("A deal’s link"), Position.opening(parse_deal(link.code))
    else:
        form, position = message("The daily deal of %(day)s", day=link.code), None
    stated = {"draw": options.draw, "passes": options.passes} if options else {}
    return Reading(form, position, stated=stated, link=link._replace(options=options))
