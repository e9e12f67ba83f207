"""Verdicts, short lines and par for Klondike. The names below and `jit.compiled` are public.

Every function is thread-safe and releases the GIL while it searches. See docs/solver.md.
"""

from solver.answers import Answer, MinimalAnswer, ParLines, Verdict
from solver.compilation import is_compiled, warm_up
from solver.exact.minimal_line import minimal
from solver.par import qualify
from solver.search import decide, shortest, verdict_of

__all__ = [
    "Answer",
    "MinimalAnswer",
    "ParLines",
    "Verdict",
    "decide",
    "is_compiled",
    "minimal",
    "qualify",
    "shortest",
    "verdict_of",
    "warm_up",
]
