"""Play sampled deals on for some tricks, each seat choosing by the card net from its own view only.

Every card is tried on the same deals and the same random numbers, so their differences are quiet.
"""

import numpy as np

from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.hidden import shuffled_decks
from briscola.game.jit import kernel
from briscola.game.positions import Positions
from briscola.game.rules import PLIES, Board, advance, board_at, draw, is_decided, put_board, with_exchanges
from briscola.net.model import Model
from briscola.search.belief import Belief
from briscola.search.opponents import Opponent
from briscola.search.outlook import cards_at, settled_ply, shared_mover_values, side_outlooks, slots_at

_SEEDING_FIELDS = Board._fields.index("recent") + 1
GOOD_PLAYER = Opponent(temperature=0.01, slips=0)
"""How the other seats play on. The mover trusts its own card net, and always plays its top card."""


def rng_of(hand: int, board: Board, seed: int = 0) -> np.random.Generator:
    """Random numbers seeded by a view, so that it always gets the same ones. Another `seed` gives others."""
    view = np.array([hand, *board[:_SEEDING_FIELDS]]).view(np.uint64).tolist()
    return np.random.default_rng([*view, seed] if seed else view)


class Rollouts:
    """Roll-outs from one view, `tricks` deep."""

    def __init__(self, model: Model, board: Board, belief: Belief, tricks: int, seed: int = 0) -> None:
        self.model, self.board, self.belief = model, board, belief
        self.end = min(settled_ply(model.rules), board.seats * (board.ply // board.seats + tricks))
        self._rng = rng_of(belief.hands[0, board.seat], board, seed)

    def play(self, cards: Ints, worlds: int) -> Floats:
        """[cards, worlds, 2] our outlook at the end, after each card, in new deals drawn from the belief."""
        marks = (np.arange(worlds) + self._rng.random(worlds)) / worlds
        ways, seats = np.searchsorted(self.belief.chances.cumsum()[:-1], marks), self.board.seats
        dealt = Positions(self.belief.hands[ways], np.tile(self.board, (worlds, 1)))
        each = np.tile(np.arange(worlds), len(cards))
        deals, games = shuffled_decks(dealt.boards, dealt.decks, int(self._rng.integers(2**63)))[each], dealt.take(each)
        randoms = self._rng.random((PLIES // seats, seats, worlds))
        rows = _play(deals, *games, np.arange(len(deals)), cards.repeat(worlds), self.end)
        for ply in range(self.board.ply + 1, self.end):
            playing = games.take(rows)
            values, movers = shared_mover_values(self.model, playing), playing.board.seat
            slots, theirs = values.argmax(axis=1), np.flatnonzero(movers != self.board.seat)
            their_randoms = randoms[ply // seats, movers[theirs], each[rows[theirs]]]
            slots[theirs] = slots_at(GOOD_PLAYER.chances(values[theirs]), their_randoms)
            rows = _play(deals, *games, rows, cards_at(playing.movers, slots), self.end)
        return side_outlooks(self.model, games, self.board.seat).reshape(len(cards), worlds, 2)


@kernel
def _play(deals: Ints, hands: Ints, boards: Ints, rows: Ints, cards: Ints, end: int) -> Ints:
    """Play a card in some rows, and return those that go on, with the next mover's exchanges made.

    A game that reaches `end`, or ends a trick already won, stops before its draw.
    """
    going, left = np.empty_like(rows), 0
    for place, row in enumerate(rows):
        before = board_at(boards, row)
        board = advance(before, cards[place])
        hands[row, before.seat] ^= 1 << cards[place]
        if board.ply < end and (board.led != NO_CARD or not is_decided(board)):
            for seat in range(board.seats):
                hands[row, seat] |= draw(deals[row], board, seat)
            board, hands[row, board.seat] = with_exchanges(board, hands[row, board.seat])
            going[left], left = row, left + 1
        put_board(boards, row, board)
    return going[:left]
