"""Where a result came from: the start, the cards, the guesses and each side's slips, which add up to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

Cause = Literal["luck", "play", "both"]

LIKE_SIZE = 1.5
"""Two causes are of like size while the larger is at most this many times the smaller."""
LEVEL = 0.1
"""A game that stands this close to where it started has gone neither side's way."""


@dataclass(frozen=True)
class Ledger:
    """Side 0's expected score, term by term: `start + cards + guesses - slips[0] + slips[1]` is `end`."""

    start: float  # before the deal
    cards: float  # the luck of the deal and of the draws
    guesses: float  # what the moves brought that their movers could not have foreseen
    slips: tuple[float, float]  # by side: what its moves gave up, judged on what the mover could see

    @property
    def end(self) -> float:
        """The result, or the chance that an unfinished game stands at."""
        return rounded(self.start + self.luck + self.play)

    @property
    def luck(self) -> float:
        return rounded(self.cards + self.guesses)

    @property
    def play(self) -> float:
        return rounded(self.slips[1] - self.slips[0])

    @property
    def cause(self) -> Cause:
        """What did most to bring the end about: the winner's luck, or the loser's slips.

        The winner's own slips worked against the result, so they are no cause of it. A level game has no winner, and
        there it is luck and play as a whole that have cancelled out.
        """
        gained = self.end - self.start
        if abs(gained) < LEVEL:
            return larger_of(abs(self.luck), abs(self.play))
        winners = self.seen_by(0 if gained > 0 else 1)
        return larger_of(winners.luck, winners.slips[1])

    def seen_by(self, side: int) -> "Ledger":
        """One game's ledger with `side` in the place of side 0."""
        if side == 0:
            return self
        return Ledger(rounded(1 - self.start), rounded(-self.cards), rounded(-self.guesses), self.slips[::-1])

    def to_dict(self) -> dict[str, Any]:
        return {"start": self.start, "cards": self.cards, "guesses": self.guesses, "slips": list(self.slips)}


def total_of(ledgers: Sequence[Ledger]) -> Ledger:
    """The ledger of several games, whose end is side 0's score in games."""
    terms = [(ledger.start, ledger.cards, ledger.guesses, *ledger.slips) for ledger in ledgers]
    start, cards, guesses, own_slips, other_slips = (rounded(sum(term)) for term in zip(*terms, strict=True))
    return Ledger(start, cards, guesses, (own_slips, other_slips))


def larger_of(luck: float, play: float) -> Cause:
    """Which did more, given what each did towards a result."""
    if luck > LIKE_SIZE * play:
        return "luck"
    return "play" if play > LIKE_SIZE * luck else "both"


def rounded(figure: float) -> float:
    """A chance, to the four places that a review gives."""
    return round(float(figure), 4) + 0.0  # no negative zero
