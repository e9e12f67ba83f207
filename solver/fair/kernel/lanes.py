"""A row of floats that compiled code holds in vector registers.

Each operation is plain IEEE arithmetic in a fixed order, so every machine gets the same bits.
Numba's own loops would need `fastmath` to be as quick, which gives that up.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

WIDTH = 32
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_INDEX = ir.IntType(32)
_ZEROS = ir.Constant(_VECTOR, None)

Lanes = Any


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_LANES = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    rows = context.make_array(signature.args[0])(context, builder, arguments[0])
    start = builder.gep(rows.data, [builder.mul(arguments[1], arguments[1].type(WIDTH))])
    return builder.bitcast(start, _VECTOR.as_pointer())


def _shuffle(builder: Any, lanes: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(lanes, lanes, ir.Constant(ir.VectorType(_INDEX, WIDTH), order))


@intrinsic
def load(_context: Any, rows: Any, _row: Any) -> Any:
    """A row of a contiguous float32 array that is WIDTH wide."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _LANES(rows, types.int64), generate


@intrinsic
def store(_context: Any, rows: Any, _row: Any, _lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)
        return context.get_dummy_value()

    return types.none(rows, types.int64, _LANES), generate


@intrinsic
def repeat(_context: Any, _number: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_ZEROS, arguments[0], _INDEX(0))
        return _shuffle(builder, first, [0] * WIDTH)

    return _LANES(types.float32), generate


def _lane_by_lane(operation: Any) -> Any:
    def typed(_context: Any, _first: Any, _second: Any) -> Any:
        def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return operation(builder, *arguments)

        return _LANES(_LANES, _LANES), generate

    return intrinsic(typed)


def _keep_where_positive(builder: Any, lanes: Any, signs: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", signs, _ZEROS), lanes, _ZEROS)


add = _lane_by_lane(ir.IRBuilder.fadd)
multiply = _lane_by_lane(ir.IRBuilder.fmul)
where_positive = _lane_by_lane(_keep_where_positive)


@intrinsic
def total(_context: Any, _lanes: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        lanes, half = arguments[0], WIDTH // 2
        while half:
            partners = [lane ^ half for lane in range(WIDTH)]
            lanes, half = builder.fadd(lanes, _shuffle(builder, lanes, partners)), half // 2
        return builder.extract_element(lanes, _INDEX(0))

    return types.float32(_LANES), generate
