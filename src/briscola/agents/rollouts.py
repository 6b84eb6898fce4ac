"""Play sampled deals on for some tricks, each side choosing by the card net from its own view only.

Every card is tried on the same deals and the same random numbers, so their differences are quiet.
"""

import numpy as np

from briscola.agents.belief import Hands
from briscola.agents.outlook import Positions, opposed, position_outlooks, slots_at, without_rare
from briscola.game.batch import shuffle
from briscola.game.bits import count, hand_cards, lowest
from briscola.game.cards import Floats, Ints
from briscola.game.jit import kernel
from briscola.game.rules import ENDGAME_PLY, advance, board_at, draw, put_board, unseen
from briscola.net.model import Model


class Rollouts:
    """Roll-outs from one view, `tricks` deep. They are seeded by the view, so it always gets the same ones."""

    def __init__(self, model: Model, hand: int, board: Ints, theirs: Hands, tricks: int) -> None:
        self.model, self.hand, self.board, self.theirs = model, hand, board, theirs
        self.ply, self.seat = board[1:3]
        self.end = min(ENDGAME_PLY, 2 * (self.ply // 2 + tricks))
        self._rng = np.random.default_rng([int(hand), *board.view(np.uint64).tolist()])

    def play(self, cards: Ints, worlds: int) -> Floats:
        """[cards, worlds, 2] our outlook at the end, after each card, in new deals drawn from the belief."""
        deals, hands = (np.tile(part, (len(cards), 1)) for part in self._deal(worlds))
        dice = np.tile(self._rng.random((ENDGAME_PLY // 2, worlds)), len(cards))
        boards, every = np.tile(self.board, (len(deals), 1)), np.arange(len(deals))
        rows = _play(deals, hands, boards, every, cards.repeat(worlds), self.end)
        for ply in range(self.ply + 1, self.end):
            movers = boards[rows, 2]
            held = hands[rows, movers]
            values = self.model.card_values(held, boards[rows])
            their_slots = slots_at(without_rare(self.theirs.opponent.chances(values)), dice[ply // 2, rows])
            slots = np.where(movers == self.seat, values.argmax(axis=1), their_slots)
            rows = _play(deals, hands, boards, rows, hand_cards(held)[np.arange(len(rows)), slots], self.end)
        winners = boards[:, 2]
        positions = Positions(hands[every, winners], hands[every, 1 - winners], boards)
        return opposed(position_outlooks(self.model, positions), winners != self.seat).reshape(len(cards), worlds, 2)

    def _deal(self, worlds: int) -> tuple[Ints, Ints]:
        marks = (np.arange(worlds) + self._rng.random(worlds)) / worlds
        hands = np.full((worlds, 2), self.hand)
        hands[:, 1 - self.seat] = self.theirs.masks[np.searchsorted(self.theirs.chances.cumsum()[:-1], marks)]
        return _decks(self.board[None], hands[:, 0] | hands[:, 1], int(self._rng.integers(2**63))), hands


@kernel
def _decks(boards: Ints, held: Ints, state: int) -> Ints:
    """Deals whose undrawn part is the cards that nobody holds, shuffled. The rest is never read."""
    deals, board = np.empty((len(held), 40), np.int64), board_at(boards, 0)
    for row in range(len(held)):
        deck = unseen(board, held[row])
        top = 39 - count(deck)
        for place in range(top, 39):
            deals[row, place], deck = lowest(deck), deck & deck - 1
        state, deals[row, 39] = shuffle(deals[row, top:39], state), board.briscola
    return deals


@kernel
def _play(deals: Ints, hands: Ints, boards: Ints, rows: Ints, cards: Ints, end: int) -> Ints:
    """Play a card in some rows, and return those that go on. A game that is over or won stops before its draw."""
    going, left = np.empty_like(rows), 0
    for place, row in enumerate(rows):
        board = advance(board_at(boards, row), cards[place])
        put_board(boards, row, board)
        goes_on = board.ply < end and max(board.points0, board.points1) <= 60
        for seat in range(2):
            hands[row, seat] = hands[row, seat] & ~board.played | (draw(deals[row], board, seat) if goes_on else 0)
        going[left], left = row, left + goes_on
    return going[:left]
