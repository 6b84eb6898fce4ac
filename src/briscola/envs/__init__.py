"""Briscola for Gymnasium, PettingZoo and OpenSpiel. Importing this package registers the Gymnasium ids."""

from typing import TYPE_CHECKING

from briscola.game.errors import needs_extra

with needs_extra("envs"):
    import gymnasium

if TYPE_CHECKING:
    from pettingzoo import AECEnv

FORMS = {"Briscola-v0": "planes", "BriscaCompact-v0": "compact", "BriscolaRules-v1": "full"}

for _id, _form in FORMS.items():
    gymnasium.register(
        _id,
        entry_point="briscola.envs.single:BriscolaEnv",
        vector_entry_point="briscola.envs.vector:BriscolaVectorEnv",
        kwargs={"form": _form},
    )


def aec_env(
    reward: str = "result", render_mode: str | None = None, rules: str = "briscola", observation: str = "dict"
) -> "AECEnv":
    """The PettingZoo environment, with a learner in every seat. An `observation` of "box" leaves out the mask."""
    with needs_extra("envs"):
        from pettingzoo.utils import OrderEnforcingWrapper

        from briscola.envs.aec import BriscolaAEC

    return OrderEnforcingWrapper(BriscolaAEC(reward, render_mode, rules, observation))
