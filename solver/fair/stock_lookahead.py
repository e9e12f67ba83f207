"""Play with unlimited passes, while the stock still holds unseen cards.

To look through the stock first costs nothing but draws, so it is never wrong. Yet a person plays
the plain moves as they come. Each move is therefore compared with looking, on the same samples of
the stock, and is made at once if that loses next to nothing, or less than the moves it saves.
"""

from solver.fair.kernel.moves import LOOK, RAISE, RAISE_DRAWN, card_in, kind_of, needless
from solver.fair.kernel.state import State, is_turning
from solver.fair.searcher import Path, Searcher
from solver.fair.steps import cards_drawn, list_steps
from solver.fair.thrift import ThriftySearcher

# What a move may seem to lose. A move that turns a card seldom stands in the way of the plan that
# seems better, so nearly all of its loss is the network's noise. Any other move's loss is real.
_SLACK = 0.0005
_SLACK_TO_TURN = {1: 0.012, 3: 0.025}  # by draw
# After so many samples for each unit of effort, a move that loses so much more is dropped.
_TRIALS = ((4, 0.02), (12, 0.004), (32, 0.0))


def move_or_look(searcher: Searcher, effort: float) -> Path:
    start = searcher.packed.state
    steps = list_steps(searcher)
    look = next(step for step in steps if kind_of(step.moves[-1]) == LOOK)
    # A card that is not on show now can wait until after the look.
    steps = [step for step in steps if step != look and not cards_drawn(start, *step.moves)]
    for step in steps:
        if _is_safe(searcher, step):
            return step
    gains = dict.fromkeys(steps, 0.0)  # over looking, with the slack, summed over the samples
    done = 0
    for enough, doubt in _TRIALS:
        if not gains:
            break
        samples = range(done, max(done + 2, round(enough * effort)))
        looked = value_after_look(searcher, look.state, samples)
        for step in gains:
            gain = value_after_look(searcher, step.state, samples) - looked + _slack(searcher, step)
            if isinstance(searcher, ThriftySearcher):
                gain += searcher.saving(step, look, looked)
            gains[step] += gain * len(samples)
        done = samples.stop
        gains = {step: gain for step, gain in gains.items() if gain / done > -doubt}
    return max(gains, key=gains.__getitem__, default=look)


def value_after_look(searcher: Searcher, state: State, samples: range) -> float:
    """The chance of `state` if the look comes next, and so ends the pass."""
    return searcher.play_out(state._replace(cursor=0), samples, depth=0)


def _slack(searcher: Searcher, step: Path) -> float:
    is_plain = is_turning(step.state) and len(step.moves) == 1
    return _SLACK_TO_TURN[searcher.packed.draw] if is_plain else _SLACK


def _is_safe(searcher: Searcher, step: Path) -> bool:
    # In draw 3 a card that leaves the waste shifts the next pass.
    kinds = (RAISE, RAISE_DRAWN) if searcher.packed.draw == 1 else (RAISE,)
    move = step.moves[0]
    return kind_of(move) in kinds and bool(
        len(step.moves) == 1 and needless(searcher.packed.state.home) >> card_in(move) & 1
    )
