"""A binary heap of integers in a given array, the greatest on top."""

from solver.jit import helper
from solver.kernel.layout import Array


@helper
def push(heap: Array, at: int, item: int) -> None:
    while at and heap[(at - 1) >> 1] < item:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at] = item


@helper
def replace_top(heap: Array, item: int) -> None:
    at = 0
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        child += heap[min(child + 1, len(heap) - 1)] > heap[child]
        if heap[child] <= item:
            break
        heap[at], at = heap[child], child
    heap[at] = item
