"""A game as the review and the quick pass read it."""

from itertools import takewhile

from game import DECK, Game, Line
from game.seen import seen_by_depth
from solver.coach.plays import first_play
from solver.fair import Aim


class Story:
    """A game's line, with each position and what had been seen there. All go by depth."""

    def __init__(self, game: Game, aim: Aim = Aim.WIN, hinted: int = 0) -> None:
        self.game, self.aim, self.hinted = game, aim, hinted
        self.line, self.positions = game.line, game.positions
        self.seen = seen_by_depth(self.positions[0], game.log)
        self.end = len(self.line)
        self.is_won = game.position.is_won
        known = (depth for depth, seen in enumerate(self.seen) if len(seen) == len(DECK))
        self.all_known_from = next(known, self.end + 1)

    def was_hinted(self, depth: int) -> bool:
        return bool(self.hinted >> depth & 1)

    def play_at(self, depth: int) -> Line:
        """It ends early where the player's own moves give way to hints, or hints to them."""
        play = first_play(self.positions[depth], self.seen[depth], self.line[depth:])
        alike = (self.was_hinted(depth + n) == self.was_hinted(depth) for n in range(len(play)))
        return play[: sum(takewhile(bool, alike))]
