"""Positions as a summary writes them, each with the text that the puzzle page takes."""

from game import DECK, format_position
from game.seen import seen_by_depth
from solitaire_site.insights.summaries import short_position
from solitaire_site.players.fields import MISTAKE_FIELDS
from tests.solver.coach.cases import casual


def short_positions():
    cases = []
    for game in (casual(0), casual(1), casual(2, 3), casual(14, 3, "classic")):
        variant = {"draw": game.options.draw, "passes": game.options.passes or 0}
        seen = seen_by_depth(game.positions[0], game.log)
        for depth, position in list(enumerate(game.positions))[::7]:
            # The second is what a player knows who has undone their way back to here.
            for known in (seen[depth], seen[-1]):
                short = short_position(position, known)
                assert MISTAKE_FIELDS["position"].holds(short), short
                text = format_position(position, frozenset(DECK) - known)
                hidden = [len(column.hidden) for column in position.columns]
                cases.append({"short": short, "variant": variant, "text": text, "hidden": hidden})
    return cases
