"""The solver of tricks 16 and 17, beside a linear program and the plain engine."""

import copy
import itertools
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
import pytest
from reference import DECK, random_game
from scipy.optimize import linprog

from briscola import View, advise, load_agent
from briscola.game.batch import Views
from briscola.game.cards import mask_of
from briscola.net.model import load_model
from briscola.search.ending import Ending, tree_of
from briscola.search.kept import KeptPairs, subsets
from briscola.solve.cfr import best_response, equilibrium, expected, uniform
from briscola.solve.tree import Tree


def close_games(plies, rules="briscola"):
    games = (random_game(seed, plies, rules) for seed in itertools.count())
    return (game for game in games if max(game.points) < 50)


def views_of(game):
    return Views.of([View.parse(**game.view())])


def with_ranges(game, seed=0):
    """A tree from here on, for any hands, and each seat's weight for each hand."""
    history = views_of(game).public()
    hands = subsets(history.hands[0], 3)
    ranges = np.random.default_rng(seed).random((2, len(hands))) ** 3
    return Tree(history, hands, ranges), [dict(zip(hands.tolist(), row, strict=True)) for row in ranges]


def worlds(game, ranges):
    """Every way that the hidden cards may lie, by the plain engine, with its weight."""
    hidden = {*game.hands[0], *game.hands[1], *game.deck[:-1]}
    for first in itertools.combinations(sorted(hidden), 3):
        for second in itertools.combinations(sorted(hidden - {*first}), 3):
            for deck in itertools.permutations(sorted(hidden - {*first, *second})):
                world = copy.deepcopy(game)
                world.hands, world.deck = [list(first), list(second)], [*deck, game.deck[-1]]
                yield world, np.prod([ranges[seat][mask_of(map(DECK.index, world.hands[seat]))] for seat in (0, 1)])


def value_by_linear_program(game, ranges):
    """Seat 0's expected result. The leader picks its mixes to raise the sum of the other's best answers."""
    payoffs, total = defaultdict(Counter), 0
    for world, weight in worlds(game, ranges):
        leader, follower, total = tuple(world.hands[game.seat]), tuple(world.hands[1 - game.seat]), total + weight
        for led, answer in itertools.product(leader, follower):
            result = (np.sign(world.after(led).after(answer).perfect_points() - 60) + 1) / 2
            payoffs[follower, led, answer][leader, led] += weight * abs(game.seat - result)
    leads, spots = sorted({lead for row in payoffs.values() for lead in row}), sorted({key[:2] for key in payoffs})
    bounds = [[-row[lead] for lead in leads] + [spot == key[:2] for spot in spots] for key, row in payoffs.items()]
    sums = [[lead[0] == hand for lead in leads] + [0] * len(spots) for hand in {hand for hand, _ in leads}]
    solved = linprog([0] * len(leads) + [-1] * len(spots), bounds, [0] * len(bounds), sums, [1] * len(sums))
    return abs(game.seat + solved.fun / total)


@pytest.mark.parametrize("number", range(4))
def test_trick_17_has_the_value_that_a_linear_program_gives(number):
    game = next(itertools.islice(close_games(32), number, None))
    tree, ranges = with_ranges(game, number)
    results, exact = (np.sign(tree.margins) + 1) / 2, value_by_linear_program(game, ranges)
    first, second = equilibrium(tree, results, 400)
    assert expected(tree, first, best_response(tree, 1, first, results), results) == pytest.approx(exact, abs=1e-4)
    assert expected(tree, best_response(tree, 0, second, results), second, results) == pytest.approx(exact, abs=1e-4)


def at_random(game):
    """Seat 0's mean final margin if both make every exchange, and play at random until the deck is gone."""
    if not game.deck:
        return 2 * game.perfect_points() - 120
    moves = [move for move in game.legal if move.startswith("x")] or game.hand
    return np.mean([at_random(game.after(move)) for move in moves])


def with_the_seven_hidden():
    games = (game for game in close_games(30, "brisca") if game.deck[-1][0] in "A3" and min(game.points))
    return next(game for game in games if all(rank + game.deck[-1][1] not in game.moves for rank in "72"))


@pytest.mark.parametrize("rules", ["briscola", "brisca"])
def test_the_tree_of_two_tricks_is_the_game_of_the_plain_engine(rules):
    game = with_the_seven_hidden() if rules == "brisca" else next(close_games(30))
    history, held = views_of(game).public(), [mask_of(map(DECK.index, hand)) for hand in game.hands]
    hands = subsets(history.hands[0], 3)
    tree, margins = Tree(history, hands, (hands == np.array(held)[:, None]).astype(float)), []
    for deck in itertools.permutations(game.deck[:-1]):
        game.deck[:-1] = deck
        margins.append(at_random(game))
    assert expected(tree, uniform(tree, 0), uniform(tree, 1), tree.margins) == pytest.approx(np.mean(margins), abs=1e-3)


@pytest.mark.parametrize("rules", ["briscola", "brisca"])
def test_a_best_response_gains_far_less_against_search_than_against_network(cli, rules):
    search, network = (
        cli("bench", "ending", "--agent", name, "--games", 3, "--rules", rules, "--json").json["ending"]["gain"]
        for name in ("search", "network")
    )
    assert 0 <= search < network / 3


def test_search_mixes_where_the_solution_does():
    views = views_of(next(close_games(30)))
    tree = tree_of(views, 0, KeptPairs(load_model()))
    ending, turn = Ending(tree, 0.05, 1), tree.sides[views.board.seat[0]].turns[30]
    every = replace(turn.histories[turn.nodes], hands=turn.hands)
    mixes = np.array([ending.mix(every, row) for row in range(len(every))])
    chosen = mixes[np.arange(len(every)), load_agent("search").slots(every)]
    assert chosen.min() > 0
    assert (chosen < mixes.max(axis=1)).any()


def test_advice_covers_every_history_even_when_exchanges_go_by():
    game, rng = with_the_seven_hidden(), np.random.default_rng(0)
    for world, _ in itertools.islice(worlds(game, [defaultdict(int)] * 2), 0, None, 2500):
        while world.deck:
            advice = advise(View.parse(**world.view()))
            assert sorted(map(str, advice.chances)) == sorted(world.legal)
            assert all(0 <= chance <= 1 for chance in advice.chances.values())
            world = world.after(rng.choice(world.legal))
