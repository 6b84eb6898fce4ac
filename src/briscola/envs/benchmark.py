"""The speed of the vector environment."""

import time

import numpy as np

from briscola.envs.vector import BriscolaVectorEnv
from briscola.game.rules import BRISCOLA, rules_named

GAMES = 1024


def steps_per_second(seconds: float = 1.0, seed: int = 0, rules: str = "briscola") -> float:
    """Agent steps against `random` per second of this thread's CPU time: of `Briscola-v0`, or of `BriscolaRules-v1`.

    Observations, masks, resets and picking a legal action are all timed. Steps that only reset are not counted.
    """
    rule_set = rules_named(rules)
    env = BriscolaVectorEnv(GAMES, form="planes" if rule_set == BRISCOLA else "full", rules=rules)
    _, info = env.reset(seed=seed)

    def play_games() -> None:
        """The first legal action is never the exchange, so every game takes a step a trick, and one to reset."""
        nonlocal info
        for _ in range(rule_set.tricks + 1):
            *_, info = env.step(np.argmax(info["action_mask"], axis=1))

    play_games()  # compiles
    steps, start = 0, time.thread_time()
    while steps == 0 or time.thread_time() - start < seconds:
        play_games()
        steps += rule_set.tricks * GAMES
    return steps / (time.thread_time() - start)
