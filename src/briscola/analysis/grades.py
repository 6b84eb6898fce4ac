"""A move's grade, and the accuracy of many. Both depend only on what the mover could see."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from briscola.analysis.advice import Advice
from briscola.analysis.ledger import rounded
from briscola.analysis.reasons import Reason, reason_for
from briscola.game.cards import Exchange, Move
from briscola.game.record import View
from briscola.game.rules import side_of

GRADES = {"blunder": 0.10, "mistake": 0.05, "inaccuracy": 0.02, "good": 0.002, "best": 0.0}
"""The least expected score that a move of each grade gives up."""
SLIP = GRADES["inaccuracy"]
"""The least loss that is called a slip. A move is a real choice when some card would have been one."""
DECIDED = 0.03
"""A game is as good as decided when the mover's chance is this close to 0 or to 1 whatever it plays."""
HALVING_LOSS = 0.03
FEWEST_CHOICES = 4
"""With fewer real choices, luck alone would often give a careless player full marks."""


@dataclass(frozen=True)
class GradedMove:
    """One move. All but `chance` depend only on what the mover could see."""

    seat: int
    trick: int
    card: Move
    advice: Advice
    loss: float  # the mover's expected score given up
    grade: str | None  # None when forced, or made by a stand-in
    reason: Reason | None
    chance: float  # side 0's after the move, with every hand open
    stand_in: bool = field(default=False, kw_only=True)  # whether BriscolAI made it for an absent player

    @property
    def side(self) -> int:
        return side_of(self.seat)

    @property
    def best(self) -> Move:
        return self.advice.best

    @property
    def certain(self) -> bool:
        """False when a scoresheet leaves the mover's hand open."""
        return True

    @property
    def choice(self) -> bool:
        """False when the cards were all worth about the same, as in a decided game."""
        best, *others = self.advice.chances.values()
        if isinstance(self.card, Exchange):  # the choice of a card is still to come, as a move of its own
            others = others[:1]
        return not self.stand_in and rounded(best - min(others, default=best)) >= SLIP

    @property
    def slipped(self) -> bool:
        return self.grade is not None and GRADES[self.grade] >= SLIP

    @property
    def mark(self) -> float:
        """Towards accuracy."""
        return mark_of(self.loss)

    @property
    def label(self) -> str:
        """What to call the move: the grade of a real choice, and otherwise why it has none."""
        if self.stand_in:
            return "stand_in"
        if self.grade is None:
            return "forced"
        if self.choice:
            return self.grade
        chance = self.advice.chances[self.card]
        return "decided" if self.card in self.advice.outcomes or not DECIDED < chance < 1 - DECIDED else "even"

    def by_stand_in(self) -> "GradedMove":
        """The same move, counted for nobody."""
        return replace(self, loss=0.0, grade=None, reason=None, stand_in=True)

    def to_dict(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "trick": self.trick,
            "card": str(self.card),
            "best": str(self.best),
            "loss": self.loss,
            "grade": self.grade,
            "label": self.label,
            "choice": self.choice,
            "certain": self.certain,
            "exact": self.advice.exact,
            "chances": {str(card): chance for card, chance in self.advice.chances.items()},
            "outcomes": {str(card): outcome for card, outcome in self.advice.outcomes.items()},
            "reason": self.reason and self.reason.to_dict(),
            "chance": self.chance,
        }


class Marks(NamedTuple):
    """How well a seat or a side played."""

    accuracy: float | None  # out of 100; None with too few real choices
    choices: int
    loss: float
    worst_loss: float  # of one move
    left_out: int = 0  # moves that a stand-in made

    def to_dict(self) -> dict[str, Any]:
        return {"accuracy": self.accuracy, "choices": self.choices, "loss": self.loss, "left_out": self.left_out}


def graded(view: View, card: Move, advice: Advice, chance: float = 0.0) -> GradedMove:
    """The move of a known hand."""
    loss = rounded(advice.chances[advice.best] - advice.chances[card])
    grade = grade_of(loss) if len(view.hand) > 1 else None
    reason = reason_for(view, card, advice) if loss >= SLIP else None
    return GradedMove(view.seat, view.trick, card, advice, loss, grade, reason, chance)


def grade_of(loss: float) -> str:
    return next(grade for grade, least in GRADES.items() if loss >= least)


def mark_of(loss: float) -> float:
    """100 for the best card, halving with every 3 points given up."""
    return 100 * math.exp2(-loss / HALVING_LOSS)


def marks_of(moves: Iterable[GradedMove]) -> Marks:
    """Accuracy is the mean mark of the real choices alone: most moves are none, and would flatter anyone."""
    moves = list(moves)
    marks = [move.mark for move in moves if move.choice]
    accuracy = round(sum(marks) / len(marks), 1) if len(marks) >= FEWEST_CHOICES else None
    losses = [move.loss for move in moves]
    return Marks(
        accuracy, len(marks), rounded(sum(losses)), max(losses, default=0.0), sum(move.stand_in for move in moves)
    )
