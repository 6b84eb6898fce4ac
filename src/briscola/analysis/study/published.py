"""The published experiment's table."""

from typing import NamedTuple

SOURCE = "https://github.com/hcortizcolon/briscas-rl"
GAMES = 10_000


class Pairing(NamedTuple):
    first: str  # a role in the cast
    second: str
    words: str
    wins: float  # of the first
    losses: float
    rough_losses: bool = False  # given only as "about"


TABLE = (
    Pairing("rule_bot", "baseline", "Rule bot against random", 0.685, 0.30, rough_losses=True),
    Pairing("best", "baseline", "Best against random", 0.816, 0.171),
    Pairing("worst", "baseline", "Worst against random", 0.202, 0.787),
    Pairing("best", "worst", "Best against worst", 0.934, 0.061),
)
SEALED = 0.2
"""The share of games that it concluded were decided before the first card."""
