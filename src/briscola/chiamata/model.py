"""A model of Chiamata: nets that value bids, value cards, guess the hidden hands, and value open positions."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
import scipy  # which loads `special` on first use, so that the other games start sooner

from briscola.chiamata.batch import ChiamataTable, ChiamataViews
from briscola.chiamata.features import (
    AUCTION_WORDS,
    BID_MENU,
    KEY_CARDS,
    POSITION_WORDS,
    VIEW_WORDS,
    auction_features,
    card_options,
    key_cards,
    position_features,
    view_features,
)
from briscola.chiamata.rules import (
    HAND_SIZE,
    NAME,
    PLAYING,
    SEATS,
    States,
    callers_points,
    target_of,
    true_partner,
)
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.errors import BriscolaError
from briscola.game.jit import kernel
from briscola.game.rules import PLIES, TOTAL_POINTS, is_chiamata
from briscola.net.forward import Net, forward, pack
from briscola.net.model import Weights, layers_of, tensors_of
from briscola.net.modelfile import ModelPath, cached_by_file, read_model, shipped, write_model

OTHERS = SEATS - 1
PARTNER_OUTPUTS = slice(40, 40 + OTHERS)
"""The card net also guesses the partner, which teaches it to read the play. Only training uses these."""
SHAPES = {
    "bid": (64 * AUCTION_WORDS, len(BID_MENU) + 4),
    "card": (64 * VIEW_WORDS, PARTNER_OUTPUTS.stop),
    "belief": (64 * VIEW_WORDS, len(KEY_CARDS) * OTHERS),
    "value": (64 * POSITION_WORDS, 4),
}
"""Each net's inputs and outputs."""
CARD_UNIT = 0.2
"""What one unit of the card net's output stands for, as a share of what the mover has at stake."""
POINTS_UNIT = 60.0
"""The points that one unit of the value net's last output stands for."""

MADE, ALL_POINTS, NO_POINTS, POINTS = range(4)
"""The columns of an outlook. For the caller's side: three chances, and the points that it can expect in the end."""


class Options(NamedTuple):
    """The moves that a net weighs for a batch of views, all in the auction or all in the play."""

    moves: Ints  # [n, slots] padded with NO_CARD
    values: Floats  # minus infinity in an empty slot. Only differences mean anything
    bits: Ints
    outputs: Ints

    @property
    def best(self) -> Ints:
        return self.moves[np.arange(len(self.moves)), self.values.argmax(axis=1)]


@dataclass(frozen=True, eq=False)
class ChiamataModel:
    nets: Mapping[str, Net]
    info: Mapping[str, Any]
    goal: ClassVar[int] = 1  # it plays to win

    @classmethod
    def of(cls, weights: Weights, info: Mapping[str, Any]) -> "ChiamataModel":
        return cls({name: pack(layers) for name, layers in weights.items()}, info)

    def plays(self, rules: object) -> bool:
        return is_chiamata(rules)

    def options(self, views: ChiamataViews) -> Options:
        """Bids and calls are valued in game points, and cards as a share of what the mover has at stake."""
        if views.states["phase"][0] < PLAYING:
            bits, moves, outputs = auction_features(views.hands, views.states)
            values = forward(self.nets["bid"], bits, outputs)
        else:
            bits, suits = view_features(views.hands, views.states, views.states["seat"].copy())
            moves, outputs = card_options(views.hands, suits, HAND_SIZE - views.states["ply"].min() // SEATS)
            values = CARD_UNIT * forward(self.nets["card"], bits, outputs)
        values[moves == NO_CARD] = -np.inf
        return Options(moves, values, bits, outputs)

    def holders(self, hands: Ints, states: States, seats: Ints) -> tuple[Ints, Floats]:
        """Once a card is called: [n, 16] the key cards, and [n, 16, 4] the chance that each seat after a viewer has
        each. The chances of a card that the viewer holds, or has seen played, mean nothing."""
        bits, suits = view_features(hands, states, seats)
        logits = _all_outputs(self.nets["belief"], bits, SHAPES["belief"][1]).reshape(-1, len(KEY_CARDS), OTHERS)
        return key_cards(suits, states["called"]), scipy.special.softmax(logits.astype(np.float64), axis=2)

    def outlooks(self, table: ChiamataTable, styles: Ints) -> Floats:
        """[n, 4] for games between tricks, whose seats play in these styles. What is already certain is exact."""
        outlooks, open_ = np.zeros((len(table), 4), np.float32), table.states["ply"] < PLIES
        if open_.any():
            bits = position_features(table.hands[open_], table.states.compress(open_), styles[open_])
            outputs = _all_outputs(self.nets["value"], bits, 4)
            outlooks[open_] = np.column_stack(
                [scipy.special.expit(outputs[:, :POINTS]), POINTS_UNIT * outputs[:, POINTS]]
            )
        ours, left = standings(table.hands, table.states).T
        need = target_of(table.states["level"]) - ours
        outlooks[:, MADE] = np.where(need <= 0, 1, outlooks[:, MADE] * (need <= left))
        outlooks[:, ALL_POINTS] = np.where(left > 0, outlooks[:, ALL_POINTS], 1) * (ours + left == TOTAL_POINTS)
        outlooks[:, NO_POINTS] = np.where(left > 0, outlooks[:, NO_POINTS], 1) * (ours == 0)
        outlooks[:, POINTS] += ours + left / 2
        return outlooks


def expected_result(outlooks: Floats) -> Floats:
    """What a seat's share and the stake multiply: 1 for a bid made, -1 for one lost, and twice that for a sweep."""
    return 2 * outlooks[..., MADE] - 1 + outlooks[..., ALL_POINTS] - outlooks[..., NO_POINTS]


@kernel
def standings(hands: Ints, states: States) -> Ints:
    """[n, 2] the points of the caller's side, and those that nobody has taken yet."""
    points = np.empty((len(states), 2), np.int64)
    for row, state in enumerate(states):
        points[row, 0] = callers_points(state, true_partner(state, hands[row]))
        points[row, 1] = TOTAL_POINTS - state.points.sum()
    return points


def load_model(path: ModelPath | None = None) -> ChiamataModel:
    """The model in a file, or else the shipped one. Models are immutable, and cached."""
    return _load(path or shipped(NAME))


def read_weights(path: ModelPath) -> tuple[Weights, dict[str, Any]]:
    file = read_model(path)
    if file.info.get("kind") != NAME:
        raise BriscolaError(f"the model {path} does not play {NAME}: train one with --rules {NAME}")
    return layers_of(file, SHAPES, f"the model file {path}"), file.info


def write_weights(path: Path, weights: Weights, info: Mapping[str, Any]) -> None:
    write_model(path, {**info, "kind": NAME}, tensors_of(weights), version=2)


@cached_by_file
def _load(path: Path) -> ChiamataModel:
    return ChiamataModel.of(*read_weights(path))


def _all_outputs(net: Net, bits: Ints, outputs: int) -> Floats:
    return forward(net, bits, np.tile(np.arange(outputs), (len(bits), 1)))
