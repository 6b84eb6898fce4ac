"""Findings as text."""

from briscola.analysis.study.estimates import MAX_GAMES
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.players import title

UNKNOWN = "n/a"
RULE_SETS = {
    "briscola": "Briscola for two",
    "brisca": "Brisca for two (with the exchange)",
    "briscola-pairs": "Briscola in pairs",
    "brisca-pairs": "Brisca in pairs",
    "chiamata": "Chiamata for five",
}


def number(share: float) -> str:
    """A share in points of a hundred. Only none reads as 0, and only all as 100."""
    places = 1
    while 0 < abs(share) < 1 and places < 4 and round(100 * abs(share), places) in (0, 100):
        places += 1
    return f"{100 * share:.{0 if share in (0, 1) else places}f}".replace("-", "−")


def percent(estimate: Findings | None) -> str:
    return f"{number(estimate['mean'])}%" if estimate else UNKNOWN


def roughly(estimate: Findings) -> str:
    """To the nearest whole percent, for a sentence that is to be remembered."""
    return f"{estimate['mean']:.0%}" if 0.01 <= estimate["mean"] <= 0.99 else percent(estimate)


def interval(estimate: Findings | None) -> str:
    return " to ".join(map(number, estimate["interval"])) if estimate and estimate["interval"] else ""


def with_interval(estimate: Findings | None) -> str:
    """Such as `81.6% (80.8 to 82.4)`."""
    if estimate and not estimate["interval"]:
        return f"about {estimate['mean']:.0%}"
    return f"{percent(estimate)} ({interval(estimate)})" if estimate else UNKNOWN


def game_count(games: int | None) -> str:
    return f"{games:,}" if games else f"over {MAX_GAMES:,}"


def games_with_interval(needed: Findings) -> str:
    """Such as `59 (53 to 67)`. A match that could not tell the players apart gives only a floor."""
    fewest, most = needed["interval"]
    if not most:
        return f"not settled: {fewest:,} or more" if fewest else game_count(None)
    return f"{most:,}" if fewest == most else f"{needed['mean']:,} ({fewest:,} to {most:,})"


def pairing(row: Findings) -> str:
    """Who played whom."""
    first, second = title(row["first"]), title(row["second"])
    return f"{first} against {'itself' if first == second else second}"
