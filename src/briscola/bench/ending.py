"""How much an exact best response gains against an agent in tricks 16 and 17, with two seats.

`network` plays the first fifteen tricks. The agent is then asked for its card in every view that it could come to, so
the best response knows even its random choices. It takes each seat in turn, and a perfect agent would break even.
"""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from briscola.agents.base import Agent, next_cards, pick_cards
from briscola.agents.names import AgentName, load_agent
from briscola.arena.seeding import Shard
from briscola.arena.stats import Moments
from briscola.arena.store import Arrays
from briscola.bench.judgement import Progress, gather
from briscola.game.batch import Table
from briscola.game.bits import hand_cards
from briscola.game.cards import NO_CARD
from briscola.game.rules import require_two_seats, rules_named, wins
from briscola.net.model import load_model
from briscola.search.ending import FIRST_PLY, tree_of
from briscola.search.kept import KeptPairs
from briscola.solve.cfr import Strategy, best_response, expected, reaches_of, uniform
from briscola.solve.tree import Tree

SHARD_GAMES = 5


def ending(games: int, seed: int, progress: Progress, rules: str = "briscola", agent: str = "search") -> dict[str, Any]:
    """The gain in expected score per game. A game that is already won counts as none."""
    require_two_seats(rules, "bench ending")
    AgentName.parse(agent).load_for(rules_named(rules))
    gains = gather(partial(_gains, rules=rules, agent=agent), games, SHARD_GAMES, seed, progress)["gains"]
    gain, *interval = Moments.of(gains).estimate()
    return {"games": games, "rules": rules, "agent": agent, "gain": gain, "interval": interval}


def _gains(shard: Shard, rules: str, agent: str) -> Arrays:
    table, network, tested = Table(shard.deals(), rules), load_agent("network"), load_agent(agent, shard.agent_seed(0))
    for _ in range(FIRST_PLY):
        table.play(next_cards(network, table, np.arange(len(table))))
    gains = np.zeros(len(table))
    for row in np.flatnonzero(~wins(table.points.max(axis=1))).tolist():
        gains[row] = exploitability(tree_of(table.views(), row, KeptPairs(load_model(rules=rules))), tested)
    return {"gains": gains}


def exploitability(tree: Tree, agent: Agent) -> float:
    """What a best response scores above an even share, over both seats."""
    first, second = (_strategy_of(agent, tree, seat) for seat in range(2))
    results = (np.sign(tree.margins) + 1) / 2
    most = expected(tree, best_response(tree, 0, second, results), second, results)
    least = expected(tree, first, best_response(tree, 1, first, results), results)
    return (most - least) / 2


def _strategy_of(agent: Agent, tree: Tree, seat: int) -> Strategy:
    """The agent's cards wherever its own play can lead, if it makes every exchange."""
    side, strategy = tree.sides[seat], uniform(tree, seat)
    for turn in side.turns.values():
        step, views = side.steps[turn.step], replace(turn.histories[turn.nodes], hands=turn.hands)
        reached = reaches_of(tree, seat, strategy)[turn.step][step.sources[step.choices[:, 0]]] > 0
        rows = np.flatnonzero(reached & (views.exchanges == NO_CARD))
        cards = pick_cards(agent, views[rows])
        strategy[turn.step][step.choices[rows]] = hand_cards(turn.hands[rows]) == cards[:, None]
    return strategy
