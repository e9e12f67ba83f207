import pytest

from game import IllegalMove, Status
from tests.tables import cards, face_up, game_at, played


def test_uncovering_a_card_turns_it_and_scores_five():
    after = game_at("1: [9C] 7H \n 2: 8S").play("7H-2")
    assert after.column(1) == face_up("9C")
    assert after.score == 5


def test_part_of_a_run_moves_with_all_that_lies_on_it():
    after = game_at("1: 9D 8S 7H 6C \n 2: 8C").play("7H-2")
    assert (after.column(1), after.column(2)) == (face_up("9D 8S"), face_up("8C 7H 6C"))
    assert after.moves == 1


def test_a_foundation_card_comes_back_to_a_column():
    after = game_at("1: 6S \n foundations: 5H").play("5H-1")
    assert after.column(1) == face_up("6S 5H")
    assert after.position.foundations == (0, 0, 4, 0)


TABLE = """
    1: [2C] 8S 7H
    2: 8D
    3: 6H
    stock: 4D
    waste: QC QD
    foundations: 6D
"""


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("7H-2", "cannot lie on the 8 of diamonds"),
        ("6H-2", "cannot lie on the 8 of diamonds"),
        ("7H-1", "already in column 1"),
        ("QD-4", "only a King"),
        ("8S-F", "covered by the 7 of hearts"),
        ("8D-F", "needs the 7 of diamonds"),
        ("6D-F", "already on its foundation"),
        ("redeal", "stock still has cards"),
    ],
)
def test_an_illegal_move_says_why(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        game_at(TABLE).play(move)


@pytest.mark.parametrize("card", cards("2C 4D QC 5D"))
def test_a_refusal_does_not_tell_where_a_buried_card_lies(card):
    with pytest.raises(IllegalMove) as refusal:
        game_at(TABLE).play(f"{card}-2")
    assert str(refusal.value) == f"The {card.name} is not free to move."


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("left", range(5))
def test_a_low_stock_is_drawn_redealt_and_undone_with_no_card_lost(draw, left):
    stock = cards("2C 5D 9H JS")[:left]
    games = [game_at(f"1: KS \n stock: {' '.join(stock)}", draw=draw)]
    while games[-1].position.stock:
        games.append(games[-1].play("draw"))
    assert len(games) - 1 == -(-left // draw)
    assert games[-1].position.waste == stock
    if not left:
        with pytest.raises(IllegalMove, match="both empty"):
            games[-1].play("redeal")
        return
    game = games[-1].play("redeal")
    assert (game.position.stock, game.position.pass_number) == (stock, 2)
    assert game.moves == games[-1].moves
    for earlier in reversed(games):
        game = game.undo()
        assert game.position == earlier.position


def test_classic_draw_three_has_three_passes_and_three_undos():
    game = game_at("1: [3C] AS \n stock: 9H", draw=3, rules="classic")
    game = played(game, "draw redeal draw redeal draw")
    with pytest.raises(IllegalMove, match="No pass"):
        game.play("redeal")
    game = played(game, "undo undo undo")
    assert (game.undos_left, game.position.pass_number) == (0, 2)
    with pytest.raises(IllegalMove, match="All 3 undos"):
        game.undo()


def test_redo_lasts_until_another_move_is_made():
    game = played(game_at("1: AS \n 2: AH \n 3: 9C"), "AS-F undo")
    assert game.redo().line == ("AS-F",)
    with pytest.raises(IllegalMove, match="nothing to redo"):
        game.play("AH-F").redo()


def test_undone_moves_leave_the_counter_but_are_counted_as_made():
    game = played(game_at("stock: 2C 3C 4C"), "draw draw undo redo undo")
    assert (game.moves, game.moves_made, game.actions) == (1, 3, 5)


def test_the_no_undo_challenge_has_neither_undo_nor_redo():
    game = game_at("stock: 2C", challenge="no-undo").play("draw")
    for action in (game.undo, game.redo):
        with pytest.raises(IllegalMove, match="No undo challenge"):
            action()


@pytest.mark.parametrize(("draw", "seconds"), [(1, 300), (3, 420)])
def test_a_speed_run_is_lost_when_its_time_is_up_and_cannot_pause(draw, seconds):
    game = game_at("1: AS \n stock: 2C", draw=draw, challenge="speed").play("draw")
    assert game.at(seconds * 1000 - 1).status is Status.PLAYING
    late = game.at(seconds * 1000 + 999_000)
    assert (late.status, late.seconds) == (Status.LOST, seconds)
    for action, cause in ((late.undo, "Time is up"), (game.pause, "cannot be paused")):
        with pytest.raises(IllegalMove, match=cause):
            action()


def test_the_clock_starts_with_the_first_move_and_never_runs_back():
    game = game_at("stock: 2C").at(9000)
    assert game.elapsed_ms == 0
    assert game.play("draw").at(5000).at(4000).elapsed_ms == 5000


def test_a_paused_table_takes_no_move_and_no_time():
    paused = game_at("stock: 2C 3C").play("draw").at(1000).pause().at(60_000)
    for action in (lambda: paused.play("draw"), paused.undo):
        with pytest.raises(IllegalMove, match="paused"):
            action()
    assert paused.resume().play("draw").elapsed_ms == 1000


def test_a_won_or_given_up_game_is_final():
    game = game_at("1: KS \n 2: KH \n foundations: rest").play("KH-F")
    for over, cause in ((game.play("KS-F"), "won"), (game.give_up(), "given up")):
        assert over.legal_moves() == []
        with pytest.raises(IllegalMove, match=cause):
            over.undo()
