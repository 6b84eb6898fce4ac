"""The study's plots, as SVG. They are drawn from the findings alone, and the same findings give the same bytes."""

import io
import warnings
from collections.abc import Sequence
from itertools import cycle
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter, StrMethodFormatter

from briscola.analysis.study.estimates import games_needed
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.wording import number, pairing, percent

PAPER, INK, SOFT, RULE = "#fffdf7", "#2a2118", "#64563f", "#e6dcc4"
GREEN, GOLD, RED, GREY = "#1b6647", "#e3b043", "#a92c24", "#8d8473"
FEWEST_HANDS = 30
"""Rarer holdings are left to the tables."""

_WIDTH = 7.6
_STYLE: dict[Any, Any] = {
    "figure.facecolor": PAPER,
    "figure.constrained_layout.use": True,
    "figure.constrained_layout.w_pad": 0.12,
    "figure.constrained_layout.h_pad": 0.1,
    "axes.facecolor": PAPER,
    "axes.edgecolor": GREY,
    "axes.labelcolor": SOFT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "font.size": 10,
    "grid.color": RULE,
    "legend.frameon": False,
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "ytick.left": False,
    "svg.hashsalt": "briscola",
}


def draw_plots(found: Findings) -> dict[str, bytes]:
    """Every plot, by name."""
    plots = {}
    with mpl.rc_context(), warnings.catch_warnings():
        mpl.rcdefaults()
        mpl.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing")  # an agent's name may be in any script
        for draw in (reproduction, open_deals, trumps_and_aces, single_cards, opening_hands, variance, games_to_tell):
            file = io.BytesIO()
            draw(found).savefig(file, format="svg", metadata={"Date": None, "Creator": None})
            plots[draw.__name__.replace("_", "-")] = file.getvalue()
    return plots


def reproduction(found: Findings) -> Figure:
    rows, floor = found["reproduction"], found["floor"][0]
    figure = Figure((_WIDTH, 3.6))
    axes = figure.subplots()
    places = np.arange(len(rows))
    _bars(axes, places - 0.19, [row["published_wins"] for row in rows], 0.36, color=GOLD, label="Published")
    _bars(axes, places + 0.19, [row["wins"] for row in rows], 0.36, color=GREEN, label="This run")
    _bars(axes, [len(rows) - 0.1], [floor["wins"]], 0.36, color=GREEN)
    axes.set_yticks([*places, len(rows) - 0.1], [*(row["pairing"] for row in rows), "Our floor against random"])
    _finish_bars(axes, "Games won by the first named", 0, 1.08)
    figure.legend(loc="outside upper right", ncols=2)
    return figure


def open_deals(found: Findings) -> Figure:
    deals, figure = found["open_deals"], Figure((_WIDTH, 3.3))
    axes = figure.subplots()
    edges, tops = np.arange(-1.5, 122, 3), []
    for key, colour, words, align in (
        ("fewest_points", RED, "Both players\nwork against\nthe leader", "left"),
        ("most_points", GREEN, "Both players\nwork for\nthe leader", "right"),
        ("perfect_points", GOLD, "", ""),
    ):
        shares = np.array(deals[key]) / sum(deals[key])
        heights, _ = np.histogram(np.arange(121), edges, weights=shares)
        axes.bar(edges[:-1] + 1.5, heights, 2.7, color=colour)
        tops.append(heights.max())
        if words:
            axes.text(4 if align == "left" else 116, tops[-1], words, color=colour, ha=align, va="top", weight="bold")
    axes.text(63, tops[-1] + 0.03, "Both play perfectly", color="#7d5a08", weight="bold")
    axes.axvline(60, color=INK, linewidth=0.8, linestyle=":")
    axes.set(xlim=(-3, 123), xticks=range(0, 121, 20), xlabel="Points of the first leader", ylabel="Share of deals")
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    return figure


def trumps_and_aces(found: Findings) -> Figure:
    figure = Figure((_WIDTH, 3.7))
    panels = figure.subplots(1, 2, sharey=True, width_ratios=(9, 5))
    players = list(zip([found["cards"][0], *found["cards"][1:][-1:]], (GREEN, GREY), strict=False))
    for axes, key, most in zip(panels, ("trumps", "aces"), (9, 4), strict=True):
        for cards, colour in reversed(players):
            rows = [row for row in cards[key] if row["hands"] >= FEWEST_HANDS]
            counts, scores = [row["count"] for row in rows], [row["score"] for row in rows]
            label = f"{_short(cards['player'])} against itself" if key == "trumps" else None
            axes.errorbar(counts, _means(scores), _errors(scores), fmt="o-", color=colour, markersize=5, label=label)
        other = {row["count"]: row["score"]["mean"] for row in players[-1][0][key]}
        for count, mean in zip(counts, _means(scores), strict=True):
            place, align = ((-4, 6), "right") if mean >= other.get(count, 0) else ((5, -11), "left")
            axes.annotate(
                f"{100 * mean:.0f}", (count, mean), place, textcoords="offset points", ha=align, color=GREEN, size=9
            )
        axes.axhline(0.5, color=INK, linewidth=0.8, linestyle=":")
        axes.set(xticks=range(most + 1), xlim=(-0.5, most + 0.5), ylim=(-0.06, 1.07), xlabel=f"{key.title()} drawn")
        axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.grid(axis="y")
    panels[0].set_ylabel("Chance to win")
    figure.legend(loc="outside upper right", ncols=2, reverse=True)
    return figure


def single_cards(found: Findings) -> Figure:
    figure = Figure((_WIDTH, 3.2))
    axes = figure.subplots()
    for trump, shift, colour, label in ((True, -0.2, GREEN, "Trump"), (False, 0.2, GOLD, "Plain suit")):
        rows = [row for row in found["cards"][0]["single_cards"] if row["trump"] == trump]
        places = np.array([place for place, row in enumerate(rows) if row["score"]])
        scores = [row["score"] for row in rows if row["score"]]
        style: dict[str, Any] = {"yerr": _errors(scores), "error_kw": {"linewidth": 0.9, "ecolor": INK}, "label": label}
        bars = axes.bar(places + shift, _means(scores) - 0.5, 0.38, 0.5, color=colour, **style)
        axes.bar_label(bars, [f"{100 * mean:.0f}" for mean in _means(scores)], padding=2, size=9)
    axes.set_xticks(range(10), [row["rank"].title() for row in rows])
    axes.axhline(0.5, color=INK, linewidth=0.8)
    axes.set_ylabel("Chance to win, if you get it")
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.use_sticky_edges = False
    axes.margins(0.02, 0.12)
    axes.grid(axis="y")
    axes.legend(ncols=2)
    return figure


def opening_hands(found: Findings) -> Figure:
    rows = [row for row in found["cards"][0]["opening_hands"] if row["hands"] >= FEWEST_HANDS]
    rows.sort(key=lambda row: -row["score"]["mean"])
    figure = Figure((_WIDTH, 1 + 0.3 * max(1, len(rows))))
    axes = figure.subplots()
    _bars(axes, range(len(rows)), [row["score"] for row in rows], 0.68, color=GREEN)
    axes.set_yticks(range(len(rows)), [f"{row['hand']} ({number(row['share'])}%)" for row in rows])
    axes.axvline(0.5, color=INK, linewidth=0.8, linestyle=":", zorder=0.9)
    _finish_bars(axes, "Chance to win", 0, 1.08)
    return figure


def variance(found: Findings) -> Figure:
    rows = [row for row in found["replays"] if row["slip"] == found["design"]["slip"] and row["shares"]]
    figure = Figure((_WIDTH, 1.3 + 0.38 * len(rows)))
    axes = figure.subplots()
    deal, opening = (_means([row["shares"][part] for row in rows]) for part in ("deal", "opening"))
    edges = [np.zeros(len(rows)), np.minimum(opening, deal), deal, np.ones(len(rows))]
    parts = ("Opening hands and lead", RED, "white"), ("Order of the deck", GOLD, INK), ("Play", GREEN, "white")
    for left, right, (label, colour, ink) in zip(edges, edges[1:], parts, strict=False):
        bars = axes.barh(range(len(rows)), right - left, 0.72, left, color=colour, label=label, edgecolor=PAPER)
        words = [f"{100 * share:.0f}" if share > 0.035 else "" for share in right - left]
        axes.bar_label(bars, words, label_type="center", color=ink, size=9)
    axes.set_yticks(range(len(rows)), [_short(pairing(row), 36) for row in rows])
    _finish_bars(axes, "Share of the variance of the result", 0, 1)
    figure.legend(loc="outside upper right", ncols=3)
    return figure


def games_to_tell(found: Findings) -> Figure:
    gaps, strong = found["gaps"], found["roles"]["strong"]
    figure = Figure((_WIDTH, 3.9))
    axes = figure.subplots()
    scores = 0.5 + np.geomspace(0.005, 0.49, 90)
    axes.plot(scores, [games_needed(score, gaps["draws"]) or np.nan for score in scores], color=GOLD, linewidth=2.5)
    settled = [row for row in gaps["matches"] if row["games_needed"]["interval"][1]]
    rows = [row for row in settled if strong in (row["first"], row["second"])]
    for row, marker, colour in zip(rows, cycle("osD^v"), cycle((GREEN, RED, INK)), strict=False):
        games = row["games_needed"]["mean"]
        label = f"{_short(pairing(row), 36)}: {games:,}"
        axes.errorbar(row["score"]["mean"], games, None, _errors([row["score"]]), marker, color=colour, label=label)
    if rows:
        axes.legend(loc="upper right", frameon=True, facecolor=PAPER, edgecolor=RULE, framealpha=1)
    axes.set(
        yscale="log", xlim=(0.5, 1), ylim=(0.8, 100_000), xlabel="The better player's score", ylabel="Games needed"
    )
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.yaxis.set_minor_locator(NullLocator())
    axes.grid(axis="y")
    return figure


def _bars(axes: Axes, places: Any, estimates: Sequence[Findings], height: float, **style: Any) -> None:
    """Level bars with their intervals and figures."""
    whiskers: dict[str, Any] = {"xerr": _errors(estimates), "error_kw": {"linewidth": 0.9, "ecolor": INK}}
    bars = axes.barh(places, _means(estimates), height, **whiskers, **style)
    for label in axes.bar_label(bars, [percent(estimate) for estimate in estimates], padding=4, size=9):
        label.set_bbox({"color": PAPER, "pad": 0.5})


def _finish_bars(axes: Axes, label: str, low: float, high: float) -> None:
    axes.invert_yaxis()
    axes.set(xlabel=label, xlim=(low, high))
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="x")


def _means(estimates: Sequence[Findings]) -> np.ndarray:
    return np.array([estimate["mean"] for estimate in estimates])


def _errors(estimates: Sequence[Findings]) -> np.ndarray:
    return np.abs(np.reshape([estimate["interval"] for estimate in estimates], (-1, 2)).T - _means(estimates))


def _short(name: str, limit: int = 24) -> str:
    """A name that fits a plot. The tables give it whole."""
    return name if len(name) <= limit else f"{name[: limit // 3]}…{name[-2 * limit // 3 :]}"
