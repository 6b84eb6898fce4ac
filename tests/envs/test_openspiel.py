import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from reference import DECK, Reference, random_game

from briscola import BriscolaError, View
from briscola.envs import ismcts, planes, spiel
from briscola.game.batch import Views

GAME = pyspiel.load_game(spiel.NAME)


def states(finished):
    """Each state of a reference game, chance nodes too, beside the reference at that point."""
    state, game = GAME.new_initial_state(), Reference(finished.deal)
    chance, moves = iter([game.deal[39], *game.deal[:39]]), iter(finished.moves)
    while not state.is_terminal():
        yield state, game
        card = next(chance if state.is_chance_node() else moves)
        game = game if state.is_chance_node() else game.after(card)
        state = state.child(DECK.index(card))
    yield state, game


def test_random_sim_test_passes():
    pyspiel.random_sim_test(GAME, num_sims=3, serialize=True, verbose=False)


@pytest.mark.parametrize("seed", range(5))
def test_it_follows_the_reference(seed):
    for state, game in states(random_game(seed)):
        if state.is_player_node():
            assert state.current_player() == game.seat
            assert {DECK[card] for card in state.legal_actions()} == set(game.hand)
            assert np.array_equal(state.observation_tensor(), planes.observe(Views.of([View(**game.view())])).ravel())
    assert state.returns() == [np.sign(points - 60) for points in game.points]


def test_an_illegal_action_is_refused():
    state = GAME.new_initial_state().child(0)
    with pytest.raises(BriscolaError, match="not legal"):
        state.apply_action(0)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_resampled_history_is_legal_and_looks_the_same_to_the_seat(seat):
    rng, changed = random.Random(0), 0
    for state, _ in states(random_game(seat)):
        other = state.resample_from_infostate(seat, rng.random)
        assert other.current_player() == state.current_player()
        for look in (
            "information_state_string",
            "information_state_tensor",
            "observation_string",
            "observation_tensor",
        ):
            assert getattr(other, look)(seat) == getattr(state, look)(seat)
        changed += other.history() != state.history()
    assert changed > 70


def test_resampling_gives_every_unseen_card_the_same_chance():
    state, game = next(pair for pair in states(random_game(0)) if len(pair[1].moves) == 30 and pair[0].is_player_node())
    rng = random.Random(0)
    hands = [state.position.guess(game.seat, rng.random).hands[1 - game.seat] for _ in range(3000)]
    held = Counter(card for hand in hands for card in range(40) if hand >> card & 1)
    assert set(held) == set(View(**game.view()).unseen)
    assert list(held.values()) == pytest.approx([1500] * 6, abs=110)


def test_openspiels_stock_ismcts_bot_plays_a_game():
    rng = np.random.RandomState(0)
    bot, state = ISMCTSBot(GAME, RandomRolloutEvaluator(1, rng), 1.0, 4, random_state=rng), GAME.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state) if state.current_player() == 0 else rng.choice(state.legal_actions()))
    assert state.position.board.points0 + state.position.board.points1 == 120


def test_the_bot_enters_the_arena_with_seeded_play(cli):
    figures = cli("arena", "briscola.envs.ismcts:agent", "random", "-n", 2, "--workers", 1, "--json").json
    assert figures["matches"][0]["games"] == 2
    views = [View(**random_game(0, plies).view()) for plies in range(40)]
    first, again, other = (ismcts.IsmctsAgent(seed, simulations=5).choose(views) for seed in (0, 0, 1))
    assert first == again != other


def test_the_bot_finds_the_card_that_wins_an_ending():
    def results(game):
        return {card: np.sign(game.after(card).perfect_points() - 60) * (1 - 2 * game.seat) for card in game.hand}

    endings = [game for seed in range(1000) if len(set(results(game := random_game(seed, 36)).values())) > 1]
    cards = ismcts.agent().choose([View(**game.view()) for game in endings])
    assert len(endings) >= 5
    assert all(
        results(game)[str(card)] == max(results(game).values()) for game, card in zip(endings, cards, strict=True)
    )
