"""Afterstate learning: play a round of games, and work out what both nets should have said.

Nearly all the noise in a result is the draw. So the value net judges the position after a trick and before the draw,
and a seat's cards are compared on the same hidden cards. Each trick is played once for real. Each seat also tries its
other two cards, and the later seats finish those lines by their policy, with the same random numbers.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.base import Agent, next_cards
from briscola.game.batch import Table, shuffled
from briscola.game.bits import hand_cards
from briscola.game.cards import Floats, Ints
from briscola.game.rules import BRISCOLA, Rules, same_side, side_of, sign_of
from briscola.net.features import CARELESS_FLAG, FROZEN_FLAG, LOOSE_FLAG
from briscola.net.model import CARD_UNIT, MARGIN_UNIT, Model
from briscola.search.outlook import (
    MARGIN,
    RESULT,
    cards_at,
    opposed,
    policy,
    position_outlooks,
    settled_ply,
    slots_at,
    utility,
    without_rare,
)

CARELESS_SLIPS = 0.75
"""The share of a careless seat's cards that are random."""
LOOSE_TEMPERATURE = 0.06
"""How a loose seat chooses: about as `club` does, so it keeps to no convention."""


class Style(NamedTuple):
    """How a round is played and judged."""

    temperature: float
    exploration: float  # the share of moves that are random
    margin_weight: float
    trace: float  # λ
    careless: float = 0.0  # the share of games in which one seat is careless
    loose: float = 0.0  # the share in which one is loose


class CardSamples(NamedTuple):
    bits: Ints
    outputs: Ints  # [n, 3] the outputs of the cards in hand
    values: Floats  # [n, 3] what they were worth against the hands that the other seats really held


class ValueSamples(NamedTuple):
    bits: Ints
    targets: Floats  # [n, 2] the result, and the margin still to come


class _Roles(NamedTuple):
    """What each seat of each game is, as flags."""

    frozen: np.ndarray
    careless: np.ndarray
    loose: np.ndarray

    def of(self, games: Ints, seats: Ints) -> "_Roles":
        return _Roles(*(flags[games, seats] for flags in self))


class _Turn(NamedTuple):
    """One seat's turn in the real line of every game."""

    seats: Ints
    inputs: tuple[Ints, Ints]  # the card net's, and the output for each slot
    chances: Floats
    slots: Ints  # [n, 3] the slot played, then the two that were tried
    ratio: Floats  # how much likelier the policy made the card played than exploration did


class _Trick(NamedTuple):
    """One trick of every game. Outlooks are side 0's."""

    expected: Floats  # averaged over every seat's policy
    reached: Floats  # of the position that was played to
    ratio: Floats  # the product of the turns', at most 1
    position: Ints  # the value net's inputs
    side: Ints  # that won the trick
    ahead: Ints  # its points less the other's


class Round:
    """Games in which the model plays every seat, or with `frozen` one side."""

    def __init__(
        self,
        model: Model,
        games: int,
        style: Style,
        rng: np.random.Generator,
        rules: Rules = BRISCOLA,
        frozen: Agent | None = None,
    ) -> None:
        self.model, self.style, self.rng, self.rules, self.frozen = model, style, rng, rules, frozen
        self.table, self.games = Table(shuffled(games, rng), rules), np.arange(games)
        self.roles = _cast(games, rules.seats, style, frozen is not None)

    def play(self) -> tuple[CardSamples, ValueSamples]:
        tricks, samples = [], []
        for _ in range(settled_ply(self.rules) // self.rules.seats):
            turns, lines = self._play_trick()
            trick, card_samples = self._back_up(turns, lines)
            tricks.append(trick)
            samples += card_samples
        return CardSamples(*map(np.concatenate, zip(*samples, strict=True))), _value_samples(tricks, self.style.trace)

    def _play_trick(self) -> tuple[list[_Turn], Table]:
        """Returns each turn, and a table of lines: every game's real one, then two more for each turn."""
        lines, real, turns = self.table, self.games, []
        for _ in range(self.rules.seats):
            games = np.arange(len(lines)) % len(real)
            chances = self._policy(lines, self.roles.of(games, lines.board.seat))
            views, uniforms = lines.views(real), self.rng.random(len(real))
            slots, sizes = slots_at(chances, uniforms[games]), np.bitwise_count(views.hands).astype(np.int64)
            exploring = self.rng.random(len(real)) < self.style.exploration
            played = np.where(exploring, self.rng.integers(sizes), slots[real])
            tried = (played[:, None] + np.arange(3)) % sizes[:, None]
            chance = chances[real, played]
            ratio = chance / ((1 - self.style.exploration) * chance + self.style.exploration / sizes)
            inputs = self.model.view_inputs(views.hands, views.boards, views.partners)
            turns.append(_Turn(views.board.seat, inputs, chances[real], tried, ratio))

            slots = np.concatenate([played, slots[len(real) :], tried[:, 1], tried[:, 2]])
            lines = lines.take(np.concatenate([np.arange(len(lines)), real, real]))
            lines.play(cards_at(lines.movers, slots))
        self.table = lines.take(real)
        return turns, lines

    def _policy(self, lines: Table, movers: _Roles) -> Floats:
        """[n, 3] the chance of each card, once exchanges are made. The frozen agent is asked about its views alone."""
        chances, ours = np.empty((len(lines), 3), np.float32), np.flatnonzero(~movers.frozen)
        lines.make_exchanges(ours)
        views = lines.views(ours)
        values = self.model.card_values(views.hands, views.boards, partners=views.partners)
        temperatures = np.where(movers.loose[ours], LOOSE_TEMPERATURE, self.style.temperature)
        chances[ours] = without_rare(policy(values, temperatures[:, None]))
        if movers.careless.any():
            held = hand_cards(lines.movers[movers.careless]) >= 0
            at_random = held / held.sum(axis=1, keepdims=True)
            chances[movers.careless] += CARELESS_SLIPS * (at_random - chances[movers.careless])
        if self.frozen:
            theirs = np.flatnonzero(movers.frozen)
            cards = next_cards(self.frozen, lines, theirs)
            chances[theirs] = hand_cards(lines.movers[theirs]) == cards[:, None]
        return chances

    def _back_up(self, turns: list[_Turn], lines: Table) -> tuple[_Trick, list[CardSamples]]:
        """Go back from the last seat. The card that a seat played is worth what the next seat expects."""
        positions, real, samples = lines.before_draw(), self.games, []
        winners, games = positions.board.seat, np.arange(len(lines)) % len(real)
        bits = self.model.position_inputs(positions)
        for steps in range(self.rules.seats):
            roles = self.roles.of(games, (winners + steps) % self.rules.seats)
            bits[:, steps] |= (CARELESS_FLAG * roles.careless) | (LOOSE_FLAG * roles.loose)
        bits[:, 0] |= FROZEN_FLAG * self.roles.frozen[games, (winners + 1) % self.rules.seats]
        outlooks = opposed(position_outlooks(self.model, positions, bits), side_of(winners) == 1).reshape(
            -1, len(real), 2
        )

        expected = outlooks[0]
        for place, turn in reversed(list(enumerate(turns))):
            by_slot = np.empty((len(real), 3, 2), np.float32)
            for column, outlook in ((2, outlooks[2 * place + 2]), (1, outlooks[2 * place + 1]), (0, expected)):
                by_slot[real, turn.slots[:, column]] = outlook
            by_slot[:, 2] = by_slot[real, turn.slots.max(axis=1)]  # an empty slot repeats the last card, as its output
            expected = np.einsum("ns,nsv->nv", turn.chances, by_slot)
            samples.append(self._card_samples(turn, by_slot))

        side, board = side_of(winners[real]), self.table.board
        ratio = np.minimum(1, np.prod([turn.ratio for turn in turns], axis=0))
        ahead = (board.points0 - board.points1) * sign_of(side)
        return _Trick(expected, outlooks[0], ratio, bits[real], side, ahead), samples

    def _card_samples(self, turn: _Turn, outlooks: Floats) -> CardSamples:
        movers, (bits, outputs) = self.roles.of(self.games, turn.seats), turn.inputs
        values = utility(outlooks, self.style.margin_weight, self.model.goal) * sign_of(turn.seats)[:, None]
        learning = ~(movers.frozen | movers.careless | movers.loose)
        return CardSamples(bits[learning], outputs[learning], (values[learning] / CARD_UNIT).astype(np.float32))


def _cast(games: int, seats: int, style: Style, frozen: bool) -> _Roles:
    """[games, seats] roles. No card net is told of them, so that its play allows for some odd company."""
    numbers = np.arange(games)[:, None]
    odd_seat = (numbers + 1) % seats
    odd_one, its_side = odd_seat == np.arange(seats), same_side(odd_seat, np.arange(seats))
    has_careless, has_loose = numbers < style.careless * games, numbers >= (1 - style.loose) * games
    return _Roles(its_side & frozen, odd_one & has_careless, odd_one & has_loose)


def _value_samples(tricks: list[_Trick], trace: float) -> ValueSamples:
    """Backwards from the settled ending: G = expected + λ · ratio · (G of the next trick - reached)."""
    bits, targets, outlook = [], [], tricks[-1].expected
    for trick in reversed(tricks[:-1]):
        winners = opposed(outlook, trick.side == 1)
        bits.append(trick.position)
        targets.append(np.column_stack([winners[:, RESULT], (winners[:, MARGIN] - trick.ahead) / MARGIN_UNIT]))
        outlook = trick.expected + trace * trick.ratio[:, None] * (outlook - trick.reached)
    return ValueSamples(np.concatenate(bits), np.concatenate(targets).astype(np.float32))
