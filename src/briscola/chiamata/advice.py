"""What each bid, call or card is worth in game points, from one seat's view alone."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.belief import suspicions
from briscola.chiamata.model import MADE, ChiamataModel, load_model
from briscola.chiamata.moves import MOVES, ChiamataMove
from briscola.chiamata.players import BID_DEALS, MARGIN_WEIGHT, blended, try_moves
from briscola.chiamata.record import View
from briscola.chiamata.rules import PASS
from briscola.game.cards import NO_CARD
from briscola.net.modelfile import ModelPath

CARD_DEALS = 400
MOST_BIDS = 5
"""Besides the pass, advice weighs the bids that the bid net likes best."""
DEEP = 8
"""Deep advice tries so many times more deals."""


class Worth(NamedTuple):
    """What a move leads to for the mover, among players of mixed skill."""

    points: float  # expected game points
    chance: float  # that its side wins
    margin: float  # half the 95% interval of its gap to the best move, from the sampling of deals


@dataclass(frozen=True)
class ChiamataAdvice:
    worths: dict[ChiamataMove, Worth]
    """By move, best first: every card or call, but only the likeliest bids."""
    suspicions: tuple[float, ...] | None
    """By seat, the chance that it is the partner, once a card is called."""

    @property
    def best(self) -> ChiamataMove:
        return next(iter(self.worths))

    def to_dict(self) -> dict[str, Any]:
        moves = [{"move": str(move), **worth._asdict()} for move, worth in self.worths.items()]
        return {"best": str(self.best), "moves": moves, "suspicions": self.suspicions and list(self.suspicions)}


def advise(view: View, model: ModelPath | None = None, deep: bool = False) -> ChiamataAdvice:
    return advice_by(load_model(model), view, deep=deep)


def advice_by(model: ChiamataModel, view: View, also: ChiamataMove | None = None, deep: bool = False) -> ChiamataAdvice:
    """`also` is a legal move to weigh even if advice would leave it out."""
    batch, bidding = ChiamataViews.of([view]), view.called is None
    options = model.options(batch)
    order = np.argsort(-options.values[0], kind="stable")[: (options.moves != NO_CARD).sum()]
    if view.phase == "auction":
        order = np.append(order[options.moves[0, order] != PASS][:MOST_BIDS], 0)
    moves = options.moves[0, order]
    if also is not None and also not in moves:
        moves = np.append(moves, also)

    lines = try_moves(model, batch, moves, (BID_DEALS if bidding else CARD_DEALS) * (DEEP if deep else 1))
    outcomes = lines.worths().astype(np.float64)
    points = outcomes.mean(axis=0)
    if bidding:
        points[: len(order)] = blended(points[: len(order)], options.values[0, order])
    made = lines.outlooks[..., MADE]
    chances = np.where(lines.stakes < 0, 1 - made, made).mean(axis=0)
    best_first = np.lexsort((-lines.worths(MARGIN_WEIGHT).mean(axis=0), -points.round(3)))
    margins = 1.96 * (outcomes - outcomes[:, best_first[:1]]).std(axis=0) / np.sqrt(len(outcomes))
    figures = np.column_stack([points, chances, margins]).round(3) + 0.0  # never -0.0
    suspected = None if bidding else suspicions(model, batch.hands, batch.states, np.array([view.seat]))[0].round(3)
    return ChiamataAdvice(
        {MOVES[moves[place]]: Worth(*figures[place].tolist()) for place in best_first},
        None if suspected is None else tuple(suspected.tolist()),
    )
