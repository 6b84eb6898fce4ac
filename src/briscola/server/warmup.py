"""Compiling, or loading from the cache, all that requests will run, before the first one comes."""

import itertools
import logging

from numba.core import event

import briscola
from briscola.agents.names import LEVELS
from briscola.agents.search import SearchAgent
from briscola.game.batch import Views
from briscola.game.cards import POINTS, Exchange
from briscola.game.jit import cache_root
from briscola.game.record import Game
from briscola.game.rules import BRISCOLA, rules_named
from briscola.net.model import load_model
from briscola.server.engine import STRONGEST, Engine
from briscola.server.settings import Settings

_PLIES = (2, 21, 31, 34)  # one for each way of searching: one trick, roll-outs, to the end, and the endgame
_log = logging.getLogger(__name__)


class _Compiling(event.Listener):
    """Says so when Numba begins to compile."""

    begun = False

    def on_start(self, _: event.Event) -> None:
        if not self.begun:
            later = "Later starts are quick." if cache_root() else "Set BRISCOLA_CACHE to a writable folder to keep it."
            _log.info("first start: compiling the engine, which takes up to a minute. %s", later)
        self.begun = True

    def on_end(self, _: event.Event) -> None:
        pass


def warm_up(engine: Engine, settings: Settings) -> None:
    """The rules are data to the kernels, so one game for each number of seats will do, and one exchange."""
    compiling = _Compiling()
    with event.install_listener("numba:compile", compiling):
        served = [rules_named(name) for name in engine.rules]
        for rules in {rules.seats: rules for rules in reversed(served)}.values():
            game = _play_through(engine, rules.name, settings)
            if engine.analysis and rules == BRISCOLA:
                # A whole review is too slow for every start, and only the first has anything to gain from it.
                part = game if compiling.begun else Game(game.deal, game.moves[:2])
                briscola.review(part, model=engine.model_for(rules.name))
        for rules in [rules for rules in served if rules.exchange][:1]:
            game = _before_an_exchange(rules.name)
            for view in (game.view(), game.play(game.legal[-1]).view()):
                engine.choose(view, STRONGEST)
                if engine.analysis and view.legal:
                    briscola.advise(view, model=engine.model_for(rules.name))


def _before_an_exchange(rules: str) -> Game:
    seeds = itertools.count()
    game = Game.shuffled(next(seeds), rules)
    while not any(isinstance(move, Exchange) for move in game.legal):
        game = Game.shuffled(next(seeds), rules) if game.finished else game.play(game.legal[0])
    return game


def _play_through(engine: Engine, rules: str, settings: Settings) -> Game:
    game = Game(POINTS.argsort(kind="stable"), rules=rules)  # the points come last: a settled game needs no roll-outs
    while not game.finished:
        view = game.view()
        if len(game.moves) in _PLIES:
            for level in LEVELS:
                engine.choose(view, level)
            if view.deck_size and not settings.agent:  # a move skips the search when its card is obvious
                SearchAgent(load_model(engine.model_for(rules), rules)).judge(Views.of([view]))
        game = game.play(view.hand[0])
    return game
