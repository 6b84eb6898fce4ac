"""A policy that learnt in an environment plays the same moves as an agent."""

import gymnasium
import numpy as np
import pytest
from stepping import random_moves

from briscola import BriscolaError, Game
from briscola.agents.base import BatchAgent
from briscola.arena.match import duel
from briscola.envs import actions, planes
from briscola.game.batch import Views
from briscola.game.rules import RULE_SETS

ENVS = [
    ("Briscola-v0", "briscola", {}),
    ("BriscaCompact-v0", "briscola", {"order": "id"}),
    ("BriscaCompact-v0", "briscola", {"order": "value"}),
    *(("BriscolaRules-v1", rules, {}) for rules in RULE_SETS),
]


class Lowest:
    def choose(self, views):
        return [view.hand[0] for view in views]


@pytest.mark.parametrize(("name", "rules", "options"), ENVS)
def test_an_action_makes_the_move_that_it_makes_in_the_environment(name, rules, options):
    """Some of the actions are masked, and the exchange is always tried."""
    observe = {"Briscola-v0": planes.observe, "BriscaCompact-v0": planes.observe_compact}.get(name, planes.observe_all)
    partner = {"partner": Lowest()} if "pairs" in rules else {}
    env = gymnasium.make(f"briscola.envs:{name}", rules=rules, opponent=Lowest(), seat=0, **partner, **options)
    rng, exchanged = np.random.default_rng(0), False
    for seed in range(3 if rules == "briscola" else 12):
        game = Game.shuffled(seed, rules)
        observation, info = env.reset(options={"deal": game.deal})
        while not game.finished:
            if game.seat:
                game = game.play(game.legal[0])
                continue
            views = [game.view()]
            assert np.array_equal(observe(views, **options), [observation])
            assert np.array_equal(actions.masks(views, name), [info["action_mask"]])
            legal = np.flatnonzero(info["action_mask"])
            action = legal[-1] if legal[-1] == 40 else rng.choice([*legal, rng.integers(env.action_space.n)])
            [move] = actions.to_moves(views, [action], name, **options)
            game, exchanged = game.play(move), exchanged or move >= 40
            observation, *_, info = env.step(action)
        assert tuple(info["points"]) == game.points
    assert exchanged == rules.startswith("brisca")


@pytest.mark.parametrize(("name", "rules", "options"), ENVS)
def test_a_move_comes_back_from_its_action(name, rules, options):
    views, moves = zip(*((game.view(), move) for game, move in random_moves(3, rules)), strict=True)
    chosen = actions.to_actions(views, list(map(str, moves)), name, **options)
    assert actions.to_moves(views, chosen, name, **options) == list(moves)
    assert actions.to_moves(Views.of(views), chosen, name, **options).tolist() == list(moves)


@pytest.mark.parametrize("rules", [*RULE_SETS, "chiamata"])
def test_a_policy_enters_the_arena_under_any_rules(rules):
    class Trained:
        def choose(self, views):
            scores = planes.observe_all(views).sum(axis=(1, 2))[:, None] + np.arange(actions.masks(views).shape[1])
            return actions.to_moves(views, np.where(actions.masks(views), scores, -1).argmax(axis=1))

    assert duel(Trained(), Trained(), 10, rules=rules).score.mean == (0 if rules == "chiamata" else 0.5)


def test_an_agent_that_returns_the_exchanges_action_is_told_what_to_call():
    class Raw(BatchAgent):
        def pick(self, views):
            return 40 - actions.masks(views)[:, ::-1].argmax(axis=1)

    with pytest.raises(BriscolaError, match=r"gave 40, which is an environment's action.*actions\.to_moves"):
        duel(Raw(), Raw(), 20, rules="brisca")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda views: actions.to_moves(views, [41]), "from 0 to 40"),
        (lambda views: actions.to_moves(views, [0, 0]), "one integer action per game"),
        (lambda views: actions.to_moves(views[0], 0), "a list of views"),
        (lambda views: actions.to_moves(views, [0], "Briscola-v0"), "use BriscolaRules-v1"),
        (lambda views: actions.masks(views, "Pong-v5"), "must be one of"),
        (lambda views: actions.to_actions(views, ["x7s"]), "x7s is not legal at hand"),
        (lambda views: actions.to_actions(views, "Ad"), "a list of 1 moves"),
    ],
)
def test_bad_input_is_refused_with_the_cause(call, cause):
    with pytest.raises(BriscolaError, match=cause):
        call([Game.shuffled(0, "brisca").view()])
