"""Compiling, or loading from the cache, all that requests will run, before the first one comes."""

import asyncio
import gc
import itertools
import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import briscola
from briscola import chiamata
from briscola.agents.names import LEVELS
from briscola.agents.search import SearchAgent
from briscola.game.batch import Views
from briscola.game.cards import POINTS, Exchange
from briscola.game.compiling import compiling_notice
from briscola.game.errors import BriscolaError
from briscola.game.record import Game
from briscola.game.rules import BRISCOLA, CHIAMATA, rules_named
from briscola.net.model import load_model
from briscola.server.engine import STRONGEST, Engine
from briscola.server.refusal import busy
from briscola.server.settings import ServerSettings

_PLIES = (2, 21, 31, 34)  # one for each way of searching: one trick, roll-outs, to the end, and the endgame
_HEAD_START_SECONDS = 2.0  # for the page, whose files go out at half the speed beside the compiler
_log = logging.getLogger(__name__)


class WarmUp:
    """`warm_up` in the background, so that the page is served meanwhile."""

    def __init__(self, engine: Engine, settings: ServerSettings, stopping: Callable[[], bool]) -> None:
        self._engine, self._settings, self._stopping = engine, settings, stopping
        self._needed = threading.Event()
        self.running = False

    def start(self) -> None:
        self.running = True
        threading.Thread(target=self._run, daemon=True).start()  # Ctrl-C need not wait for the compiler

    async def hurry(self) -> None:
        """`wait`, for someone who needs the engine now: the page's head start is over."""
        self._needed.set()
        await self.wait()

    async def wait(self) -> None:
        """Return once the engine is ready, or refuse if the server is stopped first."""
        while self.running:
            if self._stopping():
                raise busy("starting")
            await asyncio.sleep(0.05)

    def _run(self) -> None:
        self._needed.wait(_HEAD_START_SECONDS)
        sys.setswitchinterval(0.0001)  # the event loop waits this long for the compiler to yield the GIL
        try:
            warm_up(self._engine, self._settings)
        except BriscolaError as error:  # requests will meet it too, and be refused
            _log.error("%s", error)
        finally:
            gc.freeze()  # a full collection over the libraries' objects would stall every request
            sys.setswitchinterval(0.001)  # and from now on, for a search
            self.running = False
        warm_up_chiamata(self._engine)


def warm_up(engine: Engine, settings: ServerSettings) -> None:
    """The rules are data to the kernels, so one game for each number of seats will do, and one exchange."""
    with compiling_notice(_log.info) as compiling:
        served = [rules_named(name) for name in engine.rules if name != CHIAMATA]
        for rules in {rules.seats: rules for rules in reversed(served)}.values():
            game = _play_through(engine, rules.name, settings)
            if engine.analysis and rules == BRISCOLA:
                # A whole review is too slow for every start, and only the first has anything to gain from it.
                part = Game(game.deal, game.moves[:2])
                briscola.review(game if compiling.begun else part, model=engine.model_for(rules.name))
                _ = part.view().unseen  # only some reasons ask for it
        for rules in [rules for rules in served if rules.exchange][:1]:
            game = _before_an_exchange(rules.name)
            for view in (game.view(), game.play(game.legal[-1]).view()):
                engine.choose(view, STRONGEST)
                if engine.analysis and view.legal:
                    briscola.advise(view, model=engine.model_for(rules.name))
        _warm_up_chiamata_rules()


def warm_up_chiamata(engine: Engine) -> None:
    """Its players come last, so that a first start keeps no other game waiting for them."""
    if CHIAMATA not in engine.rules:
        return
    opening = chiamata.Game.shuffled(0).play("bid:A")
    with suppress(BriscolaError):  # requests will meet it, and say so
        for game in (opening, chiamata.Game(opening.deal, "bid:120 call:2d")):
            engine.choose(game.view(), STRONGEST)
            if engine.analysis:
                briscola.advise(game.view(), model=engine.model_for(CHIAMATA))


def _warm_up_chiamata_rules() -> None:
    """The event loop runs these, and must never wait for the compiler."""
    game = chiamata.Game.shuffled(0).play("bid:120").play("call:2d")
    while not game.finished:
        _ = game.view().partner
        game = game.play(game.legal[0])
    _ = game.returns


def _before_an_exchange(rules: str) -> Game:
    seeds = itertools.count()
    game = Game.shuffled(next(seeds), rules)
    while not any(isinstance(move, Exchange) for move in game.legal):
        game = Game.shuffled(next(seeds), rules) if game.finished else game.play(game.legal[0])
    return game


def _play_through(engine: Engine, rules: str, settings: ServerSettings) -> Game:
    game = Game(POINTS.argsort(kind="stable"), rules=rules)  # the points come last: a settled game needs no roll-outs
    while not game.finished:
        view = game.view()
        if len(game.moves) in _PLIES:
            for level in LEVELS:
                engine.choose(view, level)
            if view.deck_size and not settings.agent:  # a move skips the search when its card is obvious
                SearchAgent(load_model(engine.model_for(rules), rules)).worths(Views.of([view]), 0)
        game = game.play(view.hand[0])
    return game
