import hashlib

import pytest

from game import DECK, Position, format_line
from solver.fair import Aim, Knowledge, autoplay, choices
from solver.fair.kernel import most_cards, sampling, search, thrift
from tests.solver.fair.positions import QUICK, TABLES
from tests.tables import seeded_deal

# Of the lines and chances of three games. They change with the weights and with the search.
DIGESTS = {
    (1, None, Aim.WIN): "8f902b3ad094",
    (3, None, Aim.WIN): "692430abd4fb",
    (3, 3, Aim.WIN): "938a01ca4955",
    (1, 1, Aim.CARDS): "62566c0e00c9",
    (3, 3, Aim.CARDS): "2465087c61e8",
}


def views(deal, table, line):
    """What the player knew before each move, and at the end."""
    position, seen = Position.opening(deal, *table), set()
    yield Knowledge.of(position, seen)
    for move in line:
        position = position.play(move)
        seen.update(position.waste)
        yield Knowledge.of(position, seen)


@pytest.mark.parametrize("table", TABLES)
def test_a_game_replays_to_its_result_and_leaves_no_choice(table):
    for seed in range(3):
        deal = seeded_deal(seed)
        played = autoplay(deal, *table)
        assert Position.opening(deal, *table).play_line(played.line).is_won == played.won
        assert len(played.chances) == len(played.line)
        assert all(0 <= chance <= 1 for chance in played.chances)
        *_, last = views(deal, table, played.line)
        assert not choices(last, effort=QUICK)


@pytest.mark.parametrize(("draw", "passes", "aim"), DIGESTS)
def test_deals_that_look_alike_get_the_same_line_until_they_differ(draw, passes, aim):
    deal, table = seeded_deal(5), (draw, passes)
    other = list(deal)
    other[5], other[6] = other[6], other[5]  # the deepest cards of the two longest columns
    first, second = autoplay(deal, *table, aim=aim), autoplay(tuple(other), *table, aim=aim)
    pairs = zip(views(deal, table, first.line), views(other, table, second.line), strict=False)
    alike = sum(one == two for one, two in pairs)
    assert alike > 10
    assert first.line[:alike] == second.line[:alike]
    assert first.chances[:alike] == second.chances[:alike]


@pytest.mark.parametrize(("draw", "passes", "aim"), DIGESTS)
def test_every_machine_plays_the_same_games(draw, passes, aim):
    games = [autoplay(seeded_deal(seed), draw, passes, aim=aim) for seed in (10, 11, 12)]
    text = repr([(format_line(game.line), game.chances) for game in games])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == DIGESTS[draw, passes, aim]


def test_a_deal_with_a_missing_card_is_refused():
    with pytest.raises(ValueError, match="52 cards"):
        autoplay(DECK[:-1])


def test_warm_up_leaves_nothing_to_compile():
    plain = search.explore, search.successors, sampling.play_out
    thrifty = thrift.explore, thrift.moves_after_turn, thrift.mean_moves_left
    for function in (*plain, *thrifty, most_cards.most_cards):
        assert len(function.signatures) == 1
        assert function.targetoptions["nogil"]
