"""Whole games of random moves inside one kernel: how fast the rules can run."""

import numpy as np

from briscola.game.bits import below, next_random, nth
from briscola.game.cards import Ints
from briscola.game.hidden import shuffle
from briscola.game.jit import kernel
from briscola.game.rules import (
    BRISCOLA,
    FACE_UP_PLACE,
    HAND_SIZE,
    PLIES,
    Rules,
    advance,
    dealt,
    draw,
    opening,
    rules_named,
    with_exchanges,
)


def random_games(games: int, state: int, rules: str | Rules = BRISCOLA) -> Ints:
    """Side 0's points in games that are shuffled, dealt and played with random cards. Every exchange is made."""
    rules = rules_named(rules)
    return _random_games(games, state, rules.seats, rules.exchange)


@kernel
def _random_games(games: int, state: int, seats: int, exchange: bool) -> Ints:
    points, deal, hands = np.empty(games, np.int64), np.arange(40), np.empty(seats, np.int64)
    for game in range(games):
        state = shuffle(deal, state)
        board = opening(deal[FACE_UP_PLACE], seats, exchange)
        for seat in range(seats):
            hands[seat] = dealt(deal, seat, seats)
        for trick in range(PLIES // seats):
            size = min(HAND_SIZE, PLIES // seats - trick)
            for _ in range(seats // 2):
                state = next_random(state)
                for dice in (state, state << 16):
                    board, hand = with_exchanges(board, hands[board.seat])
                    card = nth(hand, below(dice, size))
                    hands[board.seat] = hand ^ (1 << card)
                    board = advance(board, card)
            for seat in range(seats):
                hands[seat] |= draw(deal, board, seat)
        points[game] = board.points0
    return points
