"""The luck of the deal and of each draw.

Luck is the chance to win after the cards that came, less its mean over the cards that could have
come. Whatever the value net's faults, that has mean zero, so a result less its luck is a fair and
much quieter measure of play. Chances here are side 0's, judged with every hand open.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from briscola.game.batch import Table, shuffled
from briscola.game.cards import EXCHANGE, NO_CARD, Floats, Ints
from briscola.game.positions import Positions
from briscola.game.rules import BRISCOLA, PLIES, Rules, score_of, wins
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.search.outlook import (
    RESULT,
    cards_at,
    policy,
    settled_ply,
    shared_mover_values,
    side_outlooks,
    sums_by,
    without_rare,
)
from briscola.solve.endgame import final_points

TEMPERATURE = 0.004
"""Every seat is assumed to play as `network` does, or nearly so where its cards tie."""
QUICK_SAMPLES = 24


class Luck(NamedTuple):
    """For the deal and then each draw: [games, events] the chance after it, and its mean before it."""

    after: Floats
    before: Floats


def open_chances(model: Model, positions: Positions) -> Floats:
    """Side 0's expected result, once the trick is finished by policy and the value net has judged.

    The games are at one place in a trick, and at one ply if any is settled.
    """
    board = positions.board
    if board.ply[0] == PLIES:
        return score_of(board.points0)
    if (wins(board.points0) | wins(board.points1)).all():
        return wins(board.points0).astype(np.float64)
    if board.ply[0] >= settled_ply(model.rules):
        return _settled_chances(model, positions)
    positions = positions.with_exchanges()
    chosen = without_rare(policy(shared_mover_values(model, positions), TEMPERATURE))
    rows, slots = np.nonzero(chosen)
    branches = positions.take(rows)
    branches = branches.after(cards_at(branches.movers, slots))
    trick_is_over = branches.board.led[0] == NO_CARD
    chances = side_outlooks(model, branches)[:, RESULT] if trick_is_over else open_chances(model, branches)
    return sums_by(rows, chosen[rows, slots] * chances)


def table_chances(model: Model, table: Table) -> Floats:
    """Side 0's expected result in each game of a table whose games are at one ply."""
    return open_chances(model, table.positions())


def measure_luck(
    model: Model, deals: Ints, moves: Ints, rng: np.random.Generator, samples: int, rules: str | Rules = BRISCOLA
) -> Luck:
    """The luck of games with the same number of cards played. Rows of `moves` may be padded with NO_CARD.

    Each mean is over every possible draw when there are at most `samples`, and otherwise over that
    many random ones, which adds a little noise and no bias.
    """
    table, every = Table(deals, rules), np.arange(len(deals))
    other_deals = table_chances(model, Table(shuffled(len(table) * samples, rng), rules))
    after, before = [table_chances(model, table)], [other_deals.reshape(len(table), -1).mean(axis=1)]
    steps, cards = np.zeros(len(deals), np.int64), int(((moves[0] != NO_CARD) & (moves[0] < EXCHANGE)).sum())
    for _ in range(min(cards, table.rules.last_draw * table.rules.seats)):
        rows = every
        while len(rows):  # a seat that exchanges moves again
            made = moves[rows, steps[rows]]
            table.play(made, rows)
            steps[rows] += 1
            rows = rows[made >= EXCHANGE]
        if table.board.led[0] == NO_CARD:
            after.append(table_chances(model, table))
            before.append(_mean_over_draws(model, table.before_draw(), rng, samples))
    return Luck(np.stack(after, axis=1), np.stack(before, axis=1))


def open_course(
    model: Model, rules: str | Rules, deals: Ints, moves: Sequence[int], rng: np.random.Generator, samples: int
) -> tuple[Floats, Luck]:
    """For deals that allow one list of moves: [deals, moves] the chance after each, before any draw; and the luck."""
    table = Table(deals, rules)
    alike: dict[int | str, dict[int, Positions]] = defaultdict(dict)
    for step, move in enumerate(moves):
        table.play(np.full(len(deals), move))
        ply, drew = int(table.board.ply[0]), move < EXCHANGE and table.drawn().any()
        stage = "drew" if drew else ply if ply >= settled_ply(table.rules) else ply % table.rules.seats
        alike[stage][step] = table.before_draw() if drew else table.positions()
    chances = np.empty((len(deals), len(moves)))
    for stage, by_step in alike.items():  # one large batch is far quicker than many small ones
        positions = Positions(*map(np.concatenate, zip(*by_step.values(), strict=True)))
        judged = side_outlooks(model, positions)[:, RESULT] if stage == "drew" else open_chances(model, positions)
        chances[:, list(by_step)] = judged.reshape(len(by_step), -1).T
    return chances, measure_luck(model, deals, table.moves, rng, samples, rules)


def total_luck(
    deals: Ints,
    moves: Ints,
    rng: np.random.Generator,
    model: ModelPath | None = None,
    samples: int = QUICK_SAMPLES,
    rules: str | Rules = BRISCOLA,
) -> Floats:
    """Side 0's luck in each finished game, in expected score: the `cards` of its ledger, from fewer samples."""
    totals = [np.empty(0)]
    for start in range(0, len(deals), 256):
        rows = slice(start, start + 256)
        luck = measure_luck(load_model(model, rules), deals[rows], np.asarray(moves[rows]), rng, samples, rules)
        totals.append((luck.after - luck.before).sum(axis=1))
    return np.concatenate(totals)


def _settled_chances(model: Model, positions: Positions) -> Floats:
    if model.rules.seats > 2:
        return side_outlooks(model, positions)[:, RESULT]
    chances = score_of(final_points(positions.movers, positions.boards, 1).max(axis=1))
    return np.where(positions.board.seat == 0, chances, 1 - chances)


def _mean_over_draws(model: Model, positions: Positions, rng: np.random.Generator, samples: int) -> Floats:
    draws = positions.possible_draws(rng, samples)
    games, ways, seats = draws.shape
    drawn = positions.take(np.arange(games).repeat(ways)).drawing(draws.reshape(-1, seats))
    return open_chances(model, drawn).reshape(games, ways).mean(axis=1)
