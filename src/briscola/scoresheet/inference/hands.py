"""What each seat may have held, given the tricks of a scoresheet.

An onlooker sees which cards a seat played, and not when it drew them. So a seat's hand is a hidden Markov chain: a
draw adds any card that it has yet to play, and a move keeps only the hands with that card, each weighed by the chance
that it would have played so. A forward pass weighs every hand, for each of several kinds of player. A backward pass
then draws whole histories from those weights, and the seats' histories together make a deal.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from briscola.game.cards import Exchange, Floats, Ints, cards_of, mask_of
from briscola.game.rules import FACE_UP_PLACE, HAND_SIZE, deck_size
from briscola.net.model import Model
from briscola.scoresheet.scoresheet import Scoresheet
from briscola.search.opponents import KINDS, likelihoods

NO_HAND = -1


class Worlds(NamedTuple):
    """Games drawn from those that fit a sheet, each as often as it is likely."""

    deals: Ints  # [n, 40]
    hands: Ints  # [n, moves + 1, seats] masks: before each move, and after the last
    possible: list[Ints]  # for each move, every hand that its mover could have held, likely or not


class _Stage(NamedTuple):
    """The hands that one seat may hold after one of its draws or moves."""

    hands: Ints  # sorted masks
    parents: Ints  # [hands, 3] the hands of the stage before that lead to each, then NO_HAND
    step: int  # how many of the game's moves have been made
    place: int | None  # in the deal, of the card drawn; None for a move


class _Chain(NamedTuple):
    stages: list[_Stage]
    weights: list[Floats]  # for each stage, [kinds, hands + 1]: the last column is the zero of NO_HAND


def infer_worlds(sheet: Scoresheet, model: Model, size: int, rng: np.random.Generator) -> Worlds:
    chains = [_forward(_pruned(_stages(sheet, seat)), sheet, model) for seat in range(sheet.seats)]
    deals = np.full((size, 40), -1)
    hands = np.zeros((size, len(sheet.moves) + 1, sheet.seats), np.int64)
    possible = {}
    for seat, (chain, (kinds, ends)) in enumerate(zip(chains, _last_hands(chains, size, rng), strict=True)):
        path = _backward(chain, kinds, ends, rng)
        for at, stage in enumerate(chain.stages[1:], 1):
            hands[:, stage.step :, seat] = path[at][:, None]
            if stage.place is None:
                possible[stage.step - 1] = chain.stages[at - 1].hands
            else:
                deals[:, stage.place] = np.log2(path[at] ^ path[at - 1])
    deals[:, FACE_UP_PLACE] = sheet.briscola
    return Worlds(_with_rest_of_deck(deals, rng), hands, [possible[step] for step in range(len(sheet.moves))])


def _stages(sheet: Scoresheet, seat: int) -> list[_Stage]:
    """Every hand that the seat's draws and moves could lead to, from the empty one before the deal."""
    known = iter(sheet.drawn[seat])
    pool = mask_of({*sheet.unseen, *sheet.holdings[seat].from_deck} - set(sheet.drawn[seat]))
    stages = [_Stage(np.zeros(1, np.int64), np.full((1, HAND_SIZE), NO_HAND), 0, None)]
    for step, board in enumerate(sheet.boards):
        for place in sheet.draw_places(seat, step):
            card = board.face_up if place == FACE_UP_PLACE else next(known, None)
            stages.append(_after_draw(stages[-1].hands, pool if card is None else 1 << card, step, place))
        if step < len(sheet.moves) and board.seat == seat:
            move = sheet.moves[step]
            card, taken = (move.card, 1 << board.face_up) if isinstance(move, Exchange) else (move, 0)
            stages.append(_after_move(stages[-1].hands, 1 << card, taken, step + 1))
            pool &= ~(1 << card)
    return stages


def _after_draw(hands: Ints, pool: int, step: int, place: int) -> _Stage:
    cards = 1 << np.array(cards_of(pool), np.int64)
    after = np.unique((hands[:, None] | cards)[(hands[:, None] & cards) == 0])
    parents, rest = np.full((len(after), HAND_SIZE), NO_HAND), after
    for slot in range(HAND_SIZE):  # any card of a hand may be the one just drawn
        newest, rest = rest & -rest, rest & (rest - 1)
        found = np.searchsorted(hands, after ^ newest).clip(max=len(hands) - 1)
        parents[:, slot] = np.where((hands[found] == after ^ newest) & (newest & pool != 0), found, NO_HAND)
    return _Stage(after, parents, step, place)


def _after_move(hands: Ints, card: int, taken: int, step: int) -> _Stage:
    holding = np.flatnonzero(hands & card)
    parents = np.full((len(holding), HAND_SIZE), NO_HAND)
    parents[:, 0] = holding
    return _Stage((hands[holding] ^ card) | taken, parents, step, None)


def _pruned(stages: list[_Stage]) -> list[_Stage]:
    """The stages without the hands that could not go on to play what was played."""
    stages = list(stages)
    for at in reversed(range(1, len(stages))):
        stage, before = stages[at], stages[at - 1]
        kept = np.unique(stage.parents[stage.parents != NO_HAND])
        renumbered = np.where(stage.parents == NO_HAND, NO_HAND, np.searchsorted(kept, stage.parents))
        stages[at] = stage._replace(parents=renumbered)
        stages[at - 1] = before._replace(hands=before.hands[kept], parents=before.parents[kept])
    return stages


def _forward(stages: list[_Stage], sheet: Scoresheet, model: Model) -> _Chain:
    weights = [np.array([[1.0, 0.0]] * len(KINDS))]  # a sheet may be anyone's, so every kind starts as likely
    for before, stage in pairwise(stages):
        weight = weights[-1][:, stage.parents].sum(axis=2)
        if stage.place is None:
            weight *= _likelihoods(model, sheet, stage.step - 1, before.hands[stage.parents[:, 0]])
        weights.append(np.pad(weight / weight.sum(), ((0, 0), (0, 1))))
    return _Chain(stages, weights)


def _likelihoods(model: Model, sheet: Scoresheet, step: int, hands: Ints) -> Floats:
    """[kinds, hands] the chance of the move that was made.

    Once the deck is empty nothing is left to infer in a finished game, so there every hand is as likely.
    """
    board = sheet.boards[step]
    if isinstance(sheet.moves[step], Exchange) or not deck_size(board):
        return np.ones((len(KINDS), len(hands)))
    return likelihoods(model, board, sheet.moves[step], hands)


def _last_hands(chains: list[_Chain], size: int, rng: np.random.Generator) -> list[tuple[Ints, Ints]]:
    """For each seat, [size] kinds of player and [size] places in its last stage, with no card in two hands.

    Only the hands of an unfinished game can clash. Each seat chooses among the hands that the seats before it left,
    and the choices are then drawn again in proportion to how much room each left.
    """
    held, room, ends = np.zeros(size, np.int64), np.ones(size), []
    for stages, weights in chains:
        hands, weight = stages[-1].hands, weights[-1].sum(axis=0)[:-1]
        end = np.empty(size, np.int64)
        for cards in np.unique(held):
            rows, free = held == cards, np.cumsum(weight * ((hands & cards) == 0))
            end[rows] = np.searchsorted(free, free[-1] * (1 - rng.random(rows.sum())))
            room[rows] *= free[-1]
        held |= hands[end]
        ends.append(end)
    again = rng.choice(size, size, p=room / room.sum())
    return [
        (_choices(weights[-1][:, end[again]].T, rng), end[again])
        for (_, weights), end in zip(chains, ends, strict=True)
    ]


def _backward(chain: _Chain, kinds: Ints, places: Ints, rng: np.random.Generator) -> list[Ints]:
    """For each stage, the hand that each history holds there."""
    path = [chain.stages[-1].hands[places]]
    for at in reversed(range(1, len(chain.stages))):
        parents = chain.stages[at].parents[places]
        places = parents[np.arange(len(places)), _choices(chain.weights[at - 1][kinds[:, None], parents], rng)]
        path.append(chain.stages[at - 1].hands[places])
    return path[::-1]


def _choices(weights: Floats, rng: np.random.Generator) -> Ints:
    """A column of each row, in proportion to its weight."""
    totals = weights.cumsum(axis=1)
    return (totals < totals[:, -1:] * (1 - rng.random((len(totals), 1)))).sum(axis=1)


def _with_rest_of_deck(deals: Ints, rng: np.random.Generator) -> Ints:
    """The deals, with the cards that nobody has drawn yet shuffled into the places that are open."""
    used = np.zeros((len(deals), 41), bool)
    np.put_along_axis(used, deals, True, axis=1)
    rest = np.nonzero(~used[:, :40])[1].reshape(len(deals), -1)
    deals[deals < 0] = rng.permuted(rest, axis=1).ravel()
    return deals
