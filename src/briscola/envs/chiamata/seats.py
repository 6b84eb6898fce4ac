"""One game of Chiamata, as the PettingZoo environment shows it to its seats."""

import numpy as np

from briscola.chiamata.batch import ChiamataTable
from briscola.chiamata.rules import MOVE_IDS, SEATS
from briscola.envs.chiamata import planes
from briscola.envs.forms import Reward
from briscola.envs.text import describe_chiamata
from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError


class ChiamataSeats:
    seats, actions, shape = SEATS, MOVE_IDS, planes.SHAPE
    table: ChiamataTable

    def __init__(self, reward: Reward) -> None:
        if reward.is_margin:
            raise BriscolaError(f"chiamata pays game points: the reward must be result or -result, not {reward.name}")
        self._sign = reward.sign

    def deal(self, deals: Ints) -> None:
        self.table = ChiamataTable.deal(deals)

    @property
    def mover(self) -> int:
        return self.table.states["seat"].item()

    def play(self, actions: Ints) -> None:
        self.table.play(legal_or_lowest(self.table.views().legal, actions))

    def observe(self, seat: int) -> np.ndarray:
        return planes.observe_seats(self.table.hands[:, seat].copy(), self.table.states, np.array([seat]))[0]

    def mask(self, seat: int) -> np.ndarray:
        return (self.table.views().legal[0] & (seat == self.mover)).astype(np.int8)

    def points(self, seat: int) -> Ints:
        """By seat, counted on from this one. By side, they would give the partner away."""
        return np.roll(self.table.states["points"][0], -seat)

    def rewards(self) -> Floats:
        return self._sign * self.table.returns[0].astype(float)

    def face_down(self) -> int:
        return 0

    def describe(self) -> str:
        return describe_chiamata(self.table.game(0).view(self.mover))


def legal_or_lowest(legal: np.ndarray, actions: Ints) -> Ints:
    """The move that each action makes. One that is masked makes the legal move with the lowest id."""
    return np.where(legal[np.arange(len(actions)), actions], actions, legal.argmax(axis=1))
