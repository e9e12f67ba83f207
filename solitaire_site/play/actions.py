"""What each action of the table does."""

from contextlib import suppress

from game import IllegalMove, Move, best_spot, parse_card
from game.steps import last_step
from solitaire_site.play import speech
from solitaire_site.play.finishing import shortest_finish
from solitaire_site.play.turn import Notice, Turn, handles


def play(turn: Turn, move: Move) -> None:
    turn.advance(turn.game.play(move))
    turn.said.append(speech.last_move(turn.game))


@handles("tap")
def _tap(turn: Turn, target: str) -> None:
    """`target` is a card, or a pile whose top card the browser has not been shown yet."""
    position = turn.game.position
    piles = {str(number): column.face_up for number, column in enumerate(position.columns, 1)}
    cards = (piles | {"waste": position.waste}).get(target)
    if cards == ():
        raise IllegalMove("That pile is empty.")
    play(turn, best_spot(position, cards[-1] if cards else parse_card(target)))


@handles("double")
def _double_tap(turn: Turn, card: str) -> None:
    play(turn, best_spot(turn.game.position, parse_card(card), foundation_first=True))


@handles("again")
def _second_tap(turn: Turn, text: str) -> None:
    """The second half of a double tap. If the card cannot go up, the first half stands."""
    card = parse_card(text)
    if turn.game.steps and last_step(turn.game.steps).move.card == card:
        with suppress(IllegalMove):
            turn.advance(turn.game.amend())
            turn.said.append(speech.last_move(turn.game))


@handles("undo")
def _undo(turn: Turn, _: str) -> None:
    before = turn.game
    turn.advance(before.undo())
    turn.said.append(speech.undone(before, turn.game))


@handles("redo")
def _redo(turn: Turn, _: str) -> None:
    turn.advance(turn.game.redo())
    turn.said.append(f"Redone: {speech.last_move(turn.game)}")


@handles("finish")
def _finish(turn: Turn, _: str) -> None:
    line = shortest_finish(turn.game)
    if line is None:
        raise IllegalMove("The game cannot finish by itself from here.")
    turn.advance(turn.game.finish(line))


@handles("pause")
def _pause(turn: Turn, _: str) -> None:
    turn.advance(turn.game.pause())
    turn.said.append("Paused.")


@handles("resume")
def _resume(turn: Turn, _: str) -> None:
    turn.advance(turn.game.resume())
    turn.said.append("Resumed.")


@handles("give-up")
def _give_up(turn: Turn, _: str) -> None:
    turn.advance(turn.game.give_up())


@handles("restart")
def _restart(turn: Turn, _: str) -> None:
    turn.sitting, turn.notice = turn.sitting.dealt_again(), None
    turn.said.append("The same cards are dealt again.")


@handles("look")
def _look(turn: Turn, _: str) -> None:
    """Show the table as it is: to restore a saved game, or to learn that time is up."""


@handles("read")
def _read_table(turn: Turn, _: str) -> None:
    turn.said.append(speech.whole_table(turn.game))


@handles("moves")
def _list_moves(turn: Turn, _: str) -> None:
    turn.tell(Notice(speech.legal_moves(turn.game)))
