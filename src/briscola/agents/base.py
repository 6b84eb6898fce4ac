"""What an agent is, and the checked way to ask any agent for a batch of cards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import numpy as np

from briscola.game.batch import Views
from briscola.game.cards import DECK, NAMES, Card, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.notation import CardLike, parse_card
from briscola.game.view import View


@runtime_checkable
class Agent(Protocol):
    """A player. It gets views and nothing else, so it cannot see a hidden card."""

    def choose(self, views: Sequence[View]) -> Sequence[Card]:
        """One card for each view, from that view's hand."""


class BatchAgent(ABC):
    """An agent that works on arrays, so that bulk play builds no Python object per move."""

    @abstractmethod
    def pick(self, views: Views) -> Ints:
        """One card id for each view."""

    def choose(self, views: Sequence[View]) -> list[Card]:
        if isinstance(views, View):
            raise BriscolaError("choose takes a list of views: write choose([view])")
        views = list(views)
        return [DECK[card] for card in self.pick(Views.of(views))] if views else []


class AgentError(BriscolaError):
    """An agent raised, or played a card that it does not hold."""


def pick_cards(agent: Agent, views: Views, name: str = "") -> Ints:
    """Ask any agent for its cards. A fault raises `AgentError`, with the agent's name and the position."""
    if not len(views):
        return np.empty(0, np.int64)
    name = name or type(agent).__name__
    try:
        cards = _ask(agent, views)
    except Exception as error:
        row = _failing_row(agent, views)
        where = f"at {views.view(row)}" if row is not None else f"on a batch that starts at {views.view(0)}"
        raise AgentError(f"agent {name} failed with {type(error).__name__}: {error}, {where}") from error
    held = (cards >= 0) & (cards < 40) & (views.hands >> cards.clip(0, 39) & 1 == 1)
    if not held.all():
        row = int(held.argmin())
        card = NAMES[cards[row]] if 0 <= cards[row] < 40 else quoted(int(cards[row]))
        raise AgentError(f"agent {name} played {card}, which it does not hold, at {views.view(row)}")
    return cards


def _ask(agent: Agent, views: Views) -> Ints:
    if isinstance(agent, BatchAgent):
        cards = np.asarray(agent.pick(views), np.int64)
    else:
        chosen: Sequence[CardLike] = agent.choose([views.view(row) for row in range(len(views))])
        cards = np.array([parse_card(card) for card in chosen], np.int64)
    if cards.shape != (len(views),):
        raise BriscolaError(f"it gave {cards.size} cards for {len(views)} views")
    return cards


def _failing_row(agent: Agent, views: Views) -> int | None:
    """The first view on which the agent fails when it is asked about that one alone."""
    for row in range(len(views)):
        try:
            _ask(agent, views[row : row + 1])
        except Exception:
            return row
    return None
