"""The speed of the vector environment."""

import time

import numpy as np

from briscola.envs.episodes import STEPS
from briscola.envs.vector import BriscolaVectorEnv

GAMES = 1024


def steps_per_second(seconds: float = 1.0, seed: int = 0) -> float:
    """Agent steps of `Briscola-v0` against `random`, per second of this thread's CPU time.

    Observations, masks, resets and picking a legal action are all timed. Steps that only reset are not counted.
    """
    env = BriscolaVectorEnv(GAMES)
    _, info = env.reset(seed=seed)

    def play_games() -> None:
        nonlocal info
        for _ in range(STEPS + 1):
            *_, info = env.step(np.argmax(info["action_mask"], axis=1))

    play_games()  # compiles
    steps, start = 0, time.thread_time()
    while steps == 0 or time.thread_time() - start < seconds:
        play_games()
        steps += STEPS * GAMES
    return steps / (time.thread_time() - start)
