"""The stored lines of a daily deal. While its date can be ranked, the best one stays secret."""

from game import Line, parse_line
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.daily.models import DailyVariant
from solitaire_site.leaderboard.access import day_of, is_ranking
from solitaire_site.play.state import GameState


def stored_variant(state: GameState) -> DailyVariant | None:
    day = day_of(state)
    variant = DailyVariant.objects.find(day, state.game.options) if day else None
    return variant if variant and variant.daily.deal == state.game.deal else None


def daily_solution(state: GameState) -> Line:
    """The line that a review plays. Without one, the review searches for the shortest."""
    try:
        variant = stored_variant(state)
    except DATABASE_DOWN:
        if is_ranking(state.day):
            raise
        return ()
    if variant is None:
        return ()
    return parse_line(variant.par_line if is_ranking(variant.daily.date) else variant.best_line)
