"""One game of a rule set, as the PettingZoo environment shows it to its seats."""

import numpy as np

from briscola.envs.forms import FullForm, PlanesForm, Reward
from briscola.envs.text import describe
from briscola.game.batch import Table
from briscola.game.cards import Floats, Ints
from briscola.game.rules import BRISCOLA, Board, Rules, points_of, side_of


class BriscolaSeats:
    table: Table

    def __init__(self, rules: Rules, reward: Reward) -> None:
        self._rules, self._reward, self._form = rules, reward, PlanesForm() if rules == BRISCOLA else FullForm()
        self.seats, self.actions, self.shape = rules.seats, self._form.actions, self._form.shape

    def deal(self, deals: Ints) -> None:
        self.table = Table(deals, self._rules)
        self._board = Board._make(self.table.boards[0].tolist())

    @property
    def mover(self) -> int:
        return self._board.seat

    def play(self, actions: Ints) -> None:
        self.table.play(self._form.moves(self.table.movers, self.table.boards, actions))
        self._board = Board._make(self.table.boards[0].tolist())

    def observe(self, seat: int) -> np.ndarray:
        return self._form.observe(self.table, self.table.hands[:, seat].copy(), np.array([seat]))[0]

    def mask(self, seat: int) -> np.ndarray:
        return self._form.masks(self.table.hands[:, seat] * (seat == self.mover), self.table.boards)[0]

    def points(self, seat: int) -> Ints:
        """Its side's, then the other's."""
        return np.array([points_of(self._board, seat), points_of(self._board, seat + 1)])

    def rewards(self) -> Floats:
        return self._reward(self.table.points[0])[side_of(np.arange(self.seats))]

    def face_down(self) -> int:
        return self.table.positions().decks[0]

    def describe(self) -> str:
        return describe(self.table, 0, self.mover)
