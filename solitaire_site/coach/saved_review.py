"""A review under way, as signed text that the browser carries from one request to the next.

It can always be worked out again, so one that cannot be read is simply dropped.
"""

import hashlib

from django.core import signing

from game import Game, format_line, parse_line, parse_move
from solver.coach.fairness import Trial
from solver.coach.review import Review, Shortcut, Stage
from solver.coach.turning_point import TurningPoint

_VERSION = 1


def pack_review(game: Game, review: Review) -> str:
    fields = [
        review.point,
        review.shortcuts,
        format_line(review.line),
        format_line(review.saving),
        review.trial,
        review.stage,
    ]
    return signing.dumps(fields, salt=_salt(game), compress=True)


def unpack_review(game: Game, text: str) -> Review | None:
    try:
        point, shortcuts, line, saving, trial, stage = signing.loads(text, salt=_salt(game))
    except signing.BadSignature:
        return None
    return Review(
        point and TurningPoint(*point),
        tuple(found and Shortcut(found[0], parse_move(found[1])) for found in shortcuts),
        parse_line(line),
        parse_line(saving),
        trial and Trial(*trial),
        Stage(stage),
    )


def _salt(game: Game) -> str:
    """A review fits one game alone."""
    whole = f"{''.join(game.deal)} {game.options.draw} {game.options.passes} ".encode()
    return f"review {_VERSION} {hashlib.sha256(whole + game.log).hexdigest()}"
