"""The rules: who takes a trick, who draws what, and when the face-up card may be exchanged. All else calls these.

A rule set is data on the board, so the same functions serve two seats and four. Even seats are side 0.
"""

from typing import Any, NamedTuple

import numpy as np

from briscola.game.bits import either
from briscola.game.cards import (
    ALL_CARDS,
    EXCHANGE,
    NO_CARD,
    ONE_SUIT,
    POINTS,
    SEVEN,
    STRENGTH,
    SUIT,
    TWO,
    Floats,
    Ints,
    mask_of,
)
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import helper, inlined, kernel

PLIES = 40
"""A ply is a card played. An exchange is a move, but no ply."""
HAND_SIZE = 3
FACE_UP_PLACE = 39
"""Where in a deal the face-up card lies."""
MOST_EXCHANGES = 2
ENDGAME_PLY = PLIES - 2 * HAND_SIZE
"""With two seats, the deck is empty from this ply on."""
TOTAL_POINTS = 120
DRAW_POINTS = TOTAL_POINTS // 2
"""A side wins with more than this."""


# Sides, partners and results. These take numbers or arrays alike, and `Rules` offers them to code outside kernels.


@helper
def side_of(seat: Any) -> Any:
    return seat & 1


@helper
def same_side(seat: Any, other: Any) -> Any:
    return side_of(seat) == side_of(other)


@helper
def partner_of(seat: Any) -> Any:
    """In pairs, the seat across the table."""
    return seat ^ 2


@helper
def sign_of(seat: Any) -> Any:
    """1 for a seat of side 0 and -1 for one of side 1. It turns side 0's gain into that seat's."""
    return 1 - 2 * side_of(seat)


@helper
def wins(points: Any) -> Any:
    """Whether a side with these points has won, whatever follows."""
    return points > DRAW_POINTS


@helper
def is_decided(board: "Board") -> Any:
    return wins(board.points0) | wins(board.points1)


@helper
def return_of(points: Any) -> Any:
    """A side's final points as its return: 1 for a win, 0 for a draw, -1 for a loss."""
    return np.sign(points - DRAW_POINTS)


def score_of(points: Any) -> Floats:
    """A side's final points as its result: 1 for a win, 0.5 for a draw, 0 for a loss."""
    return (return_of(np.asarray(points)) + 1) / 2


class Rules(NamedTuple):
    name: str
    seats: int
    exchange: bool

    @property
    def tricks(self) -> int:
        return PLIES // self.seats

    @property
    def last_draw(self) -> int:
        """The trick after which the last cards are drawn."""
        return self.tricks - HAND_SIZE

    @property
    def most_moves(self) -> int:
        return PLIES + MOST_EXCHANGES * self.exchange

    def side_of(self, seat: int) -> int:
        return side_of(seat)

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if side_of(seat) == side)

    def partner_of(self, seat: int) -> int | None:
        return partner_of(seat) if self.seats > 2 else None

    def result(self, points: int) -> float:
        """A side's final points as its result: 1 for a win, 0.5 for a draw, 0 for a loss."""
        return float(score_of(points))

    def returns(self, points: tuple[int, int]) -> tuple[int, ...]:
        """By seat, from the final points by side: 1 for a win, 0 for a draw, -1 for a loss."""
        return tuple(int(return_of(points[side_of(seat)])) for seat in range(self.seats))


BRISCOLA = Rules("briscola", 2, False)
RULE_SETS = {
    rules.name: rules
    for rules in (BRISCOLA, Rules("brisca", 2, True), Rules("briscola-pairs", 4, False), Rules("brisca-pairs", 4, True))
}
CHIAMATA = "chiamata"
"""The name that the game of five seats goes by wherever rules are named. It is no `Rules`: see `briscola.chiamata`."""
_BY_FIELDS = {(rules.seats, rules.exchange): rules for rules in RULE_SETS.values()}


def rules_named(name: str | Rules) -> Rules:
    """The rule set of this name, in any case, and with a space or an underscore for its hyphen."""
    if isinstance(name, Rules):
        return name
    key = _spelling_of(name)
    if key == CHIAMATA:
        raise BriscolaError(f"this does not take the rules {CHIAMATA}: use one of {', '.join(RULE_SETS)}")
    if key not in RULE_SETS:
        raise BriscolaError(f"there are no rules called {quoted(name)}: use one of {', '.join(RULE_SETS)}")
    return RULE_SETS[key]


def is_chiamata(name: object) -> bool:
    return _spelling_of(name) == CHIAMATA


def _spelling_of(name: object) -> str:
    key = "-".join(name.casefold().replace("_", " ").split()) if isinstance(name, str) else ""
    return CHIAMATA if key == f"briscola-{CHIAMATA}" else key


def rules_with(seats: int, exchange: int) -> Rules:
    return _BY_FIELDS[seats, bool(exchange)]


def require_two_seats(rules: str | Rules, what: str) -> None:
    if (rules := rules_named(rules)).seats != 2:
        raise BriscolaError(f"{what} is for two seats only, and {rules.name} has {rules.seats}")


def require_plain(rules: str | Rules, what: str) -> None:
    if (rules := rules_named(rules)) != BRISCOLA:
        raise BriscolaError(f"{what} is for two seats with no exchange only (the rules briscola), not {rules.name}")


class Board(NamedTuple):
    """All that every seat can see. A batch of boards is an int64 array with one such row each."""

    briscola: int  # the card that was dealt face up
    ply: int  # cards played so far
    seat: int  # who is to move; seat 0 leads the first trick
    led: int  # the first card of the trick on the table, or NO_CARD
    played: int  # a mask, the cards on the table included
    points0: int  # by side
    points1: int
    recent: int  # the last eight plies, a byte each, newest lowest: 64 * seat + card
    seats: int
    exchange: int  # 1 if the rules have it
    face_up: int  # the card under the deck now, or that lay there last
    best: int  # the card that is winning the trick on the table, or NO_CARD
    winner: int  # its seat; between tricks, the leader
    stake: int  # the points on the table
    won: int  # a bit for each side that has won a trick
    known: int  # ten bits for each seat: the ranks of the trumps that it was seen to take


FIELDS = len(Board._fields)


def _beats(card: int, best: int, trump: int) -> bool:
    """The trick rule: a higher card of the same suit beats the best so far, and so does a trump on a plain card."""
    return STRENGTH[card] > STRENGTH[best] if SUIT[card] == SUIT[best] else SUIT[card] == trump


TAKERS = np.array(
    [[mask_of(card for card in range(40) if _beats(card, best, trump)) for best in range(40)] for trump in range(4)]
)
"""By trump suit and card, the mask of the cards that beat it."""


@kernel
def takes(best: int, card: int, trump: int) -> bool:
    """Whether a card beats the best so far."""
    return (TAKERS[trump, best] >> card) & 1 == 1


@kernel
def opening(briscola: int, seats: int = 2, exchange: int = 0) -> Board:
    card, seats, exchange = np.int64(briscola), np.int64(seats), np.int64(exchange)  # type: ignore[assignment]
    return Board(card, 0, 0, NO_CARD, 0, 0, 0, 0, seats, exchange, card, NO_CARD, 0, 0, 0, 0)  # type: ignore[arg-type]


@inlined
def advance(board: Board, card: int) -> Board:
    """The board after the seat to move plays `card`."""
    place, ply = place_in_trick(board), board.ply + 1
    on_top = (place == 0) | takes(board.best, card, SUIT[board.briscola])
    best, winner = either(on_top, card, board.best), either(on_top, board.seat, board.winner)
    led, stake, seat = card if place == 0 else board.led, board.stake + POINTS[card], seat_after(board, board.seat, 1)
    points0, points1, won, known = board.points0, board.points1, board.won, board.known
    if place == board.seats - 1:
        side = side_of(winner)
        points0, points1, won = points0 + stake * (1 - side), points1 + stake * side, won | (1 << side)
        led, best, stake, seat = NO_CARD, NO_CARD, 0, winner
        if ply == endgame_ply(board):  # the last seat to draw takes the face-up card
            known |= _face_up_with(board, seat_after(board, winner, -1))
    played, recent = board.played | (1 << card), (board.recent << 8) | (board.seat << 6) | card
    return Board(
        board.briscola, ply, seat, led, played, points0, points1, recent,
        board.seats, board.exchange, board.face_up, best, winner, stake, won, known,
    )  # fmt: skip


@helper
def deck_top(draws: int, seats: int) -> int:
    """The place in a deal of the deck's top card, once every seat has drawn so many times."""
    return (HAND_SIZE + draws) * seats


@inlined
def draw_place(board: Board, seat: int) -> int:
    """The place in the deal that `seat` draws from on reaching this board, or NO_CARD. The winner draws first."""
    if place_in_trick(board) or not 0 < board.ply <= endgame_ply(board):
        return NO_CARD
    return deck_top(tricks_played(board) - 1, board.seats) + seats_between(board, board.seat, seat)


@inlined
def draw(deal: Ints, board: Board, seat: int) -> int:
    """What `seat` draws on reaching this board, as a mask."""
    place = draw_place(board, seat)
    if place == NO_CARD:
        return 0
    return 1 << (board.face_up if place == FACE_UP_PLACE else deal[place])


@kernel
def dealt(deal: Ints, seat: int, seats: int = 2) -> int:
    """A seat's opening hand."""
    return (1 << deal[seat]) | (1 << deal[seat + seats]) | (1 << deal[seat + 2 * seats])


@kernel
def price_of(face_up: int) -> int:
    """The card that buys a face-up one: the 7 for a card with points, the 2 for the rest, and none for the 2."""
    if face_up % 10 == TWO:
        return NO_CARD
    return 10 * SUIT[face_up] + (SEVEN if POINTS[face_up] else TWO)


@inlined
def exchange_card(board: Board, hand: int) -> int:
    """The card that the seat to move, holding `hand`, may give for the face-up one, or NO_CARD."""
    if not (board.exchange and deck_size(board) and has_won(board, board.seat)):
        return NO_CARD
    card = price_of(board.face_up)
    return card if card != NO_CARD and (hand >> card) & 1 else NO_CARD


@kernel
def exchanged(board: Board, card: int) -> Board:
    """The board after the seat to move gives `card` for the face-up one. The same seat moves again."""
    known = board.known | _face_up_with(board, board.seat)
    return Board(
        board.briscola, board.ply, board.seat, board.led, board.played, board.points0, board.points1, board.recent,
        board.seats, board.exchange, card, board.best, board.winner, board.stake, board.won, known,
    )  # fmt: skip


@kernel
def swapped(hand: int, before: Board, after: Board) -> int:
    """The mover's hand after the exchanges that led from one board to the other, or, from that hand, the one before."""
    return hand ^ (1 << before.face_up) ^ (1 << after.face_up)


@inlined
def with_exchanges(board: Board, hand: int) -> tuple[Board, int]:
    """The board and the mover's hand once it has made every exchange that it may."""
    after, card = board, exchange_card(board, hand)
    while card != NO_CARD:
        after = exchanged(after, card)
        card = exchange_card(after, swapped(hand, board, after))
    return after, swapped(hand, board, after)


@kernel
def after_move(board: Board, move: int) -> Board:
    return advance(board, move) if move < EXCHANGE else exchanged(board, move - EXCHANGE)


@kernel
def is_legal(board: Board, hand: int, move: int) -> bool:
    if move < EXCHANGE:
        return move >= 0 and (hand >> move) & 1 == 1
    return move - EXCHANGE == exchange_card(board, hand)


@inlined
def make_move(deal: Ints, hands: Ints, before: Board, move: int) -> Board:
    """Make a move that is known to be legal in one game, and draw. Its `hands` change, and the new board comes back."""
    if move >= EXCHANGE:
        board = exchanged(before, move - EXCHANGE)
        hands[board.seat] = swapped(hands[board.seat], before, board)
        return board
    board = advance(before, move)
    hands[before.seat] ^= 1 << move
    if board.led == NO_CARD:
        for seat in range(board.seats):
            hands[seat] |= draw(deal, board, seat)
    return board


@helper
def _face_up_with(board: Board, seat: int) -> int:
    """The bit of `Board.known` that says that this seat took the face-up card."""
    return 1 << (10 * seat + board.face_up % 10)


# What a board says. There are two seats or four, so a mask does the work of a slow remainder.


@helper
def seat_after(board: Board, seat: int, steps: int) -> int:
    """The seat that many places on in the order of play."""
    return (seat + steps) & (board.seats - 1)


@helper
def seats_between(board: Board, first: int, second: int) -> int:
    """How many places after `first` in the order of play `second` sits."""
    return (second - first) & (board.seats - 1)


@helper
def place_in_trick(board: Board) -> int:
    """How many cards are on the table."""
    return board.ply & (board.seats - 1)


@helper
def tricks_played(board: Board) -> int:
    return board.ply >> (board.seats >> 1)


@helper
def endgame_ply(board: Board) -> int:
    """The ply from which the deck is empty."""
    return PLIES - HAND_SIZE * board.seats


@helper
def deck_size(board: Board) -> int:
    """Cards left to draw, the face-up one included."""
    return max(0, endgame_ply(board) - board.ply + place_in_trick(board))


@helper
def hand_size(board: Board, seat: int) -> int:
    place = place_in_trick(board)
    has_played = 0 < seats_between(board, seat, board.seat) <= place
    return min(HAND_SIZE, (PLIES - board.ply + place) // board.seats) - has_played


@helper
def shows_partner(board: Board) -> bool:
    """Whether partners see each other's hands, as they do once the deck is empty."""
    return board.seats > 2 and not deck_size(board)


@helper
def moves_made(board: Board) -> int:
    """Cards played and exchanges made. It takes two exchanges to turn a card with points into the 2."""
    if board.face_up == board.briscola:
        return board.ply
    return board.ply + (1 if board.face_up == price_of(board.briscola) else MOST_EXCHANGES)


@helper
def points_of(board: Board, seat: int) -> int:
    """The points of a seat's side."""
    return board.points1 if side_of(seat) else board.points0


@helper
def has_won(board: Board, seat: int) -> int:
    """1 if a seat's side has won a trick."""
    return (board.won >> side_of(seat)) & 1


@kernel
def known_cards(board: Board, seat: int) -> int:
    """The cards that everyone knows to be in a seat's hand, since it took them face up."""
    ranks = (board.known >> (10 * seat)) & ONE_SUIT
    return (ranks << (10 * SUIT[board.briscola])) & ~board.played


@kernel
def unseen(board: Board, held: int) -> int:
    """The cards neither played, nor in `held`, nor face up under the deck: in the other hands, or face down."""
    face_up = 1 << board.face_up if board.ply < endgame_ply(board) else 0
    return ALL_CARDS & ~(board.played | held | face_up)


# Boards as the rows of an array.


@inlined
def board_at(boards: Ints, row: int) -> Board:
    return Board(
        boards[row, 0], boards[row, 1], boards[row, 2], boards[row, 3],
        boards[row, 4], boards[row, 5], boards[row, 6], boards[row, 7],
        boards[row, 8], boards[row, 9], boards[row, 10], boards[row, 11],
        boards[row, 12], boards[row, 13], boards[row, 14], boards[row, 15],
    )  # fmt: skip


@inlined
def put_board(boards: Ints, row: int, board: Board) -> None:
    """Written out, since a loop over the fields compiles to a jump for each."""
    (
        boards[row, 0], boards[row, 1], boards[row, 2], boards[row, 3],
        boards[row, 4], boards[row, 5], boards[row, 6], boards[row, 7],
        boards[row, 8], boards[row, 9], boards[row, 10], boards[row, 11],
        boards[row, 12], boards[row, 13], boards[row, 14], boards[row, 15],
    ) = board  # fmt: skip


@kernel
def advance_all(boards: Ints, cards: Ints) -> Ints:
    """Each board after its card."""
    after = np.empty_like(boards)
    for row in range(len(boards)):
        put_board(after, row, advance(board_at(boards, row), cards[row]))
    return after


@kernel
def openings(briscolas: Ints, seats: int, exchange: int) -> Ints:
    boards = np.empty((len(briscolas), FIELDS), np.int64)
    for row in range(len(boards)):
        put_board(boards, row, opening(briscolas[row], seats, exchange))
    return boards


@kernel
def boards_along(briscola: int, moves: Ints, seats: int, exchange: int) -> Ints:
    """The board before each move, and then the board after the last."""
    boards, board = np.empty((len(moves) + 1, FIELDS), np.int64), opening(briscola, seats, exchange)
    put_board(boards, 0, board)
    for step in range(len(moves)):
        board = after_move(board, moves[step])
        put_board(boards, step + 1, board)
    return boards
