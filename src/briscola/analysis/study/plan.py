"""Who takes part in the study, and how many deals each part gets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

from briscola.arena.entrants import Entrant
from briscola.game.errors import BriscolaError

QUICK_LADDER = ("beginner", "club")
LADDER = (*QUICK_LADDER, "search")
"""Who else plays the strong player, to show more gaps in skill."""
MAX_LADDER = 12
MAX_SCALE = 20
"""The results are held in memory: about 2 GB at this scale."""

SLIP = 0.05
"""When a deal is replayed, each player picks this share of its cards at random."""
OTHER_SLIPS = (0.0, 0.025, 0.1, 0.2)
DECKS = 4
"""Orders of the deck for each opening."""
REPLAYS = 16
"""Games on each order of the deck."""


@dataclass(frozen=True)
class Cast:
    """The agent in each role."""

    baseline: Entrant
    rule_bot: Entrant
    best: Entrant
    worst: Entrant
    floor: Entrant
    strong: Entrant
    ladder: tuple[Entrant, ...]

    @classmethod
    def named(
        cls,
        baseline: str = "random",
        rule_bot: str = "heuristic",
        best: str = "dqn-best",
        worst: str = "dqn-worst",
        floor: str = "worst",
        strong: str = "network",
        ladder: Sequence[str] = LADDER,
    ) -> Self:
        if len(ladder) > MAX_LADDER:
            raise BriscolaError(f"the ladder takes at most {MAX_LADDER} agents, not {len(ladder)}")
        roles = map(Entrant.named, (baseline, rule_bot, best, worst, floor, strong))
        return cls(*roles, tuple(map(Entrant.named, ladder)))  # type: ignore[call-arg, arg-type]

    @property
    def roles(self) -> dict[str, Entrant]:
        return {field.name: getattr(self, field.name) for field in fields(self) if field.name != "ladder"}

    @property
    def everyone(self) -> list[Entrant]:
        return list(dict.fromkeys([*self.roles.values(), *self.ladder]))


class Size(NamedTuple):
    """Deals in one job. An agent that thinks for milliseconds gets fewer, so that the study stays short."""

    fast: int
    slow: int

    def of(self, *entrants: Entrant) -> int:
        return self.slow if any(entrant.slow for entrant in entrants) else self.fast


class Sizes(NamedTuple):
    match: Size  # each deal is played from both seats
    self_play: Size
    openings: Size  # each is played DECKS * REPLAYS times
    ranges: Size  # the most and fewest points
    values: Size  # the points under perfect play

    def times(self, scale: float) -> "Sizes":
        """Every size scaled, but to no fewer than the four deals that the estimates need."""
        if not 0 < scale <= MAX_SCALE:
            raise BriscolaError(f"the scale must be above 0 and at most {MAX_SCALE}, not {scale}")
        return Sizes(*(Size(*(max(4, math.ceil(scale * deals)) for deals in size)) for size in self))


FULL = Sizes(Size(10_000, 250), Size(200_000, 1000), Size(800, 10), Size(10_000, 10_000), Size(1000, 1000))
QUICK = Sizes(Size(1500, 25), Size(15_000, 100), Size(60, 4), Size(1000, 1000), Size(100, 100))
