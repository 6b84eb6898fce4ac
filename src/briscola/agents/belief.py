"""What the other seat probably holds, inferred from how it has played.

After each of its moves the other seat keeps two cards. A belief weighs every such pair by how likely
the card net would have been to play what was played. It uses public moves only: cards in our own
hand are ruled out when it is read, which is the same as ruling them out from the start.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.outlook import policy
from briscola.game.batch import Views
from briscola.game.bits import count, lowest
from briscola.game.cards import Floats, Ints
from briscola.game.jit import kernel
from briscola.game.rules import advance, board_at, opening, put_board, unseen
from briscola.net.model import Model


class Opponent(NamedTuple):
    """How the other seat is assumed to play: as the card net would, less surely, with some slips."""

    temperature: float = 0.02
    slips: float = 0.03  # the share of its moves that are random, so that no play is impossible
    aimless: float = 0.02  # the chance, before any move, that it plays wholly at random

    def chances(self, model: Model, hands: Ints, boards: Ints) -> Floats:
        """[n, 3] its chance of playing each card."""
        return (1 - self.slips) * policy(model.card_values(hands, boards), self.temperature) + self.slips / 3


class Belief(NamedTuple):
    pairs: Floats  # [40, 40] for cards i < j, the likelihood of keeping them, relative to random play's
    ply: int  # the other seat's moves before this ply are accounted for


class Hands(NamedTuple):
    """What the other seat may hold now: three cards, or two if it has led."""

    masks: Ints
    chances: Floats
    opponent: Opponent  # with more slips, as far as its play has looked random


class Beliefs:
    """Works beliefs out from bare views, and reuses those of the previous call, which changes no result."""

    def __init__(self, model: Model, opponent: Opponent) -> None:
        self.model, self.opponent = model, opponent
        self._older: dict[bytes, Belief] = {}
        self._newer: dict[bytes, Belief] = {}
        self._ply = -1

    def hands(self, views: Views, row: int) -> Hands:
        masks, likelihoods = _possible_hands(self._belief(views, row).pairs, views.hands[row], views.boards, row)
        _, slips, aimless = self.opponent
        weights = (1 - aimless) * likelihoods + aimless
        slips += (1 - slips) * aimless / weights.mean()
        return Hands(masks, weights / weights.sum(), self.opponent._replace(slips=float(slips)))

    def _belief(self, views: Views, row: int) -> Belief:
        briscola, ply, seat = views.boards[row, :3].tolist()
        if ply // 2 != self._ply // 2:
            self._older, self._newer, self._ply = self._newer, {}, ply
        moves = views.moves[row]
        key = bytes([briscola, seat, *moves[:ply].tolist()])
        known = (memo.get(key[: len(key) - back]) for back in range(4) for memo in (self._newer, self._older))
        pairs, start = next((belief for belief in known if belief), Belief(np.ones((40, 40), np.float32), 0))
        boards = _history(briscola, moves[:ply])
        for past in range(start, ply):
            if boards[past, 2] != seat:
                pairs = self._observe(pairs, boards[past : past + 1], moves[past])
        self._newer[key] = Belief(pairs, ply)
        return self._newer[key]

    def _observe(self, pairs: Floats, board: Ints, card: int) -> Floats:
        hands = _hands_with(card, board)
        return _updated(pairs, card, hands, self.opponent.chances(self.model, hands, board.repeat(len(hands), axis=0)))


@kernel
def _history(briscola: int, moves: Ints) -> Ints:
    """The board before each move."""
    boards, board = np.empty((len(moves), 8), np.int64), opening(briscola)
    for ply in range(len(moves)):
        put_board(boards, ply, board)
        board = advance(board, moves[ply])
    return boards


@kernel
def subsets(cards: int, size: int) -> Ints:
    """Every mask of two, or of three, of the cards."""
    n = count(cards)
    masks, filled = np.empty(n * (n - 1) // 2 if size == 2 else n * (n - 1) * (n - 2) // 6, np.int64), 0
    while cards:
        first = cards & -cards
        seconds = cards = cards ^ first
        while seconds:
            second = seconds & -seconds
            thirds = seconds = seconds ^ second
            if size == 2:
                masks[filled], filled = first | second, filled + 1
            while size == 3 and thirds:
                masks[filled], filled = first | second | thirds & -thirds, filled + 1
                thirds &= thirds - 1
    return masks


@kernel
def _likelihood(pairs: Floats, hand: int) -> float:
    """Of a kept pair, or of three cards, any of which may be the one just drawn."""
    first, rest = lowest(hand), hand & hand - 1
    second, rest = lowest(rest), rest & rest - 1
    if not rest:
        return pairs[first, second]
    return (pairs[first, second] + pairs[first, lowest(rest)] + pairs[second, lowest(rest)]) / 3


@kernel
def _hands_with(card: int, boards: Ints) -> Ints:
    return subsets(unseen(board_at(boards, 0), 1 << card), 2) | 1 << card


@kernel
def _updated(pairs: Floats, card: int, hands: Ints, chances: Floats) -> Floats:
    updated = np.zeros((40, 40), np.float32)
    for row in range(len(hands)):
        kept, slot = hands[row] ^ 1 << card, count(hands[row] & (1 << card) - 1)
        updated[lowest(kept), lowest(kept & kept - 1)] = _likelihood(pairs, hands[row]) * 3 * chances[row, slot]
    return updated


@kernel
def _possible_hands(pairs: Floats, hand: int, boards: Ints, row: int) -> tuple[Ints, Floats]:
    board = board_at(boards, row)
    masks = subsets(unseen(board, hand), 3 - board.ply % 2)
    likelihoods = np.empty(len(masks))
    for place in range(len(masks)):
        likelihoods[place] = _likelihood(pairs, masks[place])
    return masks, likelihoods
