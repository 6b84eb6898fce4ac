"""The two players that need no network: `random` and `heuristic`."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from briscola.agents.base import BatchAgent
from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.simple import heuristic_moves, random_moves
from briscola.game.batch import Table, Views, play_move
from briscola.game.bits import count, either, lowest, nth
from briscola.game.cards import EXCHANGE, NO_CARD, POINTS, STRENGTH, SUIT, Floats, Ints
from briscola.game.jit import inlined, kernel
from briscola.game.rules import PLIES, TAKERS, Board, board_at, exchange_card, place_in_trick, same_side

TRUMP_COST = 3
"""The points that a trump is worth to `heuristic`, besides its own."""
WORTH_TAKING = 4
"""The fewest points on the table for which `heuristic` goes out of its way."""

_COSTS = np.array(
    [
        [10 * np.where(trump == SUIT, POINTS + TRUMP_COST, points) + STRENGTH for points in (POINTS, -POINTS)]
        for trump in range(4)
    ]
)
"""By trump suit, by whether it is loading a trick, and by card: what `heuristic` thinks that playing it costs."""
_UNUSED_RNG = np.random.default_rng(0)


class RandomAgent(BatchAgent):
    """Any legal move."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = np.random.default_rng(seed)

    def pick(self, views: Views) -> Ints:
        return _random_moves(views.hands, views.boards, self.rng.random(len(views)))

    def pick_chiamata(self, views: ChiamataViews) -> Ints:
        return random_moves(views, self.rng)


class HeuristicAgent(BatchAgent):
    """A few rules and no memory: see `rule_card`. It makes every exchange."""

    def pick(self, views: Views) -> Ints:
        return _rule_moves(views.hands, views.boards)

    def pick_chiamata(self, views: ChiamataViews) -> Ints:
        return heuristic_moves(views)


def are_simple(players: Iterable[object]) -> bool:
    """Whether `play_out` can stand for these players. A subclass may play otherwise, so it does not count."""
    return all(type(player) in (RandomAgent, HeuristicAgent) for player in players)


def play_out(table: Table, players: Sequence[object], seating: Ints) -> None:
    """Finish a table's games as the players' `pick` would, but without leaving compiled code.

    `seating` is [games, seats] the number of the player in each seat.
    """
    at_random = np.array([isinstance(player, RandomAgent) for player in players])
    rngs = tuple(player.rng if isinstance(player, RandomAgent) else _UNUSED_RNG for player in players)
    _play_out(table.deals, table.hands, table.boards, table.moves, seating, at_random, rngs)


@inlined
def rule_card(hand: int, board: Board) -> int:
    """Take a trick that holds 4 points, if possible, and always spend the cheapest card that will do.

    In pairs, leave a partner's trick to it. As the last to play, load that trick with the best plain card.
    """
    trump, answering = SUIT[board.briscola], board.best != NO_CARD
    partner_wins = answering & same_side(board.winner, board.seat)
    loading = partner_wins & (place_in_trick(board) == board.seats - 1)
    wanted = either(answering & (not partner_wins) & (board.stake >= WORTH_TAKING), TAKERS[trump, board.best], 0)
    costs, cheapest = _COSTS[trump, int(loading)], 1 << 30
    while hand:
        card, hand = lowest(hand), hand & (hand - 1)
        cheapest = min(cheapest, 64 * (costs[card] - 1000 * ((wanted >> card) & 1)) + card)
    return cheapest & 63


@inlined
def _rule_move(hand: int, board: Board) -> int:
    given_up = exchange_card(board, hand)
    return rule_card(hand, board) if given_up == NO_CARD else EXCHANGE + given_up


@inlined
def _random_move(hand: int, board: Board, uniform: float) -> int:
    given_up = exchange_card(board, hand)
    slot = int(uniform * (count(hand) + (given_up != NO_CARD)))
    return nth(hand, slot) if slot < count(hand) else EXCHANGE + given_up


@kernel
def _rule_moves(hands: Ints, boards: Ints) -> Ints:
    moves = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        moves[row] = _rule_move(hands[row], board_at(boards, row))
    return moves


@kernel
def _random_moves(hands: Ints, boards: Ints, uniforms: Floats) -> Ints:
    moves = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        moves[row] = _random_move(hands[row], board_at(boards, row), uniforms[row])
    return moves


@kernel
def _play_out(deals: Ints, hands: Ints, boards: Ints, moves: Ints, seating: Ints, at_random: Any, rngs: Any) -> None:
    """Each player moves in all its games of a ply in turn, as in the arena, so `random` draws in the same order."""
    rows, ply = np.empty(len(deals), np.uint64), 0  # unsigned places need no check of their sign
    while ply < PLIES:
        exchanged = False
        for player in range(len(rngs)):
            due, rng, is_random = 0, rngs[player], at_random[player]
            for row in range(len(deals)):  # listing its games first spares a branch that no CPU could predict
                board, rows[due] = board_at(boards, row), row
                due += (board.ply == ply) & (seating[row, board.seat] == player)
            for place in range(due):
                row = rows[place]
                board = board_at(boards, row)
                hand = hands[row, board.seat]
                move = _random_move(hand, board, rng.random()) if is_random else _rule_move(hand, board)
                play_move(deals, hands, boards, moves, row, move)
                exchanged |= move >= EXCHANGE
        ply += not exchanged
