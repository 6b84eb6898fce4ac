"""64 numbers that stay in vector registers across a loop, which Numba cannot arrange by itself.

These are LLVM's portable vector types: they compile to AVX-512, AVX2, NEON or plain arithmetic.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model
from numpy.typing import NDArray

from briscola.game.cards import Floats
from briscola.game.jit import intrinsic

LANES = 64
"""As floats, they fill eight of AVX2's sixteen registers. More would spill to memory."""

_VECTORS = {
    types.float32: ir.VectorType(ir.FloatType(), LANES),
    types.int16: ir.VectorType(ir.IntType(16), LANES),
}
_FLOAT_VECTOR = _VECTORS[types.float32]


class _Lanes(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: _Lanes) -> None:
        super().__init__(manager, lanes, _VECTORS[lanes.dtype])


_FLOATS, _SHORTS = _Lanes(types.float32), _Lanes(types.int16)


def paired(rows: Floats) -> NDArray[np.uint32]:
    """Rows of 64 floats as 32 words, each float as exact as a bfloat16.

    A word shifted up is one float. The word as it stands is another, rounded to allow for its lower half.
    """
    floats = np.where(abs(rows) < 1e-20, 1e-20, rows).astype(np.float32)  # never subnormal, which is slow
    first, second = np.hsplit(floats.view(np.uint32) + np.uint32(0x8000), 2)
    return (((second - (first >> 16)) >> 16) << 16) | (first >> 16)


def _address(context: Any, builder: Any, signature: Any, args: Any, vector: Any) -> Any:
    """A pointer to the vector that starts at `matrix[row, column]`, the first three arguments."""
    matrix = context.make_array(signature.args[0])(context, builder, args[0])
    item = cgutils.get_item_pointer(context, builder, signature.args[0], matrix, args[1:3])
    return builder.bitcast(item, vector.as_pointer())


@intrinsic
def load(_typing: Any, matrix: Any, row: Any, column: Any) -> Any:
    """The lanes from `matrix[row, column]` on, of float32 or int16."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args, _VECTORS[matrix.dtype]), align=2)

    return _Lanes(matrix.dtype)(matrix, types.intp, types.intp), generate


@intrinsic
def load_paired(_typing: Any, matrix: Any, row: Any, column: Any) -> Any:
    """The floats in the `paired` words from `matrix[row, column]` on."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = ir.VectorType(ir.IntType(32), LANES // 2)
        words = builder.load(_address(context, builder, signature, args, vector), align=4)
        in_order = ir.VectorType(ir.IntType(32), LANES)(list(range(LANES)))
        return builder.bitcast(builder.shuffle_vector(builder.shl(words, vector(16)), words, in_order), _FLOAT_VECTOR)

    return _FLOATS(matrix, types.intp, types.intp), generate


@intrinsic
def store(_typing: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[3], _address(context, builder, signature, args, _FLOAT_VECTOR), align=4)

    return types.void(matrix, types.intp, types.intp, _FLOATS), generate


@intrinsic
def add(_typing: Any, total: Any, lanes: Any) -> Any:
    """`total + lanes`, in int16."""
    return _SHORTS(_SHORTS, _SHORTS), lambda _context, builder, _signature, args: builder.add(*args)


@intrinsic
def add_scaled(_typing: Any, total: Any, factor: Any, lanes: Any) -> Any:
    """`total + factor * lanes`, in float32."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        empty, firsts = _FLOAT_VECTOR(ir.Undefined), ir.VectorType(ir.IntType(32), LANES)(None)
        factors = builder.shuffle_vector(builder.insert_element(empty, args[1], ir.IntType(32)(0)), empty, firsts)
        floats = args[2] if lanes == _FLOATS else builder.sitofp(args[2], _FLOAT_VECTOR)
        return builder.fadd(args[0], builder.fmul(factors, floats, flags=["contract"]), flags=["contract"])

    return _FLOATS(_FLOATS, types.float32, lanes), generate


@intrinsic
def positives(_typing: Any, lanes: Any) -> Any:
    """A bit for each float, set where it is above zero."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", args[0], _FLOAT_VECTOR(None)), ir.IntType(LANES))

    return types.int64(_FLOATS), generate


@intrinsic
def zeros(_typing: Any) -> Any:
    return _FLOATS(), lambda *_: _FLOAT_VECTOR(None)


@intrinsic
def add_products(_typing: Any, total: Any, left: Any, right: Any) -> Any:
    """`total + left * right`, lane by lane."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.fadd(args[0], builder.fmul(args[1], args[2], flags=["contract"]), flags=["contract"])

    return _FLOATS(_FLOATS, _FLOATS, _FLOATS), generate


@intrinsic
def sum_of(_typing: Any, lanes: Any) -> Any:
    """The sum of the lanes, by halves."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        total = args[0]
        while (half := total.type.count // 2) > 0:
            places = (ir.VectorType(ir.IntType(32), half)(list(range(start, start + half))) for start in (0, half))
            total = builder.fadd(*[builder.shuffle_vector(total, total, part) for part in places])
        return builder.extract_element(total, ir.IntType(32)(0))

    return types.float32(_FLOATS), generate
