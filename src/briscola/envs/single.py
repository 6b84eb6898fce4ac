"""The Gymnasium environment: one learner, with agents in the other seats."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from briscola.envs.episodes import Episodes
from briscola.envs.forms import as_array
from briscola.envs.text import check_render_mode, describe
from briscola.game.checks import whole_number
from briscola.net.planes import Observations


class BriscolaEnv(gymnasium.Env[Any, Any]):
    """Every id is one of these. A step is one move of the learner's. `Episodes` lists the options."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self._game = Episodes(1, **options)
        self.observation_space = self._game.form.space()
        self.action_space = gymnasium.spaces.Discrete(self._game.form.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        super().reset(seed=None if seed is None else whole_number(seed, "the seed"))
        self._game.start([self.np_random], () if seed is None else {0}, options)
        return self._observe(illegal=False)

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        rewards, illegal = self._game.step(as_array(action).ravel())
        observation, info = self._observe(bool(illegal[0]))
        return observation, float(rewards[0]), bool(self._game.over[0]), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO looks for."""
        return self._game.masks()[0].astype(bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        text = describe(self._game.table, 0, self._game.seats[0])
        return text if self.render_mode == "ansi" else print(text, end="\n\n")

    def _observe(self, illegal: bool) -> tuple[Observations, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self._game.masks()[0], "points": self._game.points()[0], "illegal_action": illegal}
        return self._game.observations()[0], info
