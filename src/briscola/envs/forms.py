"""The choices that shape an environment: how a game is shown and played, and what it pays."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Box

from briscola.game.batch import Table
from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.game.rules import BRISCOLA, DRAW_POINTS, Rules, board_at, partner_of, return_of, shows_partner
from briscola.net import compact, planes
from briscola.net.actions import ALL_ACTIONS, CARD_ACTIONS, Masks, actions_of, legal_actions, moves_or_lowest

REWARDS = ("result", "margin", "-result", "-margin")


@dataclass(frozen=True)
class Reward:
    """What a side's final points pay. The margin is the difference in points over 120."""

    name: str

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in REWARDS:
            raise BriscolaError(f"the reward must be one of {', '.join(REWARDS)}, not {quoted(self.name)}")

    @property
    def sign(self) -> int:
        return -1 if self.name.startswith("-") else 1

    @property
    def is_margin(self) -> bool:
        return self.name.endswith("margin")

    def __call__(self, points: Ints) -> Floats:
        if self.is_margin:
            return self.sign * (points - DRAW_POINTS) / DRAW_POINTS
        return self.sign * return_of(points) * 1.0


class PlanesForm:
    """Nine planes in, a card id out. An action that is not legal plays the hand's lowest id."""

    actions, shape = CARD_ACTIONS, planes.SHAPE

    def space(self) -> Box:
        return Box(0, 1, self.shape, np.float32)

    def observe(self, table: Table, hands: Ints, seats: Ints) -> planes.Observations:
        """What one seat of each game sees, given its hand."""
        return planes.observe_seats(hands, table.boards, seats)

    def masks(self, hands: Ints, boards: Ints) -> Masks:
        return legal_actions(hands, boards, self.actions)

    def moves(self, hands: Ints, boards: Ints, actions: Ints) -> Ints:
        return moves_or_lowest(hands, boards, actions)

    def actions_of(self, hands: Ints, moves: Ints) -> Ints:
        return actions_of(moves)


class FullForm(PlanesForm):
    """The planes of any rule set in, a card id or the exchange out."""

    actions, shape = ALL_ACTIONS, planes.FULL_SHAPE

    def observe(self, table: Table, hands: Ints, seats: Ints) -> planes.Observations:
        return planes.observe_tables(hands, _shown_partners(table.hands, table.boards, seats), table.boards, seats)


class CompactForm:
    """50 numbers in, a place in the sorted hand out. An action past the hand's end wraps round."""

    actions = compact.ACTIONS

    def __init__(self, order: compact.HandOrder) -> None:
        self._order, self._by_value = order, compact.is_by_value(order)

    def space(self) -> Box:
        return Box(compact.LOW, compact.HIGH, dtype=np.float32)

    def observe(self, table: Table, hands: Ints, seats: Ints) -> planes.Observations:
        return compact.encode_seats(hands, table.boards, seats, self._by_value)

    def masks(self, hands: Ints, boards: Ints) -> Masks:
        return (np.arange(self.actions) < np.bitwise_count(hands)[:, None]).astype(np.int8)

    def moves(self, hands: Ints, boards: Ints, actions: Ints) -> Ints:
        return compact.decode(np.maximum(hands, 1), actions, self._order)  # a finished game's move is never made

    def actions_of(self, hands: Ints, moves: Ints) -> Ints:
        cards = [compact.decode(hands, np.full(len(hands), action), self._order) for action in range(self.actions)]
        return (np.array(cards) == moves).argmax(axis=0)


def form_named(name: str, order: compact.HandOrder, rules: Rules) -> PlanesForm | CompactForm:
    if name not in ("planes", "full", "compact"):
        raise BriscolaError(f"the form must be 'planes', 'full' or 'compact', not {quoted(name)}")
    if name != "full" and rules != BRISCOLA:
        raise BriscolaError(
            f"the -v0 environments play the rules briscola only: for {rules.name}, use BriscolaRules-v1"
        )
    if name == "compact":
        return CompactForm(order)
    if order != "id":
        raise BriscolaError("only BriscaCompact-v0 has a hand order: elsewhere an action is a card id")
    return FullForm() if name == "full" else PlanesForm()


def checked_actions(given: Any, games: int, actions: int) -> Ints:
    array = as_array(given)
    if array.shape != (games,) or (games and array.dtype.kind not in "iu"):
        raise BriscolaError(f"expected one integer action per game, got {array.size} of type {array.dtype}")
    if games and not 0 <= array.min() <= array.max() < actions:
        raise BriscolaError(f"an action must be from 0 to {actions - 1}")
    return array.astype(np.int64)


def as_array(actions: Any) -> np.ndarray:
    try:
        return np.asarray(actions)
    except ValueError:
        raise BriscolaError("expected one integer action per game, got rows of unequal length") from None


@kernel
def _shown_partners(hands: Ints, boards: Ints, seats: Ints) -> Ints:
    shown = np.zeros(len(hands), np.int64)
    for row in range(len(hands)):
        board = board_at(boards, row)
        if shows_partner(board):
            shown[row] = hands[row, partner_of(seats[row])]
    return shown
