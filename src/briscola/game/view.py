"""`View` is in `briscola.game.record`."""

from briscola.game.record import View

__all__ = ["View"]
