"""Briscola Chiamata: five seats, an auction, and a partner whom only the called card reveals."""

from briscola.chiamata.moves import Bid, Call
from briscola.chiamata.record import Game, View
from briscola.chiamata.rules import NAME, SEATS

__all__ = ["NAME", "SEATS", "Bid", "Call", "Game", "View"]
