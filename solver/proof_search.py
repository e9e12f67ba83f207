"""Running the proof search: in slices, to watch the clock, and in memory that grows with it."""

import numpy as np

from solver.answers import Verdict
from solver.kernel import proof
from solver.kernel.layout import UNLIMITED, Array
from solver.limits import Limits

SLICE = 8192  # positions between two looks at the clock: about 10 ms
_FIRST_NODES = 2048
_INDEX_BYTES = 4
_OVERHEAD = 200_000  # bytes, for the fixed parts of two searches
_FIRST_TRY = 1000


def prove(layout: Array, budget: int, limits: Limits) -> tuple[Verdict, "Proof"]:
    """The verdict from at most `budget` positions, and the search that holds any win."""
    own = Proof(layout, limits, limits.memory * 3 // 4)
    verdict = own.run(min(budget, _FIRST_TRY))
    if verdict is not Verdict.UNKNOWN:
        return verdict, own
    if (layout["draw"][0], layout["redeals"][0]) != (1, UNLIMITED):
        # A game that is lost with every talon card at hand is lost on any table. That easier
        # game has far fewer positions, because the order of the talon no longer matters.
        easier = layout.copy()
        easier["draw"], easier["redeals"] = 1, UNLIMITED
        relaxed = Proof(easier, limits, limits.memory // 4 - _OVERHEAD)
        if relaxed.run((budget - own.visited) // 2) is Verdict.UNWINNABLE:
            return Verdict.UNWINNABLE, own
        budget -= relaxed.visited
        del relaxed
    return own.run(budget), own


class Proof:
    """One search for a verdict. `run` can be called again to go on with it."""

    def __init__(self, layout: Array, limits: Limits, memory: int) -> None:
        self._layout, self._limits, self._memory = layout, limits, memory
        self._search = np.zeros(1, proof.SEARCH)
        self._buffer = proof.successor_buffer()
        self._nodes = np.empty(_FIRST_NODES, proof.NODE)
        self._index = np.zeros(_FIRST_NODES, np.int32)
        self._room = _FIRST_NODES
        self._state = proof.PAUSED
        self.visited = 0

    def run(self, budget: int) -> Verdict:
        """Search until `budget` positions are visited in all."""
        while self._state == proof.PAUSED and self.visited < budget:
            self._state = proof.advance(
                self._layout, self._search, self._nodes[: self._room], self._index, self._buffer,
                min(budget, self.visited + SLICE),
            )  # fmt: skip
            visited = int(self._search["visited"][0])
            self._limits.nodes += visited - self.visited
            self.visited = visited
            if self._state == proof.CRAMPED:
                self._state = proof.PAUSED if self.grow() else proof.FULL
            if self._state == proof.PAUSED and self._limits.is_late:
                self._state = proof.FULL
        if self._state == proof.WON:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self._state == proof.LOST else Verdict.UNKNOWN

    def steps(self) -> Array:
        """The winning steps, once `run` has said that there are some."""
        room, length = 256, -1
        while length < 0:
            room *= 2
            steps = np.empty(room, np.int64)
            length = proof.trace(self._layout, self._search, self._nodes, self._buffer, steps)
        return steps[:length]

    def grow(self) -> bool:
        """Make room for more nodes. False if the memory or the time is used up."""
        most = self._memory // (proof.NODE.itemsize + _INDEX_BYTES)
        if self._room >= most:
            return False
        self._room = min(4 * self._room, most)
        if len(self._nodes) < self._room:
            # The system hands out pages only as they are written, so a large search takes its
            # whole share at once and is never copied again.
            nodes = np.empty(self._room if self._room < most // 32 else most, proof.NODE)
            nodes.view(np.uint8)[: self._nodes.nbytes] = self._nodes.view(np.uint8)
            self._nodes = nodes
        self._index = np.zeros(1 << self._room.bit_length() - 1, np.int32)
        self._search["indexed"] = 0
        while not proof.reindex(self._search, self._nodes, self._index, 32 * SLICE):
            if self._limits.is_late:
                return False
        return True
