"""What an agent is, and the checked way to ask any agent for a batch of moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeGuard, runtime_checkable

import numpy as np

from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.moves import MOVES as CHIAMATA_MOVES
from briscola.chiamata.moves import parse_move as parse_chiamata_move
from briscola.game.batch import Table, Views
from briscola.game.cards import EXCHANGE, MOVES, NO_CARD, Exchange, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.notation import parse_move
from briscola.game.protocol import BatchViews
from briscola.game.rules import CHIAMATA


@runtime_checkable
class Agent(Protocol):
    """A player. It gets views and nothing else, so it cannot see a hidden card."""

    def choose(self, views: Sequence[Any]) -> Sequence[Any]:
        """One move for each `View`, or each `chiamata.View`, from those in its `legal`."""


class BatchAgent(ABC):
    """An agent that works on arrays, so that bulk play builds no Python object per move."""

    @abstractmethod
    def pick(self, views: Views) -> Ints:
        """One move id for each view. A card's is the id of that card."""

    def pick_chiamata(self, views: ChiamataViews) -> Ints:
        """The same in Briscola Chiamata, for an agent that plays it."""
        raise BriscolaError("this agent does not play chiamata")

    def choose(self, views: Sequence[Any]) -> list[Any]:
        if not isinstance(views, Iterable):
            raise BriscolaError("choose takes a list of views: write choose([view])")
        views = list(views)
        moves: dict[int, int] = {}
        by_rules: dict[object, list[int]] = {}
        for place, view in enumerate(views):
            by_rules.setdefault(getattr(view, "rules", None), []).append(place)
        for rules, places in by_rules.items():
            batch = (ChiamataViews if rules == CHIAMATA else Views).of([views[place] for place in places])
            by_id = _moves_by_id(batch)
            moves.update(zip(places, [by_id[move] for move in _picked(self, batch).tolist()], strict=True))
        return [moves[place] for place in range(len(views))]


class ExchangingAgent(BatchAgent):
    """An agent that makes every exchange at its first chance."""

    @abstractmethod
    def cards(self, views: Views) -> Ints:
        """One card id for each view. There is no exchange to make in any."""

    def pick(self, views: Views) -> Ints:
        if not views.rules.exchange:
            return self.cards(views)
        moves = views.exchanges
        if (playing := moves == NO_CARD).any():
            moves[playing] = self.cards(views[playing])
        return moves


class AgentError(BriscolaError):
    """An agent raised, or made a move that it may not."""


def is_agent(value: object) -> TypeGuard[Agent]:
    """`isinstance(value, Agent)` would also pass the class of an agent, and takes as long as a hundred games."""
    return callable(getattr(value, "choose", None)) and not isinstance(value, type)


def pick_cards(agent: Agent, views: BatchViews, name: str = "") -> Ints:
    """Ask any agent for its moves. A fault raises `AgentError`, with the agent's name and the position."""
    if not len(views):
        return np.empty(0, np.int64)
    name = name or type(agent).__name__
    try:
        moves = _ask(agent, views)
    except (Exception, SystemExit) as error:
        row = _failing_row(agent, views)
        where = f"at {views.view(row)}" if row is not None else f"on a batch that starts at {views.view(0)}"
        raise AgentError(f"agent {name} failed with {type(error).__name__}: {error}, {where}") from error
    if not (legal := views.allows(moves)).all():
        row = int(legal.argmin())
        raise AgentError(f"agent {name} {_fault(int(moves[row]), views)}, at {views.view(row)}")
    return moves


def next_cards(agent: Agent, table: Table, rows: Ints, name: str = "") -> Ints:
    """The card that an agent would play next in some games of a table. Exchanges that it makes first are played."""
    moves = pick_cards(agent, table.views(rows), name)
    while (exchanging := moves >= EXCHANGE).any():
        table.play(moves[exchanging], rows[exchanging])
        moves[exchanging] = pick_cards(agent, table.views(rows[exchanging]), name)
    return moves


def _moves_by_id(views: BatchViews) -> Sequence[int]:
    return CHIAMATA_MOVES if isinstance(views, ChiamataViews) else MOVES


def _picked(agent: BatchAgent, views: Any) -> Ints:
    return np.array(agent.pick_chiamata(views) if isinstance(views, ChiamataViews) else agent.pick(views), np.int64)


def _fault(move_id: int, views: BatchViews) -> str:
    """What was wrong with a move that is not legal."""
    by_id = _moves_by_id(views)
    if not 0 <= move_id < len(by_id):
        return f"played {quoted(move_id)}, which is no move's id"
    if isinstance(move := by_id[move_id], Exchange) and move == EXCHANGE:  # no ace buys the face-up card
        return "gave 40, which is an environment's action and no move: see briscola.envs.actions.to_moves"
    if isinstance(move, Exchange):
        return f"played {move}, which is no legal exchange"
    return f"played {move}, which {'it does not hold' if isinstance(views, Views) else 'is not legal'}"


def _ask(agent: Agent, views: BatchViews) -> Ints:
    if isinstance(agent, BatchAgent):
        cards = _picked(agent, views)
    else:
        parse = parse_chiamata_move if isinstance(views, ChiamataViews) else parse_move
        chosen = agent.choose([views.view(row) for row in range(len(views))])
        cards = np.array([parse(move) for move in chosen], np.int64)
    if cards.shape != (len(views),):
        raise BriscolaError(f"it gave {cards.size} cards for {len(views)} views")
    return cards


def _failing_row(agent: Agent, views: BatchViews) -> int | None:
    """The first view on which the agent fails when it is asked about that one alone."""
    for row in range(len(views)):
        try:
            _ask(agent, views[row : row + 1])
        except (Exception, SystemExit):
            return row
    return None
