import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import random_game

from briscola import View, load_agent
from briscola.game.batch import Views
from briscola.solve.endgame import final_points


def brute_force(game, wants):
    """The mover's final points after each card, by the card's name."""
    points = {card: game.after(card).perfect_points(wants) for card in game.hand}
    return {card: 120 - first if game.seat else first for card, first in points.items()}


@settings(max_examples=600)
@given(st.integers(0, 10**9), st.integers(34, 39), st.sampled_from([1, -1]))
def test_the_solver_agrees_with_brute_force(seed, plies, goal):
    game = random_game(seed, plies)
    view = View.parse(**game.view())
    batch = Views.of([view])
    solved = dict(zip(map(str, view.hand), final_points(batch.hands, batch.boards, goal)[0], strict=False))
    assert solved == brute_force(game, (max, min)[::goal])


@pytest.mark.parametrize("name", ["network", "search", "club", "beginner", "pimc", "worst"])
def test_agents_play_the_ending_exactly(name):
    games = [random_game(seed, 34 + seed % 6) for seed in range(120)]
    wants = (min, max) if name == "worst" else (max, min)
    for game, card in zip(games, load_agent(name).choose([View.parse(**game.view()) for game in games]), strict=True):
        points = brute_force(game, wants)
        assert points[str(card)] == wants[0](points.values())
