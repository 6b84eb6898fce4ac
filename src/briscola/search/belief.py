"""What the other seats probably hold, inferred from how each has played.

With two seats every possible hand gets its chance. In pairs there are too many ways to deal three hands, so they are
sampled, until the deck is empty and only the opponents' few cards are in doubt.
"""

from typing import NamedTuple

import numpy as np

from briscola.game.batch import Views
from briscola.game.bits import below, count, next_random
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.hidden import fill_hands, shuffle, stack, sure_hands
from briscola.game.jit import kernel
from briscola.game.positions import Positions, columns
from briscola.game.rules import Board, board_at, boards_along, deck_size, endgame_ply, hand_size, partner_of, seat_after
from briscola.net.model import Model
from briscola.search.kept import KeptPairs, subsets, weight_of, weights_of
from briscola.search.opponents import likelihoods

SAMPLES = 600
SWAPS_PER_SAMPLE = 40


class Belief(NamedTuple):
    """The ways that the hands may lie, as the seat to move sees it."""

    hands: Ints  # [ways, seats] masks; the mover's own is the same in all
    chances: Floats


class Beliefs:
    """Works a belief out from a bare view. It is quicker when one game's views come in order, and no different."""

    def __init__(self, model: Model) -> None:
        self.model, self.kept = model, KeptPairs(model)

    def about(self, views: Views, row: int, samples: int = SAMPLES, seed: int = 0) -> Belief:
        """The belief of the seat to move in one view. With two seats, there must still be a deck."""
        board, moves = views.board_of(row), views.moves[row][views.moves[row] != NO_CARD]
        boards = boards_along(board.briscola, moves, board.seats, board.exchange)
        pairs = {seat: self.kept.weights(boards, moves, seat) for seat in range(board.seats) if seat != board.seat}
        if _is_sampled(board):
            return _sampled_hands(views, row, pairs, samples, seed)
        hands = _every_way(views, row)
        if board.seats > 2:
            return self._weighed_splits(boards, moves, hands, pairs)
        [(other, kept)] = pairs.items()
        weights = weights_of(kept, hands[:, other].copy())
        return Belief(hands, weights.sum(axis=0) / weights.sum())

    def _weighed_splits(self, boards: Ints, moves: Ints, hands: Ints, pairs: dict[int, Floats]) -> Belief:
        """Partners now play by each other's cards too. So each split is taken back to the last draw, and played on."""
        board = board_at(boards, len(moves))
        start = len(moves) - (board.ply - endgame_ply(board))
        plays = list(zip(columns(boards).seat[start:-1].tolist(), moves[start:].tolist(), strict=True))
        positions = Positions(hands.copy(), boards[[start] * len(hands)])
        for seat, card in plays:
            positions.hands[:, seat] |= 1 << card
        weights = {seat: weights_of(kept, positions.hands[:, seat].copy()) for seat, kept in pairs.items()}
        for seat, card in plays:
            if seat in weights:
                now = board_at(positions.boards, 0)
                weights[seat] *= likelihoods(self.model, now, card, positions.movers, positions.partners)
            positions = positions.after(np.full(len(hands), card))
        chances = np.prod([by_kind.sum(axis=0) for by_kind in weights.values()], axis=0)
        return Belief(hands, chances / chances.sum())


def even_belief(views: Views, row: int, samples: int = SAMPLES, seed: int = 0) -> Belief:
    """A belief that reads nothing from how anyone has played: every way that the hands may lie is as likely."""
    if _is_sampled(views.board_of(row)):
        return _sampled_hands(views, row, {}, samples, seed)
    hands = _every_way(views, row)
    return Belief(hands, np.full(len(hands), 1 / len(hands)))


def _is_sampled(board: Board) -> bool:
    return board.seats > 2 and deck_size(board) > 0


def _sure_and_hidden(views: Views, row: int) -> tuple[Ints, int]:
    """By seat, the cards that the mover is sure of; and the rest."""
    board = views.board_of(row)
    sure = np.empty(board.seats, np.int64)
    return sure, sure_hands(board, board.seat, views.hands[row], views.partners[row], sure)


def _every_way(views: Views, row: int) -> Ints:
    """[ways, seats] for each hand that the next seat may hold. In pairs, its partner has the other hidden cards."""
    board, (sure, hidden) = views.board_of(row), _sure_and_hidden(views, row)
    following = seat_after(board, board.seat, 1)
    shares = subsets(hidden, hand_size(board, following) - count(sure[following]))
    hands = np.tile(sure, (len(shares), 1))
    hands[:, following] |= shares
    if board.seats > 2:
        hands[:, partner_of(following)] |= hidden ^ shares
    return hands


def _sampled_hands(views: Views, row: int, pairs: dict[int, Floats], size: int, seed: int) -> Belief:
    boards, (sure, hidden) = views.boards[row : row + 1], _sure_and_hidden(views, row)
    any_kind = np.array([pairs[seat].sum(axis=0) if seat in pairs else np.ones(780) for seat in range(len(sure))])
    rng = np.random.default_rng([*sure.tolist(), *boards[0].view(np.uint64).tolist()] + [seed] * bool(seed))
    hands = _metropolis(boards, sure, hidden, any_kind, size, int(rng.integers(2**63)))
    return Belief(hands, np.full(len(hands), 1 / len(hands)))


@kernel
def _metropolis(boards: Ints, sure: Ints, hidden: int, pairs: Floats, size: int, state: int) -> Ints:
    """Deals of the hidden cards in proportion to the product of the seats' weights, by swapping two cards at a time."""
    board, hands = board_at(boards, 0), sure.copy()
    cards = stack(np.empty(40, np.int64), board, hidden)
    state = shuffle(cards, state)
    fill_hands(board, hands, cards)
    holders, dealt = np.full(len(cards), NO_CARD), 0  # of each place in `cards`: its seat, or none for the deck
    for seat in range(board.seats):
        for _ in range(count(hands[seat] ^ sure[seat])):
            holders[dealt], dealt = seat, dealt + 1
    samples = np.empty((size, board.seats), np.int64)
    for sample in range(-10, size):  # the first few are thrown away
        for _ in range(SWAPS_PER_SAMPLE if dealt else 0):
            state = next_random(state)
            one, two = below(state, dealt), below(state << 16, len(cards))
            first, second, swap = holders[one], holders[two], (1 << cards[one]) ^ (1 << cards[two])
            if first == second:
                continue
            odds = weight_of(pairs, first, hands[first] ^ swap) / weight_of(pairs, first, hands[first])
            if second != NO_CARD:
                odds *= weight_of(pairs, second, hands[second] ^ swap) / weight_of(pairs, second, hands[second])
            state = next_random(state)
            if below(state, 1 << 30) < odds * (1 << 30):
                cards[one], cards[two] = cards[two], cards[one]
                hands[first] ^= swap
                if second != NO_CARD:
                    hands[second] ^= swap
        for seat in range(board.seats):
            samples[max(0, sample), seat] = hands[seat]
    return samples
