"""How the seats of a game are taken to play, and looking ahead among them. Training and the search share both.

People share no network's conventions. So in most games some seats are strangers, who play loosely or by rule of thumb.
"""

from typing import NamedTuple

import numpy as np

from briscola.chiamata.batch import ChiamataTable, ChiamataViews
from briscola.chiamata.model import POINTS, POINTS_UNIT, ChiamataModel, expected_result
from briscola.chiamata.rules import NOBODY, PLAYING, SEATS, States, share_of, stake_of, true_partner
from briscola.chiamata.simple import heuristic_moves
from briscola.game.bits import below, next_random
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.jit import helper, kernel
from briscola.game.rules import DRAW_POINTS, PLIES

NETWORK, LOOSE, WILD, BY_RULE = range(4)
"""The styles of play."""
TEMPERATURES = np.array([0.012, 0.08, 0.25, 0.0])
"""By style, how loosely a seat chooses among the card net's values."""
BID_LOOSENESS = 2.0
"""A bid is chosen so many times more loosely, since a caller has 2 game points at stake."""
WITH_STRANGERS = 0.65
"""The share of games that may have strangers. In those, each seat is one with a chance drawn evenly from 0 to 1."""
STRANGERS = {LOOSE: 0.45, WILD: 0.15, BY_RULE: 0.4}
BOLDNESS = 5.0
"""The spread of the points by which seats that play by rule overrate or underrate their hands."""
SHY = -1000.0
"""The boldness of a seat, of any style, that passes whatever it holds."""
LAST_TRICK = PLIES - SEATS

_GUMBEL = -np.log(-np.log((np.arange(4096) + 0.5) / 4096))


class Company(NamedTuple):
    """The players of a batch of games. Copies of a game share its seed, so their seats vary in the same way."""

    styles: Ints  # [n, 5]
    seeds: Ints
    boldness: Floats  # [n, 5]
    temperatures: Floats = TEMPERATURES

    @classmethod
    def drawn(cls, games: int, rng: np.random.Generator, strangers: float = WITH_STRANGERS) -> "Company":
        """Mixed company. At half the tables all the strangers are of one kind."""
        kinds = rng.choice(list(STRANGERS), (games, SEATS), p=list(STRANGERS.values()))
        kinds = np.where(rng.random((games, 1)) < 0.5, kinds[:, :1], kinds)
        strange = (rng.random((games, SEATS)) < rng.random((games, 1))) & (rng.random((games, 1)) < strangers)
        seeds, boldness = rng.integers(2**63, size=games), rng.normal(0, BOLDNESS, (games, SEATS))
        return cls(np.where(strange, kinds, NETWORK), seeds, boldness)

    def shy(self, rng: np.random.Generator) -> "Company":
        """The same, with any number of shy seats from none to four."""
        shy = rng.permuted(np.arange(SEATS) < rng.integers(SEATS, size=(len(self.seeds), 1)), axis=1)
        return self._replace(boldness=np.where(shy, SHY, self.boldness))

    def take(self, rows: Ints) -> "Company":
        return Company(self.styles[rows], self.seeds[rows], self.boldness[rows], self.temperatures)

    def moves(self, model: ChiamataModel, table: ChiamataTable, rows: Ints) -> Ints:
        """The next move in some games, which are all in the auction or all in the play."""
        seats, moves = table.states["seat"][rows], np.empty(len(rows), np.int64)
        styles, boldness = self.styles[rows, seats], self.boldness[rows, seats]
        by_rule = (styles == BY_RULE) | (table.states["ply"][rows] >= LAST_TRICK)  # one card is no choice
        by_rule |= (boldness == SHY) & (table.states["phase"][rows] < PLAYING)
        if by_rule.any():
            moves[by_rule] = heuristic_moves(table.views(rows[by_rule]), boldness[by_rule])
        if not by_rule.all():
            views, seeds = table.views(rows[~by_rule]), self.seeds[rows[~by_rule]]
            options, temperatures = model.options(views), self.temperatures[styles[~by_rule]] * looseness(views)
            moves[~by_rule] = _sample(options.moves, options.values, temperatures, seeds, views.states)
        return moves

    def play_until(self, model: ChiamataModel, table: ChiamataTable, ply: int) -> None:
        """Play games that are all in the auction, or all in the play, until a card is called and so many are down."""
        states = table.states
        while len(rows := np.flatnonzero(states["phase"] < PLAYING)):
            table.play(self.moves(model, table, rows), rows)
        while len(rows := np.flatnonzero((states["phase"] == PLAYING) & (states["ply"] < ply))):
            table.play(self.moves(model, table, rows), rows)


class Lines(NamedTuple):
    """What came of each of [n, slots] moves. An empty slot has zeros."""

    outlooks: Floats  # [n, slots, 4]
    stakes: Floats  # the game points that the mover gets if the bid is made

    def worths(self, margin_weight: float = 0.0) -> Floats:
        """The mover's expected game points. `margin_weight` adds a liking for card points, as between equal moves."""
        margins = (self.outlooks[..., POINTS] - DRAW_POINTS) / POINTS_UNIT
        return self.stakes * (expected_result(self.outlooks) + margin_weight * margins)


def look_ahead(model: ChiamataModel, table: ChiamataTable, company: Company, moves: Ints, tricks: int = 1) -> Lines:
    """Try [n, slots] moves in games at one stage. The company ends the auction, or so many tricks, and the value net
    judges what is left. A game's moves are all tried on the same cards, and on the same random choices of its seats."""
    rows, slots = np.nonzero(moves != NO_CARD)
    lines, company, state = table.take(rows), company.take(rows), table.states[0]
    ply = 0 if state["phase"] < PLAYING else (state["ply"] // SEATS + tricks) * SEATS
    lines.play(moves[rows, slots])
    company.play_until(model, lines, PLIES if ply >= LAST_TRICK else ply)

    called = np.flatnonzero(lines.states["caller"] != NOBODY)
    if len(called) < len(lines):  # all five passed in the others
        lines, company, rows, slots = lines.take(called), company.take(called), rows[called], slots[called]
    found = Lines(np.zeros((*moves.shape, 4), np.float32), np.zeros(moves.shape, np.float32))
    found.outlooks[rows, slots] = model.outlooks(lines, company.styles)
    shares = share_of(table.states["seat"][rows], lines.states["caller"], partners(lines.hands, lines.states))
    found.stakes[rows, slots] = shares * stake_of(lines.states["level"])
    return found


def looseness(views: ChiamataViews) -> float:
    return BID_LOOSENESS if views.states["phase"][0] < PLAYING else 1.0


@kernel
def partners(hands: Ints, states: States) -> Ints:
    seats = np.empty(len(states), np.int64)
    for row, state in enumerate(states):
        seats[row] = true_partner(state, hands[row])
    return seats


@kernel
def _sample(moves: Ints, values: Floats, temperatures: Floats, seeds: Ints, states: States) -> Ints:
    """A softmax choice, as the best move after Gumbel noise. A seat's noise for a move is the same throughout a trick,
    or the auction, whatever was played before it."""
    chosen = np.empty(len(moves), np.int64)
    for row, state in enumerate(states):
        most, turn = -np.inf, SEATS * (state.ply // SEATS) + state.seat
        for slot, move in enumerate(moves[row]):
            value = values[row, slot] + temperatures[row] * _noise(seeds[row] + 256 * turn + move)
            if value > most:
                most, chosen[row] = value, move
    return chosen


@helper
def _noise(key: int) -> float:
    mixed = next_random(key)
    mixed = next_random(mixed ^ (mixed >> 29))
    return _GUMBEL[below(next_random(mixed ^ (mixed >> 32)), len(_GUMBEL))]
