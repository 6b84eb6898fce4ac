"""Playing a sheet through under each seating, to find the readings that leave the fewest slips.

A slip is a leader, a winner or a figure that the cards contradict, or two cards swapped. All that one trick tells the
next is who leads, so a pass from the last row to the first gives the fewest slips from any point on. Only readings that
keep to that number are then followed, and checked against the rules.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from briscola.game.rules import side_of
from briscola.scoresheet.claims import Claim, Claims
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.repairs import Version, points_of, winning_column
from briscola.scoresheet.tricks import Sheet

MOST_STEPS = 3000
"""Rows that are tried for one sheet. One that needs more fits in too many ways to be trusted."""

_BEST_CARD = 11


class Seating(NamedTuple):
    people: tuple[int, ...]
    """By seat, from the first leader."""
    by_seat: bool
    """Whether each person's cards stand in their own column, and not in the order of play."""
    scoring_side: int = 0
    """The side that `Claim.scored` follows."""


class Step(NamedTuple):
    version: Version | None
    """None stands for any card but the one that is written, which an unfinished game cannot rule out."""
    leader: int
    winner: int


class _Option(NamedTuple):
    slips: int
    cards: int  # a mask
    version: Version | None


class Fit(NamedTuple):
    seating: Seating
    steps: tuple[Step, ...]


def wrong_claims(claim: Claim, seating: Seating, leader: int, winner: int) -> list[str]:
    """What a row gets wrong, if these seats led and won."""
    wrong = []
    if claim.leader and seating.people[leader] not in claim.leader.people:
        wrong.append("leader")
    if claim.winner and seating.people[winner] not in claim.winner.people:
        wrong.append("winner")
    if claim.scored is not None and claim.scored != (side_of(winner) == seating.scoring_side):
        wrong.append("score")
    return wrong


class Fitter:
    def __init__(self, sheet: Sheet, claims: Claims, versions: list[list[Version]]) -> None:
        self._sheet, self._claims, self._versions = sheet, claims, versions
        self._steps = count()
        self._fewest: dict[tuple[Seating, int, int], int] = {}
        self._outcomes = [
            [self._outcomes_of(at, led) for led in range(sheet.rules.seats)] for at in range(len(versions))
        ]

    def fewest_slips(self, seatings: list[Seating]) -> int:
        return min(self._fewest_from(seating, 0, 0) for seating in seatings)

    def best(self, seatings: list[Seating]) -> Iterator[Fit]:
        """Every reading with the fewest slips among those that play no card twice."""
        for slips in count(self.fewest_slips(seatings)):  # the first count lets two rows take the same missing card
            found = False
            for seating in seatings:
                for steps in self._follow(seating, (), 0, 0, slips):
                    found = True
                    yield Fit(seating, steps)
            if found:
                return

    def _follow(
        self, seating: Seating, steps: tuple[Step, ...], leader: int, played: int, slips: int
    ) -> Iterator[tuple[Step, ...]]:
        if next(self._steps) > MOST_STEPS:
            raise SheetError("the sheet can be read in too many ways: fill in its blanks and its leaders", "open")
        if (at := len(steps)) == len(self._versions):
            yield steps
            return
        for winner, wrong, versions in self._choices(seating, at, leader):
            spare = slips - wrong - self._fewest_from(seating, at + 1, winner)
            for cost, mask, version in versions:
                if cost > spare:
                    break
                if not mask & played:
                    step = Step(version, leader, winner)
                    yield from self._follow(seating, (*steps, step), winner, played | mask, slips - wrong - cost)

    def _fewest_from(self, seating: Seating, at: int, leader: int) -> int:
        if at == len(self._versions):
            return 0
        if (seating, at, leader) not in self._fewest:
            self._fewest[seating, at, leader] = min(
                wrong + versions[0].slips + self._fewest_from(seating, at + 1, winner)
                for winner, wrong, versions in self._choices(seating, at, leader)
            )
        return self._fewest[seating, at, leader]

    def _choices(self, seating: Seating, at: int, leader: int) -> Iterator[tuple[int, int, list[_Option]]]:
        """Each seat that could take the trick, how much of the row that contradicts, and the versions that give it."""
        for column, versions in self._outcomes[at][seating.people[leader] if seating.by_seat else 0].items():
            winner = seating.people.index(column) if seating.by_seat else (leader + column) % len(seating.people)
            yield winner, len(wrong_claims(self._claims.rows[at], seating, leader, winner)), versions

    def _outcomes_of(self, at: int, led: int) -> dict[int, list[_Option]]:
        """By the column that takes the trick, the row's versions, the best first."""
        outcomes: dict[int, list[_Option]] = {}
        claimed = self._claims.rows[at].points
        for version in self._versions[at]:
            slips = version.is_swapped + (claimed not in (None, points_of(version.turns)))
            column = winning_column(version.turns, led, self._sheet.trump)
            outcomes.setdefault(column, []).append(_Option(slips, version.mask, version))
        if not self._sheet.is_finished:
            out_of_reach = claimed is not None and abs(claimed - points_of(self._sheet.tricks[at])) > _BEST_CARD
            for column in range(self._sheet.rules.seats):
                outcomes.setdefault(column, []).append(_Option(1 + out_of_reach, 0, None))
        return {column: sorted(found, key=lambda option: option.slips) for column, found in outcomes.items()}
