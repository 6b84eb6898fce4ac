"""The native vector environment: thousands of games a step, with no Python object per game."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from briscola.envs.episodes import Episodes
from briscola.envs.planes import Observations
from briscola.envs.text import check_render_mode, describe
from briscola.game.errors import BriscolaError

Info = dict[str, Any]


class BriscolaVectorEnv(VectorEnv):
    """What `gymnasium.make_vec` gives. All its games end on the same step. `Episodes` lists the options."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if num_envs < 1:
            raise BriscolaError(f"num_envs must be at least 1, not {num_envs}")
        self.num_envs, self._games = num_envs, Episodes(num_envs, **options)
        self.metadata = {**self.metadata, "autoreset_mode": AutoresetMode(autoreset_mode)}
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self.single_observation_space = self._games.form.space()
        self.single_action_space = Discrete(self._games.form.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._reset_next = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Info]:
        super().reset(seed=seed)
        self._games.start(self.np_random, seed is not None, options)
        self._reset_next = False
        return self._games.observations(), self._info(self._flags(False))

    def step(self, actions: Any) -> tuple[Observations, np.ndarray, np.ndarray, np.ndarray, Info]:
        if self._reset_next:
            observations, info = self.reset()
            return observations, np.zeros(self.num_envs), self._flags(False), self._flags(False), info
        rewards, illegal = self._games.step(actions)
        over, observations, info = self._games.over, self._games.observations(), self._info(illegal)
        self._reset_next = over and self.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
        if over and self.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP:
            final = self._for_all(final_obs=observations, final_info=info)
            observations, info = self.reset()
            info |= final
        return observations, rewards, self._flags(over), self._flags(False), info

    def action_masks(self) -> NDArray[np.bool_]:
        """[num_envs, actions] the legal actions."""
        return self._games.masks().astype(bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(describe(self._games.table, row, seat) for row, seat in enumerate(self._games.seats))

    def _info(self, illegal: np.ndarray) -> Info:
        return self._for_all(action_mask=self._games.masks(), points=self._games.points(), illegal_action=illegal)

    def _for_all(self, **values: Any) -> Info:
        """Gymnasium pairs each key with flags that say which games have it."""
        return values | {f"_{key}": self._flags(True) for key in values}

    def _flags(self, value: bool) -> NDArray[np.bool_]:
        return np.full(self.num_envs, value)
