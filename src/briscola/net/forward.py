"""The forward pass, as sparse matrix products.

    h = bits @ first + bias
    h = h + relu(h) @ hidden + bias      once per hidden layer
    y = relu(h) @ last + bias

Few inputs are set and most units are off, so a product adds up only the weight rows that count.
Rows never mix: a position gets the same value, to the bit, in any batch and on any thread.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from briscola.game.bits import lowest
from briscola.game.cards import Floats, Ints
from briscola.game.jit import helper, kernel
from briscola.net.simd import LANES, add, add_scaled, load, load_paired, paired, positives, store

Layer = tuple[Floats, Floats]
"""Weights [inputs, outputs] and bias [outputs]."""

_CHUNK = 64
"""Rows that go through a block of weights together, while it is in the cache."""


class Net(NamedTuple):
    """Layers packed for `forward`, at 16 bits a weight. A layer is cut into blocks of 64 columns, one below another."""

    first: NDArray[np.int16]  # each block ends with a row of zeros, to start a sum from
    step: float  # what 1 in `first` is worth: so much that no sum of its rows overflows
    later: NDArray[np.uint32]  # the other layers, `paired`
    biases: Floats  # [layers, width]


def pack(layers: Sequence[Layer]) -> Net:
    """Pack layers whose width is a multiple of 64."""
    first, *later = (np.asarray(weight, np.float32) for weight, _ in layers)
    reach = max(first.clip(min=0).sum(axis=0).max(), -first.clip(max=0).sum(axis=0).min(), 1e-9)
    step = float(reach) / (32767 - len(first))
    return Net(
        aligned(_blocks(np.pad(np.rint(first / step), ((0, 1), (0, 0)))).astype(np.int16)),
        step,
        aligned(paired(np.vstack([_blocks(weight) for weight in later]))),
        np.array([np.pad(bias, (0, first.shape[1] - len(bias))) for _, bias in layers], np.float32),
    )


def _blocks(weight: Floats) -> Floats:
    padded = np.pad(weight, ((0, 0), (0, -weight.shape[1] % LANES)))
    return np.vstack(np.hsplit(padded, padded.shape[1] // LANES))


def aligned(matrix: NDArray[Any]) -> NDArray[Any]:
    """A copy that starts on a cache line."""
    spare = np.empty(matrix.size + 64, matrix.dtype)
    copy = spare[-spare.ctypes.data % 64 // matrix.itemsize :][: matrix.size].reshape(matrix.shape)
    copy[:] = matrix
    return copy


@helper
def _list(flags: int, first: int, lists: NDArray[np.uint32], row: int, length: int) -> int:
    """Add the numbers of the set flags, counted from `first`, to a row's list. Returns its length, kept at its end."""
    while flags:
        lists[row, np.uint64(length)] = first + lowest(flags)
        flags, length = flags & (flags - 1), length + 1
    lists[row, -1] = length
    return length


@helper
def _first_layer(net: Net, bits: Ints, active: NDArray[np.uint32], out: Floats) -> None:
    inputs, top = 64 * bits.shape[1], 0
    for row in range(len(bits)):
        length = 0
        for word in range(bits.shape[1]):
            length = _list(bits[row, word], 64 * word, active, row, length)
    for column in range(0, out.shape[1], LANES):
        for row in range(len(bits)):
            total = load(net.first, top + inputs, 0)
            for place in range(active[row, -1]):
                total = add(total, load(net.first, top + active[row, place], 0))
            store(out, row, column, add_scaled(load(net.biases, 0, column), net.step, total))
        top += inputs + 1


@helper
def _next_layer(net: Net, layer: int, units: Floats, active: NDArray[np.uint32], out: Floats) -> None:
    width, hidden = units.shape[1], layer + 1 < len(net.biases)
    for row in range(len(units)):
        length = 0
        for column in range(0, width, LANES):
            length = _list(positives(load(units, row, column)), column, active, row, length)
    for column in range(0, width if hidden else LANES, LANES):
        top = ((layer - 1) * width + column) // LANES * width
        for row in range(len(units)):
            total = load(net.biases, layer, column)
            if hidden:
                total = add_scaled(total, 1.0, load(units, row, column))
            for place in range(active[row, -1]):
                unit = active[row, place]
                total = add_scaled(total, units[row, unit], load_paired(net.later, top + unit, 0))
            store(out, row, column, total)


@kernel
def forward(net: Net, bits: Ints, wanted: Ints) -> Floats:
    """The outputs numbered in `wanted` [n, k], for inputs `bits` [n, words] of 64 flags each."""
    outputs, width = np.empty(wanted.shape, np.float32), net.biases.shape[1]
    units, spare = np.empty((_CHUNK, width), np.float32), np.empty((_CHUNK, width), np.float32)
    active = np.empty((_CHUNK, max(width, 64 * bits.shape[1]) + 1), np.uint32)
    for start in range(0, len(bits), _CHUNK):
        rows = min(_CHUNK, len(bits) - start)
        _first_layer(net, bits[start : start + rows], active, units)
        for layer in range(1, len(net.biases)):
            _next_layer(net, layer, units[:rows], active, spare)
            units, spare = spare, units
        for row in range(rows):
            for place in range(wanted.shape[1]):
                outputs[start + row, place] = units[row, wanted[start + row, place]]
    return outputs


@kernel
def trace(net: Net, bits: Ints, units: Floats) -> None:
    """The same pass, which keeps every layer's units in `units` [layers, n, width]. The last begin with the outputs."""
    active = np.empty((_CHUNK, max(units.shape[2], 64 * bits.shape[1]) + 1), np.uint32)
    for start in range(0, len(bits), _CHUNK):
        end = min(start + _CHUNK, len(bits))
        _first_layer(net, bits[start:end], active, units[0, start:end])
        for layer in range(1, len(net.biases)):
            _next_layer(net, layer, units[layer - 1, start:end], active, units[layer, start:end])
