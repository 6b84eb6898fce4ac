import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from reference import DECK, Reference, random_game

from briscola import BriscolaError
from briscola.envs import aec_env


@pytest.mark.filterwarnings("ignore::UserWarning")  # it advises against dict observations, which masks need
def test_pettingzoos_own_tests_pass():
    api_test(aec_env(), num_cycles=100)
    seed_test(aec_env)
    render_test(aec_env)


@pytest.mark.parametrize("seed", range(5))
def test_turns_masks_and_rewards_follow_the_reference(seed):
    finished, env = random_game(seed), aec_env()
    game = Reference(finished.deal)
    env.reset(options={"deal": game.deal})
    for card in finished.moves:
        observation, reward, terminated, *_ = env.last()
        assert (env.agent_selection, reward, terminated) == (f"player_{game.seat}", 0, False)
        assert {DECK[held] for held in np.flatnonzero(observation["action_mask"])} == set(game.hand)
        assert not env.observe(f"player_{1 - game.seat}")["action_mask"].any()
        env.step(DECK.index(card))
        game.play(card)
    paid = {}
    for agent in env.agent_iter():
        paid[agent] = env.last()[1]
        env.step(None)
    assert paid == {f"player_{seat}": np.sign(game.points[seat] - 60) for seat in range(2)}


def test_a_card_not_held_raises_and_changes_nothing():
    env = aec_env(render_mode="ansi")
    env.reset(options={"deal": DECK})
    before = env.render()
    for action in (1, 40, -1, None, 0.0):
        with pytest.raises(BriscolaError):
            env.step(action)
    assert env.render() == before
