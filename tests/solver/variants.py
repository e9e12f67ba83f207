"""The registry's variants as the solver takes them: a draw and a limit on passes."""

from game.variants import DAILY_VARIANTS, VARIANTS

EVERY_VARIANT = [(variant.draw, variant.passes) for variant in VARIANTS]
OF_DAILIES = [(variant.draw, variant.passes) for variant in DAILY_VARIANTS]
