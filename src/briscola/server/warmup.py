"""Compiling, or loading from the cache, all that requests will run, before the first one comes."""

import logging

from numba.core import event

import briscola
from briscola.agents.names import LEVELS
from briscola.agents.search import SearchAgent
from briscola.game.batch import Views
from briscola.game.cards import POINTS
from briscola.game.jit import cache_root
from briscola.game.record import Game
from briscola.game.rules import ENDGAME_PLY, PLIES
from briscola.net.model import load_model
from briscola.server.engine import Engine
from briscola.server.settings import Settings

_PLIES = (2, 21, 31, 34)  # one for each way of searching: one trick, roll-outs, to the end, and the endgame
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
        game = Game(POINTS.argsort(kind="stable"))  # the points come last: a settled game would skip the roll-outs
        for ply in range(PLIES):
            if ply in _PLIES:
                for level in LEVELS:
                    engine.choose(game.view(), level)
                if ply < ENDGAME_PLY and not settings.agent:  # a move skips the search when its card is obvious
                    SearchAgent(load_model(settings.model)).judge(Views.of([game.view()]))
            game = game.play(game.view().hand[0])
        if engine.analysis:
            # A whole review is too slow for every start, and only the first has anything to gain from it.
            briscola.review(game if compiling.begun else Game(game.deal, game.moves[:2]), model=settings.model)
