"""The table's `hint`, `check` and `rewind`."""

from game import Game, IllegalMove, Move, Position
from game.moves import COLUMNS
from solitaire_site.coach import search_queue
from solitaire_site.common import limits
from solitaire_site.play.speech import counted
from solitaire_site.play.state import Kind
from solitaire_site.play.update import Notice, TableUpdate
from solver import Verdict
from solver.coach import hint
from solver.coach.searching import Search
from solver.coach.turning_point import TurningPoint, positions_of, turning_point


def give_hint(update: TableUpdate, _: str) -> None:
    _check_can_be_asked(update.game)
    position, plan = update.game.position, update.state.plan
    if plan:
        found = hint(position, plan)
    else:
        found = search_queue.run(update.request, lambda seconds: hint(position, seconds=seconds))
    update.state = update.state._replace(assisted=True, plan=found.plan, hint=found.move)
    if found.verdict is Verdict.UNWINNABLE:
        update.tell(lost_notice(update))
    elif found.move is None:
        update.tell(
            Notice("Not sure. The coach found no win from here, and has no move to suggest.")
        )
    else:
        is_guess = found.verdict is Verdict.UNKNOWN
        doubt = "Not sure that this game can be won, so this is a guess. " if is_guess else ""
        update.tell(Notice(doubt + found.words))
        update.said += _columns_of(position, found.move)


def check(update: TableUpdate, _: str) -> None:
    _check_can_be_asked(update.game)
    verdict = verdict_for(update)
    update.state = update.state._replace(assisted=True)
    if verdict is Verdict.WINNABLE:
        update.tell(Notice("Yes, you can still win."))
    elif verdict is Verdict.UNWINNABLE:
        update.tell(lost_notice(update, "No. "))
    else:
        update.tell(Notice("Not sure. The coach found neither a win nor proof that there is none."))


def rewind(update: TableUpdate, _: str) -> None:
    game = update.game
    _check_can_be_asked(game)
    if game.options.undos == 0:
        raise IllegalMove("Rewind is off in the No undo challenge.")
    if not game.steps:
        raise IllegalMove("There is nothing to rewind.")
    if game.undos_left == 0:
        raise IllegalMove(f"Rewind works by undoing, and all {game.options.undos} undos are used.")
    point = point_for(update)
    # A refusal from here on tells the player something too.
    update.state = update.state._replace(assisted=True)
    undos = game.depth - point.last_winnable
    if not undos:
        update.tell(Notice("There is no need to rewind: you can still win from here."))
        return
    _check_can_undo(game, point, undos)
    for _undo in range(undos):
        game = game.undo()
    taken_back = update.game.moves - game.moves
    update.advance(game)
    back = f"Went back {counted(taken_back, 'move')}" if taken_back else "Took back the redeal"
    update.tell(Notice(f"{back}. From here you can still win.", "Hint", "hint"))


def verdict_for(update: TableUpdate) -> Verdict:
    if update.state.plan:
        return Verdict.WINNABLE
    return search_queue.run(
        update.request, lambda seconds: Search(seconds).verdict(update.game.position)
    )


def point_for(update: TableUpdate) -> TurningPoint:
    game = update.game
    if update.state.plan:
        return TurningPoint(game.depth, game.depth + 1)
    return search_queue.run(
        update.request, lambda seconds: turning_point(positions_of(game), seconds=seconds)
    )


def lost_notice(update: TableUpdate, opening: str = "") -> Notice:
    """Only for a position that is proved lost."""
    game = update.game
    if not game.steps:
        return Notice(f"{opening}This deal cannot be won, however it is played.")
    text = f"{opening}This game can no longer be won."
    if update.state.kind is Kind.PRACTICE:
        return Notice(text, "Go back", "retry")
    if game.can_undo:
        return Notice(text, "Rewind", "rewind")
    return Notice(f"{text} Its review will show why.", "Give up", "give-up")


def check_has_point(point: TurningPoint) -> None:
    if point.last_winnable >= 0:
        return
    if point.is_exact:
        raise IllegalMove("There is nowhere to rewind to: this deal could never be won.")
    raise IllegalMove("There is nowhere to rewind to: the coach found no win even at the start.")


def _check_can_be_asked(game: Game) -> None:
    if game.paused:
        raise IllegalMove("The game is paused. Resume it to ask the coach.")
    if not game.can_go_on:
        raise IllegalMove("This game is over. Its review shows how it went.")


def _check_can_undo(game: Game, point: TurningPoint, undos: int) -> None:
    check_has_point(point)
    if game.undos_left is not None and undos > game.undos_left:
        raise IllegalMove(
            f"Rewinding takes {undos} undos, and you have {game.undos_left}. Nothing was undone."
        )
    if game.actions + undos > limits.ACTIONS_IN_A_GAME:
        raise IllegalMove(
            f"Rewinding takes {counted(undos, 'undo')}, and a game holds at most "
            f"{limits.ACTIONS_IN_A_GAME:,} actions. Nothing was undone."
        )


def _columns_of(position: Position, move: Move) -> list[str]:
    """For somebody who hears the hint and cannot see its marks."""
    if move.card is None:
        return []
    source = position.source_of(move.card)
    ends = [("from", source), ("to", move.target)]
    named = [f"{word} column {place}" for word, place in ends if place in COLUMNS]
    return [f"That is {' '.join(named)}."] if named else []
