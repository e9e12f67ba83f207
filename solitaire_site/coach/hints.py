"""The table's `hint`."""

from game import Move, Position
from game.messages import message, sentences
from game.moves import COLUMNS
from game.steps import last_step
from solitaire_site.coach import rests, search_queue
from solitaire_site.coach.guards import check_can_help
from solitaire_site.coach.rewind_actions import lost_notice, point_for
from solitaire_site.play.state import GameState
from solitaire_site.play.update import Notice, TableUpdate
from solver import Verdict
from solver.coach import FairHint, fair_hint

_A_GUESS = message("Not sure that this game can be won, so this is a guess.")


def give_hint(update: TableUpdate, _: str) -> None:
    check_can_help(update.game)
    position, seen, plan = update.game.position, update.game.seen, update.state.hint_plan
    if plan.play:
        found = fair_hint(position, seen, plan)
    else:
        hurry = rests.is_crowded()
        found = search_queue.run(
            update.request, lambda left: fair_hint(position, seen, plan, seconds=left, hurry=hurry)
        )
    if found.verdict is Verdict.UNWINNABLE:
        update.tell(lost_notice(update.state, point_for(update)))
    elif found.move is None:
        text = message("Not sure. The coach found no win from here, and has no move to suggest.")
        update.tell(Notice(text, topic="verdict"))
    else:
        update.tell(_notice(found))
        update.said += _columns_of(position, found.move)
    state = update.state.with_plan(found.plan)
    update.state = state._replace(assisted=True, hint=found.move, hint_is_carried=False)


def carry_hint(update: TableUpdate, before: GameState) -> None:
    """A hint stays on show through a reload, and through the draws that it asked for."""
    state, game = update.state, update.game
    if update.notice or not state.play or game.paused or game.ending:
        return
    if state.hint:
        update.notice = _notice(fair_hint(game.position, game.seen, state.hint_plan))
    elif before.hint and last_step(game.steps).move.card is None:
        found = fair_hint(game.position, game.seen, state.hint_plan)
        update.state = state._replace(hint=found.move, hint_is_carried=True)
        update.tell(_notice(found))


def _notice(found: FairHint) -> Notice:
    is_guess = found.verdict is Verdict.UNKNOWN
    return Notice(sentences(_A_GUESS if is_guess else "", found.words), topic="hint")


def _columns_of(position: Position, move: Move) -> list[str]:
    """For somebody who hears the hint and cannot see its marks."""
    if move.card is None:
        return []
    source, target = position.source_of(move.card), move.target
    if source in COLUMNS and target in COLUMNS:
        said = message(
            "That is from column %(source)s to column %(target)s.", source=source, target=target
        )
        return [said]
    if source in COLUMNS:
        return [message("That is from column %(source)s.", source=source)]
    return [message("That is to column %(target)s.", target=target)] if target in COLUMNS else []
