"""The agents that share a learner's table."""

import os

import numpy as np

from briscola.agents.base import Agent, is_agent, pick_cards
from briscola.agents.names import AgentName
from briscola.game.batch import Views
from briscola.game.cards import Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.rules import Rules

AgentLike = Agent | str | os.PathLike[str]


class Bot:
    """The opponent or the partner in a batch of games. One that is given by name is made anew with each seed."""

    def __init__(self, agent: AgentLike, role: str, rules: Rules) -> None:
        self._own: dict[int, Agent] = {}  # by game, once each has a seed of its own
        if isinstance(agent, str | os.PathLike):
            self._label, self._name = os.fspath(agent), AgentName.parse(agent)
            self._shared = self._name.load_for(rules)
        elif is_agent(agent):
            self._label, self._name, self._shared = "", None, agent  # type: ignore[assignment]
        else:
            raise BriscolaError(f"the {role} must be a name or have a choose(views) method, not {quoted(agent)}")

    def reseed(self, rng: np.random.Generator, game: int | None) -> None:
        """Seed the agent of one game, or with None the one that plays them all."""
        if self._name is None:
            return
        seed = int(rng.integers(2**32))
        if game is None:
            self._shared, self._own = self._name.load(seed), {}
        elif self._name.seeded:
            self._own[game] = self._name.load(seed)

    def pick(self, views: Views, games: Ints) -> Ints:
        """Its moves in these games, of which `views` are its views."""
        if not self._own:
            return pick_cards(self._shared, views, self._label)
        agents = (self._own.get(game, self._shared) for game in games.tolist())
        return np.concatenate([pick_cards(agent, views[[row]], self._label) for row, agent in enumerate(agents)])
