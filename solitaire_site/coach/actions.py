"""The table's `hint`, `check` and `rewind`."""

from game import Ending, Game, IllegalMove, Move, Position
from game.moves import COLUMNS
from solitaire_site import limits
from solitaire_site.coach.desk import consult
from solitaire_site.play.sitting import Kind
from solitaire_site.play.speech import counted
from solitaire_site.play.turn import Notice, Turn, handles
from solver import Verdict
from solver.coach import hint
from solver.coach.searching import Search
from solver.coach.turning_point import TurningPoint, positions_of, turning_point


@handles("hint")
def _hint(turn: Turn, _: str) -> None:
    _check_can_go_on(turn.game)
    position, plan = turn.game.position, turn.sitting.plan
    if plan:
        found = hint(position, plan)
    else:
        found = consult(turn.request, lambda seconds: hint(position, seconds=seconds))
    turn.sitting = turn.sitting._replace(assisted=True, plan=found.plan, hint=found.move)
    if found.verdict is Verdict.UNWINNABLE:
        turn.tell(lost_notice(turn))
    elif found.move is None:
        turn.tell(Notice("Not sure. The coach found no win from here, and has no move to suggest."))
    else:
        is_guess = found.verdict is Verdict.UNKNOWN
        doubt = "Not sure that this game can be won, so this is a guess. " if is_guess else ""
        turn.tell(Notice(doubt + found.words))
        turn.said += _columns_of(position, found.move)


@handles("check")
def _check(turn: Turn, _: str) -> None:
    _check_can_go_on(turn.game)
    verdict = verdict_for(turn)
    turn.sitting = turn.sitting._replace(assisted=True)
    if verdict is Verdict.WINNABLE:
        turn.tell(Notice("Yes, you can still win."))
    elif verdict is Verdict.UNWINNABLE:
        turn.tell(lost_notice(turn, "No. "))
    else:
        turn.tell(Notice("Not sure. The coach found neither a win nor proof that there is none."))


@handles("rewind")
def _rewind(turn: Turn, _: str) -> None:
    game = turn.game
    _check_can_go_on(game)
    if game.options.undos == 0:
        raise IllegalMove("Rewind is off in the No undo challenge.")
    if not game.steps:
        raise IllegalMove("There is nothing to rewind.")
    if game.undos_left == 0:
        raise IllegalMove(f"Rewind works by undoing, and all {game.options.undos} undos are used.")
    point = point_for(turn)
    # A refusal from here on tells the player something too.
    turn.sitting = turn.sitting._replace(assisted=True)
    undos = game.depth - point.last_winnable
    if not undos:
        turn.tell(Notice("There is no need to rewind: you can still win from here."))
        return
    _check_can_undo(game, point, undos)
    for _undo in range(undos):
        game = game.undo()
    taken_back = turn.game.moves - game.moves
    turn.advance(game)
    back = f"Went back {counted(taken_back, 'move')}" if taken_back else "Took back the redeal"
    turn.tell(Notice(f"{back}. From here you can still win.", "Hint", "hint"))


def verdict_for(turn: Turn) -> Verdict:
    if turn.sitting.plan:
        return Verdict.WINNABLE
    return consult(turn.request, lambda seconds: Search(seconds).verdict(turn.game.position))


def point_for(turn: Turn) -> TurningPoint:
    game = turn.game
    if turn.sitting.plan:
        return TurningPoint(game.depth, game.depth + 1)
    return consult(turn.request, lambda seconds: turning_point(positions_of(game), seconds=seconds))


def lost_notice(turn: Turn, opening: str = "") -> Notice:
    """Only for a position that is proved lost."""
    game = turn.game
    if not game.steps:
        return Notice(f"{opening}This deal cannot be won, however it is played.")
    text = f"{opening}This game can no longer be won."
    if turn.sitting.kind is Kind.PRACTICE:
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


def _check_can_go_on(game: Game) -> None:
    if game.paused:
        raise IllegalMove("The game is paused. Resume it to ask the coach.")
    if game.ending and not (game.ending is Ending.DEAD_END and game.can_undo):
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
