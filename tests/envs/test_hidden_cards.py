"""Swapping cards that a seat has not seen changes nothing that any environment gives it."""

import random

import gymnasium
import pyspiel
from gymnasium.utils.env_checker import data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import DECK, Reference, random_game

from briscola.envs import aec_env, spiel


@st.composite
def twin_games(draw):
    """A game in play, and another deal in which the mover's unseen cards have changed places."""
    game = random_game(draw(st.integers(0, 10**6)), plies=draw(st.integers(0, 33)))
    hidden = [card for card in game.deal[:39] if card not in game.moves + game.hand]
    swap = dict(zip(hidden, random.Random(draw(st.integers(0, 10**6))).sample(hidden, len(hidden)), strict=True))
    return game, [swap.get(card, card) for card in game.deal]


class Script:
    """An opponent that plays the moves of a given game."""

    def __init__(self, moves):
        self.moves = moves

    def choose(self, views):
        return [self.moves[len(view.moves)] for view in views]


def own_turns(game):
    """Each card that the mover has played, and its place in the sorted hand."""
    replay = Reference(game.deal)
    for card in game.moves:
        if replay.seat == game.seat:
            yield DECK.index(card), sorted(replay.hand, key=DECK.index).index(card)
        replay.play(card)


@settings(max_examples=40)
@given(twin_games(), st.booleans(), st.booleans())
def test_gymnasium(twins, compact, vector):
    game, other_deal = twins

    def shown(deal):
        name = "briscola.envs:BriscaCompact-v0" if compact else "briscola.envs:Briscola-v0"
        make = gymnasium.make_vec if vector else gymnasium.make
        env = make(name, opponent=Script(game.moves), seat=game.seat, render_mode="ansi", strict=True)
        outputs = [env.reset(seed=0, options={"deal": deal}), env.render()]
        for actions in own_turns(game):
            outputs += [env.step([actions[compact]] if vector else actions[compact]), env.render()]
        return tuple(outputs)

    assert data_equivalence(shown(game.deal), shown(other_deal), exact=True)


@settings(max_examples=25)
@given(twin_games())
def test_pettingzoo(twins):
    game, other_deal = twins

    def shown(deal):
        env, agent, outputs = aec_env(render_mode="ansi"), f"player_{game.seat}", []
        env.reset(options={"deal": deal})
        for card in game.moves:
            outputs += [env.observe(agent), env.infos[agent]]
            env.step(DECK.index(card))
        return *outputs, env.last(), env.render()

    assert data_equivalence(shown(game.deal), shown(other_deal), exact=True)


@settings(max_examples=25)
@given(twin_games())
def test_openspiel(twins):
    game, other_deal = twins

    def shown(deal):
        state = pyspiel.load_game(spiel.NAME).new_initial_state()
        chance, moves = [deal[39], *deal[:39]], list(game.moves)
        while moves or state.is_chance_node():
            state.apply_action(DECK.index((chance if state.is_chance_node() else moves).pop(0)))
        strings = state.observation_string(), state.information_state_string()
        return strings, state.observation_tensor(), state.information_state_tensor(), state.legal_actions()

    assert shown(game.deal) == shown(other_deal)
