"""Each move's chance to win, from the full-strength engine and one seat's view alone."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import DECK, Card, Exchange, Floats, Move, mask_of
from briscola.game.errors import BriscolaError, quoted
from briscola.game.positions import Positions
from briscola.game.record import View
from briscola.game.rules import BRISCOLA, Rules, is_decided, same_side, score_of, seat_after, takes
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.search.belief import Belief, Beliefs, even_belief
from briscola.search.ending import Endings, is_ending
from briscola.search.lookahead import DEEP, QUICK, Depth, look_ahead
from briscola.search.outlook import RESULT, settled_ply, side_outlooks, utility
from briscola.search.plans import SearchSettings
from briscola.solve.endgame import final_points

OUTCOMES = {1.0: "win", 0.5: "draw", 0.0: "loss"}
LOAD = 10
"""An ace or a three, a *carico*, is worth at least this."""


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
    """`win`, `draw` or `loss` for every move of exact advice or of a decided game, and for any that is sure to draw."""
    threats: dict[Card, Threat] = field(default_factory=dict, repr=False)
    """What each card may meet, while an opponent has yet to play to the trick."""
    intervals: dict[Move, tuple[float, float]] | None = None
    """In deep advice, the 95% interval of each move's gap."""

    @property
    def best(self) -> Move:
        return next(iter(self.chances))

    @property
    def exact(self) -> bool:
        return self.final_points is not None

    @property
    def gaps(self) -> dict[Move, float]:
        """What each move gives up beside the best."""
        return {move: round(self.chances[self.best] - chance, 4) for move, chance in self.chances.items()}

    def to_dict(self) -> dict[str, Any]:
        cards = [
            {"card": str(move), "chance": chance, "outcome": self.outcomes.get(move)}
            | ({"gap": self.gaps[move], "interval": list(self.intervals[move])} if self.intervals else {})
            for move, chance in self.chances.items()
        ]
        return {"best": str(self.best), "exact": self.exact, "cards": cards}


def advise(view: View, model: ModelPath | None = None, deep: bool = False) -> Advice:
    """The advice for a view, by the shipped model for its rules or by the one in a file.

    With `deep`, each card is rolled out to the end of the game, which takes seconds, and each gap gets an interval.
    """
    if not isinstance(view, View):
        raise BriscolaError(f"advise takes a View, not {quoted(view)}: get one from game.view() or View.parse")
    return Adviser(winning_model(model, view.rules), DEEP if deep else None).advise(view)


def winning_model(path: ModelPath | None, rules: str | Rules = BRISCOLA) -> Model:
    model = load_model(path, rules)
    if model.goal != 1:
        raise BriscolaError(f"the model {path} was trained to lose, so it cannot advise or review")
    return model


class Adviser:
    """Advises on any number of views. It is quickest when one game's views come in order, and no different.

    Given a `depth`, it rolls the cards out so far, and gives each gap an interval. Another `seed` gives other deals.
    With `even`, it reads nothing from how the others have played, and takes all hidden cards as equally likely.
    """

    def __init__(self, model: Model, depth: Depth | None = None, even: bool = False, seed: int = 0) -> None:
        self.model, self.depth, self.even, self.seed = model, depth, even, seed
        self._beliefs = Beliefs(model)
        self._endings = Endings(self._beliefs.kept, SearchSettings.margin_weight)

    def advise(self, view: View) -> Advice:
        advice, results = self._advice(view)
        if not self.depth:
            return advice
        return replace(advice, intervals={move: _interval(results[advice.best] - results[move]) for move in results})

    def threats(self, view: View) -> dict[Card, Threat]:
        """Those of the view's advice, without the cost of the rest."""
        hidden = view.seats > 2 or view.deck_size
        return _threats(view, self._beliefs.about(Views.of([view]), 0)) if hidden else {}

    def _advice(self, view: View) -> tuple[Advice, dict[Move, Floats]]:
        """The advice, and each move's result in every deal that was tried."""
        batch = Views.of([view])
        if view.seats == 2 and not view.deck_size:
            advice = _exact(view, batch)
            return advice, {card: np.array([chance]) for card, chance in advice.chances.items()}
        at_once, results = self._estimated(view, batch)
        if not isinstance(exchange := view.legal[-1], Exchange):
            return at_once, results
        # An exchange trades a trump for a better one, so it comes first: only noise could say otherwise.
        hand = (view.face_up, *(card for card in view.hand if card != exchange.card))
        after = self._advice(replace(view, hand=hand, moves=(*view.moves, exchange)))
        source, its_results = max(after, (at_once, results), key=lambda one: one[0].chances[one[0].best])
        certain = {exchange: source.outcomes[source.best]} if source.best in source.outcomes else {}
        chances = {exchange: source.chances[source.best], **at_once.chances}
        advice = replace(at_once, chances=chances, outcomes=at_once.outcomes | certain)
        return advice, {exchange: its_results[source.best], **results}

    def _estimated(self, view: View, batch: Views) -> tuple[Advice, dict[Move, Floats]]:
        depth = self.depth or QUICK[view.seats]
        belief = (even_belief if self.even else self._beliefs.about)(batch, 0, depth.samples, self.seed)
        if is_ending(view.board) and not (self.depth or self.even or is_decided(view.board)):
            worths, results = self._endings.around(batch, 0).judge(batch, 0)
            results = results[:, None]
        else:
            outlooks = look_ahead(self.model, view.board, belief, np.array(view.hand), depth, self.seed)
            worths, results = utility(outlooks.mean(axis=1), SearchSettings.margin_weight), outlooks[..., RESULT]
        chances = [round(float(chance), 4) for chance in results.mean(axis=1, dtype=np.float64)]
        order = sorted(range(len(view.hand)), key=lambda slot: (-chances[slot], -worths[slot]))
        by_card: dict[Move, float] = {view.hand[slot]: chances[slot] for slot in order}
        advice = Advice(by_card, outcomes=self._outcomes(view, by_card, belief), threats=_threats(view, belief))
        return advice, {view.hand[slot]: results[slot] for slot in order}

    def _outcomes(self, view: View, chances: dict[Move, float], belief: Belief) -> dict[Move, str]:
        """The results that are certain: all of them once a side has won, and a draw that every hidden hand gives."""
        if is_decided(view.board):
            return {card: OUTCOMES[chance] for card, chance in chances.items()}
        level = [card for card in view.hand if chances[card] == 0.5 and _only_hands_are_hidden(view)]
        worlds = Positions(belief.hands, np.tile(view.board, (len(belief.hands) if level else 0, 1)))
        return {card: "draw" for card in level if _always_draws(self.model, worlds, card, view.seat)}


def _interval(gaps: Floats) -> tuple[float, float]:
    """The 95% interval of a mean."""
    mean, margin = gaps.mean(dtype=np.float64), 1.96 * gaps.std(dtype=np.float64) / np.sqrt(len(gaps))
    return round(float(mean - margin), 4), round(float(mean + margin), 4)


def _exact(view: View, batch: Views) -> Advice:
    [by_slot] = final_points(batch.hands, batch.boards, 1).tolist()
    points: dict[Move, int] = dict(zip(view.hand, by_slot, strict=False))
    best_first = sorted(points, key=lambda card: -points[card])
    chances = {card: float(score_of(points[card])) for card in best_first}
    return Advice(chances, points, {card: OUTCOMES[chance] for card, chance in chances.items()})


def _only_hands_are_hidden(view: View) -> bool:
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
    """What each card may meet from the opponents who are still to play to the trick."""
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
