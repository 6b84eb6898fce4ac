"""Each card's chance to win, from the full-strength engine and one seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from briscola.agents.search import SearchAgent
from briscola.game.batch import Views, score_of
from briscola.game.cards import Card
from briscola.game.errors import BriscolaError
from briscola.game.view import View
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.solve.endgame import final_points


@dataclass(frozen=True)
class Advice:
    """A chance is the mover's expected result, a draw counting half, if both play well from here on."""

    chances: dict[Card, float]
    """By card, best first."""
    final_points: dict[Card, int] | None = None
    """With the deck empty, the points that each card ends the game on."""

    @property
    def best(self) -> Card:
        return next(iter(self.chances))

    @property
    def exact(self) -> bool:
        return self.final_points is not None

    def to_dict(self) -> dict[str, Any]:
        cards = [{"card": str(card), "chance": chance} for card, chance in self.chances.items()]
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
    return Advice({view.hand[slot]: chances[slot] for slot in order})


def _exact(_agent: SearchAgent, view: View, batch: Views) -> Advice:
    points = dict(zip(view.hand, final_points(batch.hands, batch.boards, 1)[0].tolist(), strict=False))
    return Advice({card: float(score_of(points[card])) for card in sorted(points, key=lambda c: -points[c])}, points)
