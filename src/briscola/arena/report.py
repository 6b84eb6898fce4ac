"""A run's matches and ratings as tables, to read or to paste into a paper."""

import csv
import io
import re
from collections.abc import Callable
from typing import NamedTuple

from tabulate import tabulate

from briscola.arena.tournament import Match, Standings
from briscola.game.documents import as_text


class TextTable(NamedTuple):
    headings: list[str]
    rows: list[list[str]]
    names: int  # how many columns at the left hold agents' names


def matches_table(standings: Standings) -> TextTable:
    """Each match from its first agent's side."""
    rows = []
    for match in _in_order(standings):
        tally, (score, low, high) = match.tally, match.score
        if standings.rated:
            figures = [f"{tally.points / tally.games:.1f}", f"{score:.2%}", f"{100 * low:.2f} to {100 * high:.2f}"]
        else:
            figures = [f"{score:+z.3f}", f"{low:+z.3f} to {high:+z.3f}"]
        names = [standings.names[match.a], standings.names[match.b]]
        rows.append([*names, f"{tally.wins}-{tally.draws}-{tally.losses}", *figures])
    if standings.rated:
        return TextTable(["Agent", "Against", "Won-drawn-lost", "Points", "Score", "95% interval"], rows, 2)
    return TextTable(["Agent", "Among four of", "Won-drawn-lost", "Game points", "95% interval"], rows, 2)


def ratings_table(standings: Standings) -> TextTable:
    rows = [
        [name, f"{elo:+z.0f}", "anchor" if name == standings.names[-1] else f"{low:+z.0f} to {high:+z.0f}"]
        for name, (elo, low, high) in standings.ladder()
    ]
    return TextTable(["Agent", "Elo", "95% interval"], rows, 1)


def markdown(standings: Standings) -> str:
    return _typeset(standings, "pipe", lambda name: re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", name))


def latex(standings: Standings) -> str:
    """`tabulate` escapes the names."""
    return "% These need \\usepackage{booktabs}.\n" + _typeset(standings, "latex_booktabs", str)


def as_csv(standings: Standings) -> str:
    """The figures in full, with a blank line between the matches and the ratings."""
    file, names = io.StringIO(), [as_text(name) for name in standings.names]
    writer = csv.writer(file)
    writer.writerow(["agent", "against", "games", "wins", "draws", "losses", "points", "score", "low", "high"])
    for match in _in_order(standings):
        tally = match.tally
        counts = tally.games, tally.wins, tally.draws, tally.losses
        writer.writerow([names[match.a], names[match.b], *counts, tally.points / tally.games, *match.score])
    if standings.rated:
        writer.writerows([[], ["agent", "elo", "low", "high"]])
        writer.writerows([as_text(name), *rating] for name, rating in standings.ladder())
    return file.getvalue()


def _in_order(standings: Standings) -> list[Match]:
    return sorted(standings.matches, key=lambda match: (match.a, match.b))


def _typeset(standings: Standings, style: str, escaped: Callable[[str], str]) -> str:
    texts = []
    tables = [matches_table(standings), ratings_table(standings)] if standings.rated else [matches_table(standings)]
    for headings, rows, names in tables:
        cells = [[*(escaped(" ".join(name.split())) for name in row[:names]), *row[names:]] for row in rows]
        alignments = ["left"] * names + ["right"] * (len(headings) - names)
        texts.append(tabulate(cells, headings, style, disable_numparse=True, colalign=alignments))
    return "\n\n".join(texts) + "\n"
