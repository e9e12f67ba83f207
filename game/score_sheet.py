"""A score taken apart."""

from collections import Counter

from game import scoring
from game.messages import Message, in_context, message
from game.moves import FOUNDATION
from game.options import Scoring
from game.play import Game, Status
from game.position import WASTE
from game.steps import Step, each_step

# Translators: this and the rest are the lines of a win's score.
_RAISED = message("Cards to the foundations")
_TURNED = message("Cards turned")
_FROM_WASTE = message("Waste to column")
_COMBOS = message("Combos")
_TAKEN_BACK = message("Cards taken back")
_REDEALS = message("Redeals")
_CLOCK = in_context("points that time cost", "Clock")


def score_sheet(game: Game) -> list[tuple[Message, int]]:
    """Named amounts, none of them zero, that add up to `game.score`."""
    options = game.options
    if options.scoring is Scoring.VEGAS:
        # Translators: what a deal costs in Vegas.
        items = {message("Stake"): scoring.VEGAS_STAKE, _RAISED: game.score - scoring.VEGAS_STAKE}
    else:
        items = Counter(
            dict.fromkeys((_RAISED, _TURNED, _FROM_WASTE, _COMBOS, _TAKEN_BACK, _REDEALS), 0)
        )
        for step in each_step(game.steps):
            items.update(_parts(step))
        items[_CLOCK] = scoring.clock_charge(options, game.seconds, game.tally.points)
        if game.status is Status.WON:
            items[message("Time bonus")] = scoring.time_bonus(options, game.seconds)
            items[message("No-undo bonus")] = scoring.no_undo_bonus(options, game.undos_used)
    return [(label, amount) for label, amount in items.items() if amount]


def score_without_combos(game: Game, seconds: int) -> int:
    """The points of the same line with no combo and another clock, in a Vegas game too."""
    tally = scoring.Tally()
    for step in each_step(game.steps):
        tally, _ = tally._replace(combo=scoring.Combo()).score(step, game.options, 0)
    won = game.status is Status.WON
    return scoring.total_score(
        game.options, tally.points, seconds, won=won, undos_used=game.undos_used
    )


def _parts(step: Step) -> dict[Message, int]:
    if step.move.card is None:
        return {_REDEALS: step.earned}
    if step.takes_back or step.returning:
        return {_TAKEN_BACK: step.earned}
    parts = {_TURNED: scoring.CARD_TURNED if step.turned else 0}
    if step.move.target == FOUNDATION:
        parts[_RAISED] = scoring.TO_FOUNDATION
    elif step.source == WASTE:
        parts[_FROM_WASTE] = scoring.WASTE_TO_COLUMN
    return parts | {_COMBOS: step.earned - sum(parts.values())}
