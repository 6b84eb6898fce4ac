import itertools

import numpy as np
import pytest
from reference import random_game

from briscola import View
from briscola.game.batch import Views
from briscola.game.cards import mask_of
from briscola.game.notation import parse_cards
from briscola.game.positions import Positions
from briscola.net.forward import forward, pack
from briscola.net.model import load_model


def random_net(width, rng):
    sizes = itertools.pairwise([128, width, width, width, 5])
    layers = [tuple(rng.normal(0, 0.08, shape).astype("f") for shape in (size, size[1])) for size in sizes]
    return layers, rng.integers(-(2**63), 2**63, (150, 2)), np.tile(np.arange(5), (150, 1))


@pytest.mark.parametrize("width", [128, 384])
def test_the_sparse_pass_equals_plain_matrix_products(width):
    layers, bits, wanted = random_net(width, np.random.default_rng(0))
    units = np.unpackbits(bits.view(np.uint8), axis=1, bitorder="little") @ layers[0][0] + layers[0][1]
    for weight, bias in layers[1:-1]:
        units = units + np.maximum(units, 0) @ weight + bias
    expected = np.maximum(units, 0) @ layers[-1][0] + layers[-1][1]
    assert forward(pack(layers), bits, wanted) == pytest.approx(expected, abs=0.03)  # weights have 16 bits


def test_a_row_gets_the_same_bits_in_any_batch():
    layers, bits, wanted = random_net(256, np.random.default_rng(1))
    net = pack(layers)
    alone = np.vstack([forward(net, bits[[row]], wanted[[row]]) for row in range(len(bits))])
    assert np.array_equal(forward(net, bits, wanted), alone)


@pytest.mark.parametrize("plies", [1, 6, 13, 20, 31])
def test_renaming_the_suits_changes_nothing(plies):
    game, values, positions = random_game(plies, plies), set(), set()
    for suits in itertools.permutations("dcsb"):
        renaming = str.maketrans("dcsb", "".join(suits))
        hand, other, moves, face_up = (
            " ".join(cards).translate(renaming)
            for cards in (game.hand, game.hands[1 - game.seat], game.moves, game.deal[39:])
        )
        batch = Views.of([View.parse(hand, face_up, moves)])
        values.add(frozenset(load_model().card_values(batch.hands, batch.boards)[0]))
        if plies % 2:
            hands = np.roll([batch.hands[0], mask_of(parse_cards(other))], game.seat)
            after = Positions(hands[None], batch.boards).take([0] * 3).after(np.array(parse_cards(hand)))
            positions.add(frozenset(map(tuple, load_model().position_inputs(after))))
    assert (len(values), len(positions)) == (1, plies % 2)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_first_layers_integer_sums_never_overflow(sign):
    first = (np.full((576, 64), sign, "f"), np.full(64, 600, "f"))
    net = pack([first, (np.eye(64, dtype="f"), np.zeros(64, "f"))])
    assert forward(net, np.full((1, 9), -1), np.array([[0, 63]])) == pytest.approx(600 + sign * 576, abs=6)
