"""Train sb3-contrib's MaskablePPO on Briscola-v0, then enter it in the arena. From the project's folder:

pip install ".[envs]" sb3-contrib
python examples/maskable_ppo.py
briscola arena examples.maskable_ppo:PpoAgent random

The policy is saved as maskable_ppo.zip, or wherever PPO_MODEL says. Loading such a file runs code: use only your own.
"""

import argparse
import os
from functools import cache

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from briscola.agents.base import BatchAgent
from briscola.envs.actions import masks, to_moves
from briscola.envs.planes import observe
from briscola.game.batch import Views
from briscola.game.cards import Ints

ENV = "briscola.envs:Briscola-v0"
MODEL = os.environ.get("PPO_MODEL", "maskable_ppo.zip")

torch.set_num_threads(1)  # the network is small, and the arena runs one process a core


def train(steps: int, seed: int) -> None:
    envs = make_vec_env(lambda: gymnasium.make(ENV, reward="margin"), n_envs=64, seed=seed)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=lambda left: 2e-3 * left,
        n_steps=80,
        batch_size=512,
        n_epochs=3,
        gamma=1.0,
        gae_lambda=0.5,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
        verbose=1,
    )
    model.learn(steps, log_interval=20).save(MODEL)


@cache
def trained() -> MaskablePPO:
    """The arena makes new agents for every shard, so they share one copy of the policy."""
    return MaskablePPO.load(MODEL, device="cpu")


class PpoAgent(BatchAgent):
    """The trained policy. As a `BatchAgent` it gets all its games as arrays."""

    def __init__(self) -> None:
        self.policy = trained()

    def pick(self, views: Views) -> Ints:
        chosen, _ = self.policy.predict(observe(views), action_masks=masks(views, ENV), deterministic=True)
        return to_moves(views, chosen, ENV)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train MaskablePPO on Briscola-v0, against random.")
    parser.add_argument("--steps", type=int, default=700_000)
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
