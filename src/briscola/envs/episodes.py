"""A learner's games against an agent. Each is 20 steps long, so a batch of them begins and ends together."""

import os
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from briscola.agents.base import Agent, pick_cards
from briscola.agents.names import load_agent
from briscola.envs.forms import Masks, form_named, reward_named
from briscola.envs.planes import Observations
from briscola.game.batch import Table, Views, play_card, shuffled
from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.jit import kernel
from briscola.game.notation import parse_deal
from briscola.game.rules import PLIES, board_at
from briscola.net.compact import HandOrder

STEPS = PLIES // 2


class Episodes:
    """The single and the vector environment are both thin covers over this, and take its options.

    `opponent` is an agent, or anything that `load_agent` takes. `seat` is the learner's, random by
    default. With `strict`, a masked action raises instead of playing another card.
    """

    table: Table
    seats: Ints

    def __init__(
        self,
        games: int,
        form: str = "planes",
        opponent: Agent | str | os.PathLike[str] = "random",
        reward: str = "result",
        seat: int | None = None,
        order: HandOrder = "id",
        strict: bool = False,
    ) -> None:
        if not isinstance(opponent, str | os.PathLike | Agent):
            raise BriscolaError(f"the opponent must be a name or have a choose(views) method, not {quoted(opponent)}")
        self.form, self._reward = form_named(form, order), reward_named(reward)
        self._rows, self._seat, self._strict = np.arange(games), _checked_seat(seat), strict
        self._name = "" if isinstance(opponent, Agent) else os.fspath(opponent)
        self._opponent = opponent if isinstance(opponent, Agent) else load_agent(opponent)
        self._started, self._steps = False, STEPS

    @property
    def over(self) -> bool:
        return self._steps == STEPS

    def start(self, rng: np.random.Generator, reseeded: bool = False, options: dict[str, Any] | None = None) -> None:
        """Deal new games. `options` may fix their `deal` and the learner's `seat`."""
        options, games = options or {}, len(self._rows)
        if not np.all(options.get("reset_mask", True)):
            raise BriscolaError("these games begin and end together, so a reset_mask must select them all")
        seat = _checked_seat(options.get("seat", self._seat))
        deals = np.tile(parse_deal(options["deal"]), (games, 1)) if "deal" in options else shuffled(games, rng)
        if self._name and (reseeded or not self._started):
            self._opponent = load_agent(self._name, int(rng.integers(2**32)))
        self.table = Table(deals)
        self.seats = rng.integers(2, size=games) if seat is None else np.full(games, seat)
        self._started, self._steps = True, 0
        self._let_opponent_play(0)

    def step(self, actions: Any) -> tuple[Floats, np.ndarray]:
        """Play until the learner is to move again. Gives the rewards, and which actions were masked."""
        if self.over:
            raise ResetNeeded("no game is in play: call reset() first")
        actions = np.asarray(actions)
        if actions.shape != self._rows.shape or actions.dtype.kind not in "iu":
            raise BriscolaError(f"expected one integer action per game, got {actions.size} of type {actions.dtype}")
        actions, hands = actions.astype(np.int64), self._hands()
        if not 0 <= actions.min() <= actions.max() < self.form.actions:
            raise BriscolaError(f"an action must be from 0 to {self.form.actions - 1}")
        illegal = self.form.masks(hands)[self._rows, actions] == 0
        if self._strict and illegal.any():
            row = int(illegal.argmax())
            raise IllegalMoveError(f"action {actions[row]} is masked at {self.table.views().view(row)}")
        self._play(self._rows, self.form.cards(hands, actions))
        self._steps += 1
        self._let_opponent_play(2 * self._steps - 1)
        if self.over:
            return self._reward(self.points()[:, 0]), illegal
        self._let_opponent_play(2 * self._steps)
        return np.zeros(len(actions)), illegal

    def observations(self) -> Observations:
        return self.form.observe(self._hands(), self.table.boards, self.seats)

    def masks(self) -> Masks:
        return self.form.masks(self._hands())

    def points(self) -> Ints:
        """[n, 2] the learner's points, then the opponent's."""
        return _points(self.table.boards, self.seats)

    def _hands(self) -> Ints:
        if not self._started:
            raise ResetNeeded("no game is in play: call reset() first")
        return self.table.hands[self._rows, self.seats]

    def _let_opponent_play(self, ply: int) -> None:
        table = self.table
        rows = _opponent_rows(table.boards, self.seats, ply)
        if len(rows):
            views = Views(
                table.hands[rows, 1 - self.seats[rows]], table.boards.take(rows, 0), table.moves.take(rows, 0)
            )
            self._play(rows, pick_cards(self._opponent, views, self._name))

    def _play(self, rows: Ints, cards: Ints) -> None:
        _play_rows(self.table.deals, self.table.hands, self.table.boards, self.table.moves, rows, cards)


def _checked_seat(seat: int | None) -> int | None:
    if seat not in (None, 0, 1):
        raise BriscolaError(f"the seat must be 0, 1 or None for either, not {quoted(seat)}")
    return None if seat is None else int(seat)


@kernel
def _opponent_rows(boards: Ints, seats: Ints, ply: int) -> Ints:
    rows, found = np.empty(len(seats), np.int64), 0
    for row in range(len(seats)):
        board = board_at(boards, row)
        rows[found] = row
        found += (board.ply == ply) & (board.seat != seats[row])
    return rows[:found]


@kernel
def _play_rows(deals: Ints, hands: Ints, boards: Ints, moves: Ints, rows: Ints, cards: Ints) -> None:
    for place in range(len(rows)):
        play_card(deals, hands, boards, moves, rows[place], cards[place])


@kernel
def _points(boards: Ints, seats: Ints) -> Ints:
    points = np.empty((len(seats), 2), np.int64)
    for row in range(len(seats)):
        board = board_at(boards, row)
        points[row, seats[row]], points[row, 1 - seats[row]] = board.points0, board.points1
    return points
