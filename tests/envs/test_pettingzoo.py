import pickle
from functools import partial

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state_space as check_state_space
from reference import DECK
from stepping import action, finished_game, random_moves

from briscola import BriscolaError
from briscola.envs import aec_env, planes


@pytest.mark.filterwarnings("ignore::UserWarning")  # it advises against dict observations, which masks need
@pytest.mark.parametrize("observation", ["dict", "box"])
def test_pettingzoos_own_tests_pass(rules, observation):
    make = partial(aec_env, rules=rules, observation=observation)
    api_test(make(), num_cycles=50)
    seed_test(make)
    render_test(make)
    check_state_space(make())


@pytest.mark.parametrize("seed", range(3))
def test_turns_masks_observations_and_rewards_follow_the_game(rules, seed):
    finished, env, plain = finished_game(seed, rules), aec_env(rules=rules), aec_env(rules=rules, observation="box")
    observe = planes.observe if rules == "briscola" else planes.observe_all
    for each in (env, plain):
        each.reset(options={"deal": finished.deal})
    for game, move in random_moves(seed, rules):
        observation, reward, terminated, _, info = env.last()
        assert (env.agent_selection, reward, terminated) == (f"player_{game.seat}", 0, False)
        assert np.flatnonzero(observation["action_mask"]).tolist() == list(map(action, game.legal))
        assert np.array_equal(observation["observation"], observe([game.view()])[0])
        assert tuple(info["points"]) == game.view().points
        assert not env.observe(f"player_{1 - game.seat % 2}")["action_mask"].any()
        box, *_, info = plain.last()
        assert data_equivalence({"observation": box, "action_mask": info["action_mask"]}, observation)
        for each in (env, plain):
            each.step(action(move))
    paid = {}
    for agent in env.agent_iter():
        paid[agent] = env.last()[1]
        env.step(None)
    assert paid == {f"player_{seat}": np.sign(finished.points[seat % 2] - 60) for seat in range(finished.seats)}


def test_the_state_shows_every_hand_the_deck_and_the_turn(rules):
    env = aec_env(rules=rules)
    env.reset(options={"deal": finished_game(0, rules).deal})
    for game, move in random_moves(0, rules):
        state, seats = env.state(), game.seats
        assert state in env.state_space
        assert np.array_equal(state[: -seats - 1], env.observe("player_0")["observation"])
        *hands, deck, turn = (np.flatnonzero(plane).tolist() for plane in (state[0], *state[-seats - 1 :]))
        assert hands == [list(game.hand(seat)) for seat in range(seats)]
        assert (deck, turn) == (sorted(game.deal[40 - game.view().deck_size : 39]), [game.seat])
        env.step(action(move))


def test_a_pickled_copy_plays_on_alike():
    env = aec_env("margin", rules="brisca-pairs")
    env.reset(seed=0)
    env.step(env.last()[0]["action_mask"].argmax())
    copy = pickle.loads(pickle.dumps(env))
    for _ in range(2):
        for _ in env.agent_iter():
            observation, _, terminated, *_ = env.last()
            assert data_equivalence(env.last(), copy.last(), exact=True)
            for each in (env, copy):
                each.step(None if terminated else observation["action_mask"].argmax())
        env.reset(), copy.reset()


def test_with_a_plain_box_a_masked_action_plays_the_lowest_card():
    env = aec_env(observation="box")
    env.reset(options={"deal": DECK})
    env.step(39)
    assert np.flatnonzero(env.last()[0][1]).tolist() == [0]


def test_a_masked_action_raises_and_changes_nothing(rules):
    env = aec_env(render_mode="ansi", rules=rules)
    env.reset(options={"deal": DECK})
    before = env.render()
    for masked in (1, 40, 41, -1, None, 0.0, [0, 0]):
        with pytest.raises(BriscolaError):
            env.step(masked)
    assert env.render() == before


@pytest.mark.parametrize(
    "call",
    [
        lambda _: aec_env(reward=[]),
        lambda _: aec_env(rules="poker"),
        lambda _: aec_env(observation="tuple"),
        lambda env: env.reset(seed=-1),
        lambda env: env.reset(options="deal"),
        lambda env: env.observe("player_2"),
        lambda env: env.action_space(0),
    ],
)
def test_bad_input_is_refused(call):
    env = aec_env()
    env.reset()
    with pytest.raises(BriscolaError):
        call(env)
