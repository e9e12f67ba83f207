"""Everything that the site holds about a player, as one document."""

from collections.abc import Iterable, Iterator
from typing import Any

from allauth.account.models import EmailAddress
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet

from game.log import log_text
from solitaire_site.common import clock
from solitaire_site.community.models import Post, Report
from solitaire_site.groups.download import memberships_of
from solitaire_site.leaderboard.access import guarded_cards
from solitaire_site.leaderboard.models import Attempt
from solitaire_site.players.models import Player
from solitaire_site.players.records import IS_BLANK

_RESULT_FIELDS = (
    "game_id", "finished", "kind", "day", "draw", "passes", "rules", "scoring", "challenge",
    "won", "moves_made", "ms", "score", "par", "unranked", "cards",
)  # fmt: skip
_POST_FIELDS = (
    "id", "parent", "topic", "day", "text", "is_spoiler", "is_hidden", "created", "edited",
    "result__game_id",
)  # fmt: skip
_to_json = DjangoJSONEncoder(ensure_ascii=False).encode
_ROWS_AT_ONCE = 500
_RESULTS_AT_ONCE = 20  # each may hold 10,000 actions

Row = dict[str, Any]


def everything_about(player: Player) -> Iterator[str]:
    """JSON, in pieces. Its first five keys make it a file that the statistics page can import."""
    account = {
        "name": player.username,
        "joined": player.joined,
        "last_sign_in": player.last_login,
        "language": player.language or None,
        "suspended": player.is_suspended,
        "statistics_reset": clock.moment_of(player.reset_at) if player.reset_at else None,
        "emails": list(EmailAddress.objects.filter(user=player).values("email", "verified")),
    }
    attempts = Attempt.objects.filter(player=player)
    # By serial, a record that changes meanwhile comes again, and an import takes the newer.
    records = _pages(player.records.exclude(IS_BLANK), ("record",), order="serial")
    results = _pages(player.results.all(), (*_RESULT_FIELDS, "log"), size=_RESULTS_AT_ONCE)
    lists = {
        "cleared": _pages(player.records.filter(IS_BLANK), ("game_id",)),
        "attempts": _pages(attempts, ("game_id", "started_ms", "unranked", "is_over")),
        "results": (_written_out(page, guarded_cards(player)) for page in results),
        "posts": _pages(Post.objects.filter(author=player), _POST_FIELDS),
        "reports": _pages(Report.objects.filter(reporter=player), ("post", "reason", "created")),
        "groups": ([membership] for membership in memberships_of(player)),
    }
    yield '{"format": "solitaire-statistics", "version": 1'
    yield from _member("records", ([row["record"] for row in page] for page in records))
    notes = _pages(player.puzzle_tries.all(), ("note",))
    yield from _member("puzzles", ([row["note"] for row in page] for page in notes))
    summaries = _pages(player.summaries.all(), ("summary",))
    yield from _member("summaries", ([row["summary"] for row in page] for page in summaries))
    yield f', "exported": {_to_json(clock.now())}, "account": {_to_json(account)}'
    for name, pages in lists.items():
        yield from _member(name, pages)
    yield "}"


def _member(name: str, pages: Iterable[list[Row]]) -> Iterator[str]:
    yield f', "{name}": ['
    for number, page in enumerate(pages):
        yield (", " if number else "") + _to_json(page)[1:-1]
    yield "]"


def _pages(
    rows: QuerySet[Any], fields: tuple[str, ...], order: str = "id", size: int = _ROWS_AT_ONCE
) -> Iterator[list[Row]]:
    """A query for each page, so that no cursor stays open while the browser is slow to read."""
    last, ordered = 0, rows.order_by(order).values_list(order, *fields)
    while page := list(ordered.filter(**{f"{order}__gt": last})[:size]):
        last = page[-1][0]
        yield [dict(zip(fields, row[1:], strict=True)) for row in page]


def _written_out(results: list[Row], guarded: set[str]) -> list[Row]:
    return [
        row
        | {
            "cards": None if row["cards"] in guarded else row["cards"],
            "log": log_text(bytes(row["log"])),
        }
        for row in results
    ]
