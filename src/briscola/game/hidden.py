"""Shuffling, and guessing at the cards that a seat cannot see."""

import numpy as np

from briscola.game.bits import below, count, lowest, next_random
from briscola.game.cards import EXCHANGE, NO_CARD, Ints
from briscola.game.jit import helper, kernel
from briscola.game.rules import (
    FACE_UP_PLACE,
    HAND_SIZE,
    Board,
    board_at,
    deck_size,
    draw_place,
    hand_size,
    known_cards,
    seat_after,
    unseen,
)


@kernel
def shuffle(cards: Ints, state: int) -> int:
    """Shuffle in place, and return the next random state."""
    for last in range(len(cards) - 1, 0, -1):
        state = next_random(state)
        one, other = np.uint64(last), np.uint64(below(state, last + 1))  # unsigned places need no check of their sign
        cards[one], cards[other] = cards[other], cards[one]
    return state


@kernel
def sure_hands(board: Board, seat: int, hand: int, partner: int, hands: Ints) -> int:
    """Write into `hands` the cards that `seat` is sure of in each, and return the hidden cards that are left."""
    held = 0
    for other in range(board.seats):
        hands[other] = known_cards(board, other)
        held |= hands[other]
    hands[seat] |= hand
    hands[seat_after(board, seat, 2)] |= partner
    return unseen(board, held | hand | partner)


@kernel
def stack(deal: Ints, board: Board, cards: int) -> Ints:
    """Lay these cards at the end of a deal, where its undrawn ones lie, and return that part of it to be shuffled."""
    top = FACE_UP_PLACE - count(cards)
    for place in range(top, FACE_UP_PLACE):
        deal[place], cards = lowest(cards), cards & (cards - 1)
    deal[FACE_UP_PLACE] = board.briscola
    return deal[top:FACE_UP_PLACE]


@kernel
def fill_hands(board: Board, hands: Ints, stacked: Ints) -> None:
    """Make up every hand from the top of a `stack` of the hidden cards. What is left of it is the deck."""
    top = 0
    for seat in range(board.seats):
        for _ in range(hand_size(board, seat) - count(hands[seat])):
            hands[seat] |= 1 << stacked[top]
            top += 1


@kernel
def shuffled_decks(boards: Ints, decks: Ints, state: int) -> Ints:
    """For each board, a deal whose undrawn part is the cards of its deck, shuffled. The rest is never read."""
    deals = np.zeros((len(decks), 40), np.int64)
    for row in range(len(decks)):
        state = shuffle(stack(deals[row], board_at(boards, row), decks[row]), state)
    return deals


@kernel
def sample_deal(boards: Ints, moves: Ints, seat: int, hand: int, partner: int, state: int) -> Ints:
    """A deal drawn evenly from those in which these moves, with the boards along them, leave `seat` seeing these hands.

    The hidden cards are dealt out at random. Then each card that left a hand takes, at random, one of the places that
    its seat had drawn from by then and not used. The number of ways never depends on the cards, so all are as likely.
    """
    last = board_at(boards, len(moves))
    deal, hands = np.empty(40, np.int64), np.empty(last.seats, np.int64)
    stacked = stack(deal, last, sure_hands(last, seat, hand, partner, hands))
    state = shuffle(stacked, state)
    fill_hands(last, hands, stacked)

    unused = np.zeros(last.seats, np.int64)  # for each seat, a mask of places in the deal
    for place in range(HAND_SIZE * last.seats):
        unused[place % last.seats] |= 1 << place
    for step, move in enumerate(moves):
        before, after, card = board_at(boards, step), board_at(boards, step + 1), move % EXCHANGE
        if not (known_cards(before, before.seat) >> card) & 1:
            state = _place(deal, card, unused, before.seat, state)
        for drawer in range(last.seats if deck_size(after) < deck_size(before) else 0):
            place = draw_place(after, drawer)
            if place not in (NO_CARD, FACE_UP_PLACE):
                unused[drawer] |= 1 << place
    for holder in range(last.seats):
        cards = hands[holder] & ~known_cards(last, holder)
        while cards:
            state, cards = _place(deal, lowest(cards), unused, holder, state), cards & (cards - 1)
    return deal


@helper
def _place(deal: Ints, card: int, unused: Ints, seat: int, state: int) -> int:
    """Put a card in one of a seat's unused places, at random."""
    state, places = next_random(state), unused[seat]
    for _ in range(below(state, count(places))):
        places &= places - 1
    deal[lowest(places)] = card
    unused[seat] ^= 1 << lowest(places)
    return state
