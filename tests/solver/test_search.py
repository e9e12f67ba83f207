import itertools
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from game import DECK, REDEAL, IllegalMove, Position, count_moves, parse_deal
from solver import Answer, Verdict, decide, limits, shortest, verdict_of
from solver.proof_search import SLICE
from tests.solver.variants import OF_DAILIES
from tests.tables import position_at, seeded_deal

HARD_SEED = 439  # in draw 3 its verdict takes over half a million positions
HARD = Position.opening(seeded_deal(HARD_SEED), draw=3)


def wins(position, line):
    try:
        return position.play_line(line).is_won
    except IllegalMove:
        return False


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_the_three_searches_agree_and_their_lines_win(draw, passes):
    verdicts = set()
    for seed in range(25):
        position = Position.opening(seeded_deal(seed), draw, passes)
        quick = decide(position, budget=20_000)
        short = shortest(position, effort=16, budget=20_000)
        assert quick.verdict is short.verdict is verdict_of(position, budget=20_000)
        is_winnable = quick.verdict is Verdict.WINNABLE
        assert wins(position, quick.line) == wins(position, short.line) == is_winnable
        assert bool(quick.line) == is_winnable
        verdicts.add(quick.verdict)
    assert verdicts >= {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_a_won_position_is_winnable_in_no_moves():
    won = position_at("foundations: rest")
    assert decide(won) == shortest(won) == Answer(Verdict.WINNABLE, (), 0)


def test_the_finish_takes_the_waste_and_the_stock_in_the_shortest_way():
    position = position_at("1: KH \n waste: QC KC \n stock: JC \n foundations: rest")
    assert count_moves(shortest(position, effort=4).line) == 6


@pytest.mark.parametrize("passes", [2, 64, 1000, None])
def test_any_pass_limit_is_understood(passes):
    picture = "waste: JH KC KS QH \n stock: KH QD KD \n foundations: rest"
    assert REDEAL in decide(position_at(picture, passes=passes)).line


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_no_move_of_a_short_line_can_be_left_out(draw, passes):
    position = Position.opening(seeded_deal(2), draw, passes)
    line = shortest(position, effort=1).line
    assert wins(position, line)
    for at in range(len(line)):
        later = [n for n in range(at + 1, len(line)) if line[n].card == line[at].card]
        for other in (at, *later[:1]):
            assert not wins(position, [m for n, m in enumerate(line) if n not in (at, other)][at:])
        position = position.play(line[at])


def test_more_effort_gives_shorter_lines():
    positions = [Position.opening(seeded_deal(seed)) for seed in range(8)]
    totals = [
        sum(count_moves(shortest(position, effort=effort).line) for position in positions)
        for effort in (1, 30, 500)
    ]
    assert totals[0] > totals[1] > totals[2]


def test_a_budget_gives_the_same_answer_on_every_machine():
    answers = [
        shortest(Position.opening(seeded_deal(2), *table), effort=100) for table in OF_DAILIES
    ]
    assert [(count_moves(answer.line), answer.nodes) for answer in answers] == [
        (100, 6840),
        (87, 8154),
        (87, 9452),
    ]


@pytest.mark.parametrize("budget", [0, 1, 999, 5000])
def test_a_search_that_runs_out_of_positions_says_unknown(budget):
    assert decide(HARD, budget=budget) == Answer(Verdict.UNKNOWN, (), budget)


@pytest.mark.parametrize("megabytes", [1, 4])
def test_a_search_that_runs_out_of_memory_says_unknown_and_gives_it_back(megabytes):
    tracemalloc.start()
    verdict = verdict_of(HARD, memory_mb=megabytes)
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert verdict is Verdict.UNKNOWN
    assert held < 2**15
    assert megabytes / 2 < peak / 2**20 <= megabytes


def test_a_beam_is_narrowed_to_fit_the_memory():
    tracemalloc.start()
    answer = shortest(Position.opening(seeded_deal(2)), effort=10**9, memory_mb=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert answer.line
    assert peak <= 2**20


def test_an_easy_deal_takes_little_memory():
    tracemalloc.start()
    verdict_of(Position.opening(DECK))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2**18


@pytest.fixture
def a_second_passes_at_each_look(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", itertools.count().__next__)


@pytest.mark.usefixtures("a_second_passes_at_each_look")
def test_the_deadline_ends_the_search_with_unknown():
    answer = decide(HARD, seconds=10)
    assert answer.verdict is Verdict.UNKNOWN
    assert 0 < answer.nodes <= 10 * SLICE


@pytest.mark.usefixtures("a_second_passes_at_each_look")
def test_the_deadline_ends_the_shortening_with_the_line_in_hand():
    position = Position.opening(seeded_deal(2))
    answer = shortest(position, effort=100_000, seconds=10)
    assert wins(position, answer.line)
    assert answer.nodes <= 10 * SLICE


def test_threads_get_the_answers_that_one_would():
    positions = [Position.opening(seeded_deal(seed), 3, 3) for seed in range(12)]

    def solve(position):
        return shortest(position, effort=50, budget=20_000)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, positions)) == list(map(solve, positions))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stock": ()}, "each of the 52 cards once"),
        ({"stock": DECK[:24]}, "each of the 52 cards once"),
        ({"foundations": (1, 0, 0, 0)}, "each of the 52 cards once"),
        ({"draw": 2}, "1 or 3 cards, not 2"),
        ({"passes": 3, "pass_number": 4}, "no pass 4 in 3 passes"),
    ],
)
def test_what_is_no_position_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        decide(Position.opening(DECK)._replace(**change))


@pytest.mark.parametrize("column", ["KH QH", "QS KH", "[KH QS]"])
def test_a_column_that_the_rules_do_not_allow_is_refused(column):
    others = " ".join(card for card in ("KH", "QH", "QS", "KS") if card not in column)
    with pytest.raises(ValueError, match="alternating colours"):
        decide(position_at(f"1: {column} \n stock: {others} \n foundations: rest"))


@pytest.mark.parametrize("limit", [{"effort": 0}, {"memory_mb": 0}])
def test_a_limit_of_nothing_is_refused(limit):
    with pytest.raises(ValueError, match="at least 1"):
        shortest(Position.opening(DECK), **limit)


@pytest.mark.parametrize(
    ("deal", "draw", "best_known"),
    [
        (
            "JCJS6HQC2HJH3DQHASTSKD8C8H7H3SQD9S4CKCAD5HKH2S9H6S5CAH5SJD6D7D7SQS2C4S9C3C9DTD4HTHKS3H8S8D4D7C6CTC5D2DAC",
            3,
            115,
        ),
        (
            "4H4D2HTC3H4SAS2SJCQD7S5C2CJH6D6S7CAD5DKSTD9CQC6CKC8D8HQH2D8SJD5H9H6H9S7D3CJSKD9DTH7H8C5STSAH3S4CQSACKH3D",
            1,
            144,
        ),
        (
            "7HQC9HAHJDQS2STH7S7C5CTSJC8S3D4H7D8DQH3C9STDQD2HKCKHADTC6C4D6H8HKS9DJS5SAS2DKD5H5D6D4S4C3HAC9C8CJH2C3S6S",
            1,
            118,
        ),
    ],
)
def test_a_deal_on_which_plain_beams_die_out_gets_a_short_line(deal, draw, best_known):
    assert count_moves(shortest(Position.opening(parse_deal(deal), draw)).line) <= 1.03 * best_known
