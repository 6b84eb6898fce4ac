"""An equilibrium of a `Tree` by counterfactual regret minimisation, and best responses in it.

A strategy gives a seat's links their weights, step by step. Payoffs are seat 0's in each of the tree's games, and
seat 1's are their opposites.
"""

import numpy as np

from briscola.game.cards import Floats, Ints
from briscola.game.jit import kernel
from briscola.solve.tree import Tree

Strategy = list[Floats]


def equilibrium(tree: Tree, payoffs: Floats, rounds: int, slips: float = 0) -> list[Strategy]:
    """Each seat's average strategy after discounted CFR, in the game where that share of all cards falls at random."""
    current, average = ([uniform(tree, seat) for seat in range(2)] for _ in range(2))
    tallies = [[np.zeros((2, *step.choices.shape)) for step in side.steps] for side in tree.sides]
    reaches = [reaches_of(tree, seat, current[seat]) for seat in range(2)]
    for done in range(1, rounds + 1):
        for seat, side in enumerate(tree.sides):
            values = values_of(tree, seat, current[seat], reaches[1 - seat][-1], payoffs)
            for place, step in enumerate(side.steps):
                links = step.choices, step.sources, step.targets, current[seat][place]
                _match_regrets(*links, reaches[seat][place], values[place + 1], tallies[seat][place], done, slips)
            reaches[seat] = reaches_of(tree, seat, current[seat])
    for side, strategy, counted in zip(tree.sides, average, tallies, strict=True):
        for step, weights, (_, played) in zip(side.steps, strategy, counted, strict=True):
            weights[step.choices] = played / played.sum(axis=1, keepdims=True)
    return average


def best_response(tree: Tree, seat: int, other: Strategy, payoffs: Floats) -> Strategy:
    strategy, theirs = uniform(tree, seat), reaches_of(tree, 1 - seat, other)[-1]
    for place, step in reversed(list(enumerate(tree.sides[seat].steps))):
        values = values_of(tree, seat, strategy, theirs, payoffs)[place + 1][step.targets[step.choices]]
        strategy[place][step.choices] = np.eye(3)[values.argmax(axis=1)]
    return strategy


def expected(tree: Tree, first: Strategy, second: Strategy, payoffs: Floats) -> float:
    """Seat 0's mean payoff."""
    ends = [reaches_of(tree, seat, strategy)[-1][tree.games[seat]] for seat, strategy in enumerate((first, second))]
    return float(np.average(payoffs, weights=ends[0] * ends[1]))


def uniform(tree: Tree, seat: int) -> Strategy:
    return [step.weights.copy() for step in tree.sides[seat].steps]


def reaches_of(tree: Tree, seat: int, strategy: Strategy) -> list[Floats]:
    """For each layer, how much of a seat's range comes to each state, whatever the other seat does."""
    reaches = [tree.sides[seat].chances]
    for step, weights in zip(tree.sides[seat].steps, strategy, strict=True):
        reaches.append(_spread(reaches[-1], step.sources, step.targets, weights, step.size))
    return reaches


def values_of(tree: Tree, seat: int, strategy: Strategy, theirs: Floats, payoffs: Floats) -> list[Floats]:
    """For each layer, the counterfactual value of each of a seat's states, given the other's reaches at the end."""
    side = tree.sides[seat]
    sizes = [len(side.chances), *(step.size for step in side.steps)]
    values = [_spread(-theirs if seat else theirs, tree.games[1 - seat], tree.games[seat], payoffs, sizes.pop())]
    for step, weights in zip(reversed(side.steps), reversed(strategy), strict=True):
        values.append(_spread(values[-1], step.targets, step.sources, weights, sizes.pop()))
    return values[::-1]


@kernel
def _spread(amounts: Floats, sources: Ints, targets: Ints, weights: Floats, size: int) -> Floats:
    sums = np.zeros(size)
    for link in range(len(weights)):
        sums[np.uint64(targets[link])] += amounts[np.uint64(sources[link])] * weights[link]
    return sums


@kernel
def _match_regrets(
    choices: Ints,
    sources: Ints,
    targets: Ints,
    weights: Floats,
    reaches: Floats,
    values: Floats,
    tallies: Floats,
    done: int,
    slips: float,
) -> None:
    """Add a round to each choice's regrets and to its average, which are its `tallies`, and weigh its links anew."""
    regrets, played, kept = tallies[0], tallies[1], done**1.5 / (done**1.5 + 1)
    for row in range(len(choices)):
        first, mean, total = choices[row, 0], 0.0, 0.0
        for link in range(first, first + 3):
            mean += values[targets[link]] * (weights[link] - slips / 3) / (1 - slips)
        for slot in range(3):
            regret = regrets[row, slot] + values[targets[first + slot]] - mean
            regrets[row, slot] = regret * (kept if regret > 0 else 0.5)
            total += max(0.0, regrets[row, slot])
        for slot in range(3):
            share = max(0.0, regrets[row, slot]) / total if total > 0 else 1 / 3
            played[row, slot] += done**2 * (reaches[sources[first]] + 1e-300) * share
            weights[first + slot] = (1 - slips) * share + slips / 3
