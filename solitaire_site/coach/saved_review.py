"""A review under way, as signed text that the browser carries from one request to the next.

It can always be worked out again, so one that cannot be read is simply dropped.
"""

import hashlib

from django.core import signing

from game import Game, format_line, parse_line
from solver.coach.judgements import Judgement
from solver.coach.review import Review, Stage
from solver.coach.turning_point import TurningPoint

_VERSION = 2


def pack_review(game: Game, review: Review) -> str:
    judgements = [
        (*one[:-2], format_line(one.best_play), format_line(one.obvious_play))
        for one in review.judgements
    ]
    lines = review.way_on, review.saving, review.finish, review.solution
    fields = [review.stage, review.point, judgements, review.last_chance, *map(format_line, lines)]
    return signing.dumps(fields, salt=_salt(game), compress=True)


def unpack_review(game: Game, text: str) -> Review | None:
    try:
        stage, point, judgements, last_chance, *lines = signing.loads(text, salt=_salt(game))
    except signing.BadSignature:
        return None
    return Review(
        Stage(stage),
        TurningPoint(*point),
        tuple(Judgement._make([*one[:-2], *map(parse_line, one[-2:])]) for one in judgements),
        last_chance,
        *map(parse_line, lines),
    )


def _salt(game: Game) -> str:
    """A review fits one game alone."""
    whole = f"{''.join(game.deal)} {game.options.draw} {game.options.passes} ".encode()
    return f"review {_VERSION} {hashlib.sha256(whole + game.log).hexdigest()}"
