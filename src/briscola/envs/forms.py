"""The choices that shape an environment: how a game is shown and played, and what it pays."""

from dataclasses import dataclass

import numpy as np
from gymnasium.spaces import Box

from briscola.game.batch import Table
from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.game.rules import BRISCOLA, Rules, board_at, seat_after, shows_partner
from briscola.net import compact, planes
from briscola.net.actions import ALL_ACTIONS, CARD_ACTIONS, Masks, legal_actions, moves_or_lowest

REWARDS = ("result", "margin", "-result", "-margin")


@dataclass(frozen=True)
class Reward:
    """What a side's final points pay. The margin is the difference in points over 120."""

    name: str

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in REWARDS:
            raise BriscolaError(f"the reward must be one of {', '.join(REWARDS)}, not {quoted(self.name)}")

    def __call__(self, points: Ints) -> Floats:
        lead = 60 - points if self.name.startswith("-") else points - 60
        return lead / 60 if self.name.endswith("margin") else np.sign(lead) * 1.0


class PlanesForm:
    """Nine planes in, a card id out. An action that is not legal plays the hand's lowest id."""

    actions, shape = CARD_ACTIONS, planes.SHAPE

    def space(self) -> Box:
        return Box(0, 1, self.shape, np.float32)

    def observe(self, table: Table, hands: Ints, seats: Ints) -> planes.Observations:
        """What one seat of each game sees, given its hand."""
        return planes.observe_seats(hands, table.boards, seats)

    def masks(self, table: Table, hands: Ints) -> Masks:
        return legal_actions(hands, table.boards, self.actions)

    def moves(self, table: Table, hands: Ints, actions: Ints) -> Ints:
        return moves_or_lowest(hands, table.boards, actions)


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

    def masks(self, table: Table, hands: Ints) -> Masks:
        return (np.arange(self.actions) < np.bitwise_count(hands)[:, None]).astype(np.int8)

    def moves(self, table: Table, hands: Ints, actions: Ints) -> Ints:
        return compact.decode(np.maximum(hands, 1), actions, self._order)  # a finished game's move is never made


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


@kernel
def _shown_partners(hands: Ints, boards: Ints, seats: Ints) -> Ints:
    shown = np.zeros(len(hands), np.int64)
    for row in range(len(hands)):
        board = board_at(boards, row)
        if shows_partner(board):
            shown[row] = hands[row, seat_after(board, seats[row], 2)]
    return shown
