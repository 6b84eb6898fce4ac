"""A run as a figure: the cross-table, the ratings with their intervals, or both."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from briscola.arena.tournament import Standings
from briscola.game.files import atomic_write

_INK = "#1f4e79"
_NAME_WIDTH = 24


def draw(standings: Standings, path: Path, panels: Sequence[str]) -> None:
    """Draw each of `cross-table` and `ratings` that is asked for, in the format that the path's suffix names."""
    agents, rows = len(standings.names), len(standings.names if standings.rated else standings.matches)
    margin = 0.08 * min(_NAME_WIDTH, max(map(len, standings.names)))
    widths = [margin + (max(3.2, 0.8 + 0.65 * agents) if panel == "cross-table" else 4.2) for panel in panels]
    height = 1.3 + margin / 2 + max(0.45 * agents, 0.4 * rows)
    figure = Figure(figsize=(sum(widths), height), dpi=200, layout="constrained")
    for panel, axes in zip(panels, figure.subplots(1, len(panels), squeeze=False, width_ratios=widths)[0], strict=True):
        (_cross_table if panel == "cross-table" else _intervals)(axes, standings)
    games = sum(match.tally.games for match in standings.matches)
    figure.supxlabel(f"{games:,} games of {standings.rules}, seed {standings.seed}", fontsize="small", color="0.35")
    with atomic_write(path) as file:
        figure.savefig(file, format=path.suffix[1:].lower())


def _cross_table(axes: Axes, standings: Standings) -> None:
    scores = np.full((len(standings.names),) * 2, np.nan)
    for match in standings.matches:
        scores[match.a, match.b] = round(match.score.mean, 3)  # so that opposite cells add up as printed
        if standings.rated:
            scores[match.b, match.a] = 1 - scores[match.a, match.b]
    if standings.rated:
        order = [standings.names.index(name) for name, _ in standings.ladder()]
        rows, columns, even, style = order, order, 0.5, lambda score: f"{100 * score:.1f}"
        axes.set_title("Each row's score (%)", fontsize="medium")
    else:
        rows, columns = list(range(len(scores) - 1)), list(range(1, len(scores)))
        axes.set_xlabel("Among four of")
        even, style = 0.0, lambda score: f"{score:+z.2f}"
        axes.set_title("Each row's game points", fontsize="medium")
    scores = scores[np.ix_(rows, columns)]
    reach = 0.5 if standings.rated else max(0.5, np.nanmax(np.abs(scores)))
    axes.imshow(scores, cmap="RdBu", vmin=even - reach, vmax=even + reach, aspect="auto")
    for (row, column), score in np.ndenumerate(scores):
        if not np.isnan(score):
            colour = "white" if abs(score - even) > 0.6 * reach else "black"
            axes.text(column, row, style(score), ha="center", va="center", color=colour)
    across, down = ([_label(standings.names[number]) for number in numbers] for numbers in (columns, rows))
    axes.set_xticks(range(len(across)), across, rotation=35, ha="right", rotation_mode="anchor", parse_math=False)
    axes.set_yticks(range(len(down)), down, parse_math=False)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def _intervals(axes: Axes, standings: Standings) -> None:
    """The ratings. A game with no sides has none, so there it is each match's game points."""
    names = [_label(name) for name in standings.names]
    if standings.rated:
        lines = [(_label(name), rating) for name, rating in standings.ladder()]
        axes.set_title("Elo rating, with its 95% interval", fontsize="medium")
    else:
        lines = [(f"{names[match.a]}\namong {names[match.b]}", match.score) for match in standings.matches]
        axes.set_title("Game points, with the 95% interval", fontsize="medium")
    means, lows, highs = np.array([estimate for _, estimate in lines]).T
    axes.axvline(0, color="0.6", linewidth=0.8)
    axes.hlines(range(len(lines)), lows, highs, color=_INK, linewidth=2)
    axes.plot(means, range(len(lines)), "o", color=_INK, markersize=4)
    for row, mean in enumerate(means):
        text = f"{mean:+z.0f}" if standings.rated else f"{mean:+z.2f}"
        if lows[row] < highs[row]:  # the anchor has no interval, and is 0
            axes.annotate(text, (mean, row), (0, 5), textcoords="offset points", ha="center", fontsize="small")
    axes.set_yticks(range(len(lines)), [label for label, _ in lines], parse_math=False)
    axes.set_ylim(len(lines) - 0.5, -0.7)
    axes.margins(x=0.1)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x", color="0.92")
    axes.set_axisbelow(True)
    axes.spines[["top", "right", "left"]].set_visible(False)


def _label(name: str) -> str:
    return textwrap.fill(name, _NAME_WIDTH)
