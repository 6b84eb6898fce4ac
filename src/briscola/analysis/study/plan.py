"""Who takes part in the study, and how many deals each part gets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

from briscola.analysis.grades import GRADES
from briscola.analysis.study.choices import PLAYOUTS
from briscola.arena.entrants import Entrant
from briscola.game.errors import BriscolaError
from briscola.game.rules import rules_named

PEOPLE = ("club", "beginner")
"""The models of people, whose games against their equals give the study's answer."""
CARELESS = "random"
EXPERT = "network"
"""With `PEOPLE`, these two compare the rule sets. They are fixed, since they must play them all."""

QUICK_LADDER = ("beginner", "club")
LADDER = (*QUICK_LADDER, "search")
"""Who else plays the strong player, to show more gaps in skill."""
MAX_LADDER = 12
MAX_SCALE = 20
"""The results are held in memory: about 2 GB at this scale."""

SLIP = 0.05
"""When a deal is replayed, each player picks this share of its cards at random, or it would only repeat one game."""
OTHER_SLIPS = (0.0, 0.025, 0.1, 0.2)
DECKS = 4
"""Orders of the deck for each opening."""
REPLAYS = 16
"""Games on each order of the deck."""
CHIAMATA_REPLAYS = 8
"""Games on each deal of Chiamata."""

OTHER_DRAWS = 12
"""Each draw of a ledger is compared with at least this many that could have come. More games are worth more."""

SOUND = GRADES["inaccuracy"]
"""A card is sound if the network rates it within this much expected score of its best."""
OTHER_MARGINS = (0.01, 0.05)
TRIES = 40
"""How often each seat of a stacked deal tries to win it with sound cards."""
HOPELESS = 0.05
"""A deal is as good as decided if one seat's tries score no more than this."""

DESIGN = {
    "playouts": PLAYOUTS,
    "slip": SLIP,
    "decks": DECKS,
    "replays": REPLAYS,
    "chiamata_replays": CHIAMATA_REPLAYS,
    "tries": TRIES,
    "hopeless": HOPELESS,
    "draws": OTHER_DRAWS,
}
"""What a study records of the above."""


@dataclass(frozen=True)
class Cast:
    """The agent in each role."""

    baseline: Entrant
    rule_bot: Entrant
    best: Entrant
    worst: Entrant
    floor: Entrant
    strong: Entrant
    published_best: Entrant  # trained with the article's own settings
    published_worst: Entrant
    ladder: tuple[Entrant, ...]

    @classmethod
    def named(
        cls,
        baseline: str = "random",
        rule_bot: str = "article-bot",
        best: str = "dqn-best",
        worst: str = "dqn-worst",
        floor: str = "worst",
        strong: str = "network",
        ladder: Sequence[str] = LADDER,
        published_best: str = "dqn-best-published",
        published_worst: str = "dqn-worst-published",
    ) -> Self:
        if len(ladder) > MAX_LADDER:
            raise BriscolaError(f"the ladder takes at most {MAX_LADDER} agents, not {len(ladder)}")
        roles = map(Entrant.named, (baseline, rule_bot, best, worst, floor, strong, published_best, published_worst))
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
    ledger: Size  # each is one game, with every draw priced
    tries: Size  # each is played 3 * TRIES times
    shares: Size  # each is one game, with its choices played out; `share_games` adjusts it
    chiamata: Size  # each is played CHIAMATA_REPLAYS times for a share, and from all five seats for a match

    def share_games(self, a: Entrant, b: Entrant) -> int:
        """The more choices that vary, the more games a share needs for the same interval."""
        games = self.shares.of(a, b) * (1.6 if rules_named(a.rules).seats > 2 else 1)
        return math.ceil(3 * self.shares.of(a, b) if a.name == CARELESS else games)

    def times(self, scale: float) -> "Sizes":
        """Every size scaled, but to no fewer than the four deals that the estimates need."""
        if not 0 < scale <= MAX_SCALE:
            raise BriscolaError(f"the scale must be above 0 and at most {MAX_SCALE}, not {scale}")
        return Sizes(*(Size(*(max(4, math.ceil(scale * deals)) for deals in size)) for size in self))


FULL = Sizes(
    match=Size(10_000, 250),
    self_play=Size(200_000, 1000),
    openings=Size(800, 10),
    ranges=Size(10_000, 10_000),
    values=Size(1000, 1000),
    ledger=Size(1000, 100),
    tries=Size(2000, 20),
    shares=Size(4200, 20),
    chiamata=Size(8000, 8000),
)
QUICK = Sizes(
    match=Size(1500, 25),
    self_play=Size(15_000, 100),
    openings=Size(60, 4),
    ranges=Size(1000, 1000),
    values=Size(100, 100),
    ledger=Size(120, 20),
    tries=Size(120, 4),
    shares=Size(60, 4),
    chiamata=Size(300, 300),
)
