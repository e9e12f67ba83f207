"""An account's groups, for its download. It names no other member."""

from collections.abc import Iterator
from typing import Any

from game.log import log_text
from solitaire_site.groups.marks import Mark, Outcome
from solitaire_site.groups.models import FirstTry
from solitaire_site.groups.people import Person
from solitaire_site.leaderboard.access import is_ranking
from solitaire_site.players.models import Player


def memberships_of(player: Player) -> Iterator[dict[str, Any]]:
    for member in Person(player).memberships():
        yield {
            "name": member.group.name,
            "draw": member.group.draw,
            "nickname": member.nickname,
            "joined": member.joined,
            "is_owner": member.group.owner == member,
            "results": list(map(_written_out, member.tries.order_by("day"))),
        }


def _written_out(first_try: FirstTry) -> dict[str, Any]:
    mark = Mark(first_try.mark)
    return {
        "day": first_try.day,
        "game_id": first_try.game_id,
        "outcome": Outcome(mark.outcome).name.lower(),
        "moves_made": mark.moves,
        "seconds": mark.seconds,
        "cards_home": mark.home,
        # Its moves name the hidden cards.
        "log": None if is_ranking(first_try.day) else log_text(bytes(first_try.log)),
    }
