"""The luck of the deal and of each draw.

Luck is the chance to win after the cards that came, less its mean over the cards that could have
come. Whatever the value net's faults, that has mean zero, so a result less its luck is a fair and
much quieter measure of play. Chances here are seat 0's, judged with both hands open.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.outlook import (
    RESULT,
    Positions,
    answer_boards,
    answered,
    policy,
    position_outlooks,
    sums_by,
    without_rare,
)
from briscola.game.batch import Table, score_of, shuffled
from briscola.game.cards import Floats, Ints
from briscola.game.rules import ENDGAME_PLY
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.solve.endgame import final_points

TEMPERATURE = 0.004
"""Both seats are assumed to play as `network` does, or nearly so where its cards tie."""
QUICK_SAMPLES = 24


class Luck(NamedTuple):
    """For the deal and then each draw: [games, events] the chance after it, and its mean before it."""

    after: Floats
    before: Floats


def open_chances(model: Model, movers: Ints, others: Ints, boards: Ints) -> Floats:
    """Seat 0's expected result, for games at one ply, from the hands of the seat to move and of the other."""
    ply, seats = boards[0, 1], boards[:, 2]
    if ply == 40:
        return score_of(boards[:, 5])
    if ply >= ENDGAME_PLY:
        chances = score_of(final_points(movers, boards, 1).max(axis=1))
        return np.where(seats == 0, chances, 1 - chances)
    chosen = without_rare(policy(model.card_values(movers, boards), TEMPERATURE))
    rows, slots = np.nonzero(chosen)
    branches, weights = 3 * rows + slots, chosen[rows, slots]
    if ply % 2 == 0:
        chances = open_chances(model, others[rows], movers[rows], answer_boards(movers, boards)[branches])
    else:
        chances = _position_chances(model, answered(others, movers, boards).take(branches))
    return sums_by(rows, weights * chances)


def table_chances(model: Model, table: Table) -> Floats:
    """Seat 0's expected result in each game of a table whose games are at one ply."""
    views = table.views()
    return open_chances(model, views.hands, table.other_hands(), views.boards)


def chances_before_draw(model: Model, table: Table) -> Floats:
    """The same, but leaving out the cards that the last move has just had drawn."""
    ply = table.board.ply[0]
    if ply % 2 or not 0 < ply <= ENDGAME_PLY:
        return table_chances(model, table)
    return _position_chances(model, _before_draw(table))


def measure_luck(model: Model, deals: Ints, moves: Ints, rng: np.random.Generator, samples: int) -> Luck:
    """The luck of games with the same number of moves.

    Each mean is over every possible draw when there are at most `samples`, and otherwise over that
    many random ones, which adds a little noise and no bias.
    """
    table = Table(deals)
    other_deals = table_chances(model, Table(shuffled(len(table) * samples, rng)))
    after, before = [table_chances(model, table)], [other_deals.reshape(len(table), -1).mean(axis=1)]
    for ply in range(min(moves.shape[1], ENDGAME_PLY)):
        table.play(moves[:, ply])
        if ply % 2:
            after.append(table_chances(model, table))
            forced = ply + 1 == ENDGAME_PLY  # one card face down and one face up: there is only one way
            before.append(after[-1] if forced else _mean_over_draws(model, table, rng, samples))
    return Luck(np.stack(after, axis=1), np.stack(before, axis=1))


def total_luck(
    deals: Ints, moves: Ints, rng: np.random.Generator, model: ModelPath | None = None, samples: int = QUICK_SAMPLES
) -> Floats:
    """Seat 0's luck in each finished game, in expected score: the `cards` of its ledger, from fewer samples."""
    totals = [np.empty(0)]
    for start in range(0, len(deals), 256):
        rows = slice(start, start + 256)
        luck = measure_luck(load_model(model), deals[rows], np.asarray(moves[rows]), rng, samples)
        totals.append((luck.after - luck.before).sum(axis=1))
    return np.concatenate(totals)


def _position_chances(model: Model, positions: Positions) -> Floats:
    chances = position_outlooks(model, positions)[:, RESULT]
    return np.where(positions.winning_seats == 0, chances, 1 - chances)


def _before_draw(table: Table) -> Positions:
    top = table.board.ply[0] + 4
    return Positions(
        table.views().hands ^ 1 << table.deals[:, top], table.other_hands() ^ 1 << table.deals[:, top + 1], table.boards
    )


def _mean_over_draws(model: Model, table: Table, rng: np.random.Generator, samples: int) -> Floats:
    winners, losers, _ = _before_draw(table)
    deck = np.sort(table.deals[:, table.board.ply[0] + 4 : 39], axis=1)
    size = deck.shape[1]
    if size * (size - 1) <= samples:
        firsts, seconds = (deck[:, places] for places in np.nonzero(~np.eye(size, dtype=bool)))
    else:  # cycling through shuffled decks gives each card its fair share of each seat's draws
        rounds = [rng.permuted(deck, axis=1) for _ in range(-(-samples // size))]
        firsts, seconds = np.hstack(rounds), np.hstack([np.roll(cards, 1, axis=1) for cards in rounds])
    movers, others = winners[:, None] | 1 << firsts, losers[:, None] | 1 << seconds
    chances = open_chances(model, movers.ravel(), others.ravel(), table.boards.repeat(firsts.shape[1], axis=0))
    return chances.reshape(len(table), -1).mean(axis=1)
