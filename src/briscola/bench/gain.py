"""What an agent gains over another, trick by trick, far more quietly than a match could show.

`network` plays an opponent. Wherever the two would have chosen different cards, both are played out by `network`
on the real hands, with the same reshuffled decks, and the differences in the result are added up.
"""

from functools import partial
from typing import Any

import numpy as np

from briscola.agents.base import Agent, next_cards, pick_cards
from briscola.agents.names import AgentName, load_agent
from briscola.arena.play import play_on
from briscola.arena.seeding import Shard
from briscola.arena.stats import Moments
from briscola.arena.store import Arrays
from briscola.bench.judgement import Progress, gather
from briscola.game.batch import Table
from briscola.game.cards import EXCHANGE, Floats, Ints
from briscola.game.rules import rules_named, score_of, side_of
from briscola.search.outlook import settled_ply

DECKS = 16
"""How many reshuffled decks each pair of cards is played out on."""
SHARD_GAMES = 50


def gain(
    games: int,
    seed: int,
    progress: Progress,
    rules: str = "briscola",
    agent: str = "search",
    against: str = "network",
    over: str = "network",
) -> dict[str, Any]:
    """The gain in expected score in each trick and in all, and how often the agent would have played another card."""
    for name in (agent, against, over):
        AgentName.parse(name).load_for(rules_named(rules))
    arrays = gather(
        partial(_audit, rules=rules, agent=agent, against=against, over=over), games, SHARD_GAMES, seed, progress
    )
    gains, changed = arrays["gains"], arrays["changed"]
    tricks = [{"trick": trick + 1, **_figures(gains[:, trick], changed[:, trick])} for trick in range(gains.shape[1])]
    total = _figures(gains.sum(axis=1), changed.sum(axis=1))
    return {"games": games, "rules": rules, "agent": agent, "against": against, "over": over, "tricks": tricks, **total}


def _figures(gains: Floats, changed: Ints) -> dict[str, Any]:
    mean, *interval = Moments.of(gains).estimate()
    return {"gain": mean, "interval": interval, "changed": float(changed.mean())}


def _audit(shard: Shard, rules: str, agent: str, against: str, over: str) -> Arrays:
    """[games, tricks] the gains, and the cards changed. `network` is side 0 in one half of the games."""
    tested, rng = (load_agent(agent, shard.agent_seed(0)), load_agent(over, shard.agent_seed(2))), shard.rng()
    network, opponent = load_agent("network"), load_agent(against, shard.agent_seed(1))
    tables = [Table(deals, rules) for deals in np.array_split(shard.deals(), 2) if len(deals)]
    halves = [
        _audit_side(table, sides, side, tested, rng)
        for side, (table, sides) in enumerate(zip(tables, [(network, opponent), (opponent, network)], strict=False))
    ]
    return dict(zip(("gains", "changed"), map(np.concatenate, zip(*halves, strict=True)), strict=True))


def _audit_side(
    table: Table, sides: tuple[Agent, Agent], side: int, tested: tuple[Agent, Agent], rng: np.random.Generator
) -> tuple[Floats, Ints]:
    plies, seats = settled_ply(table.rules), table.rules.seats
    gains, changed = np.zeros((len(table), plies // seats)), np.zeros((len(table), plies // seats), np.int64)
    cards = np.empty(len(table), np.int64)
    for ply in range(plies):
        movers = [np.flatnonzero(side_of(table.board.seat) == number) for number in range(2)]
        for player, rows in zip(sides, movers, strict=True):
            cards[rows] = next_cards(player, table, rows)
        new, old = (pick_cards(one, table.views(movers[side])) for one in tested)
        differs = (new != old) & (np.maximum(new, old) < EXCHANGE)
        if len(rows := movers[side][differs]):
            side_0_gain = _difference(table.take(rows), new[differs], old[differs], sides, rng)
            gains[rows, ply // seats] += -side_0_gain if side else side_0_gain
            changed[rows, ply // seats] += 1
        table.play(cards)
    return gains, changed


def _difference(table: Table, cards: Ints, usual: Ints, sides: tuple[Agent, Agent], rng: np.random.Generator) -> Floats:
    """How much more side 0 scores in each game after its card than after the usual one."""
    worlds = table.take(np.arange(len(table)).repeat(DECKS))
    worlds.reshuffle(int(rng.integers(2**63)))
    both = worlds.take(np.tile(np.arange(len(worlds)), 2))
    both.play(np.concatenate([cards, usual]).repeat(DECKS))
    new, old = score_of(play_on(both, *sides).points[:, 0]).reshape(2, len(table), DECKS).mean(axis=2)
    return new - old
