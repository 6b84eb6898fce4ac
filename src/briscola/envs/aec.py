"""The PettingZoo environment: both seats are learners."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from briscola.envs.forms import PlanesForm, reward_named
from briscola.envs.text import check_render_mode, describe
from briscola.game.batch import Table, shuffled
from briscola.game.errors import BriscolaError, quoted
from briscola.game.notation import parse_deal
from briscola.game.rules import PLIES


class BriscolaAEC(AECEnv):
    """`player_0` leads the first trick. A trick's winner leads the next, so it may move twice running.

    An action is a card id. One that is not in the hand raises `BriscolaError` and changes nothing.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "briscola_v0",
        "render_modes": ["ansi", "human"],
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(self, reward: str = "result", render_mode: str | None = None) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self._form, self._reward, self._rng = PlanesForm(), reward_named(reward), np.random.default_rng()
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: spaces.Discrete(40) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(observation=self._form.space(), action_mask=spaces.Box(0, 1, (40,), np.int8))
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. `options` may fix its `deal`."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        deal = (options or {}).get("deal")
        self._table = Table(shuffled(1, self._rng) if deal is None else np.array([parse_deal(deal)]))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._publish()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if np.asarray(action).dtype.kind not in "iu":
            raise BriscolaError(f"an action is a card id from 0 to 39, not {quoted(action)}")
        self._table.play(np.ravel(action))
        if self._over:
            self.rewards = dict(zip(self.agents, self._reward(self._table.points[0]).tolist(), strict=True))
            self._accumulate_rewards()
        self._publish()

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        seat = self.possible_agents.index(agent)
        hands = self._table.hands[:, seat].copy()
        return {
            "observation": self._form.observe(hands, self._table.boards, np.array([seat]))[0],
            "action_mask": self._form.masks(hands * (seat == self._seat))[0],
        }

    def render(self) -> Any:
        """The view of the seat to move."""
        if self.render_mode is None:
            return None
        text = describe(self._table, 0, self._seat)
        return text if self.render_mode == "ansi" else print(text, end="\n\n")

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _seat(self) -> int:
        return int(self._table.board.seat[0])

    @property
    def _over(self) -> bool:
        return bool(self._table.board.ply[0] == PLIES)

    def _publish(self) -> None:
        """Bring PettingZoo's attributes up to date with the table."""
        self.agent_selection = self.possible_agents[self._seat]
        self.terminations = dict.fromkeys(self.agents, self._over)
        points = self._table.points[0]
        self.infos = {agent: {"points": points[[seat, 1 - seat]]} for seat, agent in enumerate(self.agents)}
        if self.render_mode == "human":
            self.render()
