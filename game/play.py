"""A game under way: a position with its score, clock, undo history and log."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.cards import Card
from game.dead_end import is_blocked, is_dead_end
from game.deals import Deal
from game.errors import IllegalMove
from game.log import Command, pack_entry
from game.messages import message, plural
from game.moves import FOUNDATION, REDEAL, Line, Move, move_of, parse_move
from game.options import Options, Rules, Scoring
from game.position import Column, Position
from game.scoring import Combo, Tally, total_score, vegas_dollars
from game.seen import draws_undone, seen_by_depth, seen_in
from game.steps import STEP_SIZE, Step, each_step, last_step

# A double tap takes 300 ms. The rest is slack for clocks that the server has had to correct.
AMEND_WINDOW_MS = 2000


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Ending(StrEnum):
    WON = "won"
    DEAD_END = "dead-end"
    TIME_UP = "time-up"
    GAVE_UP = "gave-up"


_WHY_OVER = {
    Ending.WON: message("The game is won."),
    Ending.DEAD_END: message("The game is lost: no move can make progress."),
    Ending.TIME_UP: message("Time is up."),
    Ending.GAVE_UP: message("This game was given up."),
}


class Game(NamedTuple):
    """Immutable: an action returns a new game, or raises a GameError that says why not.

    Actions happen at `elapsed_ms`, so move the clock first: `game.at(1500).play("7H-3")`.
    """

    deal: Deal
    options: Options
    position: Position
    tally: Tally = Tally()
    steps: bytes = b""  # the present line
    undone: bytes = b""  # steps to redo, the next one last
    log: bytes = b""
    elapsed_ms: int = 0
    logged_ms: int = 0  # the time of the log's last entry
    moves: int = 0  # the length of the present line
    moves_made: int = 0  # undone ones too
    actions: int = 0
    undos_used: int = 0
    paused: bool = False
    ending: Ending | None = None
    # Set while the last action is a move that `amend` may replace.
    combo_before_move: Combo | None = None

    @classmethod
    def start(cls, deal: Deal, options: Options | None = None) -> Game:
        options = options or Options()
        return cls(deal, options, Position.opening(deal, options.draw, options.passes))

    @property
    def status(self) -> Status:
        if self.ending is None:
            return Status.PLAYING
        return Status.WON if self.ending is Ending.WON else Status.LOST

    @property
    def has_begun(self) -> bool:
        return self.moves_made > 0

    @property
    def seconds(self) -> int:
        return self.elapsed_ms // 1000

    @property
    def score(self) -> int:
        """Points, or dollars in Vegas."""
        if self.options.scoring is Scoring.VEGAS:
            return vegas_dollars(sum(self.position.foundations))
        won = self.ending is Ending.WON
        return total_score(
            self.options, self.tally.points, self.seconds, won=won, undos_used=self.undos_used
        )

    @property
    def combo(self) -> int:
        """The multiplier that the last scoring move got, or 0 if no combo runs."""
        return self.tally.combo.level_at(self.elapsed_ms)

    @property
    def line(self) -> Line:
        return tuple(step.move for step in each_step(self.steps))

    @property
    def depth(self) -> int:
        """How many undos lead back to the opening table."""
        return len(self.steps) // STEP_SIZE

    @property
    def positions(self) -> list[Position]:
        """Every position of the present line, from the opening table on."""
        positions = [self.position]
        for step in reversed(list(each_step(self.steps))):
            positions.append(step.revert(positions[-1]))
        return positions[::-1]

    @property
    def seen(self) -> frozenset[Card]:
        """Every card that has shown its face, also in moves that were undone."""
        if not self.undos_used:
            return seen_in(self.position)
        return seen_by_depth(self.positions[0], self.log)[-1]

    @property
    def is_stuck(self) -> bool:
        """No sequence of moves can turn a card, show an unseen stock card, play from the waste or
        put more cards on the foundations than are there. It ends nothing, and gives nothing away.
        """
        position = self.position
        if position.pass_number > 1 or not position.stock:
            return is_blocked(position)
        # In the first pass only an undo can have shown the whole stock. The log is read last.
        if not self.undos_used or not is_blocked(position):
            return False
        return draws_undone(self.log) * position.draw >= len(position.stock)

    @property
    def outcome(self) -> Ending | None:
        """The ending as a player is told it: to leave a stuck game is a dead end, not giving up.

        `ending` stays GAVE_UP, since such a game is over for good and its log must replay the same.
        """
        return Ending.DEAD_END if self.ending is Ending.GAVE_UP and self.is_stuck else self.ending

    @property
    def undos_left(self) -> int | None:
        return None if self.options.undos is None else self.options.undos - self.undos_used

    @property
    def can_undo(self) -> bool:
        return bool(self.steps) and self.undos_left != 0 and self.ending in (None, Ending.DEAD_END)

    @property
    def can_go_on(self) -> bool:
        """Not over for good: it is being played, or stands at a dead end that an undo can leave."""
        return self.ending is None or self.can_undo

    @property
    def may_finish(self) -> bool:
        """The rule book allows a finish here, given a line that wins."""
        position = self.position
        if self.ending or position.hides_cards:
            return False
        return self.options.rules is Rules.STANDARD or not (position.stock or position.waste)

    def column(self, number: int) -> Column:
        return self.position.column(number)

    def was_taken_back(self, card: Card) -> bool:
        return any(card == taken for taken, _ in self.tally.refunds)

    def legal_moves(self) -> list[Move]:
        return [] if self.ending or self.paused else self.position.legal_moves()

    def at(self, elapsed_ms: int) -> Game:
        """Move the clock on. It never runs back, before the first move, paused or after the end."""
        if elapsed_ms <= self.elapsed_ms or not self.has_begun or self.paused or self.ending:
            return self
        limit = self.options.time_limit_ms
        if limit is not None and elapsed_ms >= limit:
            return self._replace(elapsed_ms=limit, ending=Ending.TIME_UP)._logged(Command.WAIT)
        return self._replace(elapsed_ms=elapsed_ms)

    def play(self, move: Move | str) -> Game:
        move = move if isinstance(move, Move) else parse_move(move)
        self._check_in_play()
        return self._stepped(move)._acted(move, combo_before_move=self.tally.combo)

    def undo(self) -> Game:
        if self.options.undos == 0:
            raise IllegalMove(message("Undo is off in the No undo challenge."))
        if self.ending is not Ending.DEAD_END:
            self._check_in_play()
        if not self.steps:
            raise IllegalMove(message("There is nothing to undo."))
        if self.undos_left == 0:
            raise IllegalMove(
                plural(
                    "The %(count)s undo is used.", "All %(count)s undos are used.", self.undos_used
                )
            )
        undone = self.undone + self.steps[-STEP_SIZE:]
        game = self._stepped_back()._replace(undone=undone, undos_used=self.undos_used + 1)
        return game._acted(Command.UNDO)

    def redo(self) -> Game:
        if self.options.undos == 0:
            raise IllegalMove(message("Redo is off in the No undo challenge."))
        self._check_in_play()
        if not self.undone:
            raise IllegalMove(message("There is nothing to redo."))
        step = last_step(self.undone)
        game = self._advanced(step, self.position.play(step.move), self.tally.apply(step))
        return game._replace(undone=self.undone[:-STEP_SIZE])._acted(Command.REDO)

    def amend(self) -> Game:
        """Send the card just moved to its foundation instead: one move, and no undo."""
        if self.ending is not Ending.DEAD_END:
            self._check_in_play()
        combo = self.combo_before_move
        if combo is None or self.elapsed_ms - self.logged_ms > AMEND_WINDOW_MS:
            raise IllegalMove(message("It is too late to change that move."))
        move = last_step(self.steps).move
        if move.card is None or move.target == FOUNDATION:
            raise IllegalMove(message("Only a move to a column can be changed."))
        before = self._stepped_back()
        before = before._replace(tally=before.tally._replace(combo=combo))
        game = before._stepped(move_of(move.card, FOUNDATION))
        return game._replace(moves_made=self.moves_made)._acted(Command.AMEND)

    def finish(self, line: Iterable[Move]) -> Game:
        """Play a winning `line` as one action, in one instant, with free redeals."""
        self._check_in_play()
        if not self.may_finish:
            raise IllegalMove(message("The game cannot finish by itself yet."))
        game = self._acted(Command.FINISH)
        for move in line:
            game._check_in_play()
            game = game._stepped(move, in_finish=True)._logged(move)
        if game.ending is not Ending.WON:
            raise IllegalMove(message("That line does not finish the game."))
        return game

    def pause(self) -> Game:
        self._check_in_play()
        if self.options.time_limit_ms is not None:
            raise IllegalMove(message("A Speed run cannot be paused."))
        return self._replace(paused=True)._acted(Command.PAUSE)

    def resume(self) -> Game:
        if not self.paused:
            raise IllegalMove(message("The game is not paused."))
        return self._replace(paused=False)._acted(Command.RESUME)

    def give_up(self) -> Game:
        if self.ending:
            raise IllegalMove(_WHY_OVER[self.ending])
        return self._replace(paused=False, ending=Ending.GAVE_UP)._acted(Command.GIVE_UP)

    def _check_in_play(self) -> None:
        if self.ending:
            raise IllegalMove(_WHY_OVER[self.ending])
        if self.paused:
            raise IllegalMove(message("The game is paused."))

    def _stepped(self, move: Move, *, in_finish: bool = False) -> Game:
        position = self.position.play(move)
        step = Step.of(move, self.position)._replace(in_finish=in_finish)
        tally, step = self.tally.score(step, self.options, self.elapsed_ms)
        return self._advanced(step, position, tally)

    def _advanced(self, step: Step, position: Position, tally: Tally) -> Game:
        ending = None
        if position.is_won:
            ending = Ending.WON
        elif position.passes is not None and is_dead_end(position):
            ending = Ending.DEAD_END
        counted = step.move != REDEAL
        return self._replace(
            position=position,
            tally=tally,
            steps=self.steps + step.pack(),
            undone=b"",
            moves=self.moves + counted,
            moves_made=self.moves_made + counted,
            ending=ending,
        )

    def _stepped_back(self) -> Game:
        step = last_step(self.steps)
        return self._replace(
            position=step.revert(self.position),
            tally=self.tally.revert(step),
            steps=self.steps[:-STEP_SIZE],
            moves=self.moves - (step.move != REDEAL),
            ending=None,
        )

    def _acted(self, action: Move | Command, combo_before_move: Combo | None = None) -> Game:
        game = self._replace(actions=self.actions + 1, combo_before_move=combo_before_move)
        return game._logged(action)

    def _logged(self, action: Move | Command) -> Game:
        entry = pack_entry(action, self.elapsed_ms - self.logged_ms)
        return self._replace(log=self.log + entry, logged_ms=self.elapsed_ms)
