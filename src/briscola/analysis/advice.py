"""Each card's chance to win, from the full-strength engine and one seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from briscola.agents.search import SearchAgent
from briscola.game.batch import Views, score_of
from briscola.game.cards import DECK, Card, mask_of
from briscola.game.errors import BriscolaError
from briscola.game.rules import takes
from briscola.game.view import View
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.solve.endgame import final_points

OUTCOMES = {1.0: "win", 0.5: "draw", 0.0: "loss"}


class Threat(NamedTuple):
    """The chances, as the engine reads the hidden hands, that an opponent still to play to the trick holds…"""

    beaten: float = 0.0  # a card that beats the best so far
    trump: float = 0.0  # a trump that does
    load: float = 0.0  # a plain ace or three that does


@dataclass(frozen=True)
class Advice:
    """A chance is the mover's expected result, a draw counting half, if both play well from here on."""

    chances: dict[Card, float]
    """By card, best first."""
    final_points: dict[Card, int] | None = None
    """With the deck empty, the points that each card ends the game on."""
    outcomes: dict[Card, str] = field(default_factory=dict)
    """`win`, `draw` or `loss`, for the cards whose result is certain with the best play."""
    threats: dict[Card, Threat] = field(default_factory=dict, repr=False)
    """What each card may meet, while an opponent has yet to play to the trick."""

    @property
    def best(self) -> Card:
        return next(iter(self.chances))

    @property
    def exact(self) -> bool:
        return self.final_points is not None

    def to_dict(self) -> dict[str, Any]:
        cards = [
            {"card": str(card), "chance": chance, "outcome": self.outcomes.get(card)}
            for card, chance in self.chances.items()
        ]
        return {"best": str(self.best), "exact": self.exact, "cards": cards}


def advise(view: View, model: ModelPath | None = None) -> Advice:
    """The advice for a view, by the shipped model or by the one in a file."""
    return advise_all([view], winning_model(model))[0]


def advise_all(views: Sequence[View], model: Model) -> list[Advice]:
    """The advice for each view. It is quickest when one game's views come in order."""
    agent, batch = SearchAgent(model), Views.of(views)
    return [(_estimated if view.deck_size else _exact)(agent, view, batch[[row]]) for row, view in enumerate(views)]


def winning_model(path: ModelPath | None) -> Model:
    model = load_model(path)
    if model.goal != 1:
        raise BriscolaError(f"the model {path} was trained to lose, so it cannot advise or review")
    return model


def _estimated(agent: SearchAgent, view: View, batch: Views) -> Advice:
    [worths], [results] = agent.judge(batch)
    chances = [round(float(result), 4) for result in results]
    order = sorted(range(3), key=lambda slot: (-chances[slot], -worths[slot]))
    return Advice({view.hand[slot]: chances[slot] for slot in order}, threats=_threats(agent, view, batch))


def _threats(agent: SearchAgent, view: View, batch: Views) -> dict[Card, Threat]:
    if view.led is not None:
        return {}
    belief = agent.belief(batch, 0)
    hands, chances = belief.hands[:, 1 - view.seat], belief.chances
    threats = {}
    for card in view.hand:
        better = [other for other in DECK if takes(int(card), int(other), view.trump)]
        trumps = [other for other in better if other.suit == view.trump]
        loads = [other for other in better if other.suit != view.trump and other.points >= 10]
        threats[card] = Threat(*(float(chances @ (hands & mask_of(cards) != 0)) for cards in (better, trumps, loads)))
    return threats


def _exact(_agent: SearchAgent, view: View, batch: Views) -> Advice:
    points = dict(zip(view.hand, final_points(batch.hands, batch.boards, 1)[0].tolist(), strict=False))
    chances = {card: float(score_of(points[card])) for card in sorted(points, key=lambda card: -points[card])}
    return Advice(chances, points, {card: OUTCOMES[chance] for card, chance in chances.items()})
