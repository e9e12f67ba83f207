"""What the table's script is told beyond the cards on show, so that it can play ahead."""

import json
from typing import Any

from game import FOUNDATION, Options, Rules, Scoring, format_deal
from game.goals import QUICK_WIN_MINUTES
from game.options import ALL_OPTIONS
from game.position import WASTE
from game.scoring import CLOCK_CHARGE, CLOCK_CHARGE_SECONDS, COMBO_WINDOW_MS
from game.steps import STEP_SIZE, Step, each_step
from game.variants import VARIANTS, nearest_daily
from solitaire_site.play.state import GameState, Kind

# Undos and redos further back than this are left to the server.
_STEPS_TOLD = 200


def is_open(state: GameState) -> bool:
    """No rank hangs on the game's cards, so its browser may know them all."""
    if state.player is None or state.kind in (Kind.LINK, Kind.PRACTICE):
        return True
    # That one mark may stand in a throwaway answer, while the real game still ranks.
    return not state.guarded and state.unranked not in ("", "went-back")


def knowledge_of(state: GameState) -> dict[str, str]:
    """`data-` attributes for #table. static/js/board/read.js reads them."""
    game, position = state.game, state.game.position
    told = slice(-_STEPS_TOLD * STEP_SIZE, None)
    data = {
        "steps": " ".join(map(_step_text, each_step(game.steps[told]))),
        "undone": " ".join(step.move for step in each_step(game.undone[told])),
    }
    if is_open(state):
        hidden = (card for column in position.columns for card in column.hidden)
        data["unseen"] = "".join((*position.stock, *position.waste, *hidden))
        data["deal"] = format_deal(game.deal)
    return data


def option_attributes(options: Options) -> dict[str, str]:
    """`data-` attributes for #play: the options, and what they allow. An empty limit is none."""
    values = {
        "draw": options.draw,
        "chosen-passes": options.chosen_passes,
        "rules": options.rules,
        "scoring": options.scoring,
        "challenge": options.challenge,
        "passes": options.passes,
        "undos": options.undos,
        "limit-ms": options.time_limit_ms,
        "quick-ms": QUICK_WIN_MINUTES[options.draw] * 60_000,
        "combo-ms": COMBO_WINDOW_MS,
        "clock-charge": _clock_charge(options),
        "registry": json.dumps(option_registry(), separators=(",", ":")),
    }
    return {name: "" if value is None else str(value) for name, value in values.items()}


def option_registry() -> dict[str, Any]:
    """What static/js/lib/options.js needs to spell any options as the server does."""
    default = Options()
    return {
        # In the order of an address.
        "defaults": {
            "draw": str(default.draw),
            "passes": "",
            "rules": default.rules,
            "scoring": default.scoring,
            "challenge": default.challenge,
        },
        "ruleBookPasses": {
            f"{options.draw}:{options.rules}": str(options.passes)
            for options in ALL_OPTIONS
            if options.passes and not options.chosen_passes
        },
        # For each variant, the limit of the nearest one that has a daily.
        "dailyPasses": {
            f"{variant.draw}:{variant.passes or ''}": str(nearest_daily(variant).passes or "")
            for variant in VARIANTS
        },
    }


def _clock_charge(options: Options) -> str:
    """Points for each stretch of milliseconds, so the script can show the charge as it falls."""
    charged = options.rules is Rules.CLASSIC and options.scoring is Scoring.POINTS
    return f"{CLOCK_CHARGE}/{CLOCK_CHARGE_SECONDS * 1000}" if charged else ""


def _step_text(step: Step) -> str:
    """`draw:3`, `redeal:0`, `7H-3:waste`, or `7H-F:5:turned`."""
    source: int | str = step.source
    if card := step.move.card:
        source = {WASTE: "waste", FOUNDATION: f"F{card[1]}"}.get(step.source, step.source)
    return f"{step.move}:{source}{':turned' * step.turned}"
