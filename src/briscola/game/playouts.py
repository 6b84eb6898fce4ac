"""Whole games of random cards inside one kernel: how fast the rules can run."""

import numpy as np

from briscola.game.bits import below, next_random, nth
from briscola.game.cards import Ints
from briscola.game.hidden import shuffle
from briscola.game.jit import inlined, kernel
from briscola.game.rules import (
    BRISCOLA,
    FACE_UP_PLACE,
    HAND_SIZE,
    PLIES,
    Board,
    Rules,
    advance,
    dealt,
    draw,
    opening,
    rules_named,
    seat_after,
    seats_between,
    with_exchanges,
)

Hands = tuple[int, int, int, int]
"""From the mover's on. A tuple stays in registers, and with two seats the last two are never read."""
_MASKS = np.array([0, -1])


def random_games(games: int, state: int, rules: str | Rules = BRISCOLA) -> Ints:
    """Side 0's points in games that are shuffled, dealt and played with random cards. Every exchange is made."""
    rules = rules_named(rules)
    return _specialised(games, state, rules.seats, rules.exchange)


@kernel
def _specialised(games: int, state: int, seats: int, exchange: bool) -> Ints:
    """With the rules as constants, the compiler drops whatever a rule set does not use."""
    if seats == 2:
        return _random_games(games, state, 2, True) if exchange else _random_games(games, state, 2, False)
    return _random_games(games, state, 4, True) if exchange else _random_games(games, state, 4, False)


@inlined
def _random_games(games: int, state: int, seats: int, exchange: bool) -> Ints:
    points, deal = np.empty(games, np.int64), np.arange(40)
    for game in range(games):
        state = shuffle(deal, state)
        board = opening(deal[FACE_UP_PLACE], seats, exchange)
        hands = dealt(deal, 0, seats), dealt(deal, 1, seats), dealt(deal, 2, seats), dealt(deal, 3, seats)
        for trick in range(PLIES // seats):
            size, leader = min(HAND_SIZE, PLIES // seats - trick), board.seat
            board = Board(board.briscola, seats * trick, *board[2:])  # no change, but the compiler sees a new trick
            for _ in range(seats // 2):
                state = next_random(state)
                board, hands = _play(board, hands, below(state, size))
                board, hands = _play(board, hands, below(state << 16, size))
            hands = _drawn(deal, board, _from_winner(hands, seats, seats_between(board, leader, board.seat)))
        points[game] = board.points0
    return points


@inlined
def _play(board: Board, hands: Hands, slot: int) -> tuple[Board, Hands]:
    board, hand = with_exchanges(board, hands[0])
    card = nth(hand, slot)
    return advance(board, card), _turned((hand ^ (1 << card), hands[1], hands[2], hands[3]), board.seats)


@inlined
def _turned(hands: Hands, seats: int) -> Hands:
    return (hands[1], hands[0], 0, 0) if seats == 2 else (hands[1], hands[2], hands[3], hands[0])


@inlined
def _from_winner(hands: Hands, seats: int, places: int) -> Hands:
    """The hands turned so many places, without a branch, which no CPU could predict."""
    hands = _either(hands, _turned(hands, seats), places & 1)
    return _either(hands, _turned(_turned(hands, seats), seats), places >> 1)


@inlined
def _either(old: Hands, new: Hands, chosen: int) -> Hands:
    mask = _MASKS[chosen]
    return (
        old[0] ^ ((old[0] ^ new[0]) & mask),
        old[1] ^ ((old[1] ^ new[1]) & mask),
        old[2] ^ ((old[2] ^ new[2]) & mask),
        old[3] ^ ((old[3] ^ new[3]) & mask),
    )


@inlined
def _drawn(deal: Ints, board: Board, hands: Hands) -> Hands:
    return (
        hands[0] | draw(deal, board, board.seat),
        hands[1] | draw(deal, board, seat_after(board, board.seat, 1)),
        hands[2] | draw(deal, board, seat_after(board, board.seat, 2)),
        hands[3] | draw(deal, board, seat_after(board, board.seat, 3)),
    )
