"""What the study's plots share: their style, their frame of words, and bars with intervals."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from briscola.analysis.study.findings import Findings
from briscola.analysis.study.players import PLAYERS, description, title
from briscola.analysis.study.wording import percent

PAPER, INK, SOFT, RULE = "#fffdf7", "#2a2118", "#64563f", "#e6dcc4"
GREEN, GOLD, DARK_GOLD, RED, GREY = "#1b6647", "#e3b043", "#7d5a08", "#a92c24", "#8d8473"

STYLE: dict[Any, Any] = {
    "figure.facecolor": PAPER,
    "figure.constrained_layout.use": True,
    "figure.constrained_layout.w_pad": 0.15,
    "figure.constrained_layout.h_pad": 0.12,
    "axes.facecolor": PAPER,
    "axes.edgecolor": GREY,
    "axes.labelcolor": SOFT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "font.size": 10,
    "grid.color": RULE,
    "legend.frameon": False,
    "savefig.dpi": 200,
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "ytick.left": False,
    "svg.hashsalt": "briscola",
}
WHISKERS = {"linewidth": 0.9, "ecolor": INK}

_WIDTH = 7.4  # inches
_MARGIN = 0.02  # of the width
_NOTE_COLUMNS = 116
_NOTE_LINE = 0.145  # inches


class Bar(NamedTuple):
    label: str
    estimate: Findings | None
    colour: str


def framed(found: Findings, height: float, heading: str, note: str) -> Figure:
    """An empty figure with a heading, a note and its source, so that it can be read without the report."""
    source = f"Source: BriscolAI's luck study, release {found['release']}, seed {found['seed']}."
    lines = [*textwrap.wrap(note, _NOTE_COLUMNS), source]
    figure = Figure((_WIDTH, height + 0.6 + _NOTE_LINE * len(lines)))
    figure.suptitle(heading, x=_MARGIN, ha="left", size=12.5, weight="bold")
    figure.supxlabel("\n".join(lines), x=_MARGIN, ha="left", size=8.3, color=SOFT, linespacing=1.3)
    return figure


def who_is(name: str) -> str:
    """A sentence for a plot's note."""
    return f"{title(name)} is {description(name)}." if name in PLAYERS else ""


def grouped_bars(axes: Axes, groups: Mapping[str, Sequence[Bar]], label: str) -> tuple[list[float], list[Bar]]:
    """Level bars from 0 to 100% under bold headings. Returns the bars that have a figure, after their places."""
    ticks: dict[float, str] = {}
    drawn: dict[float, Bar] = {}
    place = 0.0
    for heading, group in groups.items():
        if not (group := [bar for bar in group if bar.estimate]):
            continue
        if heading:
            style: dict[str, Any] = {"va": "center", "weight": "bold", "bbox": {"color": PAPER, "pad": 1}}
            axes.text(0.003, place, heading, **style)
            place += 1
        for bar in group:
            ticks[place], drawn[place] = short(bar.label, 48), bar
            place += 1
        place += 0.35
    estimates = [bar.estimate for bar in drawn.values() if bar.estimate]
    colours = [bar.colour for bar in drawn.values()]
    axes.barh(list(drawn), means(estimates), 0.74, color=colours, xerr=errors(estimates), error_kw=WHISKERS)
    for at, estimate, colour in zip(drawn, estimates, colours, strict=True):
        _write_figure(axes, at, estimate, colour)
    axes.set_yticks(list(ticks), list(ticks.values()))
    axes.set(xlabel=label, xlim=(0, 1), ylim=(max(place, 1) - 0.65, -0.7))
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="x")
    return list(drawn), list(drawn.values())


def legend_above(axes: Axes, **style: Any) -> None:
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), borderaxespad=0.2, borderpad=0, **style)


def means(estimates: Sequence[Findings]) -> np.ndarray:
    return np.array([estimate["mean"] for estimate in estimates])


def errors(estimates: Sequence[Findings]) -> np.ndarray:
    return np.abs(np.reshape([estimate["interval"] for estimate in estimates], (-1, 2)).T - means(estimates))


def short(name: str, limit: int = 24) -> str:
    """A name that fits a plot. The tables give it whole."""
    return name if len(name) <= limit else f"{name[: limit // 3]}…{name[-2 * limit // 3 :]}"


def _write_figure(axes: Axes, place: float, estimate: Findings, colour: str) -> None:
    """At the foot of a bar that has room for it, and else after the bar's interval."""
    low, high = estimate["interval"]
    start, ink = (0, INK if colour == GOLD else "white") if low > 0.15 else (high, INK)
    axes.annotate(
        percent(estimate), (start, place), (5, 0), textcoords="offset points", va="center_baseline", color=ink
    )
