"""How true advice is: whether its chances come true, and how far its gaps lie from those of long roll-outs."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

from briscola.agents.base import Agent, next_cards
from briscola.agents.names import AgentName, load_agent
from briscola.analysis.advice import Adviser
from briscola.arena.play import play_deals, play_on
from briscola.arena.seeding import Shard
from briscola.arena.stats import Moments
from briscola.arena.store import Arrays
from briscola.bench.judgement import Progress, gather
from briscola.game.batch import Table
from briscola.game.cards import MOVES, Floats, Ints
from briscola.game.files import atomic_write
from briscola.game.record import Game, View
from briscola.game.rules import is_decided, rules_named, score_of, side_of
from briscola.net.model import load_model
from briscola.search.ending import is_ending
from briscola.search.insight import card_values
from briscola.search.lookahead import FIRST_DEALS, QUICK, Depth
from briscola.search.outlook import settled_ply

PLAY_OUTS = 16
"""How often a position is played out on its real hands, with the deck reshuffled, to see what happens."""
LONG = Depth(deals=2500)
"""Each of the two sets of roll-outs that advice is held against."""


def calibration(
    games: int, seed: int, progress: Progress, rules: str = "briscola", against: str = "network"
) -> dict[str, Any]:
    """At one random card in each game: its advised chance, beside what happens when `network` plays on from there.

    Up to that card every seat is played by `against`, whose hands the belief must read. Advice gets only its first
    deals here, which is several times as quick, and adds noise but no bias.
    """
    AgentName.parse(against).load_for(rules_named(rules))
    arrays = gather(partial(_forecasts, rules=rules, against=against), games, 250, seed, progress)
    chances, results = arrays["chances"], arrays["results"]
    tenths = []
    for tenth in range(10):
        if (inside := np.minimum(9, (10 * chances).astype(int)) == tenth).sum() > 1:
            happened, low, high = Moments.of(results[inside]).proportion()
            figures = {"predicted": float(chances[inside].mean()), "happened": happened, "interval": [low, high]}
            tenths.append({"from": tenth / 10, "positions": int(inside.sum()), **figures})
    gap = max((abs(tenth["predicted"] - tenth["happened"]) for tenth in tenths), default=None)  # type: ignore[operator]
    return {"games": games, "rules": rules, "against": against, "largest_gap": gap, "tenths": tenths}


def _forecasts(shard: Shard, rules: str, against: str) -> Arrays:
    table, rng = Table(shard.deals(), rules), shard.rng()
    player, network = load_agent(against, shard.agent_seed(0)), load_agent("network")
    model, plies = load_model(rules=rules), rng.integers(settled_ply(table.rules), size=len(table))
    usual, brief = Adviser(model), Adviser(model, Depth(FIRST_DEALS, QUICK[table.rules.seats].tricks))
    chances, results = np.empty(len(table)), np.empty(len(table))
    for ply in range(plies.max() + 1):
        cards, rows = next_cards(player, table, np.arange(len(table))), np.flatnonzero(plies == ply)
        for row in rows.tolist():
            view = table.game(row).view()
            chances[row] = (usual if is_ending(view.board) else brief).advise(view).chances[MOVES[cards[row]]]
        if len(rows):
            results[rows] = _played_out(table.take(rows), cards[rows], network, rng)
        table.play(cards)
    return {"chances": chances, "results": results}


def _played_out(table: Table, cards: Ints, player: Agent, rng: np.random.Generator) -> Floats:
    """Each mover's mean result after its card."""
    worlds = table.take(np.arange(len(table)).repeat(PLAY_OUTS))
    worlds.reshuffle(int(rng.integers(2**63)))
    worlds.play(cards.repeat(PLAY_OUTS))
    results = score_of(play_on(worlds, player, player).points[:, 0]).reshape(-1, PLAY_OUTS).mean(axis=1)
    return np.abs(side_of(table.board.seat) - results)


def gaps(games: int, seed: int, progress: Progress, rules: str = "briscola") -> dict[str, Any]:
    """The root mean square error in the gaps between a hand's cards, of advice and of the card net alone.

    Each game, of `club` against `network`, gives one random position that is neither decided nor solved. The error is
    taken against two independent sets of roll-outs to the end, and multiplied, so that their own noise averages out.
    """
    squares = gather(partial(_squared_errors, rules=rules), games, 5, seed, progress)
    errors = {}
    for name, values in squares.items():
        error, *interval = np.sqrt(np.maximum(0, Moments.of(values).estimate())).tolist()
        errors[name] = {"error": error, "interval": interval}
    return {"games": games, "rules": rules, **errors}


def _squared_errors(shard: Shard, rules: str) -> Arrays:
    table = play_deals(load_agent("club", shard.agent_seed(0)), load_agent("network"), shard.deals(), rules=rules)
    model, rng = load_model(rules=rules), shard.rng()
    advisers = Adviser(model), Adviser(model, LONG, seed=1), Adviser(model, LONG, seed=2)
    squares: dict[str, list[float]] = {"advice": [], "card_net": []}
    for row in range(len(table)):
        view = _open_view(table.game(row), rng)
        advised, first, second = (_gaps_in(view, adviser.advise(view).chances) for adviser in advisers)
        for name, estimate in (("advice", advised), ("card_net", _gaps_in(view, card_values([view])[0]))):
            squares[name].append(float(np.mean((estimate - first) * (estimate - second))))
    return {name: np.array(values) for name, values in squares.items()}


def _open_view(game: Game, rng: np.random.Generator) -> View:
    views = (Game(game.deal, game.moves[:step], game.rules).view() for step in rng.permutation(len(game.moves)))
    return next(view for view in views if len(view.hand) > 1 and not (is_decided(view.board) or is_ending(view.board)))


def _gaps_in(view: View, by_card: Any) -> Floats:
    return np.array([by_card[one] - by_card[other] for one, other in combinations(view.hand, 2)])


def draw_calibration(figures: Mapping[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    predicted, happened, interval = (
        np.array([tenth[key] for tenth in figures["tenths"]]) for key in ("predicted", "happened", "interval")
    )
    figure = Figure(figsize=(9, 4), dpi=120, layout="constrained")
    figure.suptitle(f"Advised chances against results, {figures['games']:,} self-play games", fontweight="bold")
    whole, gaps = figure.subplots(1, 2)
    whole.plot([0, 1], [0, 1], color="#999999", linewidth=1, label="perfect calibration")
    whole.plot(predicted, happened, "o", color="#1f6f50", label="each tenth of the range")
    whole.set_ylabel("What happened")
    whole.yaxis.set_major_formatter(PercentFormatter(1))
    gaps.axhspan(-2.5, 2.5, color="#1f6f50", alpha=0.1, linewidth=0, label="within 2.5 points")
    gaps.axhline(0, color="#999999", linewidth=1)
    errors = 100 * np.abs(interval.T - happened)
    gaps.errorbar(predicted, 100 * (happened - predicted), errors, fmt="o", color="#1f6f50", label="95% interval")
    gaps.set(ylabel="Happened less advised, in points", ylim=(-8, 8))
    for axes in (whole, gaps):
        axes.set(xlabel="Advised chance to win", xlim=(0, 1))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper left")
    with atomic_write(path) as file:
        figure.savefig(file, format="png")
