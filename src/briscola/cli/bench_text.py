"""What the slow benchmarks found, as the terminal shows it."""

from collections.abc import Callable
from typing import Any

from briscola.cli.common import new_table

Figures = dict[str, Any]

_SHARES = {
    "probable_slips_real": "Probable slips that were real",
    "slips_found": "Real slips that were called",
    "certain_grades_right": "Certain grades that were right",
    "costs_in_range": "Cost of slips within its 80% range",
    "luck_in_range": "Luck of the draws within its 80% range",
    "accuracy_in_range": "Accuracy within its 80% range",
    "verdicts_given": "Sheets that got a verdict",
    "same_cause": "Verdicts with the true cause",
    "opposite_cause": "Sheets told the opposite cause",
}


def _calibration(figures: Figures) -> list[Any]:
    table = new_table("Advised", "Positions", "Happened", "95% interval", left=0)
    for row in figures["tenths"]:
        interval = "{:.1%} to {:.1%}".format(*row["interval"])
        table.add_row(f"{row['predicted']:.1%}", f"{row['positions']:,}", f"{row['happened']:.1%}", interval)
    return [f"Advice against results, over {figures['games']:,} games begun by {figures['against']}:", table]


def _gaps(figures: Figures) -> list[Any]:
    table = new_table("", "Error, in points", "95% interval")
    for key, name in (("advice", "Advice"), ("card_net", "The card net alone")):
        error, low, high = (100 * figure for figure in (figures[key]["error"], *figures[key]["interval"]))
        table.add_row(name, f"{error:.2f}", f"{low:.2f} to {high:.2f}")
    return [f"The gaps between cards against long roll-outs, in {figures['games']:,} positions:", table]


def _grades(figures: Figures) -> list[Any]:
    grades = "best", "good", "inaccuracy", "mistake", "blunder"
    table = new_table("Player", *map(str.capitalize, grades), "Loss", "Accuracy")
    for row in figures["players"]:
        accuracy = row["accuracy"] and f"{row['accuracy']:.1f} ± {row['interval'][1] - row['accuracy']:.1f}"
        counts = (f"{row[key]:.2f}" for key in (*grades, "loss"))
        table.add_row(row["player"], *counts, accuracy or "–")
    explained = "–" if figures["explained"] is None else f"{figures['explained']:.1%}"
    return [
        f"Real choices of each grade per game, over {figures['games']:,} games against network:",
        table,
        f"Mistakes and blunders that got a reason: {explained}.",
    ]


def _sheets(figures: Figures) -> list[Any]:
    table, loss = new_table("Without the deck", "Found", "95% interval", "Out of"), figures["loss_correlation"]
    interval = "{:.2f} to {:.2f}".format(*loss["interval"])
    table.add_row("Correlation of a side’s loss with the true one", f"{loss['value']:.2f}", interval, f"{loss['of']:,}")
    for key, words in _SHARES.items():
        if (share := figures[key])["of"]:
            interval = "{:.1%} to {:.1%}".format(*share["interval"])
            table.add_row(words, f"{share['share']:.1%}", interval, f"{share['of']:,}")
    speed = "A sheet takes {median_seconds:.1f} s of one core (median), and {most_seconds:.1f} s at most."
    return [
        f"Scoresheets against full reviews, over {figures['games']:,} games:",
        table,
        "A side’s mean loss is put at {mean_loss:.3f}, and is {true_mean_loss:.3f}.".format(**figures),
        speed.format(**figures),
    ]


def _gain(figures: Figures) -> list[Any]:
    table = new_table("Trick", "Cards changed", "Gain", "95% interval")
    for row in (*figures["tricks"], figures):
        interval = "{:+.2f} to {:+.2f}".format(*(100 * end for end in row["interval"]))
        table.add_row(str(row.get("trick", "All")), f"{row['changed']:.2f}", f"{100 * row['gain']:+.2f}", interval)
    heading = "What {agent} gains over {over} per game, in points of score, over {games:,} games against {against}:"
    return [heading.format(**figures), table]


def _ending(figures: Figures) -> list[Any]:
    gain, low, high = (100 * figure for figure in (figures["gain"], *figures["interval"]))
    return [
        f"In tricks 16 and 17, an exact best response to {figures['agent']} gains {gain:.2f} points of score a game"
        f" ({low:.2f} to {high:.2f}), over {figures['games']:,} games."
    ]


def _reading(figures: Figures) -> list[Any]:
    table = new_table(*(name.capitalize() for name in figures["sheets"][0]), left=0)
    for row in figures["sheets"]:
        table.add_row(*(f"{count:,}" for count in row.values()))
    slowest = max(figures["hard_ms"], key=figures["hard_ms"].get)
    return [
        f"How generated scoresheets were read, {figures['games']:,} with each number of slips:",
        table,
        "A sheet takes {median_ms:.0f} ms of one core (median), and {max_ms:.0f} ms at most.".format(**figures),
        f"The slowest of the files made to be hard ({slowest}) takes {figures['hard_ms'][slowest]:.0f} ms.",
    ]


REPORTS: dict[str, Callable[[Figures], list[Any]]] = {
    "calibration": _calibration,
    "gaps": _gaps,
    "grades": _grades,
    "sheets": _sheets,
    "reading": _reading,
    "gain": _gain,
    "ending": _ending,
}
