"""`network` and `worst`: the card net's favourite, and with two seats the exact endgame."""

from abc import abstractmethod
from pathlib import Path

from briscola.agents.base import ExchangingAgent
from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.model import ChiamataModel
from briscola.chiamata.model import load_model as load_chiamata_model
from briscola.chiamata.players import network_moves
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError
from briscola.game.rules import BRISCOLA, CHIAMATA, Rules
from briscola.net.model import Model, load_model
from briscola.net.modelfile import cached_by_file, read_model
from briscola.search.outlook import cards_at, settled_ply
from briscola.solve.endgame import endgame_cards

AnyModel = Model | ChiamataModel


@cached_by_file
def load_any_model(path: Path) -> AnyModel:
    """The self-play model in a file, whichever game it plays."""
    return load_chiamata_model(path) if read_model(path).info.get("kind") == CHIAMATA else load_model(path)


class SolvingAgent(ExchangingAgent):
    """An agent that decides for itself until the game is settled. Then it plays the exact endgame, or its last card."""

    goal = 1

    @abstractmethod
    def slots(self, views: Views) -> Ints:
        """Which of its cards to play in each view. No game is settled yet."""

    def cards(self, views: Views) -> Ints:
        rules = views.rules
        ending = views.board.ply >= settled_ply(rules)
        if not ending.any():
            return cards_at(views.hands, self.slots(views))
        cards = hand_cards(views.hands)[:, 0].copy()
        if rules.seats == 2:
            cards[ending] = endgame_cards(views.hands[ending], views.boards[ending], self.goal)
        if not ending.all():
            cards[~ending] = self.cards(views[~ending])
        return cards


class ModelAgent(SolvingAgent):
    """An agent that plays by a model: its own, or with none, the shipped one for each rule set that it meets."""

    def __init__(self, model: AnyModel | None = None) -> None:
        self._own_model, self.goal = model, model.goal if model else 1

    @property
    def model(self) -> Model:
        """Its own model, or else the shipped one for `briscola`."""
        return self.model_for(BRISCOLA)

    @property
    def chiamata_model(self) -> ChiamataModel:
        if isinstance(self._own_model, Model):
            raise BriscolaError(f"this agent's model is for {self._own_model.rules.seats} seats, and {CHIAMATA} has 5")
        return self._own_model or load_chiamata_model()

    def model_for(self, rules: Rules) -> Model:
        model = self._own_model or load_model(rules=rules)
        if isinstance(model, ChiamataModel):
            raise BriscolaError(f"this agent's model plays {CHIAMATA}, and no other rules")
        if not model.plays(rules):
            raise BriscolaError(
                f"this agent's model is for {model.rules.seats} seats, and {rules.name} has {rules.seats}"
            )
        return model

    def card_values(self, views: Views) -> Floats:
        """[n, 3] the card net's value of each card."""
        return self.model_for(views.rules).card_values(views.hands, views.boards, partners=views.partners)


class NetworkAgent(ModelAgent):
    def slots(self, views: Views) -> Ints:
        return self.card_values(views).argmax(axis=1)

    def pick_chiamata(self, views: ChiamataViews) -> Ints:
        return network_moves(self.chiamata_model, views)
