"""Chiamata in PettingZoo and OpenSpiel."""

import pickle
import random
from functools import partial

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state_space as check_state_space

from briscola import BriscolaError, Card, chiamata, load_agent
from briscola.envs import actions, aec_env, ismcts, planes, spiel
from briscola.envs.chiamata.planes import PLANES

LOOKS = "information_state_string", "information_state_tensor", "observation_string", "observation_tensor"


def games_along(seed):
    games, agent = [chiamata.Game.shuffled(seed)], load_agent("random", seed)
    while not games[-1].finished:
        games.append(games[-1].play(*agent.choose([games[-1].view()])))
    assert len(games) > 45, "this seed's game is passed out"
    return games


def spiel_state(game):
    state = pyspiel.load_game(spiel.NAME, {"rules": "chiamata"}).new_initial_state()
    for action in (*game.deal, *game.moves):
        state.apply_action(action)
    return state


def aec_at(game):
    env = aec_env(rules="chiamata", render_mode="ansi")
    env.reset(options={"deal": game.deal})
    for move in game.moves:
        env.step(int(move))
    return env


@pytest.mark.filterwarnings("ignore::UserWarning")  # it advises against dict observations, which masks need
@pytest.mark.parametrize("observation", ["dict", "box"])
def test_pettingzoos_own_tests_pass(observation):
    make = partial(aec_env, rules="chiamata", observation=observation)
    api_test(make(), num_cycles=30)
    seed_test(make)
    render_test(make)
    check_state_space(make())


def test_openspiels_own_test_passes():
    pyspiel.random_sim_test(pyspiel.load_game("python_briscola(rules=chiamata)"), 2, serialize=True, verbose=False)


@pytest.mark.parametrize("seed", [1, 2])
def test_both_follow_the_game(seed):
    *games, finished = games_along(seed)
    env, state = aec_at(games[0]), spiel_state(games[0])
    for game, move in zip(games, finished.moves, strict=True):
        (observation, reward, terminated, *_), views = env.last(), [game.view()]
        assert (env.agent_selection, state.current_player()) == (f"player_{game.seat}", game.seat)
        assert (reward, terminated) == (0, False)
        assert np.flatnonzero(observation["action_mask"]).tolist() == state.legal_actions() == list(game.legal)
        assert np.array_equal(observation["observation"], planes.observe_all(views)[0])
        assert np.array_equal(observation["observation"].ravel(), state.observation_tensor())
        [action] = actions.to_actions(views, [str(move)])
        assert (actions.to_moves(views, [action]), state.action_to_string(action)) == ([move], str(move))
        env.step(action)
        state.apply_action(action)
    assert list(env.rewards.values()) == state.returns() == list(finished.returns)
    assert pickle.loads(pickle.dumps(state)).returns() == state.returns()
    assert pickle.loads(pickle.dumps(state.get_game())).num_players() == 5


def test_the_planes_say_what_the_docs_say():
    moves = "bid:K pass bid:65 pass pass pass call:2d Ac 3c 4c 5c 6c Ks Ad"
    view = chiamata.View.parse("2d 3d 4d 5d 6d 7d Jd", moves)
    seen = dict(zip(PLANES, planes.observe_all([view])[0], strict=True))

    def cards(name):
        return " ".join(str(Card(card)) for card in np.flatnonzero(seen[name]))

    expected = {"table": "Ad Ks", "called": "2d", "winning": "Ad", "played, 0 on": "4c", "played, 3 on": "Ac Ks"}
    assert {name: cards(name) for name in expected} == expected
    assert [seen[name].sum() for name in ("hand", "trumps", "played", "unseen")] == [7, 10, 7, 26]
    assert [seen[name].sum() for name in ("bid, 0 on", "bid, 3 on", "bid, 1 on", "points, 3 on")] == [12, 3, 0, 7]
    assert seen["order"][[Card("Ac"), Card("Ad")]] == pytest.approx([1 / 40, 7 / 40])
    assert np.flatnonzero(seen["flags"]).tolist() == [1, 2, 3, 4, 5, 10, 15, 22, 27]


def test_nothing_that_a_seat_gets_depends_on_a_hidden_card():
    """So nothing gives the partner away: in some of these guesses another seat holds the called card."""
    rng, other_partners = random.Random(0), 0
    for game in games_along(1)[:-1:7] + games_along(2)[:30:3]:
        seat, state = game.seat, spiel_state(game)
        guess = state.resample_from_infostate(seat, rng.random)
        assert [getattr(guess, look)(seat) for look in LOOKS] == [getattr(state, look)(seat) for look in LOOKS]
        twin = guess.progress.game
        shown = [(env.last(), env.render()) for env in map(aec_at, (game, twin))]
        assert data_equivalence(*shown, exact=True)
        other_partners += twin.partner != game.partner
    assert other_partners


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: aec_env("margin", rules="chiamata"), "pays game points"),
        (lambda game: aec_at(game).step(0), "is masked"),
        (lambda game: spiel_state(game).apply_action(0), "not legal"),
        (lambda game: gymnasium.make("briscola.envs:BriscolaRules-v1", rules="chiamata"), "does not take"),
        (lambda game: ismcts.agent().choose([game.view()]), "does not take"),
        (lambda game: planes.observe([game.view()]), "does not take"),
    ],
)
def test_what_does_not_fit_is_refused(call, cause):
    with pytest.raises(BriscolaError, match=cause):
        call(chiamata.Game.shuffled(0))
