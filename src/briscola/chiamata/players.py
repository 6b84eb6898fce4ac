"""How `network`, the loose levels and `search` choose their moves in Chiamata."""

import zlib
from collections.abc import Callable

import numpy as np

from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.belief import likely_deals
from briscola.chiamata.company import LAST_TRICK, NETWORK, Company, Lines, look_ahead, looseness
from briscola.chiamata.model import ChiamataModel
from briscola.chiamata.rules import PLAYING
from briscola.game.cards import NO_CARD, POINTS, SUIT, Floats, Ints
from briscola.game.rules import TAKERS

TRICKS_AHEAD = 2
CARD_DEALS, BID_DEALS = 240, 1200
"""The deals that the search tries each move on. What comes of a bid varies far more."""
CARD_WINDOW, BID_WINDOW = 0.12, 0.3
"""A move that its net puts further than this behind the best is not tried."""
MOST_TRIED = 4
TRUST_IN_NET = 0.35
"""The net's own value errs in other ways than the look-ahead does, so it keeps this share of the say."""
MARGIN_WEIGHT = 0.1
"""As at the end of training: see `Lines.worths`."""


def network_moves(model: ChiamataModel, views: ChiamataViews) -> Ints:
    return _by_stage(views, lambda stage: model.options(stage).best)


def loose_moves(
    model: ChiamataModel, views: ChiamataViews, temperature: float, worst_slip: float, rng: np.random.Generator
) -> Ints:
    """A softmax choice among the moves that give up no more than `worst_slip`. Both are in expected score."""

    def choose(stage: ChiamataViews) -> Ints:
        options = model.options(stage)
        gaps = (options.values - options.values.max(axis=1, keepdims=True)) / (2 * looseness(stage))
        noisy = np.where(gaps < -worst_slip, -np.inf, gaps + temperature * rng.gumbel(size=gaps.shape))
        return options._replace(values=noisy).best

    return _by_stage(views, choose)


def search_moves(model: ChiamataModel, views: ChiamataViews) -> Ints:
    """The same view always gets the same move."""
    return np.array([_search(model, views[row : row + 1]) for row in range(len(views))], np.int64)


def try_moves(model: ChiamataModel, view: ChiamataViews, moves: Ints, deals: int) -> Lines:
    """[deals, moves] what comes of each move in one view, on likely deals and in mixed company."""
    rng = np.random.default_rng([view.hands[0], zlib.crc32(view.states["moves"].astype("<i2").tobytes())])
    table, company = likely_deals(model, view, deals, rng), Company.drawn(deals, rng)
    company.styles[:, view.states["seat"][0]] = NETWORK
    return look_ahead(model, table, company, np.tile(moves, (deals, 1)), TRICKS_AHEAD)


def blended(looked: Floats, guessed: Floats) -> Floats:
    """The look-ahead's values, moved towards the net's, of which only the differences mean anything."""
    return looked + TRUST_IN_NET * (guessed - guessed.mean() - looked + looked.mean())


def _search(model: ChiamataModel, view: ChiamataViews) -> int:
    options, state = model.options(view), view.states[0]
    bidding, order = state["phase"] < PLAYING, np.argsort(-options.values[0], kind="stable")
    moves, values = options.moves[0, order], options.values[0, order]
    close = np.flatnonzero(values >= values[0] - (BID_WINDOW if bidding else CARD_WINDOW))
    tried = (close if bidding else close[_unlike(moves[close], state["called"], state["best"])])[:MOST_TRIED]
    if len(tried) == 1 or state["ply"] >= LAST_TRICK:
        return moves[0]
    lines = try_moves(model, view, moves[tried], BID_DEALS if bidding else CARD_DEALS)
    worths = lines.worths() if bidding else lines.worths(MARGIN_WEIGHT) / abs(lines.stakes)
    return moves[tried[blended(worths.mean(axis=0), values[tried]).argmax()]]


def _unlike(cards: Ints, called: int, best: int) -> Ints:
    """The places of the cards to tell apart: each trump, and the first plain card of each worth that takes or not."""
    takes = 0 if best == NO_CARD else (TAKERS[SUIT[called], best] >> cards) & 1
    kinds = np.where(SUIT[cards] == SUIT[called], -1 - cards, 2 * POINTS[cards] + takes)
    return np.sort(np.unique(kinds, return_index=True)[1])


def _by_stage(views: ChiamataViews, choose: Callable[[ChiamataViews], Ints]) -> Ints:
    moves, bidding = np.empty(len(views), np.int64), views.states["phase"] < PLAYING
    for rows in (bidding, ~bidding):
        if rows.any():
            moves[rows] = choose(views[rows])
    return moves
