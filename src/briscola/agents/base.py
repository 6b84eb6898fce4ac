"""What an agent is, and the checked way to ask any agent for a batch of moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Protocol, runtime_checkable

import numpy as np

from briscola.game.batch import Table, Views
from briscola.game.cards import EXCHANGE, MOVES, NO_CARD, Ints, Move
from briscola.game.errors import BriscolaError, quoted
from briscola.game.notation import CardLike, parse_move
from briscola.game.record import View


@runtime_checkable
class Agent(Protocol):
    """A player. It gets views and nothing else, so it cannot see a hidden card."""

    def choose(self, views: Sequence[View]) -> Sequence[Move]:
        """One move for each view, from those in its `legal`. An agent that only ever gives cards is always valid."""


class BatchAgent(ABC):
    """An agent that works on arrays, so that bulk play builds no Python object per move."""

    @abstractmethod
    def pick(self, views: Views) -> Ints:
        """One move id for each view. A card's is the id of that card."""

    def choose(self, views: Sequence[View]) -> list[Move]:
        if isinstance(views, View) or not isinstance(views, Iterable):
            raise BriscolaError("choose takes a list of views: write choose([view])")
        views = list(views)
        moves: dict[int, int] = {}
        by_rules: dict[object, list[int]] = {}
        for place, view in enumerate(views):
            by_rules.setdefault(getattr(view, "rules", None), []).append(place)
        for places in by_rules.values():
            picked = self.pick(Views.of([views[place] for place in places]))
            moves.update(zip(places, np.asarray(picked).tolist(), strict=True))
        return [MOVES[moves[place]] for place in range(len(views))]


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


def pick_cards(agent: Agent, views: Views, name: str = "") -> Ints:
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
        move = MOVES[moves[row]] if 0 <= moves[row] < len(MOVES) else quoted(int(moves[row]))
        fault = "is no legal exchange" if EXCHANGE <= moves[row] < len(MOVES) else "it does not hold"
        raise AgentError(f"agent {name} played {move}, which {fault}, at {views.view(row)}")
    return moves


def next_cards(agent: Agent, table: Table, rows: Ints, name: str = "") -> Ints:
    """The card that an agent would play next in some games of a table. Exchanges that it makes first are played."""
    moves = pick_cards(agent, table.views(rows), name)
    while (exchanging := moves >= EXCHANGE).any():
        table.play(moves[exchanging], rows[exchanging])
        moves[exchanging] = pick_cards(agent, table.views(rows[exchanging]), name)
    return moves


def _ask(agent: Agent, views: Views) -> Ints:
    if isinstance(agent, BatchAgent):
        cards = np.array(agent.pick(views), np.int64)
    else:
        chosen: Sequence[CardLike] = agent.choose([views.view(row) for row in range(len(views))])
        cards = np.array([parse_move(card) for card in chosen], np.int64)
    if cards.shape != (len(views),):
        raise BriscolaError(f"it gave {cards.size} cards for {len(views)} views")
    return cards


def _failing_row(agent: Agent, views: Views) -> int | None:
    """The first view on which the agent fails when it is asked about that one alone."""
    for row in range(len(views)):
        try:
            _ask(agent, views[row : row + 1])
        except (Exception, SystemExit):
            return row
    return None
