"""A batch of a learner's games, each standing at the learner's turn or at its end."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from briscola.envs.bots import AgentLike, Bot
from briscola.envs.forms import Reward, checked_actions, form_named
from briscola.game.batch import Table, Views, play_move, shuffled
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.jit import kernel
from briscola.game.notation import parse_deal
from briscola.game.rules import (
    PLIES,
    board_at,
    partner_of,
    points_of,
    rules_named,
    same_side,
    shows_partner,
)
from briscola.net.actions import Masks
from briscola.net.compact import HandOrder
from briscola.net.planes import Observations

_ROLES = 2
_OPPONENT, _PARTNER = range(_ROLES)
_NO_TURN = 2 * _ROLES  # the last place in the queue, after each role's answers and then its leads
_OPTIONS = "opponent, partner, rules, reward, seat, order, strict and render_mode"


class Episodes:
    """The single and the vector environment are both thin covers over this, and take its options.

    `opponent` and `partner` are agents, or anything that `load_agent` takes. `seat` is the learner's, random by
    default. With `strict`, a masked action raises instead of playing another card.
    """

    table: Table

    def __init__(
        self,
        games: int,
        form: str = "planes",
        opponent: AgentLike = "random",
        reward: str = "result",
        seat: int | None = None,
        order: HandOrder = "id",
        strict: bool = False,
        rules: str = "briscola",
        partner: AgentLike | None = None,
        **unknown: Any,
    ) -> None:
        if unknown:
            raise BriscolaError(f"there is no option {quoted(min(unknown))}: the options are {_OPTIONS}")
        self.rules = rules_named(rules)
        self.form, self._reward = form_named(form, order, self.rules), Reward(reward)
        self._rows, self._seat, self._strict = np.arange(games), self._checked_seat(seat), strict
        self._bots = [Bot(opponent, "opponent", self.rules)]
        if self.rules.partner_of(0) is not None:
            self._bots.append(Bot("random" if partner is None else partner, "partner", self.rules))
        elif partner is not None:
            raise BriscolaError(f"{self.rules.name} has no partners: they are in briscola-pairs and brisca-pairs")
        self.seats = np.zeros(games, np.int64)
        self._hands = np.zeros(games, np.int64)  # the learner's
        self.started = False

    @property
    def over(self) -> np.ndarray:
        """Flags the games that have ended. A learner that is to move always holds a card."""
        return self._hands == 0

    def start(
        self,
        rngs: Sequence[np.random.Generator],
        reseeded: Container[int] = (),
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """Deal new games, from one generator or from one each. `reseeded` numbers the generators that are new.

        `options` may fix the `deal` and the learner's `seat`, and a `reset_mask` may flag the games to deal.
        """
        options = checked_options(options)
        rows, seat = self.rows_to_reset(options), self._checked_seat(options.get("seat", self._seat))
        deal = parse_deal(options["deal"]) if "deal" in options else None
        dealt = []
        for number, games in [(0, rows)] if len(rngs) == 1 else zip(rows.tolist(), rows[:, None], strict=True):
            rng = rngs[number]
            dealt.append(shuffled(len(games), rng) if deal is None else np.tile(deal, (len(games), 1)))
            if number in reseeded or not self.started:
                for bot in self._bots:
                    bot.reseed(rng, None if len(rngs) == 1 else number)
            self.seats[games] = rng.integers(self.rules.seats, size=len(games)) if seat is None else seat
        self._lay(Table(np.concatenate(dealt), self.rules), rows)
        self.started = True
        self._let_bots_play()

    def step(self, actions: Any, skip_finished: bool = False) -> tuple[Floats, np.ndarray]:
        """Play until the learner is to move again. Gives the rewards, and which actions were masked."""
        table, hands, playing = self._table(), self._hands, self._hands != 0
        if not (skip_finished or playing.all()):
            raise ResetNeeded("no game is in play: call reset() first")
        actions = checked_actions(actions, len(self._rows), self.form.actions)
        illegal = playing & (self.masks()[self._rows, actions] == 0)
        if self._strict and illegal.any():
            row = int(illegal.argmax())
            raise IllegalMoveError(f"action {actions[row]} is masked at {table.views([row]).view(0)}")
        self._play(self._rows, self.form.moves(hands, table.boards, actions))
        self._let_bots_play()
        if self._hands.all():
            return np.zeros(len(actions)), illegal
        return np.where(playing & self.over, self._reward(self.points()[:, 0]), 0.0), illegal

    def observations(self) -> Observations:
        return self.form.observe(self._table(), self._hands, self.seats)

    def masks(self) -> Masks:
        return self.form.masks(self._hands, self._table().boards)

    def points(self) -> Ints:
        """[n, 2] the points of the learner's side, then the other's."""
        return _points(self.table.boards, self.seats)

    def rows_to_reset(self, options: Mapping[str, Any]) -> Ints:
        if "reset_mask" not in options:
            return self._rows
        mask = np.asarray(options["reset_mask"])
        if mask.shape != self._rows.shape or not (mask.any() if self.started else mask.all()):
            raise BriscolaError(f"a reset_mask flags some of the {len(self._rows)} games, and the first time all")
        return np.flatnonzero(mask)

    def _table(self) -> Table:
        if not self.started:
            raise ResetNeeded("no game is in play: call reset() first")
        return self.table

    def _lay(self, new: Table, rows: Ints) -> None:
        """Put new games in these rows."""
        if len(rows) == len(self._rows):
            self.table = new
            return
        old = self.table
        old.deals[rows], old.hands[rows], old.boards[rows], old.moves[rows] = (
            new.deals,
            new.hands,
            new.boards,
            new.moves,
        )

    def _let_bots_play(self) -> None:
        table = self.table
        while True:
            role, rows, hands, partners = _next_turns(table.hands, table.boards, self.seats, self._hands)
            if not len(rows):
                return
            views = Views(hands, table.boards.take(rows, 0), table.moves.take(rows, 0), partners)
            self._play(rows, self._bots[role].pick(views, rows))

    def _play(self, rows: Ints, moves: Ints) -> None:
        _play_rows(self.table.deals, self.table.hands, self.table.boards, self.table.moves, rows, moves)

    def _checked_seat(self, seat: Any) -> int | None:
        if seat is not None and (np.ndim(seat) or seat not in range(self.rules.seats)):
            raise BriscolaError(
                f"the seat must be from 0 to {self.rules.seats - 1}, or None for any, not {quoted(seat)}"
            )
        return None if seat is None else int(seat)


def checked_options(options: Any) -> Mapping[str, Any]:
    if not isinstance(options, Mapping | None):
        raise BriscolaError(f'the options of reset are a dict, such as {{"deal": cards}}, not {quoted(options)}')
    return options or {}


@kernel
def _next_turns(hands: Ints, boards: Ints, seats: Ints, learners: Ints) -> tuple[int, Ints, Ints, Ints]:
    """Which bot is asked next, in which games, and its hands and shown partners' hands. It also updates `learners`.

    A trick on the table is finished before a new one is led. Seeded episodes depend on that order.
    """
    queue = np.full(len(seats), _NO_TURN)
    for game in range(len(seats)):
        board = board_at(boards, game)
        learners[game] = hands[game, seats[game]]
        if board.seat != seats[game] and board.ply < PLIES:
            role = _PARTNER if same_side(board.seat, seats[game]) else _OPPONENT
            queue[game] = role + _ROLES * (board.led == NO_CARD)
    first = int(queue.min())
    rows: Ints = queue[:0] if first == _NO_TURN else np.flatnonzero(queue == first)
    movers, partners = np.empty(len(rows), np.int64), np.empty(len(rows), np.int64)
    for place, row in enumerate(rows):
        board = board_at(boards, row)
        movers[place] = hands[row, board.seat]
        partners[place] = hands[row, partner_of(board.seat)] if shows_partner(board) else 0
    return first % _ROLES, rows, movers, partners


@kernel
def _play_rows(deals: Ints, hands: Ints, boards: Ints, moves: Ints, rows: Ints, chosen: Ints) -> None:
    """Make moves that are known to be legal, in those of the games that are not over."""
    for place, row in enumerate(rows):
        if board_at(boards, row).ply < PLIES:
            play_move(deals, hands, boards, moves, row, chosen[place])


@kernel
def _points(boards: Ints, seats: Ints) -> Ints:
    points = np.empty((len(seats), 2), np.int64)
    for row in range(len(seats)):
        board = board_at(boards, row)
        points[row, 0], points[row, 1] = points_of(board, seats[row]), points_of(board, seats[row] + 1)
    return points
