"""Where a result came from. Each slip is charged the graph's step on that move, and all the rest is luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

Cause = Literal["luck", "play", "both", "unclear"]

LIKE_SIZE = 1.5
"""Two causes are of like size while the larger is at most this many times the smaller."""
LEVEL = 0.1
"""A game that stands this close to where it started has gone neither side's way."""
SMALL_SLIPS = 0.2
"""Slips whose losses add up to less than this are never blamed alone, however badly they turned out."""


@dataclass(frozen=True)
class Ledger:
    """Side 0's expected score, term by term: `start + luck - costs[0] + costs[1]` is `end`."""

    start: float  # before the deal
    end: float  # the result, or the chance that an unfinished game stands at
    costs: tuple[float, float]  # by side: how far the graph fell for it on its slips; negative if they turned out well
    cards: float  # the part of the luck that came with the deal and the draws
    slips: tuple[float, float]  # by side: what its moves gave up, judged only on what the mover could see

    @property
    def play(self) -> float:
        return rounded(self.costs[1] - self.costs[0])

    @property
    def luck(self) -> float:
        """The cards dealt and drawn, and how the hidden ones lay for every move that was no slip."""
        return rounded(self.end - self.start - self.play)

    @property
    def guesses(self) -> float:
        """What the moves brought that their movers could not foresee, on slips too."""
        return rounded(self.end - self.start - self.cards + self.slips[0] - self.slips[1])

    @property
    def winners(self) -> "Ledger":
        """The ledger of the side that gained."""
        return self.seen_by(0 if self.end >= self.start else 1)

    @property
    def windfall(self) -> float:
        """What side 0's own slips gained it, if by luck they turned out well."""
        return max(0.0, -self.costs[0])

    @property
    def good_luck(self) -> float:
        """All that luck did for side 0."""
        return max(0.0, self.luck) + self.windfall

    @property
    def cause(self) -> Cause:
        """What did most to bring the end about: the winner's luck, or the loser's slips.

        The winner's own slips are no cause of it, except as luck where they turned out well. A level game has no
        winner, and there it is luck and play as a whole that have cancelled out.
        """
        if abs(self.end - self.start) < LEVEL:
            return larger_of(abs(self.luck), abs(self.play))
        winners = self.winners
        luck, cost = winners.luck, winners.costs[1]
        cause = larger_of(winners.good_luck, cost)
        unearned = (cause == "luck" and luck < cost) or (cause == "play" and winners.slips[1] < SMALL_SLIPS)
        return "both" if unearned else cause

    def seen_by(self, side: int) -> "Ledger":
        """The ledger with `side` in the place of side 0. `start` and `end` are then right only for one game."""
        if side == 0:
            return self
        start, end = rounded(1 - self.start), rounded(1 - self.end)
        return Ledger(start, end, self.costs[::-1], rounded(-self.cards), self.slips[::-1])

    def to_dict(self) -> dict[str, Any]:
        by_grades = {"cards": self.cards, "guesses": self.guesses, "slips": list(self.slips)}
        return {"start": self.start, **by_grades, "costs": list(self.costs), "luck": self.luck}


def total_of(ledgers: Sequence[Ledger]) -> Ledger:
    """The ledger of several games, whose end is side 0's score in games."""
    terms = [(one.start, one.end, one.cards, *one.costs, *one.slips) for one in ledgers]
    start, end, cards, *by_side = (rounded(sum(term)) for term in zip(*terms, strict=True))
    return Ledger(start, end, (by_side[0], by_side[1]), cards, (by_side[2], by_side[3]))


def larger_of(luck: float, play: float) -> Cause:
    """Which did more, given what each did towards a result."""
    if luck > LIKE_SIZE * play:
        return "luck"
    return "play" if play > LIKE_SIZE * luck else "both"


def rounded(figure: float) -> float:
    """A chance, to the four places that a review gives."""
    return round(float(figure), 4) + 0.0  # no negative zero
