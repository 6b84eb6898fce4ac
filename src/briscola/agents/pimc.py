"""`pimc`: the textbook baseline. Guess the hidden cards, play each guess out by rule, and average."""

import numpy as np

from briscola.agents.network import SolvingAgent
from briscola.agents.simple import rule_card
from briscola.game.batch import Views, shuffle
from briscola.game.bits import lowest, nth
from briscola.game.cards import SUIT, Ints
from briscola.game.jit import kernel
from briscola.game.rules import ENDGAME_PLY, Board, advance, board_at, draw, points_of, unseen
from briscola.solve.endgame import endgame_margin

WORLDS = 100


class PimcAgent(SolvingAgent):
    """Plays the card with the best mean margin over 100 uniform deals, rolled out by `heuristic`'s rules."""

    def __init__(self, seed: int = 0) -> None:
        self._rng = np.random.default_rng(seed)

    def slots(self, views: Views) -> Ints:
        return _margins(views.hands, views.boards, self._rng.integers(2**63, size=len(views))).argmax(axis=1)


@kernel
def _roll_out(deal: Ints, board: Board, mine: int, theirs: int, card: int) -> int:
    """The mover's final margin after `card`, with rules to the end of the deck and then the solver."""
    me, trump = board.seat, SUIT[board.briscola]
    while True:
        board = advance(board, card)
        mine = mine & ~board.played | draw(deal, board, me)
        theirs = theirs & ~board.played | draw(deal, board, 1 - me)
        if board.ply == ENDGAME_PLY:
            rest = (
                endgame_margin(mine, theirs, trump, 1) if board.seat == me else -endgame_margin(theirs, mine, trump, 1)
            )
            return points_of(board, me) - points_of(board, 1 - me) + rest
        card = rule_card(mine if board.seat == me else theirs, board.led, trump)


@kernel
def _margins(hands: Ints, boards: Ints, states: Ints) -> Ints:
    totals, deal = np.zeros((len(hands), 3), np.int64), np.empty(40, np.int64)
    for row in range(len(hands)):
        board, state = board_at(boards, row), states[row]
        hidden, first = unseen(board, hands[row]), board.ply + 3
        for place in range(first, 39):  # the other hand, then the deck where a real deal has it
            deal[place], hidden = lowest(hidden), hidden & hidden - 1
        deal[39] = board.briscola
        for _ in range(WORLDS):
            state, theirs = shuffle(deal[first:39], state), 0
            for place in range(first, first + 3 - board.ply % 2):
                theirs |= 1 << deal[place]
            for slot in range(3):
                totals[row, slot] += _roll_out(deal, board, hands[row], theirs, nth(hands[row], slot))
    return totals
