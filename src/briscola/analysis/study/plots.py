"""The study's plots. They are drawn from the findings alone, and the same findings give the same bytes."""

import io
import warnings
from itertools import cycle
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter, StrMethodFormatter

from briscola.analysis.study import published
from briscola.analysis.study.canvas import (
    DARK_GOLD,
    GOLD,
    GREEN,
    GREY,
    INK,
    PAPER,
    RED,
    RULE,
    STYLE,
    WHISKERS,
    Bar,
    errors,
    framed,
    grouped_bars,
    legend_above,
    means,
    short,
    who_is,
)
from briscola.analysis.study.estimates import games_needed
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.plan import PEOPLE
from briscola.analysis.study.players import is_main, title
from briscola.analysis.study.wording import RULE_SETS, number, pairing, percent
from briscola.game.rules import DRAW_POINTS, TOTAL_POINTS

FEWEST_HANDS = 30
"""Rarer holdings are left to the tables."""

_INTERVALS = "Black lines are 95% intervals."
_HALF = "A draw counts as half a win."
_NO_DATE = {"svg": {"Date": None, "Creator": None}, "png": {"Software": None}}


def draw_plots(found: Findings, suffix: str = "svg") -> dict[str, bytes]:
    """Every plot by name, as `svg` or `png`."""
    drawings = [reproduction, open_deals, trumps_and_aces, single_cards, opening_hands, variance, games_to_tell]
    if "ledger" in found:  # since version 2
        drawings.append(decided)
    if "shares" in found:  # since version 3
        drawings.append(cards_share)
    plots = {}
    with mpl.rc_context(), warnings.catch_warnings():
        mpl.rcdefaults()
        mpl.rcParams.update(STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing")  # an agent's name may be in any script
        for draw in drawings:
            file = io.BytesIO()
            draw(found).savefig(file, format=suffix, metadata=_NO_DATE[suffix])
            plots[draw.__name__.replace("_", "-")] = file.getvalue()
    return plots


def cards_share(found: Findings) -> Figure:
    groups: dict[str, list[Bar]] = {}
    for row in found["shares"]:
        if row["first"] == row["second"] in PEOPLE:
            groups.setdefault(RULE_SETS[row["rules"]], []).append(
                Bar(f"{title(row['first'])} level", row["cards"], GOLD)
            )
    note = (
        "A result is a win, draw or loss, or in Chiamata game points. "
        "The cards are the deal and every draw. The choices are those in which a player might have gone either way. "
        f"Everyone at the table is of one level, and all are bots that model people. {_INTERVALS}"
    )
    figure = framed(found, 1.0 + 0.85 * len(groups), "How much of a game of Briscola is the cards?", note)
    axes = figure.subplots()
    places, bars = grouped_bars(axes, groups, "Share of the variance of the result")
    shares = means([bar.estimate for bar in bars if bar.estimate])
    rest = axes.barh(places, 1 - shares, 0.74, shares, color=RULE, zorder=0.9)
    if bars:
        legend_above(axes, handles=[axes.patches[0], rest], labels=["The cards", "The players' choices"], ncols=2)
    return figure


def decided(found: Findings) -> Figure:
    row, design, strong = found["decided"][0], found["design"], found["roles"]["strong"]
    note = (
        f"{row['deals']:,} stacked deals. Each seat tried each deal {design['tries']} times, picking at "
        f"random among its sound cards: those that give up less than {row['margin']:.0%} of a win. "
        f"The varied opponent plays in that way too. {who_is(strong)} {_HALF}"
    )
    figure = framed(found, 3.5, "How often is a Briscola deal as good as decided?", note)
    axes = figure.subplots()
    for key, colour, opponent in (("steady", GREEN, short(title(strong))), ("varied", RED, "a varied opponent")):
        label = f"Against {opponent}: {percent(row[key]['decided'])} of deals"
        counts = row[key]["half_wins"]
        scores = np.linspace(0, 1, len(counts))
        axes.plot(scores, np.cumsum(counts) / sum(counts), color=colour, linewidth=2)
        axes.plot(design["hopeless"], row[key]["decided"]["mean"], "o", color=colour, clip_on=False, label=label)
    axes.axvspan(0, design["hopeless"], color=GOLD, alpha=0.25, linewidth=0)
    axes.text(
        design["hopeless"] / 2, 0.62, "As good as decided", ha="center", va="center", color=DARK_GOLD, rotation=90
    )
    axes.axhline(published.SEALED, color=INK, linewidth=0.8, linestyle=":")
    axes.text(0.497, published.SEALED + 0.015, "The claim: one deal in five", ha="right", size=9)
    axes.set(xlim=(0, 0.5), ylim=(0, 1), xlabel="The unluckier seat scores this or less", ylabel="Share of deals")
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="y")
    legend_above(axes, ncols=2, handletextpad=0, columnspacing=1)
    return figure


def reproduction(found: Findings) -> Figure:
    groups = {row["pairing"]: [Bar("The article", row["published_wins"], GOLD)] for row in found["reproduction"]}
    for rows, colour in ((found.get("published_recipe", []), GREY), (found["reproduction"], GREEN)):
        for row in rows:
            groups[row["pairing"]].append(Bar(f"Our {title(row['first'])}", row["wins"], colour))
    floor = found["floor"][0]
    groups[found["reproduction"][2]["pairing"]].append(Bar(f"Our {title(floor['first'])}", floor["wins"], GREEN))
    note = (
        "The article trained a best learner to win and a worst one to lose. Our untuned learners have its settings, "
        f"and our tuned ones better settings. {who_is(floor['first'])} {_INTERVALS} "
        f"The article: {published.SOURCE.removeprefix('https://')}."
    )
    height = 1.7 + 0.25 * sum(map(len, groups.values()))
    figure = framed(found, height, "A published Briscola experiment, run again", note)
    grouped_bars(figure.subplots(), groups, "Games won by the first named")
    return figure


def open_deals(found: Findings) -> Figure:
    deals = found["open_deals"]
    note = (
        f"The fewest and most points that any play gives in {deals['deals']:,} deals, and perfect play in "
        f"{deals['solved']:,} of them. A deal that no play could turn would put red on or right of the dotted line, "
        "or green on or left of it."
    )
    figure = framed(found, 3.1, "What a Briscola deal allows, with every card face up", note)
    axes = figure.subplots()
    edges, tops = np.arange(-1.5, 122, 3), []
    for key, colour, words, align in (
        ("fewest_points", RED, "Both players\nwork against\nthe leader", "left"),
        ("most_points", GREEN, "Both players\nwork for\nthe leader", "right"),
        ("perfect_points", GOLD, "", ""),
    ):
        shares = np.array(deals[key]) / sum(deals[key])
        heights, _ = np.histogram(np.arange(TOTAL_POINTS + 1), edges, weights=shares)
        axes.bar(edges[:-1] + 1.5, heights, 2.7, color=colour)
        tops.append(heights.max())
        if words:
            axes.text(4 if align == "left" else 116, tops[-1], words, color=colour, ha=align, va="top", weight="bold")
    axes.text(63, tops[-1] + 0.03, "Both play perfectly", color=DARK_GOLD, weight="bold")
    axes.axvline(DRAW_POINTS, color=INK, linewidth=0.8, linestyle=":")
    axes.set(xlim=(-3, 123), xticks=range(0, TOTAL_POINTS + 1, 20), ylabel="Share of deals")
    axes.set_xlabel("Final points of the player who leads first (61 wins)")
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    return figure


def trumps_and_aces(found: Findings) -> Figure:
    note = (
        f"{_self_play(found)} Counted over a player's first 19 cards, as the last draw is played for. "
        f"Counts seen fewer than {FEWEST_HANDS} times are left out."
    )
    figure = framed(found, 3.5, "The chance to win at Briscola, by trumps and aces drawn", note)
    panels = figure.subplots(1, 2, sharey=True, width_ratios=(9, 5))
    players = list(zip([found["cards"][0], *found["cards"][1:][-1:]], (GREEN, GREY), strict=False))
    for axes, key, most in zip(panels, ("trumps", "aces"), (9, 4), strict=True):
        for cards, colour in reversed(players):
            rows = [row for row in cards[key] if row["hands"] >= FEWEST_HANDS]
            counts, scores = [row["count"] for row in rows], [row["score"] for row in rows]
            label = f"{short(title(cards['player']), 12)} against itself"
            axes.errorbar(counts, means(scores), errors(scores), fmt="o-", color=colour, markersize=5, label=label)
        other = {row["count"]: row["score"]["mean"] for row in players[-1][0][key]}
        for count, mean in zip(counts, means(scores), strict=True):
            place, align = ((-4, 6), "right") if mean >= other.get(count, 0) else ((5, -11), "left")
            axes.annotate(
                f"{100 * mean:.0f}", (count, mean), place, textcoords="offset points", ha=align, color=GREEN, size=9
            )
        axes.axhline(0.5, color=INK, linewidth=0.8, linestyle=":")
        axes.set(xticks=range(most + 1), xlim=(-0.5, most + 0.5), ylim=(-0.06, 1.07), xlabel=f"{key.title()} drawn")
        axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.grid(axis="y")
    panels[0].set_ylabel("Chance to win")
    legend_above(panels[0], ncols=2, reverse=True)
    return figure


def single_cards(found: Findings) -> Figure:
    note = f"{_self_play(found)} A card below 50% is worse than the average card that could have come in its place."
    figure = framed(found, 3.0, "What each card is worth in Briscola", f"{note} {_INTERVALS}")
    axes = figure.subplots()
    for trump, shift, colour, label in ((True, -0.2, GREEN, "Trump"), (False, 0.2, GOLD, "Any other suit")):
        rows = [row for row in found["cards"][0]["single_cards"] if row["trump"] == trump]
        places = np.array([place for place, row in enumerate(rows) if row["score"]])
        scores = [row["score"] for row in rows if row["score"]]
        style: dict[str, Any] = {"yerr": errors(scores), "error_kw": WHISKERS, "label": label}
        bars = axes.bar(places + shift, means(scores) - 0.5, 0.38, 0.5, color=colour, **style)
        axes.bar_label(bars, [f"{100 * mean:.0f}" for mean in means(scores)], padding=2, size=9)
    axes.set_xticks(range(10), [row["rank"].title() for row in rows])
    axes.axhline(0.5, color=INK, linewidth=0.8)
    axes.set_ylabel("Chance to win, if you get it")
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.use_sticky_edges = False
    axes.margins(0.02, 0.12)
    axes.grid(axis="y")
    legend_above(axes, ncols=2)
    return figure


def opening_hands(found: Findings) -> Figure:
    rows = [row for row in found["cards"][0]["opening_hands"] if row["hands"] >= FEWEST_HANDS]
    rows.sort(key=lambda row: -row["score"]["mean"])
    note = f"{_self_play(found)} In brackets, how often the hand comes: some kinds overlap. {_INTERVALS}"
    figure = framed(found, 0.8 + 0.3 * len(rows), "The chance to win at Briscola, by your first three cards", note)
    axes = figure.subplots()
    bars = [Bar(f"{row['hand']} ({number(row['share'])}%)", row["score"], GREEN) for row in rows]
    grouped_bars(axes, {"": bars}, "Chance to win")
    axes.axvline(0.5, color=INK, linewidth=0.8, linestyle=":", zorder=0.9)
    return figure


def variance(found: Findings) -> Figure:
    slip = found["design"]["slip"]
    rows = [row for row in found["replays"] if row["slip"] == slip and row["shares"]]
    note = (
        f"Bots replayed each stacked deck, picking {slip:.0%} of their cards at random. The pale part is not all "
        "skill. The winner of a trick draws first, so one different trick changes who draws what from then on, "
        "and all that fresh luck is counted there."
    )
    figure = framed(found, 1.1 + 0.34 * len(rows), "How much of a Briscola result does a stacked deck fix?", note)
    axes = figure.subplots()
    deal, opening = (means([row["shares"][part] for row in rows]) for part in ("deal", "opening"))
    edges = [np.zeros(len(rows)), np.minimum(opening, deal), deal, np.ones(len(rows))]
    parts = ("Opening hands", RED, "white"), ("Order of the deck", GOLD, INK), ("Not fixed: luck and play", RULE, INK)
    for left, right, (label, colour, ink) in zip(edges, edges[1:], parts, strict=False):
        bars = axes.barh(range(len(rows)), right - left, 0.74, left, color=colour, label=label, edgecolor=PAPER)
        words = [f"{100 * share:.0f}" if share > 0.035 else "" for share in right - left]
        axes.bar_label(bars, words, label_type="center", color=ink, size=9)
    axes.set_yticks(range(len(rows)), [short(pairing(row), 30) for row in rows])
    axes.invert_yaxis()
    axes.set(xlabel="Share of the variance of the result", xlim=(0, 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    legend_above(axes, ncols=3, fontsize=9, handlelength=1, columnspacing=1)
    return figure


def games_to_tell(found: Findings) -> Figure:
    gaps, strong = found["gaps"], found["roles"]["strong"]
    note = (
        "The games after which the better player has more wins than losses 95 times in 100, "
        f"with {number(gaps['draws'])}% of games drawn. The marks are matches between bots. {who_is(strong)} {_HALF}"
    )
    figure = framed(found, 3.7, "How many games of Briscola show who is better?", note)
    axes = figure.subplots()
    scores = 0.5 + np.geomspace(0.005, 0.49, 90)
    axes.plot(scores, [games_needed(score, gaps["draws"]) or np.nan for score in scores], color=GOLD, linewidth=2.5)
    settled = [row for row in gaps["matches"] if row["games_needed"]["interval"][1]]
    rows = [row for row in settled if is_main(row["first"]) and is_main(row["second"])]
    for row, marker, colour in zip(rows, cycle("osD^v"), cycle((GREEN, RED, INK)), strict=False):
        games = row["games_needed"]["mean"]
        label = f"{short(pairing(row), 36)}: {games:,}"
        axes.errorbar(row["score"]["mean"], games, None, errors([row["score"]]), marker, color=colour, label=label)
    if rows:
        axes.legend(loc="upper right", frameon=True, facecolor=PAPER, edgecolor=RULE, framealpha=1)
    axes.set(yscale="log", xlim=(0.5, 1), ylim=(0.8, 100_000), ylabel="Games needed")
    axes.set_xlabel("The better player's score in the long run")
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.yaxis.set_minor_locator(NullLocator())
    axes.grid(axis="y")
    return figure


def _self_play(found: Findings) -> str:
    cards = found["cards"][0]
    return f"{cards['games']:,} games of {title(cards['player'])} against itself. {who_is(cards['player'])} {_HALF}"
