import random
from contextlib import suppress

import pytest

import game.play
from game import DECK, Ending, Game, IllegalMove, Options, Status, replay
from game.binary_format import pack_game, unpack_game
from game.history import history
from game.seen import draws_undone, seen_by_depth
from tests.solver.coach.casual import VARIANTS, casual_line
from tests.tables import game_at, played, seeded_deal

BLOCKED = "1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D 9C 4H"


def showing(position):
    raised = (card for card in DECK if card.rank <= position.foundations[card.suit])
    return {*position.waste, *raised, *(card for c in position.columns for card in c.face_up)}


def wandering(seed, options, actions):
    """A game after each of some random moves, undos, redos and second taps."""
    dice, now = random.Random(seed), Game.start(seeded_deal(seed), options)
    for _ in range(actions):
        with suppress(IllegalMove):
            if (command := dice.choice([Game.undo, Game.redo, Game.amend, *[None] * 4])) is None:
                now = now.play(dice.choice(now.legal_moves() or ["draw"]))
            else:
                now = command(now)
        yield now


@pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
def test_the_cards_seen_are_those_that_have_shown_also_in_undone_moves(options):
    only_by_undo = 0
    for seed in range(10):
        shown = showing(Game.start(seeded_deal(seed), options).position)
        for now in wandering(seed, options, 80):
            shown |= showing(now.position)
            assert now.seen == shown
            if now.position.pass_number == 1:
                known = len(shown.intersection(now.position.stock))
                assert known == min(draws_undone(now.log) * options.draw, len(now.position.stock))
            only_by_undo += any(shown.intersection(c.hidden) for c in now.position.columns)
    assert only_by_undo


def test_each_position_of_a_line_has_what_was_seen_when_the_player_last_stood_there():
    for seed in range(10):
        *_, last = wandering(seed, Options(3), 120)
        shown, by_depth = set(), {}
        for moment in history(last.deal, last.options, last.log):
            by_depth[moment.depth] = shown = shown | showing(moment.position)
        expected = [by_depth[depth] for depth in range(last.depth + 1)]
        assert seen_by_depth(last.positions[0], last.log) == expected


def has_a_useful_move(start, seen):
    """Try every sequence of moves."""

    def counts(position):
        hidden = sum(len(column.hidden) for column in position.columns)
        return hidden, len(position.stock + position.waste)

    visited, waiting = set(), [start]
    while waiting:
        position = waiting.pop(0)
        for after in map(position.play, position.legal_moves()):
            if (
                counts(after) != counts(start)
                or sum(after.foundations) > sum(start.foundations)
                or not seen.issuperset(after.waste)
            ):
                return True
            if (key := (frozenset(after.columns), after.waste, after.redeals_left)) not in visited:
                visited.add(key)
                waiting.append(after)
    return False


@pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
def test_stuck_agrees_with_trying_everything(options):
    dice, verdicts = random.Random(1), []
    for seed in range(40):
        now = Game.start(seeded_deal(seed), options)
        for move in casual_line(now.position, dice):
            now = now.play(move)
            if now.position.is_won:
                break
            if now.is_stuck or dice.random() < 0.3:
                verdicts.append(now.is_stuck)
                assert now.is_stuck != has_a_useful_move(now.position, now.seen), now.position
            if now.is_stuck:
                break
    assert min(verdicts.count(True), verdicts.count(False)) > 10


@pytest.mark.parametrize("rules", ["standard", "classic"])
@pytest.mark.parametrize(("draw", "draws"), [(1, "draw draw draw"), (3, "draw")])
def test_a_game_is_stuck_only_once_the_whole_stock_has_shown(rules, draw, draws):
    start = game_at(BLOCKED, draw=draw, rules=rules)
    looked = played(start, draws)
    assert (start.is_stuck, looked.is_stuck, looked.status) == (False, True, Status.PLAYING)
    assert looked.play("redeal").is_stuck
    assert looked.undo().is_stuck
    assert unpack_game(pack_game(looked.undo())).is_stuck


def test_an_undo_that_leaves_a_stock_card_unseen_is_not_stuck():
    assert not played(game_at(BLOCKED), "draw draw undo").is_stuck


def test_a_card_that_would_play_counts_only_if_draws_can_bring_it_to_the_top():
    table = "1: [AC] 8S \n stock: 4D 7H 4H"
    assert not game_at(table, pass_number=2).is_stuck
    assert game_at(table, pass_number=2, draw=3).is_stuck
    passed = "1: [AC] 8S \n waste: 4D 4H 7H 9C \n stock: 2C"
    assert not game_at(passed, pass_number=2, draw=3, rules="classic").is_stuck
    assert game_at(passed, pass_number=3, draw=3, rules="classic").is_stuck


def test_a_won_game_is_not_stuck():
    assert not game_at("1: KS \n foundations: rest").play("KS-F").is_stuck


def test_the_log_is_not_read_while_a_move_is_in_sight(monkeypatch):
    monkeypatch.setattr(game.play, "draws_undone", None)
    assert not played(Game.start(DECK), "draw draw undo").is_stuck


def test_leaving_a_stuck_game_is_told_as_a_dead_end_and_is_final():
    assert game_at(BLOCKED).play("draw").give_up().outcome is Ending.GAVE_UP
    now = Game.start(seeded_deal(0))
    for move in casual_line(now.position, random.Random(0)):
        now = now.play(move)
    left = now.give_up()
    assert (now.outcome, left.outcome, left.can_go_on) == (None, Ending.DEAD_END, False)
    assert replay(left.deal, left.options, left.log).ending is left.ending is Ending.GAVE_UP
