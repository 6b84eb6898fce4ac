"""128 floats that stay in vector registers across a loop, which Numba cannot arrange by itself.

These are LLVM's portable vector types: they compile to AVX-512, AVX2, NEON or plain arithmetic.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from briscola.game.jit import intrinsic

LANES = 128

_VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Any) -> None:
        super().__init__(manager, lanes, _VECTOR)


_LANES = _LanesType()


def _address(context: Any, builder: Any, signature: Any, args: Any, vector: Any) -> Any:
    """A pointer to the vector that starts at `matrix[row, column]`, the first three arguments."""
    matrix = context.make_array(signature.args[0])(context, builder, args[0])
    item = cgutils.get_item_pointer(context, builder, signature.args[0], matrix, args[1:3])
    return builder.bitcast(item, vector.as_pointer())


@intrinsic
def load(_typing: Any, matrix: Any, row: Any, column: Any) -> Any:
    """The lanes from `matrix[row, column]` on, of float32 or int16."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if matrix.dtype == types.float32:
            return builder.load(_address(context, builder, signature, args, _VECTOR), align=4)
        shorts = ir.VectorType(ir.IntType(16), LANES)
        return builder.sitofp(builder.load(_address(context, builder, signature, args, shorts), align=2), _VECTOR)

    return _LANES(matrix, types.intp, types.intp), generate


@intrinsic
def store(_typing: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[3], _address(context, builder, signature, args, _VECTOR), align=4)

    return types.void(matrix, types.intp, types.intp, _LANES), generate


@intrinsic
def add_scaled(_typing: Any, total: Any, factor: Any, lanes: Any) -> Any:
    """`total + factor * lanes`."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        empty, first = ir.Constant(_VECTOR, ir.Undefined), ir.IntType(32)(0)
        zeros = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        factors = builder.shuffle_vector(builder.insert_element(empty, args[1], first), empty, zeros)
        return builder.fadd(args[0], builder.fmul(factors, args[2], flags=["contract"]), flags=["contract"])

    return _LANES(_LANES, types.float32, _LANES), generate


@intrinsic
def positives(_typing: Any, matrix: Any, row: Any, column: Any) -> Any:
    """A bit for each of the 64 floats from `matrix[row, column]` on, set where it is above zero."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        floats = ir.VectorType(ir.FloatType(), 64)
        values = builder.load(_address(context, builder, signature, args, floats), align=4)
        return builder.bitcast(builder.fcmp_ordered(">", values, ir.Constant(floats, None)), ir.IntType(64))

    return types.int64(matrix, types.intp, types.intp), generate
