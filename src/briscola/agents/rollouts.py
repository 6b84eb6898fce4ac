"""Play sampled deals on for some tricks, each seat choosing by the card net from its own view only.

Every card is tried on the same deals and the same random numbers, so their differences are quiet.
"""

import numpy as np

from briscola.agents.belief import Belief
from briscola.agents.outlook import cards_at, mover_values, settled_ply, side_outlooks, slots_at, without_rare
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.hidden import shuffled_decks
from briscola.game.jit import kernel
from briscola.game.positions import Positions
from briscola.game.rules import Board, advance, board_at, draw, put_board, with_exchanges
from briscola.net.model import Model

_SEEDING_FIELDS = Board._fields.index("recent") + 1


class Rollouts:
    """Roll-outs from one view, `tricks` deep. They are seeded by the view, so it always gets the same ones."""

    def __init__(self, model: Model, board: Board, belief: Belief, tricks: int) -> None:
        self.model, self.board, self.belief = model, board, belief
        self.end = min(settled_ply(model.rules), board.seats * (board.ply // board.seats + tricks))
        seed = np.array([belief.hands[0, board.seat], *board[:_SEEDING_FIELDS]])
        self._rng = np.random.default_rng(seed.view(np.uint64).tolist())

    def play(self, cards: Ints, worlds: int) -> Floats:
        """[cards, worlds, 2] our outlook at the end, after each card, in new deals drawn from the belief."""
        seats = self.board.seats
        deals, hands = (np.tile(part, (len(cards), 1)) for part in self._deal(worlds))
        dice = np.tile(self._rng.random((settled_ply(self.model.rules) // seats, seats - 1, worlds)), len(cards))
        games = Positions(hands, np.tile(self.board, (len(deals), 1)))
        rows = _play(deals, *games, np.arange(len(deals)), cards.repeat(worlds), self.end)
        for ply in range(self.board.ply + 1, self.end):
            playing = games.take(rows)
            values, places = mover_values(self.model, playing), (playing.board.seat - self.board.seat) % seats
            slots = values.argmax(axis=1)  # we trust our own card net
            for place in range(1, seats):
                if len(theirs := np.flatnonzero(places == place)):
                    chances = self.belief.players[(self.board.seat + place) % seats].chances(values[theirs])
                    chances = without_rare(chances if seats == 2 else chances * np.isfinite(values[theirs]))
                    slots[theirs] = slots_at(chances, dice[ply // seats, place - 1, rows[theirs]])
            rows = _play(deals, *games, rows, cards_at(playing.movers, slots), self.end)
        return side_outlooks(self.model, games, self.board.seat).reshape(len(cards), worlds, 2)

    def _deal(self, worlds: int) -> tuple[Ints, Ints]:
        marks = (np.arange(worlds) + self._rng.random(worlds)) / worlds
        hands = self.belief.hands[np.searchsorted(self.belief.chances.cumsum()[:-1], marks)]
        games = Positions(hands, np.tile(self.board, (worlds, 1)))
        return shuffled_decks(games.boards, games.decks, int(self._rng.integers(2**63))), hands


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
        if board.ply < end and (board.led != NO_CARD or max(board.points0, board.points1) <= 60):
            for seat in range(board.seats):
                hands[row, seat] |= draw(deals[row], board, seat)
            board, hands[row, board.seat] = with_exchanges(board, hands[row, board.seat])
            going[left], left = row, left + 1
        put_board(boards, row, board)
    return going[:left]
