"""A review under way, as signed text that the browser carries from one request to the next.

It can always be worked out again, so one that cannot be read is simply dropped.
"""

import hashlib

from django.core import signing

from game import Game, format_line, parse_line
from solver.coach.habits import Habit
from solver.coach.judgements import Judgement, Mark
from solver.coach.money import aim_of
from solver.coach.review import Review, Stage
from solver.coach.turning_point import TurningPoint

_VERSION = 5


def pack_review(game: Game, review: Review) -> str:
    judgements = [
        (*one[:-3], format_line(one.best_play), format_line(one.obvious_play), one.ruling)
        for one in review.judgements
    ]
    lines = review.way_on, review.saving, review.finish, review.solution
    fields = [review.stage, review.point, judgements, review.last_chance]
    fields += [*map(format_line, lines), review.accuracy, review.accuracy_of_moves, review.habits]
    return signing.dumps(fields, salt=_salt(game), compress=True)


def unpack_review(game: Game, text: str) -> Review | None:
    try:
        stage, point, judgements, last_chance, *lines, accuracy, of_moves, habits = signing.loads(
            text, salt=_salt(game)
        )
    except signing.BadSignature:
        return None
    way_on, saving, finish, solution = lines
    return Review(
        Stage(stage),
        TurningPoint(*point),
        tuple(
            Judgement._make([*one, parse_line(best), parse_line(obvious), ruling and Mark(ruling)])
            for *one, best, obvious, ruling in judgements
        ),
        last_chance,
        parse_line(way_on),
        parse_line(saving),
        parse_line(finish),
        parse_line(solution),
        accuracy,
        of_moves,
        tuple((depth, length, Habit(habit)) for depth, length, habit in habits),
    )


def _salt(game: Game) -> str:
    """A review fits one game alone."""
    whole = (
        f"{''.join(game.deal)} {game.options.draw} {game.options.passes} {aim_of(game)}".encode()
    )
    return f"review {_VERSION} {hashlib.sha256(whole + game.log).hexdigest()}"
