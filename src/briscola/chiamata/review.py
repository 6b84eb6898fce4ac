"""The review of a game of Chiamata: a grade for each move, and whom each seat had cause to suspect."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from briscola.chiamata.advice import ChiamataAdvice, advice_by
from briscola.chiamata.belief import suspicions
from briscola.chiamata.model import ChiamataModel, load_model
from briscola.chiamata.moves import ChiamataMove
from briscola.chiamata.record import Game
from briscola.chiamata.rules import SEATS, dealt, states_along
from briscola.game.cards import Card, Floats
from briscola.net.modelfile import ModelPath

FORMAT = "briscola-chiamata-review"
VERSION = 1
GRADES = {"blunder": 0.4, "mistake": 0.2, "inaccuracy": 0.08, "good": 0.01, "best": 0.0}
"""The fewest game points that a move of each grade gives up."""
SLIP = GRADES["inaccuracy"]
CLEAR_SUSPECT = 0.6
"""A partner is given away once it is suspected this much, and stays so until the called card falls."""


@dataclass(frozen=True)
class JudgedMove:
    """One move, judged on what the mover could see. A last card is forced, and has no advice."""

    seat: int
    trick: int  # 0 in the auction
    move: ChiamataMove
    advice: ChiamataAdvice | None

    @property
    def loss(self) -> float:
        """The game points given up."""
        if self.advice is None:
            return 0.0
        return round(self.advice.worths[self.advice.best].points - self.advice.worths[self.move].points, 3)

    @property
    def grade(self) -> str:
        """A loss that the sampling of deals could explain is never called a slip."""
        if self.advice is None:
            return "forced"
        if self.loss >= SLIP and self.loss <= self.advice.worths[self.move].margin:
            return "good"
        return next(grade for grade, least in GRADES.items() if self.loss >= least)

    @property
    def slipped(self) -> bool:
        return GRADES.get(self.grade, 0) >= SLIP

    def to_dict(self) -> dict[str, Any]:
        advice = self.advice.to_dict() if self.advice else {"best": str(self.move), "moves": []}
        about = {"seat": self.seat, "trick": self.trick, "move": str(self.move), "grade": self.grade, "loss": self.loss}
        return about | {"best": advice["best"], "moves": advice["moves"]}


class Giveaway(NamedTuple):
    """The card that showed a seat who the partner was. It may be the called card, or a card of a third seat's."""

    ply: int  # its place among the cards, from 0
    card: Card
    seat: int  # that played it
    before: float  # the partner's chance of being the partner, before and after it
    after: float

    @property
    def trick(self) -> int:
        return self.ply // SEATS + 1

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"card": str(self.card), "trick": self.trick}


@dataclass(frozen=True, eq=False)
class ChiamataReview:
    game: Game
    moves: tuple[JudgedMove, ...]
    suspicions: Floats
    """[viewer, cards played, seat] the chance that a seat is the partner. It is empty if no card was called."""

    def giveaway(self, viewer: int) -> Giveaway | None:
        """None for the partner itself, if the auction alone gave it away, and while an unfinished game hides it."""
        game = self.game
        if game.partner in (None, viewer):
            return None
        chances = self.suspicions[viewer, :, game.partner]
        if chances[-1] < CLEAR_SUSPECT or chances.min() >= CLEAR_SUSPECT:
            return None
        ply = int(np.flatnonzero(chances < CLEAR_SUSPECT)[-1])
        seat = game.movers[len(game.moves) - len(game.cards) + ply]
        return Giveaway(ply, game.cards[ply], seat, float(chances[ply]), float(chances[ply + 1]))

    def slips(self, seat: int) -> list[JudgedMove]:
        return [move for move in self.moves if move.seat == seat and move.slipped]

    def to_dict(self) -> dict[str, Any]:
        game = self.game
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": game.rules,
            "finished": game.finished,
            "caller": game.caller,
            "partner": game.partner,
            "called": game.called and str(game.called),
            "target": game.target,
            "points": list(game.points),
            "returns": game.returns and list(game.returns),
            "moves": [move.to_dict() for move in self.moves],
            "seats": [self._seat_to_dict(seat) for seat in range(SEATS)],
        }

    def _seat_to_dict(self, seat: int) -> dict[str, Any]:
        slips, giveaway = self.slips(seat), self.giveaway(seat)
        return {
            "slips": len(slips),
            "loss": round(sum(move.loss for move in slips), 3),
            "suspicions": self.suspicions[seat].tolist(),
            "giveaway": giveaway and giveaway.to_dict(),
        }


def review(game: Game, model: ModelPath | None = None) -> ChiamataReview:
    """Review a game, finished or not."""
    loaded, judged, before = load_model(model), [], Game(game.deal)
    for move in game.moves:
        advice = advice_by(loaded, before.view(), also=move) if len(before.legal) > 1 else None
        judged.append(JudgedMove(before.seat, 0 if before.called is None else before.trick, move, advice))
        before = before.play(move)
    return ChiamataReview(game, tuple(judged), suspicions_along(loaded, game).round(3))


def suspicions_along(model: ChiamataModel, game: Game) -> Floats:
    """[viewer, cards played, seat], from the call on."""
    if game.called is None:
        return np.zeros((SEATS, 0, SEATS))
    states = states_along(np.array(game.moves, np.int64))[-len(game.cards) - 1 :]
    hands = dealt(np.array(game.deal, np.int64)).T & ~states["played"]
    viewers, rows = np.indices(hands.shape).reshape(2, -1)
    return suspicions(model, hands.ravel(), states.take(rows), viewers).reshape(SEATS, -1, SEATS)
