"""The PettingZoo environment: every seat is a learner."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from briscola.envs.chiamata.seats import ChiamataSeats
from briscola.envs.episodes import checked_options
from briscola.envs.forms import Reward, as_array
from briscola.envs.seats import BriscolaSeats
from briscola.envs.text import check_render_mode
from briscola.game.batch import shuffled
from briscola.game.cards import flags_of
from briscola.game.checks import whole_number
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.notation import parse_deal
from briscola.game.protocol import NO_SEAT
from briscola.game.rules import is_chiamata, rules_named


class BriscolaAEC(AECEnv):
    """`player_0` leads the first trick. A trick's winner leads the next, so it may move twice running.

    An `observation` of "dict" holds the planes and the mask, and a masked action raises `BriscolaError` and changes
    nothing. "box" is the planes alone, with the mask in the info. Its users may know nothing of masks, so there a
    masked action makes the legal move with the lowest id.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "briscola_v0",
        "render_modes": ["ansi", "human"],
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self, reward: str = "result", render_mode: str | None = None, rules: str = "briscola", observation: str = "dict"
    ) -> None:
        super().__init__()
        if observation not in ("dict", "box"):
            raise BriscolaError(f"the observation must be 'dict' or 'box', not {quoted(observation)}")
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self._rng, self._plain, pays = np.random.default_rng(), observation == "box", Reward(reward)
        self._game = ChiamataSeats(pays) if is_chiamata(rules) else BriscolaSeats(rules_named(rules), pays)
        self.possible_agents = [f"player_{seat}" for seat in range(self._game.seats)]
        self.action_spaces = {agent: spaces.Discrete(self._game.actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 1, (self._game.shape[0] + self._game.seats + 1, 40), np.float32)

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[self.possible_agents[self._seat_of(agent)]]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[self.possible_agents[self._seat_of(agent)]]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. `options` may fix its `deal`."""
        if seed is not None:
            self._rng = np.random.default_rng(whole_number(seed, "the seed"))
        deal = checked_options(options).get("deal")
        self._game.deal(shuffled(1, self._rng) if deal is None else np.array([parse_deal(deal)]))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._publish()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game, actions = self._game, as_array(action).ravel()
        if actions.dtype.kind not in "iu" or len(actions) != 1 or not 0 <= actions[0] < game.actions:
            raise BriscolaError(f"an action is a whole number from 0 to {game.actions - 1}, not {quoted(action)}")
        if not (self._plain or game.mask(game.mover)[actions[0]]):
            raise IllegalMoveError(f"action {actions[0]} is masked at {game.table.views().view(0)}")
        game.play(actions.astype(np.int64))
        self._publish()
        if self.terminations[self.agent_selection]:
            self.rewards = dict(zip(self.agents, game.rewards().tolist(), strict=True))
            self._accumulate_rewards()

    def observe(self, agent: str) -> Any:
        seat = self._seat_of(agent)
        planes = self._game.observe(seat)
        return planes if self._plain else {"observation": planes, "action_mask": self._game.mask(seat)}

    def state(self) -> np.ndarray:
        """For a central critic: `player_0`'s planes, each other hand, the face-down cards, and the seat to move."""
        cards = flags_of(np.append(self._game.table.hands[0, 1:], self._game.face_down()))
        return np.vstack([self._game.observe(0), cards, np.arange(40) == self._game.mover], dtype=np.float32)

    def render(self) -> Any:
        """The view of the seat to move."""
        if self.render_mode is None:
            return None
        text = self._game.describe()
        return text if self.render_mode == "ansi" else print(text, end="\n\n")

    def close(self) -> None:
        """There is nothing to release."""

    def _new_observation_space(self) -> spaces.Space:
        planes, mask = spaces.Box(0, 1, self._game.shape, np.float32), spaces.Box(0, 1, (self._game.actions,), np.int8)
        return planes if self._plain else spaces.Dict(observation=planes, action_mask=mask)

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BriscolaError(f"the agents are {', '.join(self.possible_agents)}, not {quoted(agent)}")
        return self.possible_agents.index(agent)

    def _publish(self) -> None:
        """Bring PettingZoo's attributes up to date with the table."""
        self.agent_selection = self.possible_agents[self._game.mover]
        self.terminations = dict.fromkeys(self.agents, self._game.table.to_move.item() == NO_SEAT)
        self.infos = {agent: {"points": self._game.points(seat)} for seat, agent in enumerate(self.agents)}
        if self._plain:
            for seat, agent in enumerate(self.agents):
                self.infos[agent]["action_mask"] = self._game.mask(seat)
        if self.render_mode == "human":
            self.render()
