"""The native vector environment: thousands of games a step, with no Python object per game."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from briscola.envs.episodes import Episodes, checked_options
from briscola.envs.text import check_render_mode, describe
from briscola.game.checks import whole_number
from briscola.game.errors import BriscolaError, quoted
from briscola.net.planes import Observations

MAX_GAMES = 2**22

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class BriscolaVectorEnv(VectorEnv):
    """What `gymnasium.make_vec` gives. `Episodes` lists the options."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = whole_number(num_envs, "num_envs", 1, MAX_GAMES)
        self._games = Episodes(self.num_envs, **options)
        self.metadata = {**self.metadata, "autoreset_mode": _checked_mode(autoreset_mode)}
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self.single_observation_space = self._games.form.space()
        self.single_action_space = Discrete(self._games.form.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._own_rngs: list[np.random.Generator] = []  # one for each game, after a list of seeds

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """One seed starts one generator for all the games. With a list, each plays as a single environment would."""
        reseeded: set[int] = set()
        if isinstance(seed, Sequence | np.ndarray) and not isinstance(seed, str):
            reseeded = self._seed_each(seed, set(self._games.rows_to_reset(checked_options(options)).tolist()))
        elif seed is not None:
            super().reset(seed=whole_number(seed, "the seed"))
            self._own_rngs, reseeded = [], {0}
        self._games.start(self._own_rngs or [self.np_random], reseeded, options)
        return self._games.observations(), self._info(self._flags(False))

    def step(self, actions: Any) -> tuple[Observations, np.ndarray, Flags, Flags, Info]:
        games, mode = self._games, self.metadata["autoreset_mode"]
        restarting = games.over if mode == AutoresetMode.NEXT_STEP and games.started else self._flags(False)
        if not restarting.all():
            rewards, illegal = games.step(actions, skip_finished=mode == AutoresetMode.NEXT_STEP)
        else:
            rewards, illegal = np.zeros(self.num_envs), self._flags(False)
        ended, final = games.over & ~restarting, {}
        if mode == AutoresetMode.SAME_STEP and ended.any():
            final = _flagged(ended, final_obs=games.observations(), final_info=self._info(illegal, ended))
            restarting, illegal = ended, illegal & ~ended
        if restarting.any():
            games.start(self._own_rngs or [self.np_random], options={"reset_mask": restarting})
        return games.observations(), rewards, ended, self._flags(False), self._info(illegal) | final

    def action_masks(self) -> Flags:
        """[num_envs, actions] the legal actions."""
        return self._games.masks().astype(bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(describe(self._games.table, row, seat) for row, seat in enumerate(self._games.seats.tolist()))

    def call(self, name: str) -> tuple[Any, ...]:
        """What each game's own environment would answer, as Gymnasium's vector environments give it."""
        if name == "action_masks":
            return tuple(self.action_masks())
        if name == "render":
            return self.render() or (None,) * self.num_envs
        if name in ("observation_space", "action_space"):
            return (getattr(self, f"single_{name}"),) * self.num_envs
        if name in ("render_mode", "metadata", "spec"):
            return (getattr(self, name),) * self.num_envs
        raise BriscolaError(
            f"the games answer action_masks, render, their spaces and their settings, not {quoted(name)}"
        )

    get_attr = call

    def _seed_each(self, seeds: Any, games: set[int]) -> set[int]:
        """Give these games their generators, where they have a seed. Returns those whose generator is new."""
        if np.ndim(np.asarray(seeds, object)) != 1 or len(seeds) != self.num_envs:
            raise BriscolaError(f"a list of seeds needs one for each of the {self.num_envs} games")
        given = {game: whole_number(seeds[game], "a seed") for game in games if seeds[game] is not None}
        new = set(given) if self._own_rngs else games
        self._own_rngs = self._own_rngs or self.np_random.spawn(self.num_envs)
        for game, seed in given.items():
            self._own_rngs[game] = np.random.default_rng(seed)
        return new

    def _info(self, illegal: Flags, having: Flags | None = None) -> Info:
        having = self._flags(True) if having is None else having
        return _flagged(having, action_mask=self._games.masks(), points=self._games.points(), illegal_action=illegal)

    def _flags(self, value: bool) -> Flags:
        return np.full(self.num_envs, value)


def _flagged(having: Flags, **values: Any) -> Info:
    """Gymnasium pairs each key with flags that say which games have it."""
    return values | {f"_{key}": having.copy() for key in values}


def _checked_mode(mode: Any) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        modes = ", ".join(known.value for known in AutoresetMode)
        raise BriscolaError(f"the autoreset mode must be one of {modes}, not {quoted(mode)}") from None
