import pytest

import solver
from game import DECK, Game, Options, parse_move
from solver import Verdict
from solver.coach.alternatives import saving_move
from solver.coach.fairness import Blame, Trial, redealt, seen_cards, try_once_more, unseen_cards
from tests.dailies import DEAL
from tests.solver.coach.cases import PLAIN_MISTAKE, PURE_GUESS
from tests.tables import cards, played, position_at


def judged(picture, move):
    position, move = position_at(picture), parse_move(move)
    assert solver.verdict_of(position) is Verdict.WINNABLE
    assert solver.verdict_of(position.play(move)) is Verdict.UNWINNABLE
    face_down = {*position.stock, *(card for column in position.columns for card in column.hidden)}
    seen = set(DECK) - face_down
    saving, unseen = saving_move(position, move, seen), unseen_cards(position, seen)
    trial = Trial(len(unseen), saving.is_rival)
    while not trial.is_complete:
        trial = try_once_more(trial, position, unseen, move, saving.line)
    return saving.line, trial


def test_blocking_the_only_way_off_the_hidden_cards_is_plainly_a_mistake():
    saving, trial = judged(PLAIN_MISTAKE, "JD-2")
    assert saving == ("JH-2",)
    assert (trial.played_share, trial.saving_share, trial.error) == (0, 1, 0)
    assert trial.blame is Blame.MISTAKE


def test_choosing_between_mirror_images_is_a_pure_guess():
    saving, trial = judged(PURE_GUESS, "JH-3")
    assert saving == ("JD-3",)
    assert trial.redeals == 720
    assert trial.played_share == trial.saving_share < 1
    assert trial.blame is Blame.BAD_LUCK


def test_a_guess_is_compared_with_the_other_guess_and_not_with_a_draw_that_puts_it_off():
    saving, trial = judged(PURE_GUESS.replace("5: QD", "stock: QD"), "JH-3")
    assert saving == ("JD-3",)
    assert not trial.is_exact
    assert abs(trial.played_share - trial.saving_share) <= trial.error
    assert trial.blame is Blame.BAD_LUCK


def test_a_saving_move_may_draw_to_a_card_only_if_the_player_had_seen_it():
    position = position_at("""
        1: [TH TD] JH
        2: KH QS
        3: KD
        4: KS QH
        5: KC QD
        stock: JD QC
        foundations: rest
    """)
    move, seen = parse_move("JH-2"), set(DECK) - set(cards("TH TD JD QC"))
    assert saving_move(position, move, seen | {"JD"}) == (("draw", "JD-2"), True)
    assert "JD-2" not in saving_move(position, move, seen).line


@pytest.mark.parametrize(
    ("counts", "blame"),
    [
        ({"both_win": 500, "only_saving": 300, "only_played": 50}, Blame.MISTAKE),
        ({"both_win": 500, "only_saving": 60, "only_played": 50}, Blame.BAD_LUCK),
        ({"both_win": 300, "only_saving": 0, "only_played": 300}, Blame.BAD_LUCK),
        # The gap is within reach of chance.
        ({"both_win": 400, "only_saving": 180, "only_played": 120}, Blame.CANNOT_TELL),
        # The gap may be only searches that ran out.
        ({"both_win": 500, "only_saving": 150, "played_open": 140}, Blame.CANNOT_TELL),
        ({"both_win": 500, "undecided": 400}, Blame.CANNOT_TELL),
    ],
)
def test_the_judgement_allows_for_chance_and_for_searches_that_ran_out(counts, blame):
    assert Trial(unseen=20, is_rival=True, redeals=1000, **counts).blame is blame


def test_a_move_that_only_waits_has_to_lead_by_more():
    counts = {"unseen": 20, "redeals": 1000, "both_win": 600, "only_saving": 150}
    assert Trial(is_rival=True, **counts).blame is Blame.MISTAKE
    assert Trial(is_rival=False, **counts).blame is Blame.CANNOT_TELL


def test_cards_seen_in_undone_moves_count_and_cards_seen_later_do_not():
    game = played(Game.start(DEAL), "AC-F draw undo undo AH-F draw draw")
    opening = Game.start(DEAL).position
    showing = {column.face_up[0] for column in opening.columns}
    under_the_ace, first_drawn = opening.column(7).hidden[-1], opening.stock[0]
    assert seen_cards(game, 0) == showing | {under_the_ace, first_drawn}


def test_cards_seen_in_an_earlier_pass_keep_their_places():
    game = played(Game.start(DEAL, Options(3)), "draw " * 8 + "redeal")
    unseen = unseen_cards(game.position, seen_cards(game, game.depth))
    assert set(unseen) == {card for column in game.position.columns for card in column.hidden}
    assert redealt(game.position, unseen).stock == game.position.stock


def test_a_redeal_moves_only_the_cards_named():
    position = position_at("1: [2C 3C] 4C\nstock: 5C 6C\nwaste: 7C")
    assert redealt(position, cards("6C 3C")) == position_at(
        "1: [2C 6C] 4C\nstock: 5C 3C\nwaste: 7C"
    )
