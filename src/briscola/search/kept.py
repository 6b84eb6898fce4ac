"""Which two cards a seat has kept, inferred from how it has played.

Every pair is weighed by how likely the card net would have been to play what was played, for each of a few kinds of
player. That takes public moves only: a reader rules out its own cards afterwards, which comes to the same.
"""

import numpy as np
from cachetools import LRUCache

from briscola.game.bits import count, lowest
from briscola.game.cards import EXCHANGE, Floats, Ints
from briscola.game.jit import helper, kernel
from briscola.game.rules import board_at, deck_size, known_cards, swapped, unseen
from briscola.net.model import Model
from briscola.search.opponents import KINDS, likelihoods

MOST_REMEMBERED = 8192
"""Weights are remembered for this many seats of games, at 12 KB each."""

_PRIOR = np.multiply.outer(list(KINDS.values()), np.ones(40 * 39 // 2)).astype(np.float32)


class KeptPairs:
    """Works the weights out from bare moves, and goes on from those of earlier calls, which changes no result."""

    def __init__(self, model: Model) -> None:
        self.model = model
        # Each with the cards left out of it.
        self._remembered: LRUCache[bytes, tuple[Floats, int]] = LRUCache(MOST_REMEMBERED)

    def weights(self, boards: Ints, moves: Ints, seat: int) -> Floats:
        """[kinds, pairs] the weight of each kind of player having kept each pair, after its last card before a draw."""
        turns, elsewhere = _turns(boards, moves, seat)
        board = board_at(boards, 0)
        keys = [bytes([board.briscola, board.exchange, seat, *moves[: end + 1].tolist()]) for _, end in turns.tolist()]
        pairs, done = _PRIOR, 0
        for turn in reversed(range(len(keys))):
            found = self._remembered.pop(keys[turn], None)
            if found and not found[1] & ~elsewhere:
                pairs, done = found[0], turn + 1
                break
        for start, end in turns[done:]:
            pairs = self._observe(pairs, boards[[start, end]], moves[end], elsewhere)
        if keys:
            self._remembered[keys[-1]] = pairs, elsewhere
        return pairs

    def _observe(self, pairs: Floats, boards: Ints, card: int, elsewhere: int) -> Floats:
        """The weights after a turn. `boards` are those at its start and, after any exchanges, before its card."""
        hands = _hands_with(card, boards, elsewhere)
        return _updated(pairs, card, hands, boards, likelihoods(self.model, board_at(boards, 1), card, hands))


@kernel
def subsets(cards: int, size: int) -> Ints:
    """Every mask of so many of the cards, up to three, in order of their lowest."""
    total = 1
    for taken in range(size):
        total = total * (count(cards) - taken) // (taken + 1)
    masks, filled = np.zeros(total, np.int64), 0
    while cards and size:
        first = cards & -cards
        seconds = cards = cards ^ first
        if size == 1:
            masks[filled], filled = first, filled + 1
        while seconds and size > 1:
            second = seconds & -seconds
            thirds = seconds = seconds ^ second
            if size == 2:
                masks[filled], filled = first | second, filled + 1
            while thirds and size == 3:
                masks[filled], filled = first | second | (thirds & -thirds), filled + 1
                thirds &= thirds - 1
    return masks


@helper
def _pair(first: int, second: int) -> int:
    """The number of a pair, from its lower card and its higher."""
    return second * (second - 1) // 2 + first


@helper
def weight_of(pairs: Floats, kind: int, hand: int) -> float:
    """Of a kept pair, or of three cards, any of which may be the one just drawn."""
    first, rest = lowest(hand), hand & (hand - 1)
    second, rest = lowest(rest), rest & (rest - 1)
    if not rest:
        return pairs[kind, _pair(first, second)]
    third = lowest(rest)
    return (
        pairs[kind, _pair(first, second)] + pairs[kind, _pair(first, third)] + pairs[kind, _pair(second, third)]
    ) / 3


@kernel
def weights_of(pairs: Floats, hands: Ints) -> Floats:
    """[kinds, hands] `weight_of` each."""
    weights = np.empty((len(pairs), len(hands)))
    for kind in range(len(pairs)):
        for place in range(len(hands)):
            weights[kind, place] = weight_of(pairs, kind, hands[place])
    return weights


@kernel
def _turns(boards: Ints, moves: Ints, seat: int) -> tuple[Ints, int]:
    """The first and last step of each turn that a seat has had with a deck, and cards that it cannot have held."""
    turns, found, start = np.empty((len(moves), 2), np.int64), 0, 0
    elsewhere, given_up = 0, 0
    for step, move in enumerate(moves):
        board = board_at(boards, step)
        if move >= EXCHANGE:
            given_up |= 1 << (move - EXCHANGE)
            continue
        if board.seat != seat:
            elsewhere |= 1 << move
        elif deck_size(board):
            turns[found, 0], turns[found, 1], found = start, step, found + 1
        start = step + 1
    return turns[:found], elsewhere & ~given_up


@kernel
def _hands_with(card: int, boards: Ints, elsewhere: int) -> Ints:
    board = board_at(boards, 1)
    sure = known_cards(board, board.seat) | (1 << card)
    return subsets(unseen(board, sure | elsewhere), 3 - count(sure)) | sure


@kernel
def _updated(pairs: Floats, card: int, hands: Ints, boards: Ints, chances: Floats) -> Floats:
    updated, start, board = np.zeros_like(pairs), board_at(boards, 0), board_at(boards, 1)
    for row, hand in enumerate(hands):
        kept, before = hand ^ (1 << card), swapped(hand, start, board)
        for kind in range(len(pairs)):
            weight = weight_of(pairs, kind, before) * 3 * chances[kind, row]
            updated[kind, _pair(lowest(kept), lowest(kept & (kept - 1)))] = weight
    return updated
