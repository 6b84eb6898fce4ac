"""The scores of a run, in words and as a learning curve."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from briscola.game.files import atomic_write

GAME_POINTS = "game points"
"""The `unit` of scores that are not shares of the games."""
_COLOURS = ("#1f6f50", "#b8472f", "#2b5c9e")


def worded_scores(line: Mapping[str, Any]) -> list[str]:
    """The scores in a line of the metrics log."""
    if line.get("unit") == GAME_POINTS:
        return [f"{score:+.2f} game points a game among four of {name}" for name, score in line["scores"].items()]
    return [f"{score:.1%} against {name}" for name, score in line["scores"].items()]


def draw_curve(log: Sequence[Mapping[str, Any]], path: Path) -> None:
    """Plot the metrics log: the score against each opponent, by CPU time."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import FormatStrFormatter, NullFormatter, PercentFormatter

    minutes, opponents = [line["cpu_seconds"] / 60 for line in log], list(log[-1]["scores"])
    figure = Figure(figsize=(1.5 + 3.5 * len(opponents), 3.6), dpi=120, layout="constrained")
    figure.suptitle(f"Strength while training ({log[-1]['games']:,} games)", fontweight="bold")
    for place, opponent in enumerate(opponents):
        axes = figure.add_subplot(1, len(opponents), place + 1)
        scores = [line["scores"][opponent] for line in log]
        axes.plot(minutes, scores, color=_COLOURS[place % len(_COLOURS)], marker="o" if len(log) < 30 else "")
        axes.set(title=f"Score against {opponent}", xlabel="CPU minutes")
        if minutes[-1] > 20 * minutes[0] > 0:
            axes.set_xscale("log")
            axes.xaxis.set(major_formatter=FormatStrFormatter("%g"), minor_formatter=NullFormatter())
        if log[-1].get("unit") == GAME_POINTS:
            axes.set(title=f"Among four of {opponent}", ylabel="Game points a game")
        else:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.25)
    with atomic_write(path) as file:
        figure.savefig(file, format="png")
