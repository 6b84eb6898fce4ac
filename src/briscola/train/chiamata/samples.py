"""Play a round of Chiamata in mixed company, and work out what the four nets should have said.

At some of its turns a seat tries several moves on the cards that everyone really holds. The others finish the auction
or the trick, and the value net judges what is left. That net learns from the real line, between tricks.
"""

from typing import NamedTuple

import numpy as np

from briscola.chiamata.batch import ChiamataTable
from briscola.chiamata.company import LAST_TRICK, NETWORK, SHY, Company, look_ahead, partners
from briscola.chiamata.features import key_cards, position_features, view_features
from briscola.chiamata.model import CARD_UNIT, POINTS, POINTS_UNIT, ChiamataModel, Options, standings
from briscola.chiamata.rules import BID, CALL, HAND_SIZE, NOBODY, PLAYING, SEATS, seats_between, stake_of
from briscola.game.batch import shuffled
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.rules import PLIES

TRYING = 0.4
"""The share of turns at which moves are tried. Fewer leave time for more games, of which the value net needs many."""
BIDS_TRIED = 5
BID_CURIOSITY = 0.3
"""How loosely, in game points, the bids to try are picked. One of them is picked wholly at random."""
WATCHING = 0.25
"""The share of cards after which some seat, any of the five, guesses at the hidden hands."""
UNKNOWN = -1


class Method(NamedTuple):
    exploration: float  # the share of bids that are any of those tried
    margin_weight: float
    trace: float  # λ


class Round:
    """`samples` holds, by net, sets of inputs with the targets that its loss in `losses` takes."""

    def __init__(self, model: ChiamataModel, company: Company, method: Method, rng: np.random.Generator) -> None:
        self.model, self.company, self.method, self.rng = model, company, method, rng
        self.table = ChiamataTable.deal(shuffled(len(company.seeds), rng))
        self.samples: dict[str, list[tuple[np.ndarray, ...]]] = {name: [] for name in model.nets}

    def play(self) -> dict[str, list[tuple[np.ndarray, ...]]]:
        self.auction()
        called = np.flatnonzero(~self.table.finished)
        self.table, self.company = self.table.take(called), self.company.take(called)
        rows, positions = np.arange(len(called)), []
        for ply in range(PLIES):
            if ply % SEATS == 0 and ply < LAST_TRICK:
                positions.append(self.table.take(rows))
            self._guess_hands()
            if ply < LAST_TRICK and len(trying := rows[self._trying(rows)]):
                self._try_cards(trying)
            self.table.play(self.company.moves(self.model, self.table, rows))
        self._back_up(positions)
        return self.samples

    def auction(self) -> list[tuple[np.ndarray, ...]]:
        """Play no further than the call. Gives the bid net's samples."""
        while len(rows := np.flatnonzero(self.table.states["phase"] < PLAYING)):
            self._bid(rows)
        return self.samples["bid"]

    def _trying(self, rows: Ints) -> np.ndarray:
        movers = rows, self.table.states["seat"][rows]
        learning = (self.company.styles[movers] == NETWORK) & (self.company.boldness[movers] != SHY)
        return learning & (self.rng.random(len(rows)) < TRYING)

    def _bid(self, rows: Ints) -> None:
        chosen, trying = self.company.moves(self.model, self.table, rows), self._trying(rows)
        if trying.any():
            options = self._bids_to_try(self.model.options(self.table.views(rows[trying])))
            moves = options.moves
            lines = look_ahead(self.model, self.table.take(rows[trying]), self.company.take(rows[trying]), moves)
            stakes = stake_of(np.where(moves < CALL, moves - BID, 0))
            trust = ((moves != NO_CARD) / stakes**2).astype(np.float32)
            self.samples["bid"].append((options.bits, options.outputs, lines.worths(), trust))
            any_tried = moves[np.arange(len(moves)), self.rng.integers((moves != NO_CARD).sum(axis=1))]
            exploring = self.rng.random(len(moves)) < self.method.exploration / TRYING
            chosen[trying] = np.where(exploring, any_tried, chosen[trying])
        self.table.play(chosen, rows)

    def _bids_to_try(self, options: Options) -> Options:
        """The pass or the first call, one move at random, and the likeliest of the rest."""
        appeal, rows = options.values + BID_CURIOSITY * self.rng.gumbel(size=options.values.shape), len(options.moves)
        appeal[np.arange(rows), self.rng.integers((options.moves != NO_CARD).sum(axis=1))] = appeal[:, 0] = np.inf
        slots = np.argsort(-appeal, axis=1)[:, :BIDS_TRIED]
        moves, outputs = (np.take_along_axis(part, slots, axis=1) for part in (options.moves, options.outputs))
        return options._replace(moves=moves, outputs=outputs)

    def _try_cards(self, rows: Ints) -> None:
        table = self.table.take(rows)
        options = self.model.options(table.views())
        lines = look_ahead(self.model, table, self.company.take(rows), options.moves)
        values = lines.worths(self.method.margin_weight) / abs(lines.stakes[:, :1]) / CARD_UNIT
        padding = ((0, 0), (0, HAND_SIZE - options.moves.shape[1]))
        held = np.ones(values.shape, np.float32)
        partner = seats_between(table.states["seat"], partners(table.hands, table.states)) - 1
        secret = np.where(table.states["partner"] == NOBODY, partner, UNKNOWN)
        self.samples["card"].append(
            (options.bits, *(np.pad(part, padding) for part in (options.outputs, values, held)), secret)
        )

    def _guess_hands(self) -> None:
        table = self.table.take(np.flatnonzero(self.rng.random(len(self.table)) < WATCHING))
        rows, viewers = np.arange(len(table)), self.rng.integers(SEATS, size=len(table))
        bits, suits = view_features(table.hands[rows, viewers], table.states, viewers)
        others = table.hands[rows[:, None], (viewers[:, None] + np.arange(1, SEATS)) % SEATS]
        holds = (others[:, None, :] >> key_cards(suits, table.states["called"])[:, :, None]) & 1
        self.samples["belief"].append((bits, np.where(holds.any(axis=2), holds.argmax(axis=2), UNKNOWN)))

    def _back_up(self, positions: list[ChiamataTable]) -> None:
        """Backwards from the end, a position's target is a blend of the next one's outlook and of that one's target."""
        styles = self.company.styles
        target = self.model.outlooks(self.table, styles)
        for position in reversed(positions):
            ours, left = standings(position.hands, position.states).T
            to_come = (target[:, POINTS] - ours - left / 2) / POINTS_UNIT
            targets: Floats = np.column_stack([target[:, :POINTS], to_come]).astype(np.float32)
            self.samples["value"].append((position_features(position.hands, position.states, styles), targets))
            target = self.method.trace * target + (1 - self.method.trace) * self.model.outlooks(position, styles)
