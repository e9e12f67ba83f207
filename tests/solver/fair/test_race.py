"""Which plans get more samples, with play-outs whose outcomes are given."""

from collections import Counter
from types import SimpleNamespace

from solver.fair.evaluation import _race
from solver.fair.searcher import Path

UNSEEN = 14


def race(effort, **outcomes):
    """The winner and the samples of each plan. An outcome is a function of the sample's number."""
    taken = Counter()

    def play_outs(name, samples, _depth):
        taken[name] += len(samples)
        return [outcomes[name](sample) for sample in samples]

    packed = SimpleNamespace(unseen=2**UNSEEN - 1, draw=1, state=SimpleNamespace(redeals=0))
    searcher = SimpleNamespace(packed=packed, play_outs=play_outs)
    paths = [Path((), name) for name in outcomes]
    return _race(searcher, paths, lambda plan: plan.chance, effort).path.state, taken


def test_plans_that_fare_alike_on_every_deal_need_one_round():
    winner, taken = race(12, worse=lambda n: n % 2 * 0.9, better=lambda n: n % 2 * 0.9 + 0.001)
    assert (winner, taken) == ("better", {"worse": 2 * UNSEEN, "better": 2 * UNSEEN})


def test_only_a_close_rival_gets_more_samples_and_may_overtake():
    winner, taken = race(
        12,
        steady=lambda n: 0.5,
        late=lambda n: n % 2 * 0.5 + (0.24 if n < 2 * UNSEEN else 0.3),
        hopeless=lambda n: n % 2 * 0.2,
    )
    assert winner == "late"
    assert taken["hopeless"] == 2 * UNSEEN < taken["late"] == taken["steady"]


def test_a_dead_heat_ends_sooner_with_less_effort():
    taken = [race(effort, even=lambda n: 0.5, wild=lambda n: n % 2)[1] for effort in (1, 12)]
    assert taken[0]["wild"] <= 4 * UNSEEN < taken[1]["wild"]
