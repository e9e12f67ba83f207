"""The actions of play itself. table/actions.py lists them with the other apps'."""

import re
from contextlib import suppress

from game import IllegalMove, Move, best_spot, parse_card
from game.messages import message
from game.steps import last_step
from solitaire_site.play import speech
from solitaire_site.play.finish_line import finishing_line, shortest_finish
from solitaire_site.play.state import GameState
from solitaire_site.play.update import Notice, TableUpdate


def play(update: TableUpdate, move: Move | str) -> None:
    update.advance(update.game.play(move))
    update.said.append(speech.last_move(update.game))


def tap(update: TableUpdate, target: str) -> None:
    """`target` is a card, or a pile that stands for its top card."""
    position = update.game.position
    piles = {str(number): column.face_up for number, column in enumerate(position.columns, 1)}
    cards = (piles | {"waste": position.waste}).get(target)
    if cards == ():
        raise IllegalMove(message("That pile is empty."))
    card, hint = cards[-1] if cards else parse_card(target), update.state.hint
    play(update, hint if hint and hint.card == card else best_spot(position, card))


def double_tap(update: TableUpdate, card: str) -> None:
    play(update, best_spot(update.game.position, parse_card(card), foundation_first=True))


def second_tap(update: TableUpdate, text: str) -> None:
    """The second half of a double tap. If the card cannot go up, the first half stands."""
    card = parse_card(text)
    if update.game.steps and last_step(update.game.steps).move.card == card:
        with suppress(IllegalMove):
            update.advance(update.game.amend())
            update.said.append(speech.last_move(update.game))


def undo(update: TableUpdate, _: str) -> None:
    before = update.game
    update.advance(before.undo())
    update.said.append(speech.undone(before, update.game))


def redo(update: TableUpdate, _: str) -> None:
    update.advance(update.game.redo())
    update.said.append(speech.redone(update.game))


def finish(update: TableUpdate, _: str) -> None:
    line = shortest_finish(update.game)
    if line is None:
        raise IllegalMove(message("The game cannot finish by itself from here."))
    update.advance(update.game.finish(line))


def pause(update: TableUpdate, _: str) -> None:
    update.advance(update.game.pause())
    update.said.append(message("Paused."))


def resume(update: TableUpdate, _: str) -> None:
    update.advance(update.game.resume())
    update.said.append(message("Resumed."))


def give_up(update: TableUpdate, _: str) -> None:
    update.advance(update.game.give_up())


def restart(update: TableUpdate, new_id: str) -> None:
    """A browser that deals by itself, perhaps offline, has already named the new game."""
    old, state = update.state, update.state.dealt_again()
    if new_id:
        if not re.fullmatch("[0-9a-f]{16}", new_id):
            raise IllegalMove(message("A game is named by 16 hexadecimal digits."))
        state = state._replace(id=new_id, dealt_ms=old.dealt_ms)
    else:
        update.said.append(message("The same cards are dealt again."))
    update.state, update.notice = state, None


def look(update: TableUpdate, _: str) -> None:
    """Show the table as it is: to restore a saved game, or to learn that time is up."""


def read_table(update: TableUpdate, _: str) -> None:
    update.said.append(speech.whole_table(update.game))


def list_moves(update: TableUpdate, _: str) -> None:
    update.tell(Notice(speech.legal_moves(update.game)))


def announce_ending(update: TableUpdate, before: GameState) -> None:
    """Say that the game has just ended, or that it can now finish by itself."""
    if update.game.ending and update.game.ending is not before.game.ending:
        update.said.append(speech.result(update.state))
    elif not before.game.may_finish and finishing_line(update.game):
        update.said.append(message("Finish is available: press F."))
