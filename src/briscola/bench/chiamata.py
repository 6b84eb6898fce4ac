"""What `briscola bench --rules chiamata` measures: the time of a move and of a review, and how true suspicions are."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from briscola.agents.names import load_agent
from briscola.arena.play import Seating, finish, turns
from briscola.arena.seeding import seeded_deals
from briscola.bench.speed import Figures, percentiles
from briscola.chiamata.batch import ChiamataTable
from briscola.chiamata.belief import suspicions
from briscola.chiamata.company import partners
from briscola.chiamata.model import OTHERS, load_model
from briscola.chiamata.record import Game
from briscola.chiamata.review import review
from briscola.chiamata.rules import NOBODY, PLAYING, SEATS

_ASKED = 0.25
"""The share of cards before which a seat, drawn at random, is asked whom it suspects."""


def moves(agent: str, games: int, seed: int) -> Figures:
    """The CPU time of one move from a bare view, as the server makes it, in every position that has a choice."""
    positions = [Game(game.deal, game.moves[:step]) for game in _games(games, seed) for step in range(len(game.moves))]
    views = [position.view() for position in positions if len(position.legal) > 1]
    choose = load_agent(agent).choose
    choose(views[: len(views) // games])
    return {"moves": len(views), **percentiles([_cpu_seconds(choose, [view]) for view in views])}


def reviews(games: int, seed: int) -> Figures:
    played = _games(games, seed)
    review(played[0])
    return {"games": games, **percentiles([_cpu_seconds(review, game) for game in played])}


SPEEDS: dict[str, tuple[Callable[[int, int], Figures], int]] = {
    "network": (partial(moves, "network"), 40),
    "search": (partial(moves, "search"), 40),
    "review": (reviews, 5),
}


def calibration(games: int, seed: int, agent: str) -> Figures:
    """Suspicions by tenths, beside how often the suspect was the partner, at tables of five of one agent.

    Only seats that don't know the partner are asked. The intervals take each game as one observation.
    """
    model, rng = load_model(), np.random.default_rng(seed)
    table, seating = _seated(agent, games, seed)
    asked, suspected, guilty = np.zeros((3, games, 10))
    for _ in turns(table, seating):
        states = table.states
        rows = np.flatnonzero(
            (states["phase"] == PLAYING) & (states["partner"] == NOBODY) & (rng.random(games) < _ASKED)
        )
        truth = partners(table.hands[rows], states.take(rows))
        viewers = (truth + 1 + rng.integers(OTHERS, size=len(rows))) % SEATS
        chances = suspicions(model, table.hands[rows, viewers], states.take(rows), viewers)
        places, seats = np.nonzero(np.arange(SEATS) != viewers[:, None])
        cells = rows[places], np.minimum(9, (10 * chances[places, seats]).astype(int))
        for total, amounts in ((asked, 1), (suspected, chances[places, seats]), (guilty, seats == truth[places])):
            np.add.at(total, cells, amounts)
    seen = np.flatnonzero((asked > 0).sum(axis=0) > 1).tolist()
    tenths = [_tenth(tenth, asked[:, tenth], suspected[:, tenth], guilty[:, tenth]) for tenth in seen]
    gaps = [abs(tenth["predicted"] - tenth["happened"]) for tenth in tenths]
    mean_gap = float(np.dot(gaps, asked.sum(axis=0)[seen]) / max(1, asked.sum()))
    return {"games": games, "agent": agent, "mean_gap": mean_gap, "largest_gap": max(gaps, default=0), "tenths": tenths}


def _tenth(tenth: int, asked: np.ndarray, suspected: np.ndarray, guilty: np.ndarray) -> Figures:
    happened = float(guilty.sum() / asked.sum())
    margin = float(1.96 * np.linalg.norm(guilty - happened * asked) / asked.sum())
    figures = {"predicted": float(suspected.sum() / asked.sum()), "happened": happened}
    interval = [max(0.0, happened - margin), min(1.0, happened + margin)]
    return {"from": tenth / 10, "positions": int(asked.sum()), **figures, "interval": interval}


def _seated(agent: str, games: int, seed: int) -> tuple[ChiamataTable, Seating]:
    seating = Seating([load_agent(agent, seed)], [agent], np.zeros((games, SEATS), np.int64))
    return ChiamataTable.deal(seeded_deals(seed, 0, games)), seating


def _games(games: int, seed: int) -> list[Game]:
    table, seating = _seated("network", games, seed)
    finish(table, seating)
    return [table.game(row) for row in range(games)]


def _cpu_seconds(function: Callable[[Any], object], argument: object) -> float:
    start = time.process_time()
    function(argument)
    return time.process_time() - start
