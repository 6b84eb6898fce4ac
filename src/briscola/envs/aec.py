"""The PettingZoo environment: every seat is a learner."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from briscola.envs.episodes import as_array, checked_options
from briscola.envs.forms import FullForm, PlanesForm, Reward
from briscola.envs.text import check_render_mode, describe
from briscola.game.batch import Table, shuffled
from briscola.game.cards import flags_of
from briscola.game.checks import whole_number
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.notation import parse_deal
from briscola.game.rules import BRISCOLA, PLIES, Board, rules_named


class BriscolaAEC(AECEnv):
    """`player_0` leads the first trick. A trick's winner leads the next, so it may move twice running.

    An action is a card id, or 40 for the exchange. An `observation` of "dict" holds the planes and the mask, and a
    masked action raises `BriscolaError` and changes nothing. "box" is the planes alone, with the mask in the info. Its
    users may know nothing of masks, so there a masked action plays the hand's lowest id.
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
        self._rules, self._reward, self._rng = rules_named(rules), Reward(reward), np.random.default_rng()
        self._form, self._plain = PlanesForm() if self._rules == BRISCOLA else FullForm(), observation == "box"
        self.possible_agents = [f"player_{seat}" for seat in range(self._rules.seats)]
        self.action_spaces = {agent: spaces.Discrete(self._form.actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 1, (self._form.shape[0] + self._rules.seats + 1, 40), np.float32)

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[self.possible_agents[self._seat_of(agent)]]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[self.possible_agents[self._seat_of(agent)]]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. `options` may fix its `deal`."""
        if seed is not None:
            self._rng = np.random.default_rng(whole_number(seed, "the seed"))
        deal = checked_options(options).get("deal")
        self._table = Table(shuffled(1, self._rng) if deal is None else np.array([parse_deal(deal)]), self._rules)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._publish()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        table, seat, actions = self._table, self._mover, as_array(action).ravel()
        if actions.dtype.kind not in "iu" or len(actions) != 1 or not 0 <= actions[0] < self._form.actions:
            raise BriscolaError(f"an action is a whole number from 0 to {self._form.actions - 1}, not {quoted(action)}")
        if not (self._plain or self._mask(seat)[actions[0]]):
            raise IllegalMoveError(f"action {actions[0]} is masked at {table.views().view(0)}")
        table.play(self._form.moves(table, table.hands[:, seat].copy(), actions.astype(np.int64)))
        self._publish()
        if self._over:
            by_seat = np.resize(self._reward(table.points[0]), len(self.agents))
            self.rewards = dict(zip(self.agents, by_seat.tolist(), strict=True))
            self._accumulate_rewards()

    def observe(self, agent: str) -> Any:
        seat = self._seat_of(agent)
        return (
            self._planes(seat) if self._plain else {"observation": self._planes(seat), "action_mask": self._mask(seat)}
        )

    def state(self) -> np.ndarray:
        """For a central critic: `player_0`'s planes, each other hand, the face-down cards, and the seat to move."""
        cards = flags_of(np.append(self._table.hands[0, 1:], self._table.positions().decks))
        return np.vstack([self._planes(0), cards, np.arange(40) == self._mover], dtype=np.float32)

    def render(self) -> Any:
        """The view of the seat to move."""
        if self.render_mode is None:
            return None
        text = describe(self._table, 0, self._mover)
        return text if self.render_mode == "ansi" else print(text, end="\n\n")

    def close(self) -> None:
        """There is nothing to release."""

    def _new_observation_space(self) -> spaces.Space:
        planes, mask = self._form.space(), spaces.Box(0, 1, (self._form.actions,), np.int8)
        return planes if self._plain else spaces.Dict(observation=planes, action_mask=mask)

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BriscolaError(f"the agents are {', '.join(self.possible_agents)}, not {quoted(agent)}")
        return self.possible_agents.index(agent)

    def _planes(self, seat: int) -> np.ndarray:
        return self._form.observe(self._table, self._table.hands[:, seat].copy(), np.array([seat]))[0]

    def _mask(self, seat: int) -> np.ndarray:
        return self._form.masks(self._table, self._table.hands[:, seat] * (seat == self._mover))[0]

    def _publish(self) -> None:
        """Bring PettingZoo's attributes up to date with the table."""
        board = Board._make(self._table.boards[0].tolist())
        self._mover, self._over = board.seat, board.ply == PLIES
        self.agent_selection = self.possible_agents[self._mover]
        self.terminations = dict.fromkeys(self.agents, self._over)
        by_side = (board.points0, board.points1), (board.points1, board.points0)
        self.infos = {agent: {"points": np.array(by_side[seat % 2])} for seat, agent in enumerate(self.agents)}
        if self._plain:
            for seat, agent in enumerate(self.agents):
                self.infos[agent]["action_mask"] = self._mask(seat)
        if self.render_mode == "human":
            self.render()
