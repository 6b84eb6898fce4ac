"""What every game that we give OpenSpiel has in common."""

from typing import Any

import numpy as np

from briscola.game.errors import BriscolaError, needs_extra
from briscola.game.rules import BRISCOLA

with needs_extra("envs"):
    import pyspiel

GAME_TYPE = pyspiel.GameType(
    short_name="python_briscola",
    long_name="Briscola",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=5,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"rules": BRISCOLA.name},
)


class Observation:
    """A flat `tensor`, and its parts by name in `dict`. A subclass adds `set_from` and `string_from`."""

    def __init__(self, shapes: dict[str, tuple[int, ...]]) -> None:
        ends = np.cumsum([np.prod(shape) for shape in shapes.values()])
        self.tensor = np.zeros(ends[-1], np.float32)
        parts = np.split(self.tensor, ends[:-1])
        self.dict = {name: part.reshape(shape) for (name, shape), part in zip(shapes.items(), parts, strict=True)}


class SpielGame(pyspiel.Game):
    def __init__(self, rules: str, seats: int, actions: int, most_moves: int, most_return: float) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=actions,
            max_chance_outcomes=40,
            num_players=seats,
            min_utility=-most_return,
            max_utility=most_return,
            utility_sum=0.0,
            max_game_length=most_moves,
        )
        super().__init__(GAME_TYPE, info, {} if rules == BRISCOLA.name else {"rules": rules})

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def max_chance_nodes_in_history(self) -> int:
        return 40

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observation:
        if isinstance(iig_obs_type, dict):  # OpenSpiel passes the parameters alone when it wants the default
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BriscolaError("the only observers are one player's observation and its information state")
        return self.observer(kind.perfect_recall)

    def observer(self, perfect_recall: bool) -> Observation:
        raise NotImplementedError
