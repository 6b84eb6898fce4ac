"""The settings of `search`, and how hard it looks in each trick."""

import math
from dataclasses import dataclass, fields
from typing import NamedTuple

from briscola.game.errors import BriscolaError
from briscola.game.rules import Board


class Plan(NamedTuple):
    """How to search in one trick."""

    window: float  # cards that the card net puts this far behind its best are not tried
    tricks: int = 1  # looked ahead: with two seats through every draw, and in pairs by sampling
    worlds: float = 300  # the most that are kept at each of those tricks
    rollout_tricks: int = 0
    rollouts: int = 0  # at most, over all cards: they stop once the best card is clear


ONE_TRICK = {2: Plan(window=0.02), 4: Plan(window=0.05, worlds=400)}
"""By the number of seats: the plan of any trick that has none below."""

PLANS = {
    2: {
        11: Plan(window=0.05, rollout_tricks=2, rollouts=1500),
        12: Plan(window=0.05, rollout_tricks=2, rollouts=1500),
        13: Plan(window=0.06, rollout_tricks=5, rollouts=1500),
        14: Plan(window=0.07, rollout_tricks=4, rollouts=1500),
        15: Plan(window=0.1, tricks=3, worlds=3000),
        16: Plan(window=math.inf, tricks=2, worlds=math.inf),
        17: Plan(window=math.inf),
    },
    4: {
        5: Plan(window=0.06, worlds=400, rollout_tricks=2, rollouts=750),
        6: Plan(window=0.08, worlds=400, rollout_tricks=4, rollouts=750),
        7: Plan(window=0.15, tricks=3, worlds=400),
        8: Plan(window=math.inf, tricks=2, worlds=200),
        9: Plan(window=math.inf, worlds=100),
    },
}
"""By the number of seats, and then by trick."""


@dataclass(frozen=True)
class SearchSettings:
    """Each stage of the search can be switched off here, so that a match can say what it is worth."""

    margin_weight: float = 0.05
    """How much the points count beside the result."""
    deep: bool = True
    """Whether to look more than one trick ahead near the end."""
    settled: float = 0.01
    """A game that one trick of look-ahead puts this close to won or lost gets no costly search."""
    card_net_share: float = 0.3
    """How much the card net's own opinion counts beside a look-ahead that ends on the value net."""
    doubt: float = 0.018
    """The typical error of that blend, against which the noise of roll-outs is weighed."""
    rollouts: bool = True
    """Whether to correct the blend by roll-outs in the middle game."""
    rollout_batch: int = 250
    """The deals that are rolled out between two looks at whether the best card is clear."""
    clear_lead: float = 1.5
    """Roll-outs stop once the best card leads by so many standard errors."""
    boldness: float = 30
    """The odds that the other seat plays at random count this many times over. Leaning that way mostly settles
    near-ties, so it costs little when wrong, and most of what it gains comes before the play can tell."""
    most_lean: float = 10.0
    """The most that the values against careless play may weigh, if those against good play weigh 1."""
    most_risk: float = 0.05
    """The most that one card may give up against good play, in the hope of careless play."""

    def __post_init__(self) -> None:
        ranges = {"doubt": (1e-6, 1), "rollout_batch": (2, 250), "clear_lead": (0, 100)}
        ranges |= {"boldness": (0, 1000), "most_lean": (0, 1000)}
        for field in fields(self):
            value, (low, high) = getattr(self, field.name), ranges.get(field.name, (0, 1))
            if not low <= value <= high:
                raise BriscolaError(f"search's {field.name} must be from {low:g} to {high:g}, not {value}")


def plan_for(board: Board) -> Plan:
    return PLANS[board.seats].get(board.ply // board.seats + 1, ONE_TRICK[board.seats])
