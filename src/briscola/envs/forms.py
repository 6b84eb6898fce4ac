"""The choices that shape an environment: how a game is shown and played, and what it pays."""

from collections.abc import Callable

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from briscola.envs import planes
from briscola.game.bits import count, lowest
from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.net import compact

Masks = NDArray[np.int8]

REWARDS: dict[str, Callable[[Ints], Floats]] = {
    "result": lambda points: np.sign(points - 60) * 1.0,
    "margin": lambda points: (points - 60) / 60,
    "-result": lambda points: np.sign(60 - points) * 1.0,
    "-margin": lambda points: (60 - points) / 60,
}
"""Each reward from a seat's final points. The margin is the difference in points over 120."""


def reward_named(name: str) -> Callable[[Ints], Floats]:
    if name not in REWARDS:
        raise BriscolaError(f"the reward must be one of {', '.join(REWARDS)}, not {quoted(name)}")
    return REWARDS[name]


class PlanesForm:
    """Card planes in, a card id out. An action that is not in the hand plays the hand's lowest id."""

    actions = 40

    def space(self) -> Box:
        return Box(0, 1, planes.SHAPE, np.float32)

    def observe(self, hands: Ints, boards: Ints, seats: Ints) -> planes.Observations:
        return planes.observe_seats(hands, boards, seats)

    def masks(self, hands: Ints) -> Masks:
        return _held(hands)

    def cards(self, hands: Ints, actions: Ints) -> Ints:
        return _held_or_lowest(hands, actions)


class CompactForm:
    """50 numbers in, a place in the sorted hand out. An action past the hand's end wraps round."""

    actions = compact.ACTIONS

    def __init__(self, order: compact.HandOrder) -> None:
        self._order, self._by_value = order, compact.is_by_value(order)

    def space(self) -> Box:
        return Box(compact.LOW, compact.HIGH, dtype=np.float32)

    def observe(self, hands: Ints, boards: Ints, seats: Ints) -> planes.Observations:
        return compact.encode_seats(hands, boards, seats, self._by_value)

    def masks(self, hands: Ints) -> Masks:
        return (np.arange(self.actions) < np.bitwise_count(hands)[:, None]).astype(np.int8)

    def cards(self, hands: Ints, actions: Ints) -> Ints:
        return compact.decode(hands, actions, self._order)


def form_named(name: str, order: compact.HandOrder) -> PlanesForm | CompactForm:
    if name == "compact":
        return CompactForm(order)
    if name != "planes":
        raise BriscolaError(f"the form must be 'planes' or 'compact', not {quoted(name)}")
    if order != "id":
        raise BriscolaError("only BriscaCompact-v0 has a hand order: in Briscola-v0 an action is a card id")
    return PlanesForm()


@kernel
def _held(hands: Ints) -> Masks:
    masks = np.zeros((len(hands), 40), np.int8)
    for row in range(len(hands)):
        hand = hands[row]
        for _ in range(count(hand)):
            masks[row, lowest(hand)] = 1
            hand &= hand - 1
    return masks


@kernel
def _held_or_lowest(hands: Ints, actions: Ints) -> Ints:
    cards = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        cards[row] = actions[row] if hands[row] >> actions[row] & 1 else lowest(hands[row])
    return cards
