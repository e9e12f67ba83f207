"""The table's `hint`."""

from contextlib import suppress

from game import FOUNDATION, Line, Move, Position
from game.messages import message, sentences
from game.moves import COLUMNS
from game.steps import last_step
from solitaire_site.coach import rests, search_queue
from solitaire_site.coach.guards import check_can_help
from solitaire_site.coach.most_money import no_more_cards
from solitaire_site.coach.rewind_actions import lost_notice, point_for
from solitaire_site.play.state import GameState
from solitaire_site.play.update import Notice, TableUpdate
from solver import Verdict
from solver.coach import Aim, FairHint, fair_hint
from solver.coach.hint_words import Basis
from solver.coach.judgements import estimate
from solver.coach.money import aim_of
from solver.coach.wording import parent_for

_A_GUESS = message("Not sure that this game can be won, so this is a guess.")


def give_hint(update: TableUpdate, _: str) -> None:
    check_can_help(update.game)
    state, position = update.state, update.game.position
    if state.play:
        found = _hint(state)
    else:
        hurry = rests.is_crowded()
        found = search_queue.run(update.request, lambda left: _hint(state, left, hurry=hurry))
    if found.move is None and aim_of(update.game) is Aim.CARDS:
        update.tell(no_more_cards(state, is_proved=found.verdict is Verdict.UNWINNABLE))
    elif found.verdict is Verdict.UNWINNABLE:
        update.tell(lost_notice(update.state, point_for(update)))
    elif found.move is None:
        text = message("Not sure. The coach found no win from here, and has no move to suggest.")
        update.tell(Notice(text, topic="verdict"))
    else:
        notice = _notice(state, found)
        if found.plan.basis is Basis.HIDDEN:
            with suppress(search_queue.Busy):  # the hint itself is in hand
                rival = search_queue.run(update.request, lambda _: _rival(state, found.plan.play))
                notice = notice._replace(text=sentences(notice.text, rival))
        update.tell(notice)
        update.said += _columns_of(position, found.move)
    state = update.state.with_plan(found.plan)
    update.state = state._replace(assisted=True, hint=found.move, hint_is_carried=False)


def carry_hint(update: TableUpdate, before: GameState) -> None:
    """A hint stays on show through a reload, and through the draws that it asked for."""
    state, game = update.state, update.game
    if update.notice or not state.play or game.paused or game.ending:
        return
    if state.hint:
        update.notice = _notice(state, _hint(state))
    elif before.hint and last_step(game.steps).move.card is None:
        found = _hint(state)
        update.state = state._replace(hint=found.move, hint_is_carried=True)
        update.tell(_notice(state, found))


def _hint(state: GameState, seconds: float | None = None, *, hurry: bool = False) -> FairHint:
    game, aim = state.game, aim_of(state.game)
    return fair_hint(
        game.position, game.seen, state.hint_plan, seconds=seconds, hurry=hurry, aim=aim
    )


def _notice(state: GameState, found: FairHint) -> Notice:
    # A hint for cards promises no win, so its guess needs no warning.
    is_guess = found.verdict is Verdict.UNKNOWN and aim_of(state.game) is Aim.WIN
    return Notice(sentences(_A_GUESS if is_guess else "", found.words), topic="hint")


def _rival(state: GameState, play: Line) -> str:
    """Names the play that the odds prefer to this one."""
    position, aim = state.game.position, aim_of(state.game)
    judged = estimate(position, state.game.seen, play, aim)
    # The same move may come out ahead with other moves before it.
    if judged.best <= judged.played or judged.best_play[-1] in play:
        return ""
    *before, move = judged.best_play
    if move.card is None:
        return message("A draw looks better.")
    card = move.card.name
    if move.target == FOUNDATION:
        return message("Sending the %(card)s up looks better.", card=card)
    if parent := parent_for(position.play_line(before), move):
        return message(
            "The %(card)s on the %(parent)s looks better.", card=card, parent=parent.name
        )
    return message("The %(card)s in an empty column looks better.", card=card)


def _columns_of(position: Position, move: Move) -> list[str]:
    """For somebody who hears the hint and cannot see its marks."""
    if move.card is None:
        return []
    source, target = position.source_of(move.card), move.target
    if source in COLUMNS and target in COLUMNS:
        # Translators: "That" is the move that a hint has just named.
        said = message(
            "That is from column %(source)s to column %(target)s.", source=source, target=target
        )
        return [said]
    if source in COLUMNS:
        return [message("That is from column %(source)s.", source=source)]
    return [message("That is to column %(target)s.", target=target)] if target in COLUMNS else []
