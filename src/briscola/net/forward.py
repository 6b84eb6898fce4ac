"""The forward pass, as sparse matrix products.

    h = bits @ first + bias
    h = h + relu(h) @ hidden + bias      once per hidden layer
    y = relu(h) @ last + bias

Few inputs are set and most units are off, so a product adds up only the weight rows that count.
Rows never mix: a position gets the same value, to the bit, in any batch and on any thread.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from briscola.game.bits import lowest
from briscola.game.cards import Floats, Ints
from briscola.game.jit import kernel
from briscola.net.lanes import LANES, add_scaled, load, positives, store

Layer = tuple[Floats, Floats]
"""Weights [inputs, outputs] and bias [outputs]."""

_CHUNK = 64
"""Rows that go through a layer together, while its weights are in the cache."""


class Net(NamedTuple):
    """Layers packed for `forward`. Weights are int16, which halves the memory traffic that bounds it."""

    weights: NDArray[np.int16]  # every layer's rows, one after another
    scales: Floats  # [layers] what a step of each layer's weights is worth
    biases: Floats  # [layers, width]


def pack(layers: Sequence[Layer]) -> Net:
    """Pack layers whose width is a multiple of 128."""
    width, rows = len(layers[0][1]), sum(len(weight) for weight, _ in layers)
    spare = np.zeros(rows * width + 32, np.int16)
    offset = -spare.ctypes.data % 64 // 2  # start on a cache line
    weights = spare[offset : offset + rows * width].reshape(rows, width)
    scales, biases, top = np.zeros(len(layers), np.float32), np.zeros((len(layers), width), np.float32), 0
    for index, (weight, bias) in enumerate(layers):
        scales[index] = max(float(np.abs(weight).max()), 1e-9) / 32767
        weights[top : top + len(weight), : len(bias)] = np.rint(np.asarray(weight, np.float32) / scales[index])
        biases[index, : len(bias)] = bias
        top += len(weight)
    return Net(weights, scales, biases)


@kernel
def _first_layer(net: Net, bits: Ints, out: Floats) -> None:
    for row in range(len(bits)):
        for column in range(0, out.shape[1], LANES):
            total = load(net.biases, 0, column)
            for word in range(bits.shape[1]):
                active = bits[row, word]
                while active:
                    total = add_scaled(total, net.scales[0], load(net.weights, 64 * word + lowest(active), column))
                    active &= active - 1
            store(out, row, column, total)


@kernel
def _next_layer(net: Net, layer: int, units: Floats, out: Floats) -> None:
    width, later = units.shape[1], len(net.scales) - layer
    top, scale, hidden = len(net.weights) - later * width, net.scales[layer], later > 1
    for row in range(len(units)):
        for column in range(0, width if hidden else LANES, LANES):
            total = load(net.biases, layer, column)
            if hidden:
                total = add_scaled(total, 1.0, load(units, row, column))
            for start in range(0, width, 64):
                active = positives(units, row, start)
                while active:
                    unit = start + lowest(active)
                    factor = scale * units[row, np.uint64(unit)]
                    total = add_scaled(total, factor, load(net.weights, top + unit, column))
                    active &= active - 1
            store(out, row, column, total)


@kernel
def forward(net: Net, bits: Ints, wanted: Ints) -> Floats:
    """The outputs numbered in `wanted` [n, k], for inputs `bits` [n, words] of 64 flags each."""
    outputs = np.empty(wanted.shape, np.float32)
    units, spare = (
        np.empty((_CHUNK, net.biases.shape[1]), np.float32),
        np.empty((_CHUNK, net.biases.shape[1]), np.float32),
    )
    for start in range(0, len(bits), _CHUNK):
        rows = min(_CHUNK, len(bits) - start)
        _first_layer(net, bits[start : start + rows], units)
        for layer in range(1, len(net.scales)):
            _next_layer(net, layer, units[:rows], spare)
            units, spare = spare, units
        for row in range(rows):
            for place in range(wanted.shape[1]):
                outputs[start + row, place] = units[row, wanted[start + row, place]]
    return outputs
