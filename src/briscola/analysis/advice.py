"""Each move's chance to win, from the full-strength engine and one seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from briscola.agents.search import SearchAgent
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import DECK, Card, Exchange, Floats, Move, mask_of
from briscola.game.errors import BriscolaError, quoted
from briscola.game.positions import Positions
from briscola.game.rules import BRISCOLA, Rules, same_side, score_of, seat_after, takes
from briscola.game.view import View
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.search.belief import Belief
from briscola.search.outlook import RESULT, settled_ply, side_outlooks
from briscola.solve.endgame import final_points

OUTCOMES = {1.0: "win", 0.5: "draw", 0.0: "loss"}
LOAD = 10
"""An ace or a three, a *carico*, is worth at least this."""
PAIRS_SHARPNESS = 1.11
"""In pairs the search's chances lie too near a half, so advice multiplies their log-odds by this (temperature scaling).
It is the slope of a logistic regression of results on them, in games of `network` against itself."""


class Threat(NamedTuple):
    """The chances, as the engine reads the hidden hands, that an opponent still to play to the trick holds…"""

    beaten: float = 0.0  # a card that beats the best so far
    trump: float = 0.0  # a trump that does
    load: float = 0.0  # a plain ace or three that does


@dataclass(frozen=True)
class Advice:
    """A chance is the expected result of the mover's side, a draw counting half, if all play well from here on."""

    chances: dict[Move, float]
    """By move, best first. An exchange has the chance of the best play after it."""
    final_points: dict[Move, int] | None = None
    """With two seats and the deck empty, the points that each card ends the game on."""
    outcomes: dict[Move, str] = field(default_factory=dict)
    """`win`, `draw` or `loss` for every card of exact advice, and `draw` for any other move that is sure to draw."""
    threats: dict[Card, Threat] = field(default_factory=dict, repr=False)
    """What each card may meet, while an opponent has yet to play to the trick."""

    @property
    def best(self) -> Move:
        return next(iter(self.chances))

    @property
    def exact(self) -> bool:
        return self.final_points is not None

    def to_dict(self) -> dict[str, Any]:
        cards = [
            {"card": str(move), "chance": chance, "outcome": self.outcomes.get(move)}
            for move, chance in self.chances.items()
        ]
        return {"best": str(self.best), "exact": self.exact, "cards": cards}


def advise(view: View, model: ModelPath | None = None) -> Advice:
    """The advice for a view, by the shipped model for its rules or by the one in a file."""
    if not isinstance(view, View):
        raise BriscolaError(f"advise takes a View, not {quoted(view)}: get one from game.view() or View.parse")
    return advise_all([view], winning_model(model, view.rules))[0]


def advise_all(views: Sequence[View], model: Model) -> list[Advice]:
    """The advice for each view. It is quickest when one game's views come in order."""
    agent = SearchAgent(model)
    return [_advice(agent, view) for view in views]


def winning_model(path: ModelPath | None, rules: str | Rules = BRISCOLA) -> Model:
    model = load_model(path, rules)
    if model.goal != 1:
        raise BriscolaError(f"the model {path} was trained to lose, so it cannot advise or review")
    return model


def _advice(agent: SearchAgent, view: View) -> Advice:
    batch = Views.of([view])
    if view.seats == 2 and not view.deck_size:
        return _exact(view, batch)
    at_once = _estimated(agent, view, batch)
    exchange = view.legal[-1]
    return _with_exchange(agent, view, exchange, at_once) if isinstance(exchange, Exchange) else at_once


def _exact(view: View, batch: Views) -> Advice:
    [by_slot] = final_points(batch.hands, batch.boards, 1).tolist()
    points: dict[Move, int] = dict(zip(view.hand, by_slot, strict=False))
    best_first = sorted(points, key=lambda card: -points[card])
    chances = {card: float(score_of(points[card])) for card in best_first}
    return Advice(chances, points, {card: OUTCOMES[chance] for card, chance in chances.items()})


def _estimated(agent: SearchAgent, view: View, batch: Views) -> Advice:
    belief = agent.belief(batch, 0)  # once, for the search and for the threats
    worlds = Positions(belief.hands, batch.boards.repeat(len(belief.hands), axis=0)) if _is_ending(view) else None
    worths, results = agent.judge_one(batch, 0, belief)
    chances = [round(float(result), 4) for result in (_sharpened(results) if view.seats == 4 else results)]
    order = sorted(range(len(view.hand)), key=lambda slot: (-chances[slot], -worths[slot]))
    level = [view.hand[slot] for slot in order if chances[slot] == 0.5]
    draws = [card for card in level if worlds and _always_draws(agent.model, worlds, card, view.seat)]
    return Advice(
        {view.hand[slot]: chances[slot] for slot in order},
        outcomes=dict.fromkeys(draws, "draw"),
        threats=_threats(view, belief),
    )


def _sharpened(chances: Floats) -> Floats:
    wins, losses = chances**PAIRS_SHARPNESS, (1 - chances) ** PAIRS_SHARPNESS
    return wins / (wins + losses)


def _with_exchange(agent: SearchAgent, view: View, exchange: Exchange, at_once: Advice) -> Advice:
    """An exchange trades a trump for a better one, so it comes first: only the search's noise could say otherwise."""
    hand = (view.face_up, *(card for card in view.hand if card != exchange.card))
    after = _advice(agent, replace(view, hand=hand, moves=(*view.moves, exchange)))
    source = max(after, at_once, key=lambda advice: advice.chances[advice.best])
    outcomes = at_once.outcomes | ({exchange: "draw"} if source.best in source.outcomes else {})
    return replace(at_once, chances={exchange: source.chances[source.best], **at_once.chances}, outcomes=outcomes)


def _is_ending(view: View) -> bool:
    """Whether the hands are all that is left in doubt, with nothing to come from the deck's order."""
    return view.deck_size <= (2 if view.seats == 2 else 0)


def _always_draws(model: Model, worlds: Positions, card: Card, seat: int) -> bool:
    return bool((_open_results(model, worlds.after(np.full(len(worlds.hands), card)), seat) == 0.5).all())


def _open_results(model: Model, positions: Positions, seat: int) -> Floats:
    """The result of a seat's side in endings at one ply, if all play their best with every hand open."""
    if positions.board.ply[0] >= settled_ply(model.rules):
        return side_outlooks(model, positions, seat)[:, RESULT]
    positions = positions.with_exchanges()
    size = int(positions.movers[0]).bit_count()
    branches = positions.take(np.arange(len(positions.hands)).repeat(size))
    results = _open_results(model, branches.after(hand_cards(positions.movers)[:, :size].ravel()), seat)
    ours, results = same_side(positions.board.seat, seat), results.reshape(-1, size)
    return np.where(ours, results.max(axis=1), results.min(axis=1))


def _threats(view: View, belief: Belief) -> dict[Card, Threat]:
    opponents = [seat_after(view.board, view.seat, steps) for steps in range(1, view.seats - len(view.table), 2)]
    if not opponents:
        return {}
    held, trump = np.bitwise_or.reduce(belief.hands[:, opponents], axis=1), view.trump
    threats = {}
    for card in view.hand:
        top = card if view.winning is None or takes(int(view.winning), int(card), trump) else view.winning
        threats[card] = Threat(*(float(belief.chances @ (held & cards != 0)) for cards in _takers(top, trump)))
    return threats


@cache
def _takers(top: Card, trump: int) -> tuple[int, int, int]:
    """The cards that each field of a `Threat` is about, as masks."""
    better = [card for card in DECK if takes(int(top), int(card), trump)]
    trumps = [card for card in better if card.suit == trump]
    loads = [card for card in better if card.suit != trump and card.points >= LOAD]
    return mask_of(better), mask_of(trumps), mask_of(loads)
