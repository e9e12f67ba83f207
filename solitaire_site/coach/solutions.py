"""The stored lines of a daily deal."""

from game import Line, parse_line
from solitaire_site.common import clock
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.daily.models import DailyVariant
from solitaire_site.play.state import GameState, Kind


def stored_variant(state: GameState) -> DailyVariant | None:
    if state.kind is not Kind.DAILY or not state.day:
        return None
    variant = DailyVariant.objects.find(state.day, state.game.options)
    return variant if variant and variant.daily.deal == state.game.deal else None


def daily_solution(state: GameState) -> Line:
    """The line that a review plays. While its date can be ranked, the best one stays secret."""
    variant = stored_variant(state)
    if variant is None:
        return ()
    is_over = is_over_everywhere(variant.daily.date, clock.now())
    return parse_line(variant.best_line if is_over else variant.par_line)
