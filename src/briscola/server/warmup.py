"""Compiling, or loading from the cache, all that requests will run, before the first one comes."""

import logging

from numba.core import event

import briscola
from briscola.agents.names import LEVELS
from briscola.game.jit import cache_root
from briscola.game.record import Game
from briscola.game.rules import ENDGAME_PLY
from briscola.server.engine import Engine
from briscola.server.settings import Settings

_log = logging.getLogger(__name__)


class _Compiling(event.Listener):
    """Says so when Numba begins to compile."""

    begun = False

    def on_start(self, _: event.Event) -> None:
        if not self.begun:
            later = "Later starts are quick." if cache_root() else "Set BRISCOLA_CACHE to a writable folder to keep it."
            _log.info("first start: compiling the engine, which takes up to half a minute. %s", later)
        self.begun = True

    def on_end(self, _: event.Event) -> None:
        pass


def warm_up(engine: Engine, settings: Settings) -> None:
    compiling = _Compiling()
    with event.install_listener("numba:compile", compiling):
        game = Game.shuffled(0)
        for ply in range(40):
            if ply in (2, ENDGAME_PLY - 2, ENDGAME_PLY - 1, ENDGAME_PLY):
                for level in LEVELS:
                    engine.choose(game.view(), level)
                if settings.analysis and _has_analysis():
                    briscola.advise(game.view(), model=settings.model)
            game = game.play(game.view().hand[0])
        if settings.analysis and _has_analysis():
            briscola.review(game if compiling.begun else Game(game.deal, game.moves[:2]), model=settings.model)


def _has_analysis() -> bool:
    from importlib.util import find_spec

    return all(find_spec(f"briscola.analysis.{name}") for name in ("advice", "review"))
