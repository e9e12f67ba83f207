"""The result card, as far as the server can fill it. A script fills the blank one instead."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import Ending, Status
from game.goals import NEAR_BEST
from game.messages import message, plural
from game.score_sheet import score_sheet
from solitaire_site.play import speech
from solitaire_site.play.options import daily_options, options_query
from solitaire_site.play.state import GameState, Kind

_ACTIONS_IN_VIEW = 3


def result_card(state: GameState) -> SafeString:
    game = state.game
    is_won = game.status is Status.WON
    goals = state.goals if is_won and state.kind is not Kind.PRACTICE else ()
    actions = _actions(state)
    home = sum(game.position.foundations)
    context = {
        "state": state,
        "game": game,
        "is_won": is_won,
        "earned": [goal for goal in goals if goal.met],
        "missed": [goal for goal in goals if not goal.met],
        "headline": _headline(state),
        "note": home and plural("%(count)s card home", "%(count)s cards home", home),
        "time": speech.clock_face(game.seconds),
        "score": speech.score_face(game, game.score),
        "has_par": is_won and state.par,
        "against_par": is_won and _against_par(state),
        "sheet": [(label, speech.score_face(game, sum_)) for label, sum_ in score_sheet(game)],
        "front": actions[:_ACTIONS_IN_VIEW],
        "rest": actions[_ACTIONS_IN_VIEW:],
        "daily_query": options_query(daily_options(game.options)),
    }
    return render_to_string("play/result.html", context)


def _headline(state: GameState) -> str:
    game = state.game
    assert game.outcome
    is_own_win = game.outcome is Ending.WON and not state.assisted
    if is_own_win and state.best and game.moves <= state.best + NEAR_BEST:
        return message("A perfect game")
    if is_own_win and state.par and game.moves < state.par:
        under = state.par - game.moves
        return plural(
            "You won, %(count)s\u00a0under\u00a0par",
            "You won, %(count)s\u00a0under\u00a0par",
            under,
        )
    return speech.ENDINGS[game.outcome]


def _against_par(state: GameState) -> str:
    """Unless the headline has said as much."""
    if not state.par or (state.game.moves < state.par and not state.assisted):
        return ""
    return speech.against_par(state.game.moves, state.par)


def _actions(state: GameState) -> list[str]:
    """The likeliest first, as in static/js/table/result-card.js."""
    game = state.game
    offered = [
        game.can_undo and "undo",
        state.kind is Kind.PRACTICE and game.ending is Ending.DEAD_END and "retry",
        "next",
        game.status is Status.WON and "share",
        "review",
        "again",
        "share",
        bool(game.steps) and "replay",
    ]
    return list(dict.fromkeys(name for name in offered if name))
