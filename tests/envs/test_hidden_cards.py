"""Swapping cards that a seat has not seen changes nothing that any environment gives it."""

import random

import gymnasium
import pyspiel
import pytest
from gymnasium.utils.env_checker import data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st
from stepping import action, random_moves

from briscola.envs import aec_env, spiel
from briscola.game.rules import RULE_SETS

SEEDS = st.integers(0, 10**6)


def twin_games(seed, plies, rules):
    """The steps to a game in play, that game, and a deal in which the cards hidden from the mover change places."""
    *steps, (game, _) = list(random_moves(seed, rules))[: plies + 1]
    view = game.view()
    hidden = sorted(set(view.unseen) - {view.briscola} - {move.card for move in game.moves if move >= 40})
    swap = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True))
    return steps, game, [swap.get(card, card) for card in game.deal]


class Script:
    """An agent that makes the moves of a given game."""

    def __init__(self, moves):
        self.moves = moves

    def choose(self, views):
        return [self.moves[len(view.moves)] for view in views]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("Briscola-v0", "briscola"),
        ("BriscaCompact-v0", "briscola"),
        *(("BriscolaRules-v1", name) for name in RULE_SETS),
    ],
)
@settings(max_examples=12)
@given(seed=SEEDS, plies=st.integers(0, 36), vector=st.booleans())
def test_gymnasium(name, rules, seed, plies, vector):
    steps, game, other_deal = twin_games(seed, plies, rules)
    bots = dict.fromkeys(["opponent", "partner"][: game.seats // 2], Script(game.moves))

    def shown(deal):
        make = gymnasium.make_vec if vector else gymnasium.make
        env = make(f"briscola.envs:{name}", rules=rules, **bots, seat=game.seat, render_mode="ansi", strict=True)
        outputs = [env.reset(seed=0, options={"deal": deal}), env.render()]
        for before, move in steps:
            if before.seat == game.seat:
                chosen = before.legal.index(move) if "Compact" in name else action(move)
                outputs += [env.step([chosen] if vector else chosen), env.render()]
        return tuple(outputs)

    assert data_equivalence(shown(game.deal), shown(other_deal), exact=True)


@settings(max_examples=12)
@given(seed=SEEDS, plies=st.integers(0, 36), observation=st.sampled_from(["dict", "box"]))
def test_pettingzoo(rules, seed, plies, observation):
    _, game, other_deal = twin_games(seed, plies, rules)

    def shown(deal):
        env, agent, outputs = (
            aec_env(render_mode="ansi", rules=rules, observation=observation),
            f"player_{game.seat}",
            [],
        )
        env.reset(options={"deal": deal})
        for move in game.moves:
            outputs += [env.observe(agent), env.infos[agent]]
            env.step(action(move))
        return *outputs, env.last(), env.render()

    assert data_equivalence(shown(game.deal), shown(other_deal), exact=True)


@settings(max_examples=12)
@given(seed=SEEDS, plies=st.integers(0, 36))
def test_openspiel(rules, seed, plies):
    _, game, other_deal = twin_games(seed, plies, rules)

    def shown(deal):
        state = pyspiel.load_game(spiel.NAME, {"rules": rules}).new_initial_state()
        chance, moves = [deal[39], *deal[:39]], list(game.moves)
        while moves or state.is_chance_node():
            state.apply_action(action((chance if state.is_chance_node() else moves).pop(0)))
        strings = state.observation_string(), state.information_state_string()
        return strings, state.observation_tensor(), state.information_state_tensor(), state.legal_actions()

    assert shown(game.deal) == shown(other_deal)
