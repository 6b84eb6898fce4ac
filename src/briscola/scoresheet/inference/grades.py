"""The grade of a move whose hand a scoresheet leaves open, from its loss with each hand that could have been."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from briscola.analysis.advice import Advice, Adviser
from briscola.analysis.grades import GRADES, SLIP, GradedMove, grade_of, graded, mark_of
from briscola.analysis.ledger import rounded
from briscola.analysis.reasons import Reason, reason_for
from briscola.analysis.review import Range
from briscola.analysis.verdict import PROBABLE
from briscola.game.bits import hand_cards
from briscola.game.cards import DECK, Card, Exchange, Floats, Ints, cards_of, flags_of, mask_of
from briscola.game.record import View
from briscola.game.rules import hand_size, is_decided, seat_after, shows_partner, side_of
from briscola.net.model import Model
from briscola.scoresheet.inference.hands import Worlds
from briscola.scoresheet.scoresheet import Scoresheet
from briscola.search.opponents import slots_of, values_at

DOUBTFUL = 0.4
"""From this chance of a slip until one is probable, a move is called neither a slip nor sound."""


class Effort(NamedTuple):
    """How much work goes into a sheet, so that it takes a few seconds at most."""

    few_hands: int  # up to this many possible hands are each judged by the search; with more, the card net stands in
    decks: int  # in which luck is measured
    draws_tried: int  # in each of those, for the mean over the cards that could have come


EFFORTS = {2: Effort(6, 60, 32), 4: Effort(3, 40, 16)}
"""By the number of seats. With four, each search costs several times as much."""


@dataclass(frozen=True)
class OpenMove(GradedMove):
    """A move made from a hand that isn't known. `loss` is a mean, and `advice` has only the cards that can be named."""

    hidden: int
    """The cards of the hand that can't be named."""
    loss_range: Range
    slip_chance: float
    better_chance: float | None
    """For a probable slip, the chance that `best` was in the hand, and better."""
    choice_chance: float
    mean_mark: float
    same_grade_for_all: bool

    @property
    def certain(self) -> bool:
        return self.same_grade_for_all

    @property
    def choice(self) -> bool:
        return self.choice_chance >= 0.5

    @property
    def mark(self) -> float:
        return self.mean_mark

    @property
    def label(self) -> str:
        return "unclear" if DOUBTFUL <= self.slip_chance < PROBABLE else super().label

    def to_dict(self) -> dict[str, Any]:
        doubt = {"hidden": self.hidden, "loss_range": list(self.loss_range), "slip_chance": self.slip_chance}
        return super().to_dict() | doubt | {"better_chance": self.better_chance}


class Judged(NamedTuple):
    """One move, and its figures in each of the worlds."""

    move: GradedMove
    losses: Floats
    choices: np.ndarray  # whether it was a real choice


class _Figures(NamedTuple):
    """Of a move, in each world."""

    losses: Floats
    stakes: Floats  # the best move's chance less the worst's
    betters: Ints  # masks of the cards beside which the move was a slip


def range_of(figures: ArrayLike, holding: float) -> Range:
    """The range of four in five of such figures, widened if need be to take in their estimate."""
    low, high = np.quantile(np.asarray(figures), [0.1, 0.9], method="weibull")
    return rounded(min(low, holding)), rounded(max(high, holding))


class Judge:
    """Grades the moves of one sheet. Ask in the order of the game, in which the search is quickest."""

    def __init__(self, sheet: Scoresheet, worlds: Worlds, model: Model) -> None:
        self.sheet, self.worlds, self.model = sheet, worlds, model
        self.effort = EFFORTS[sheet.seats]
        self._adviser = Adviser(model)

    def judge(self, step: int, chance: float) -> Judged:
        """`chance` is side 0's after the move."""
        move, board, size = self.sheet.moves[step], self.sheet.boards[step], len(self.worlds.deals)
        hands = self.worlds.hands[:, step, board.seat]
        cases = {
            hand: graded(view, move, self._adviser.advise(view), chance) for hand, view in self._few_views(step).items()
        }
        if len(cases) == 1:
            [known] = cases.values()
            return Judged(known, np.full(size, known.loss), np.full(size, known.choice))
        if cases:
            by_hand = {hand: _figures_of(case) for hand, case in cases.items()}
            figures = _Figures(*map(np.array, zip(*map(by_hand.__getitem__, hands.tolist()), strict=True)))
            certain = len({case.grade for case in cases.values()}) == 1
        else:
            # An exchange is always the best move, and in a decided game no card changes the result.
            certain = isinstance(move, Exchange) or is_decided(board)
            figures = _Figures(np.zeros(size), np.zeros(size), np.zeros(size, np.int64))
            if not certain:
                figures = self._estimated(step, hands)
        return Judged(self._open_move(step, figures, chance, certain), figures.losses, figures.stakes >= SLIP)

    def _view(self, step: int, hand: int, partner: int) -> View:
        sheet = self.sheet
        shown = cards_of(partner) if shows_partner(sheet.boards[step]) else ()
        return View(cards_of(hand), sheet.briscola, sheet.moves[:step], sheet.rules, shown)

    def _partners(self, step: int) -> Ints:
        """In each world, the partner's hand as the mover saw it: empty, unless the rules showed it."""
        board = self.sheet.boards[step]
        return self.worlds.hands[:, step, seat_after(board, board.seat, 2)] * shows_partner(board)

    def _few_views(self, step: int) -> dict[int, View]:
        """By hand, every view that the mover may have had, if there are few."""
        hands, partners = self.worlds.possible[step].tolist(), np.unique(self._partners(step)).tolist()
        if len(hands) > self.effort.few_hands or len(partners) > 1:
            return {}
        return {hand: self._view(step, hand, partners[0]) for hand in hands if not hand & partners[0]}

    def _estimated(self, step: int, hands: Ints) -> _Figures:
        seen, rows = np.unique(np.stack([hands, self._partners(step)]), axis=1, return_inverse=True)
        board, played = self.sheet.boards[step], slots_of(self.sheet.moves[step], seen[0])
        size = hand_size(board, board.seat)
        values = values_at(self.model, board, *np.ascontiguousarray(seen))[:, :size]
        gains = values - values[np.arange(len(values)), played, None]
        betters = ((gains >= SLIP) << hand_cards(seen[0].copy())[:, :size]).sum(axis=1)
        return _Figures(*(figure[rows.ravel()] for figure in (gains.max(axis=1), np.ptp(values, axis=1), betters)))

    def _open_move(self, step: int, figures: _Figures, chance: float, certain: bool) -> OpenMove:
        move, board, losses = self.sheet.moves[step], self.sheet.boards[step], figures.losses
        loss, slip_chance, choices = rounded(losses.mean()), float(np.mean(losses >= SLIP)), figures.stakes >= SLIP
        grade = "good" if loss >= SLIP and slip_chance < PROBABLE else grade_of(loss)
        own_chance = rounded(abs(side_of(board.seat) - chance))
        chances, reason, better_chance = {move: own_chance}, None, None
        if GRADES[grade] >= SLIP and figures.betters.any():
            were_better = flags_of(figures.betters)
            better = DECK[were_better.sum(axis=0).argmax()]
            where = were_better[:, better]
            chances = {better: rounded(min(1, own_chance + losses[where].mean())), move: own_chance}
            reason, better_chance = self._reason(step, better, where), round(float(where.mean()), 2)
        marks = [mark_of(one) for one in losses[choices].tolist()]
        return OpenMove(
            seat=board.seat,
            trick=board.ply // board.seats + 1,
            card=move,
            advice=Advice(chances),
            loss=loss,
            grade=grade,
            reason=reason,
            chance=chance,
            hidden=hand_size(board, board.seat) - len(chances),
            loss_range=range_of(losses, loss),
            slip_chance=round(slip_chance, 2),
            better_chance=better_chance,
            choice_chance=float(choices.mean()),
            mean_mark=sum(marks) / len(marks) if marks else 100.0,
            same_grade_for_all=certain,
        )

    def _reason(self, step: int, better: Card, where: np.ndarray) -> Reason | None:
        """Why that card was better, if the two likeliest hands in which it was give the same reason."""
        move, hands = self.sheet.moves[step], self.worlds.hands[:, step, self.sheet.boards[step].seat]
        seen = Counter(zip(hands[where].tolist(), self._partners(step)[where].tolist(), strict=True))
        reasons = []
        for (hand, partner), _ in seen.most_common(2):
            view = self._view(step, hand, partner)
            advice = Advice({better: 1.0, move: 0.0}, threats=self._adviser.threats(view))
            if not (reason := reason_for(view, move, advice)) or reason.card in set(view.hand) - {move, better}:
                return None
            reasons.append(reason)
        return reasons[0] if reasons[0].code == reasons[-1].code else None


def _figures_of(case: GradedMove) -> tuple[float, float, int]:
    """The `_Figures` of one hand."""
    chances = case.advice.chances
    betters = [
        card for card in chances if isinstance(card, Card) and rounded(chances[card] - chances[case.card]) >= SLIP
    ]
    return case.loss, rounded(max(chances.values()) - min(chances.values())), mask_of(betters)
