"""The settings of `search`, and how hard it looks in each trick."""

import math
from dataclasses import dataclass, fields
from typing import NamedTuple

from briscola.game.errors import BriscolaError
from briscola.game.rules import Board


class Plan(NamedTuple):
    """How to search in one trick."""

    window: float  # cards that the card net puts this far behind its best are not tried
    tricks: int = 1  # looked ahead
    worlds: int = 400  # the deals that are sampled for that
    rollout_tricks: int = 0
    rollouts: int = 0  # at most, over all cards: they stop once the best card is clear


ONE_TRICK = {2: Plan(window=0), 4: Plan(window=0.05)}
"""By the number of seats: the plan of any trick that has none below. With two seats, one trick of look-ahead only
repeats what the card net has learnt, so nothing is tried."""

CLOSE = 0.05
"""The least window of `lookahead`."""

PLANS = {
    2: {
        11: Plan(window=0.05, rollout_tricks=2, rollouts=1500),
        12: Plan(window=0.05, rollout_tricks=2, rollouts=1500),
        13: Plan(window=0.06, rollout_tricks=5, rollouts=1500),
        14: Plan(window=0.07, rollout_tricks=4, rollouts=1500),
        15: Plan(window=0.1, tricks=3, worlds=1500),
        16: Plan(window=math.inf, tricks=2),
        17: Plan(window=math.inf),
    },
    4: {
        5: Plan(window=0.06, rollout_tricks=2, rollouts=750),
        6: Plan(window=0.08, rollout_tricks=4, rollouts=750),
        7: Plan(window=0.15, tricks=3),
        8: Plan(window=math.inf, tricks=2, worlds=200),
        9: Plan(window=math.inf),
    },
}
"""By the number of seats, and then by trick."""


@dataclass(frozen=True)
class SearchSettings:
    """Each stage of the search can be switched off here, so that a match can say what it is worth."""

    margin_weight: float = 0.05
    """How much the points count beside the result."""
    ending: bool = True
    """Whether to solve tricks 16 and 17 of two seats. If not, they are rolled out."""
    settled: float = 0.01
    """A game that one trick of look-ahead puts this close to won or lost gets no costly search."""
    card_net_share: float = 0.3
    """How much the card net's own opinion counts beside a look-ahead that ends on the value net."""
    doubt: float = 0.018
    """The typical error of that blend, against which the noise of roll-outs is weighed."""
    rollouts: bool = True
    """Whether to look further than one trick, in the second half of the game."""
    rollout_batch: int = 250
    """The deals that are rolled out between two looks at whether the best card is clear."""
    clear_lead: float = 1.5
    """Roll-outs stop once the best card leads by so many standard errors."""
    lookahead: bool = False
    """Whether to value close cards in every trick as advice does, two or three tricks ahead, in place of the plans."""

    def __post_init__(self) -> None:
        ranges = {"doubt": (1e-6, 1), "rollout_batch": (2, 250), "clear_lead": (0, 100)}
        for field in fields(self):
            value, (low, high) = getattr(self, field.name), ranges.get(field.name, (0, 1))
            if not low <= value <= high:
                raise BriscolaError(f"search's {field.name} must be from {low:g} to {high:g}, not {value}")


def plan_for(board: Board) -> Plan:
    return PLANS[board.seats].get(board.ply // board.seats + 1, ONE_TRICK[board.seats])
