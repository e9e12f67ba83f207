"""What holds after any sequence of actions, under any options."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game import DECK, FOUNDATION, Game, IllegalMove, Options, Position, count_moves, replay
from game.binary_format import pack_game, unpack_game
from game.moves import MOVES
from game.options import ALL_OPTIONS
from game.score_sheet import score_sheet
from tests.tables import seeded_deal


def table_of(game):
    """A card's first trip home is no loop: a combo may pay more than taking it back costs."""
    return game.position._replace(pass_number=0), set(dict(game.tally.refunds))


class AnyGame(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999), options=st.sampled_from(ALL_OPTIONS))
    def deal(self, seed, options):
        self.game = Game.start(seeded_deal(seed), options)
        self.line = []

    @rule(chance=st.randoms(use_true_random=True), count=st.integers(1, 25))
    def play(self, chance, count):
        for _ in range(count):
            if moves := self.game.legal_moves():
                rising = [move for move in moves if move.card and move.target == FOUNDATION]
                self.line.append(self.game)
                self.game = self.game.play(chance.choice(moves + rising * 3))
                self.no_loop_has_raised_the_score()

    def no_loop_has_raised_the_score(self):
        loops = [earlier for earlier in self.line if table_of(earlier) == table_of(self.game)]
        assert all(self.game.tally.points <= earlier.tally.points for earlier in loops)

    @rule(ms=st.sampled_from([1, 900, 5001, 100_000, 9_000_000]))
    def wait(self, ms):
        self.game = self.game.at(self.game.elapsed_ms + ms)

    @precondition(lambda self: self.game.can_undo and not self.game.paused)
    @rule(redo=st.booleans())
    def undo_is_exact(self, redo):
        later, earlier = self.game, self.line[-1]
        self.game = later.undo()
        assert lasting(self.game) == lasting(earlier)
        if redo:
            self.game = self.game.redo()
            assert lasting(self.game) == lasting(later)
        else:
            self.line.pop()

    @rule(action=st.sampled_from([Game.amend, Game.pause, Game.resume, Game.resume]))
    def try_a_command(self, action):
        with suppress(IllegalMove):
            self.game = action(self.game)

    @rule()
    def legal_moves_are_exactly_those_accepted(self):
        accepted = []
        for move in MOVES:
            with suppress(IllegalMove):
                self.game.play(move)
                accepted.append(move)
        assert sorted(accepted) == sorted(self.game.legal_moves())

    @rule()
    def the_log_replays_to_the_same_game(self):
        game = self.game
        assert replay(game.deal, game.options, game.log).at(game.elapsed_ms) == game
        opening = Position.opening(game.deal, game.options.draw, game.options.passes)
        assert opening.play_line(game.line) == game.position

    @invariant()
    def there_are_52_different_cards(self):
        position = self.game.position
        raised = [card for card in DECK if card.rank <= position.foundations[card.suit]]
        in_columns = [card for column in position.columns for part in column for card in part]
        assert sorted([*raised, *in_columns, *position.stock, *position.waste]) == sorted(DECK)

    @invariant()
    def the_figures_add_up(self):
        assert self.game.tally.points >= 0
        assert self.game.moves == count_moves(self.game.line)
        assert sum(amount for _, amount in score_sheet(self.game)) == self.game.score

    @invariant()
    def packing_loses_nothing(self):
        assert unpack_game(pack_game(self.game)) == self.game


def lasting(game):
    return game.position, game.tally.points, game.tally.refunds, game.moves, game.line


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(max_examples=60, stateful_step_count=25)


def test_a_gap_of_days_fits_in_the_log():
    game = Game.start(DECK, Options()).play("draw").at(3 * 86_400_000).play("draw")
    assert replay(DECK, game.options, game.log) == game
