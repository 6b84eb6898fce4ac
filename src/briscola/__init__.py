"""BriscolAI: Briscola's rules, strong agents, exact solvers and game review.

Names load on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from briscola.agents.base import Agent
    from briscola.agents.names import load_agent
    from briscola.analysis.match import review_match
    from briscola.game.cards import Card, Exchange, Move
    from briscola.game.errors import BriscolaError
    from briscola.game.record import Game, View
    from briscola.reviewing import advise, review
    from briscola.scoresheet.scoresheet import Scoresheet
    from briscola.search.insight import belief, card_values
    from briscola.solve.deal import solve_deal

_HOMES = {
    "Agent": "agents.base",
    "BriscolaError": "game.errors",
    "Card": "game.cards",
    "Exchange": "game.cards",
    "Game": "game.record",
    "Move": "game.cards",
    "Scoresheet": "scoresheet.scoresheet",
    "View": "game.record",
    "advise": "reviewing",
    "belief": "search.insight",
    "card_values": "search.insight",
    "load_agent": "agents.names",
    "review": "reviewing",
    "review_match": "analysis.match",
    "solve_deal": "solve.deal",
}

__all__ = [
    "Agent",
    "BriscolaError",
    "Card",
    "Exchange",
    "Game",
    "Move",
    "Scoresheet",
    "View",
    "advise",
    "belief",
    "card_values",
    "load_agent",
    "review",
    "review_match",
    "solve_deal",
]


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("briscola")
    if name == "coach":
        return import_module("briscola.coach")
    if name not in _HOMES:
        raise AttributeError(f"module 'briscola' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"briscola.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
