from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import DECK, random_game

from briscola import View, load_agent
from briscola.game.batch import Views
from briscola.solve.endgame import endgame_cards, final_points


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


def prospect(game, seat, goal):
    """How far past 60 a seat is sure to get, and then the result that it expects against random play."""
    if not game.hand:
        ahead = goal * (game.points[seat] - 60)
        return ahead, Fraction((ahead > 0) + (ahead >= 0), 2)
    options = [prospect(game.after(card), seat, goal) for card in game.hand]
    sure, hopes = zip(*options, strict=True)
    return max(options) if game.seat == seat else (min(sure), sum(hopes) / len(hopes))


@pytest.mark.parametrize("goal", [1, -1])
def test_equal_endings_go_to_the_card_that_leaves_most_room_for_a_slip(goal):
    games = [random_game(seed, 34 + seed % 4) for seed in range(600)]
    batch, changed = Views.of([View.parse(**game.view()) for game in games]), 0
    for game, chosen in zip(games, endgame_cards(batch.hands, batch.boards, goal), strict=True):
        options = {card: prospect(game.after(card), game.seat, goal) for card in sorted(game.hand, key=DECK.index)}
        assert DECK[chosen] == max(options, key=options.get)
        changed += DECK[chosen] != max(options, key=lambda card: options[card][0])
    assert changed > 3


@pytest.mark.parametrize("name", ["network", "search", "club", "beginner", "pimc", "worst"])
def test_agents_play_the_ending_exactly(name):
    games = [random_game(seed, 34 + seed % 6) for seed in range(120)]
    wants = (min, max) if name == "worst" else (max, min)
    for game, card in zip(games, load_agent(name).choose([View.parse(**game.view()) for game in games]), strict=True):
        points = brute_force(game, wants)
        assert points[str(card)] == wants[0](points.values())
