"""Everything that the site holds about a player, as one document."""

from typing import Any

from allauth.account.models import EmailAddress

from game.log import each_entry
from solitaire_site.common import clock
from solitaire_site.community.models import Post, Report
from solitaire_site.leaderboard.models import Attempt, Result
from solitaire_site.players.models import Player

_RESULT_FIELDS = (
    "game_id", "finished", "kind", "day", "draw", "rules", "scoring", "challenge",
    "won", "moves_made", "ms", "score", "par", "unranked", "cards",
)  # fmt: skip
_POST_FIELDS = (
    "id", "parent", "topic", "day", "text", "is_spoiler", "is_hidden", "created", "edited",
    "result__game_id",
)  # fmt: skip


def everything_about(player: Player) -> dict[str, Any]:
    """Its first three keys make it a file that the statistics page can import."""
    return {
        "format": "solitaire-statistics",
        "version": 1,
        "records": list(player.records.order_by("serial").values_list("record", flat=True)),
        "exported": clock.now(),
        "account": {
            "name": player.username,
            "joined": player.joined,
            "last_sign_in": player.last_login,
            "suspended": player.is_suspended,
            "emails": list(EmailAddress.objects.filter(user=player).values("email", "verified")),
        },
        "attempts": list(
            Attempt.objects.filter(player=player)
            .order_by("id")
            .values("game_id", "started_ms", "unranked", "is_over")
        ),
        "results": [_result(result) for result in player.results.order_by("id").iterator()],
        "posts": list(Post.objects.filter(author=player).order_by("id").values(*_POST_FIELDS)),
        "reports": list(
            Report.objects.filter(reporter=player)
            .order_by("id")
            .values("post", "reason", "created")
        ),
    }


def _result(result: Result) -> dict[str, Any]:
    log = " ".join(f"{action}@{at_ms}" for action, at_ms in each_entry(bytes(result.log)))
    return {name: getattr(result, name) for name in _RESULT_FIELDS} | {"log": log}
