"""`pimc`: the textbook baseline. Guess the hidden cards, play each guess out by rule, and average."""

import numpy as np

from briscola.agents.network import SolvingAgent
from briscola.agents.simple import rule_card
from briscola.game.batch import Views
from briscola.game.bits import count, nth
from briscola.game.cards import SUIT, Ints
from briscola.game.checks import whole_number
from briscola.game.hidden import fill_hands, shuffle, stack, sure_hands
from briscola.game.jit import kernel
from briscola.game.rules import ENDGAME_PLY, PLIES, Board, board_at, make_move, points_of, with_exchanges
from briscola.solve.endgame import endgame_margin

MOST_WORLDS = 100_000


class PimcAgent(SolvingAgent):
    """Plays the card with the best mean margin over some uniform deals, rolled out by `heuristic`'s rules."""

    def __init__(self, seed: int = 0, worlds: int = 100) -> None:
        self._rng = np.random.default_rng(seed)
        self.worlds = whole_number(worlds, "worlds", 1, MOST_WORLDS)

    def slots(self, views: Views) -> Ints:
        states = self._rng.integers(2**63, size=len(views))
        return _best_slots(views.hands, views.partners, views.boards, states, self.worlds)


@kernel
def _roll_out(deal: Ints, hands: Ints, board: Board, card: int) -> int:
    """The mover's final margin after `card`: by rule, and with two seats by the solver once the deck is empty."""
    seat, end = board.seat, ENDGAME_PLY if board.seats == 2 else PLIES
    board = make_move(deal, hands, board, card)
    while board.ply < end:
        board, hands[board.seat] = with_exchanges(board, hands[board.seat])
        board = make_move(deal, hands, board, rule_card(hands[board.seat], board))
    margin = points_of(board, seat) - points_of(board, seat + 1)
    if board.ply < PLIES:
        rest = endgame_margin(hands[board.seat], hands[1 - board.seat], SUIT[board.briscola], 1)
        margin += rest if board.seat == seat else -rest
    return margin


@kernel
def _best_slots(movers: Ints, partners: Ints, boards: Ints, states: Ints, worlds: int) -> Ints:
    slots, deal = np.empty(len(movers), np.int64), np.empty(40, np.int64)
    for row, hand in enumerate(movers):
        board, state = board_at(boards, row), states[row]
        sure, hands, totals = np.empty(board.seats, np.int64), np.empty(board.seats, np.int64), np.zeros(count(hand))
        hidden = stack(deal, board, sure_hands(board, board.seat, hand, partners[row], sure))
        for _ in range(worlds):
            state = shuffle(hidden, state)
            for slot in range(len(totals)):
                for seat in range(board.seats):
                    hands[seat] = sure[seat]
                fill_hands(board, hands, hidden)
                totals[slot] += _roll_out(deal, hands, board, nth(hand, slot))
        slots[row] = totals.argmax()
    return slots
