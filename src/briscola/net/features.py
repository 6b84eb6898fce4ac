"""What the two nets see, as words of 64 flags. Changing this, or `encoding`, changes the model format.

Everything is by seat from the mover. With two seats the last word is for the exchange, and a model that was
trained without it reads the words before it.
"""

from typing import NamedTuple

import numpy as np

from briscola.game.bits import count, nth
from briscola.game.cards import NO_CARD, POINTS, SUIT, Ints
from briscola.game.jit import helper, kernel
from briscola.game.positions import held_by_all
from briscola.game.rules import (
    Board,
    Rules,
    board_at,
    place_in_trick,
    points_of,
    seat_after,
    seats_between,
    side_of,
    takes,
    tricks_played,
    unseen,
)
from briscola.net.encoding import (
    CARD_FLAGS,
    CARDS,
    EXCHANGE_FLAGS,
    RANKS_FLAGS,
    SUMMARY_FLAGS,
    Places,
    exchange_state,
    face_up_rank,
    level,
    plain_ranks,
    prospects,
    recent_card,
    recent_seat,
    recent_suits,
    relabel,
    relabel_card,
    score,
    suit_and_rank,
    suit_places,
    summary,
)

CARELESS_FLAG = 1 << 58
"""A position has a word for each seat, from the winner. In training, this marks one that plays mostly at random.

The card nets of release 1.1.0 also learnt to read it in a view's first word, where it marks the other side.
"""
LOOSE_FLAG = 1 << 59
"""Marks a position's seat in the same way, in training, as one that chooses loosely."""
FROZEN_FLAG = 1 << 62
"""In a position's first word, for an exploiter: the frozen agent's side lost the trick."""

_PAST_TRICK_FLAGS, _PLAY_FLAGS = 20, CARD_FLAGS + 2


class Words(NamedTuple):
    """How many words each net reads."""

    view: int
    position: int


def words_for(rules: Rules) -> Words:
    return Words(10, 8) if rules.seats == 4 else Words(9 + rules.exchange, 5 + rules.exchange)


@kernel
def view_features(hands: Ints, boards: Ints, partners: Ints, words: int) -> tuple[Ints, Ints]:
    """The card net's inputs, and [n, 3] the output that values each card. An empty slot repeats the last card's."""
    bits, outputs = np.empty((len(hands), words), np.int64), np.empty((len(hands), 3), np.int64)
    for row in range(len(hands)):
        hand, board = hands[row], board_at(boards, row)
        if board.seats == 2:
            places = _two_seat_view(bits[row], hand, board)
        else:
            places = _pairs_view(bits[row], hand, partners[row], board)
        for slot in range(3):
            outputs[row, slot] = relabel_card(nth(hand, min(slot, count(hand) - 1)), places)
    return bits, outputs


@kernel
def position_features(hands: Ints, boards: Ints, words: int) -> Ints:
    """The value net's inputs after a trick and before the draw: every hand, from the winner's, but no deck order."""
    bits = np.empty((len(hands), words), np.int64)
    for row in range(len(hands)):
        board = board_at(boards, row)
        hidden = unseen(board, held_by_all(hands, row))
        if board.seats == 2:
            _two_seat_position(bits[row], hands[row, board.seat], hands[row, 1 - board.seat], hidden, board)
        else:
            _pairs_position(bits[row], hands[row], hidden, board)
    return bits


@helper
def _two_seat_view(words: Ints, hand: int, board: Board) -> Places:
    hidden, table = unseen(board, hand), 0 if board.led == NO_CARD else 1 << board.led
    answering, tricks = place_in_trick(board), tricks_played(board)
    places = suit_places(SUIT[board.briscola], table, hand, hidden, recent_suits(board, answering, 2 * min(3, tricks)))
    held, out = relabel(hand, places), relabel(hidden, places)
    their_last, last = _past_trick(board, 0, places)
    their_second, second = _past_trick(board, 1, places)
    their_third, third = _past_trick(board, 2, places)
    words[0] = held | (face_up_rank(board) << CARDS) | (answering << (CARDS + 10))
    words[1] = out | (level(tricks, 16) << CARDS)
    words[2] = relabel(table, places) | (score(points_of(board, board.seat)) << CARDS)
    words[3] = their_last | (score(points_of(board, board.seat + 1)) << CARDS)
    words[4] = their_second
    words[5] = summary(board, out) | (plain_ranks(held) << SUMMARY_FLAGS)
    words[6] = last | (second << _PAST_TRICK_FLAGS) | (third << (2 * _PAST_TRICK_FLAGS))
    words[7] = their_third
    words[8] = prospects(hand, board, hidden, places)
    if len(words) > 9:
        words[9] = exchange_state(board)
    return places


@helper
def _past_trick(board: Board, age: int, places: Places) -> tuple[int, int]:
    """A finished trick of two seats, 0 being the last: the other seat's card as a mask, and ours with how it went."""
    if age >= tricks_played(board):
        return 0, 0
    answer_age = place_in_trick(board) + 2 * age
    led, answer = recent_card(board, answer_age + 1), recent_card(board, answer_age)
    we_answered = recent_seat(board, answer_age) == board.seat
    ours, theirs = (answer, led) if we_answered else (led, answer)
    outcome = 1 << (2 * (SUIT[answer] == SUIT[led]) + takes(led, answer, SUIT[board.briscola]))
    flags = suit_and_rank(relabel_card(ours, places)) | (outcome << CARD_FLAGS) | (we_answered << (CARD_FLAGS + 4))
    return 1 << relabel_card(theirs, places), flags


@helper
def _two_seat_position(words: Ints, winner: int, loser: int, hidden: int, board: Board) -> None:
    places = suit_places(SUIT[board.briscola], winner, loser, hidden, 0)
    won, lost, out = relabel(winner, places), relabel(loser, places), relabel(hidden, places)
    words[0] = won | (score(points_of(board, board.seat)) << CARDS)
    words[1] = lost | (score(points_of(board, board.seat + 1)) << CARDS)
    words[2] = out | (level(tricks_played(board) - 1, 15) << CARDS)
    words[3] = plain_ranks(won) | (plain_ranks(lost) << RANKS_FLAGS) | (face_up_rank(board) << (2 * RANKS_FLAGS))
    words[4] = summary(board, out)
    if len(words) > 5:
        words[5] = exchange_state(board)


@helper
def _pairs_view(words: Ints, hand: int, partner: int, board: Board) -> Places:
    place, tricks, table = place_in_trick(board), tricks_played(board), 0
    for age in range(place):
        table |= 1 << recent_card(board, age)
    hidden, remembered = unseen(board, hand | partner), place + 4 * min(1, tricks)
    places = suit_places(SUIT[board.briscola], table | partner, hand, hidden, recent_suits(board, 0, remembered))
    held, out = relabel(hand, places), relabel(hidden, places)
    ours, theirs = points_of(board, board.seat), points_of(board, board.seat + 1)
    best = 0 if place == 0 else 1 << relabel_card(board.best, places)
    winning = 1 << seats_between(board, board.seat, board.winner)
    last_leader = 0 if tricks == 0 else 1 << seats_between(board, board.seat, recent_seat(board, place + 3))
    words[0] = held | (face_up_rank(board) << CARDS) | (1 << (CARDS + 10 + place))
    words[1] = out | (level(tricks, 8) << CARDS) | (winning << (CARDS + 8)) | (last_leader << (CARDS + 12))
    words[2] = relabel(table, places) | (score(ours) << CARDS)
    words[3] = best | (score(theirs) << CARDS)
    words[4] = relabel(partner, places) | (score(ours + board.stake) << CARDS)
    words[5] = summary(board, out) | (plain_ranks(held) << SUMMARY_FLAGS)
    words[6] = prospects(hand, board, hidden, places)
    words[7] = _plays(board, place, place, places) | level((board.stake + 1) // 2, _PLAY_FLAGS)  # where ours would be
    words[8] = _plays(board, place + 4, 4, places) if tricks else 0
    words[9] = exchange_state(board) | (score(theirs + board.stake) << EXCHANGE_FLAGS)
    return places


@helper
def _plays(board: Board, began: int, cards: int, places: Places) -> int:
    """By seat, its card in the trick that began so many plies ago, if it went on top, and if it let a load go."""
    flags, best, winner, stake = 0, NO_CARD, 0, 0
    for age in range(began - 1, began - 1 - cards, -1):
        card, seat = recent_card(board, age), recent_seat(board, age)
        on_top = best == NO_CARD or takes(best, card, SUIT[board.briscola])
        let_go = not on_top and stake >= 10 and side_of(winner) != side_of(seat)
        play = suit_and_rank(relabel_card(card, places)) | (on_top << CARD_FLAGS) | (let_go << (CARD_FLAGS + 1))
        flags |= play << (_PLAY_FLAGS * seats_between(board, board.seat, seat))
        if on_top:
            best, winner = card, seat
        stake += POINTS[card]
    return flags


@helper
def _pairs_position(words: Ints, hands: Ints, hidden: int, board: Board) -> None:
    winners = hands[board.seat] | hands[seat_after(board, board.seat, 2)]
    losers = hands[seat_after(board, board.seat, 1)] | hands[seat_after(board, board.seat, 3)]
    places = suit_places(SUIT[board.briscola], winners, losers, hidden, 0)
    for steps in range(4):
        words[steps] = relabel(hands[seat_after(board, board.seat, steps)], places)
    out = relabel(hidden, places)
    words[4] = out | (level(tricks_played(board) - 1, 7) << CARDS)
    words[5] = summary(board, out) | (plain_ranks(words[0]) << SUMMARY_FLAGS)
    words[6] = 0
    for steps in range(1, 4):
        words[6] |= plain_ranks(words[steps]) << (RANKS_FLAGS * (steps - 1))
    words[7] = exchange_state(board)
    words[0] |= score(points_of(board, board.seat)) << CARDS
    words[1] |= score(points_of(board, board.seat + 1)) << CARDS
    words[2] |= face_up_rank(board) << CARDS
