"""A small number for every card, or for every place of the talon, held in vector registers.

Tallies can be added and multiplied, with each other and with integers. So a feature is worked out
for all the cards at once.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from solver.kernel.masks import RANK

SIZE = 64
_NUMBER = ir.IntType(16)
_VECTOR = ir.VectorType(_NUMBER, SIZE)
_ORDER = ir.VectorType(ir.IntType(32), SIZE)
_ZEROS = ir.Constant(_VECTOR, None)

Tally = Any


class _TallyType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Tally")


_TALLY = _TallyType()


@register_model(_TallyType)
class _TallyModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _as_vector(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    first = builder.insert_element(_ZEROS, builder.trunc(value, _NUMBER), _ORDER.element(0))
    return builder.shuffle_vector(first, _ZEROS, ir.Constant(_ORDER, None))


def _define(symbol: Any, instruction: Any) -> None:
    @type_callable(symbol)
    def typed(_context: Any) -> Any:
        def result(first: Any, second: Any) -> Any:
            return _TALLY if first == _TALLY and second in (_TALLY, types.int64) else None

        return result

    @lower_builtin(symbol, _TallyType, _TallyType)
    @lower_builtin(symbol, _TallyType, types.Integer)
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return instruction(builder, arguments[0], _as_vector(builder, arguments[1]))


_define(operator.add, ir.IRBuilder.add)
_define(operator.mul, ir.IRBuilder.mul)


@intrinsic
def ones(_context: Any, _mask: Any) -> Any:
    """1 for each member of a mask, and 0 for the rest."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(arguments[0], ir.VectorType(ir.IntType(1), SIZE))
        return builder.zext(bits, _VECTOR)

    return _TALLY(types.int64), generate


@intrinsic
def put(_context: Any, rows: Any, _row: Any, _tally: Any) -> Any:
    """Write a row of a contiguous uint16 array that is SIZE wide."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [arguments[1]])
        builder.store(arguments[2], address, align=2)
        return context.get_dummy_value()

    return types.none(rows, types.int64, _TALLY), generate


def _moved(builder: Any, tally: Any, source: Callable[[int], int]) -> Any:
    order = [source(card) if 0 <= source(card) < 52 else SIZE for card in range(SIZE)]
    return builder.shuffle_vector(tally, _ZEROS, ir.Constant(_ORDER, order))


def _of_relative(relative: Callable[[int], int]) -> Any:
    """Each card takes the number of a relative, or 0 if it has none."""

    def typed(_context: Any, _tally: Any) -> Any:
        def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return _moved(builder, arguments[0], relative)

        return _TALLY(_TALLY), generate

    return intrinsic(typed)


of_twin = _of_relative(lambda card: card ^ 1)
of_parent = _of_relative(lambda card: card + RANK)
of_child = _of_relative(lambda card: card - RANK)
of_next_in_suit = _of_relative(lambda card: (card ^ 2) + RANK)
of_previous_in_suit = _of_relative(lambda card: (card ^ 2) - RANK)


@intrinsic
def paired(_context: Any, _tally: Any) -> Any:
    """For two twins, a number for their two numbers in either order: n values give n(n+1)/2."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        own, twin = arguments[0], _moved(builder, arguments[0], lambda card: card ^ 1)
        is_less = builder.icmp_unsigned("<", own, twin)
        low, high = builder.select(is_less, own, twin), builder.select(is_less, twin, own)
        one = ir.Constant(_VECTOR, [1] * SIZE)
        return builder.add(builder.lshr(builder.mul(high, builder.add(high, one)), one), low)

    return _TALLY(_TALLY), generate
