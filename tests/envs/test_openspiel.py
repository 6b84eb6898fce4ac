import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from reference import random_game
from stepping import action, finished_game, random_moves

from briscola import BriscolaError, Game, View
from briscola.envs import ismcts, planes, spiel

LOOKS = "information_state_string", "information_state_tensor", "observation_string", "observation_tensor"


def load(rules):
    return pyspiel.load_game(f"{spiel.NAME}(rules={rules})")


def states(finished):
    """Each state of a game, chance nodes too, beside the game at that point."""
    state, game = load(finished.rules).new_initial_state(), Game(finished.deal, rules=finished.rules)
    chance, moves = iter([game.deal[39], *game.deal[:39]]), iter(finished.moves)
    while not state.is_terminal():
        yield state, game
        move = next(chance if state.is_chance_node() else moves)
        game = game if state.is_chance_node() else game.play(move)
        state = state.child(action(move))
    yield state, game


def test_random_sim_test_passes(rules):
    pyspiel.random_sim_test(load(rules), num_sims=2, serialize=True, verbose=False)


def test_the_default_game_keeps_its_name_and_sizes():
    game = pyspiel.load_game(spiel.NAME)
    assert (str(game), game.num_players(), game.num_distinct_actions()) == ("python_briscola()", 2, 40)
    assert (game.observation_tensor_size(), game.information_state_tensor_size()) == (360, 2442)


@pytest.mark.parametrize("seed", range(3))
def test_it_follows_the_game(rules, seed):
    observe = planes.observe if rules == "briscola" else planes.observe_all
    for state, game in states(finished_game(seed, rules)):
        if state.is_player_node():
            assert state.current_player() == game.seat
            assert list(map(state.action_to_string, state.legal_actions())) == list(map(str, game.legal))
            assert np.array_equal(state.observation_tensor(), observe([game.view()]).ravel())
    assert state.returns() == [np.sign(game.points[seat % 2] - 60) for seat in range(game.seats)]


def test_an_illegal_action_or_an_unknown_rule_set_is_refused():
    dealing, *later = (state for state, _ in states(finished_game(0, "brisca")))
    for state, illegal in ((dealing.child(0), 0), (dealing, 40), (later[6], 40), (later[6], 46)):
        with pytest.raises(BriscolaError, match="not legal"):
            state.apply_action(illegal)
    with pytest.raises(BriscolaError, match="no rules called 'poker'"):
        load("poker")


def test_a_pickled_game_and_state_play_on_alike(rules):
    state = [state for state, _ in states(finished_game(0, rules))][40]
    game, copy = pickle.loads(pickle.dumps((state.get_game(), state)))
    assert str(game.new_initial_state()) == str(load(rules).new_initial_state())
    while not state.is_terminal():
        assert str(copy) == str(state)
        state, copy = state.child(state.legal_actions()[0]), copy.child(copy.legal_actions()[0])
    assert copy.returns() == state.returns()


def test_a_resampled_history_is_legal_and_looks_the_same_to_the_seat(rules):
    rng, changed = random.Random(0), 0
    seed = next(seed for seed in range(99) if len(finished_game(seed, rules).moves) == load(rules).max_game_length())
    for state, game in states(finished_game(seed, rules)):
        seat = rng.randrange(game.seats)
        other = state.resample_from_infostate(seat, rng.random)
        assert other.current_player() == state.current_player()
        assert [getattr(other, look)(seat) for look in LOOKS] == [getattr(state, look)(seat) for look in LOOKS]
        changed += other.history() != state.history()
    assert changed > 70


def test_resampling_gives_every_unseen_card_the_same_chance():
    state, game = next(
        pair for pair in states(finished_game(0)) if len(pair[1].moves) == 30 and pair[0].is_player_node()
    )
    rng = random.Random(0)
    hands = [state.position.guess(game.seat, rng.random).hands[1 - game.seat] for _ in range(3000)]
    held = Counter(card for hand in hands for card in range(40) if hand >> card & 1)
    assert set(held) == set(game.view().unseen)
    assert list(held.values()) == pytest.approx([1500] * 6, abs=110)


def test_openspiels_stock_ismcts_bot_plays_a_game():
    rng, game = np.random.RandomState(0), load("brisca-pairs")
    bot, state = ISMCTSBot(game, RandomRolloutEvaluator(1, rng), 1.0, 4, random_state=rng), game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state) if state.current_player() == 0 else rng.choice(state.legal_actions()))
    assert state.position.board.points0 + state.position.board.points1 == 120


def test_the_bot_enters_the_arena_with_seeded_play(cli, rules):
    name = "briscola.envs.ismcts:agent(simulations=5)"
    assert cli("arena", name, "random", "-n", 2, "--rules", rules, "--workers", 1).status == 0
    views = [game.view() for game, _ in random_moves(0, rules)][::2]
    first, again, other = (ismcts.agent(seed, simulations=5).choose(views) for seed in (0, 0, 1))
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


def test_a_program_that_loads_the_game_ends_cleanly():
    code = "import pyspiel, briscola.envs.spiel; pyspiel.load_game('python_briscola')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
