"""What the other seat probably holds, inferred from how it has played.

After each of its moves the other seat keeps two cards. A belief weighs every such pair by how likely
the card net would have been to play what was played, for each of a few kinds of player. It uses
public moves only: cards in our own hand are ruled out when it is read, which is the same as ruling
them out from the start.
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

MOST_GAMES = 2048
"""Beliefs are carried for this many games at once, at 26 KB each."""


class Opponent(NamedTuple):
    """How the other seat is assumed to play: as the card net would, less surely, with some slips."""

    temperature: float = 0.02
    slips: float = 0.02  # the share of its moves that are random, so that no play is impossible

    def chances(self, values: Floats) -> Floats:
        """[n, 3] its chance of playing each card, from the card net's values of its view."""
        return (1 - self.slips) * policy(values, self.temperature) + self.slips / 3


KINDS = {Opponent(0.007): 0.35, Opponent(0.02): 0.45, Opponent(0.06): 0.17, Opponent(0.06, slips=1.0): 0.03}
"""An expert, a good player, a loose one and one who plays at random, and the chance of each before any move."""


class Belief(NamedTuple):
    pairs: Floats  # [kinds, 40, 40] for cards i < j, the weight of that kind of player keeping them
    ply: int  # the other seat's moves before this ply are accounted for


_NOTHING_SEEN = Belief(np.multiply.outer(list(KINDS.values()), np.ones((40, 40))).astype(np.float32), 0)


class Hands(NamedTuple):
    """What the other seat may hold now: three cards, or two if it has led."""

    masks: Ints
    chances: Floats
    opponent: Opponent  # the kinds, averaged by how well each explains its play


class Beliefs:
    """Works beliefs out from bare views, and reuses those of the previous call, which changes no result."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._older: dict[bytes, Belief] = {}
        self._newer: dict[bytes, Belief] = {}
        self._trick = -1

    def hands(self, views: Views, row: int) -> Hands:
        masks, weights = _possible_hands(self._belief(views, row).pairs, views.hands[row], views.boards, row)
        weights /= weights.sum()
        temperature, slips = np.average(list(KINDS), axis=0, weights=weights.sum(axis=1)).tolist()
        return Hands(masks, weights.sum(axis=0), Opponent(temperature, slips))

    def carry(self, views: Views, row: int) -> bytes:
        """Keep what is known of this game for the next call, without working anything out. Returns its key."""
        briscola, ply, seat = views.boards[row, :3].tolist()
        if ply // 2 != self._trick or len(self._newer) > MOST_GAMES:
            self._older, self._newer, self._trick = self._newer, {}, ply // 2
        key = bytes([briscola, seat, *views.moves[row, :ply].tolist()])
        known = (memo.get(key[: len(key) - back]) for back in range(4) for memo in (self._newer, self._older))
        self._newer[key] = next(filter(None, known), _NOTHING_SEEN)
        return key

    def _belief(self, views: Views, row: int) -> Belief:
        key, (briscola, ply, seat), moves = self.carry(views, row), views.boards[row, :3], views.moves[row]
        (pairs, start), boards = self._newer[key], _history(briscola, moves[:ply])
        for past in range(start, ply):
            if boards[past, 2] != seat:
                pairs = self._observe(pairs, boards[past : past + 1], moves[past])
        self._newer[key] = Belief(pairs, ply)
        return self._newer[key]

    def _observe(self, pairs: Floats, board: Ints, card: int) -> Floats:
        hands = _hands_with(card, board)
        values = self.model.card_values(hands, board.repeat(len(hands), axis=0))
        return _updated(pairs, card, hands, np.array([kind.chances(values) for kind in KINDS]))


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
def _weight(pairs: Floats, kind: int, hand: int) -> float:
    """Of a kept pair, or of three cards, any of which may be the one just drawn."""
    first, rest = lowest(hand), hand & hand - 1
    second, rest = lowest(rest), rest & rest - 1
    if not rest:
        return pairs[kind, first, second]
    return (pairs[kind, first, second] + pairs[kind, first, lowest(rest)] + pairs[kind, second, lowest(rest)]) / 3


@kernel
def _hands_with(card: int, boards: Ints) -> Ints:
    return subsets(unseen(board_at(boards, 0), 1 << card), 2) | 1 << card


@kernel
def _updated(pairs: Floats, card: int, hands: Ints, chances: Floats) -> Floats:
    updated = np.zeros_like(pairs)
    for row in range(len(hands)):
        kept, slot = hands[row] ^ 1 << card, count(hands[row] & (1 << card) - 1)
        for kind in range(len(pairs)):
            weight = _weight(pairs, kind, hands[row]) * 3 * chances[kind, row, slot]
            updated[kind, lowest(kept), lowest(kept & kept - 1)] = weight
    return updated


@kernel
def _possible_hands(pairs: Floats, hand: int, boards: Ints, row: int) -> tuple[Ints, Floats]:
    board = board_at(boards, row)
    masks = subsets(unseen(board, hand), 3 - board.ply % 2)
    weights = np.empty((len(pairs), len(masks)))
    for kind in range(len(pairs)):
        for place in range(len(masks)):
            weights[kind, place] = _weight(pairs, kind, masks[place])
    return masks, weights
