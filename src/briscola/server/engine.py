"""BriscolAI as the routes use it: which agent answers, and on which thread."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

import briscola
from briscola import chiamata
from briscola.agents.base import Agent, AgentError, pick_cards
from briscola.agents.names import LEVELS, AgentName, load_agent
from briscola.agents.network import load_any_model
from briscola.analysis.match import MatchReview
from briscola.arena.local import cores
from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.moves import MOVES as CHIAMATA_MOVES
from briscola.chiamata.moves import ChiamataMove
from briscola.coach.habit import habits
from briscola.game.batch import Views
from briscola.game.cards import MOVES, Move
from briscola.game.errors import BriscolaError
from briscola.game.record import Game, View
from briscola.game.rules import BRISCOLA, CHIAMATA, RULE_SETS, is_chiamata, rules_named, side_of
from briscola.net.model import load_model
from briscola.net.modelfile import read_model
from briscola.reviewing import Reviewable, read_reviewable
from briscola.server.batches import Batches
from briscola.server.lanes import Lane
from briscola.server.refusal import Refusal
from briscola.server.settings import ServerSettings

STRONGEST = "champion"
"""The one level that searches. The others take less time than handing them to a thread would."""
ALL_RULES = (*RULE_SETS, CHIAMATA)

AnyView = View | chiamata.View
AnyMove = Move | ChiamataMove

_log = logging.getLogger(__name__)


class Engine:
    """Moves, advice and reviews. Built-in agents are made for each request, so none remembers anything."""

    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        # An operator's model plays the rule sets for its number of seats, and the shipped ones play the rest.
        own = load_any_model(settings.model) if settings.model else load_model()
        self._models = {name: settings.model if own.plays(name) else None for name in ALL_RULES}
        self._own_agent: Agent | None = None
        if settings.agent:
            self._own_agent = load_agent(settings.agent, settings.seed, settings.model)
            self._opponent = _public_name(settings.agent, settings.model)
        else:
            self._opponent = self._built_in_name()
        self.analysis = settings.analysis and own.goal == 1  # one that plays to lose can't advise
        threads = max(1, cores() // settings.workers)
        self._searches = Lane("searches", threads, queue_size=64 * threads, timeout=15)
        self._reviews = Lane("reviews", threads=1, queue_size=6, timeout=18, retry_after=3)
        self._own_moves = Lane("moves", threads=1, queue_size=128, timeout=15)  # the agent may not be thread-safe
        self._expert_moves = {
            name: Batches[View, Move]("moves", partial(self._choose_as_expert, name), queue_size=4096)
            for name in RULE_SETS
        }
        self._model_failed = False
        self.rules = self._own_agents_rules() if settings.agent else list(ALL_RULES)
        """The rule sets that are served."""

    @property
    def opponent(self) -> str:
        """The name that results are stored under: the agent, and the start of its weights' checksum."""
        if self._own_agent is None:
            with suppress(BriscolaError):
                self._opponent = self._built_in_name()  # the model file may have been replaced
        return self._opponent

    @property
    def ends_like_the_page(self) -> bool:
        """Whether the page's own solver may play the last tricks: the built-in agents, out to win, do as it does."""
        if self._own_agent is not None:
            return False
        try:
            return load_model(self._models[BRISCOLA.name]).goal == 1
        except BriscolaError:
            return False

    def _own_agents_rules(self) -> list[str]:
        """Agents don't say which rule sets they play, so a first move is tried in each."""
        served, faults = [], []
        for name in ALL_RULES:
            try:
                self.choose(
                    (chiamata.Game.shuffled(0) if name == CHIAMATA else Game.shuffled(0, name)).view(), "expert"
                )
                served.append(name)
            except BriscolaError as fault:
                faults.append(fault)
        if not served:
            raise faults[0]
        return served

    def served(self, rules: str) -> str:
        """The standard name of these rules. If they are not served, that is the request's fault."""
        if (name := CHIAMATA if is_chiamata(rules) else rules_named(rules).name) not in self.rules:
            raise BriscolaError(f"this server does not play {name}: it plays {', '.join(self.rules)}")
        return name

    async def move(self, view: AnyView, level: str | None) -> AnyMove:
        self.served(view.rules)
        with self._reporting_faults():
            if self._own_agent is not None:
                return await self._own_moves.run(self.choose, view, level or STRONGEST)
            if level in (None, STRONGEST) or isinstance(view, chiamata.View):  # whose kernels may still be compiling
                return await self._searches.run(self.choose, view, level or STRONGEST)
            if level == "expert":
                return await self._expert_moves[view.rules].ask(view)
            return self.choose(view, str(level))

    async def advise(self, view: AnyView) -> dict[str, Any]:
        model = self.model_for(view.rules)
        return await self._searches.run(lambda: briscola.advise(view, model=model).to_dict())

    async def read_game(self, body: bytes, game: int | None = None) -> Reviewable:
        """A table of tricks can be slow to read, so it waits its turn with the reviews."""
        return await self._reviews.run(read_reviewable, body, None, None, game)

    async def review(self, game: Reviewable) -> dict[str, Any]:
        model = self.model_for(game.rules)
        return await self._reviews.run(lambda: briscola.review(game, model=model).to_dict())

    async def review_match(self, games: list[Game], seats: list[int]) -> dict[str, Any]:
        """Each game takes its own turn in the lane, so that a long match holds up nobody's review."""
        reviews = [await self._reviews.run(briscola.review, game, self.model_for(game.rules)) for game in games]
        found = await self._reviews.run(habits, list(zip(reviews, seats, strict=True)))
        match = MatchReview(tuple(reviews), tuple(side_of(seat) for seat in seats))
        return match.to_dict() | {"habits": [habit.to_dict() for habit in found]}

    def model_for(self, rules: str) -> Path | None:
        """The operator's model for these rules, if any. Once it is readable, analysis fails only on bad input."""
        model = self._models[rules]
        with self._reporting_faults():
            if (load_any_model(model) if model else load_model()).goal != 1 and self.analysis:
                raise BriscolaError(f"the model {model} has been replaced by one that plays to lose")
        return model

    def check(self) -> None:
        """Refuse unless a move could be made."""
        if self._own_agent is None:
            self.model_for(BRISCOLA.name)

    def choose(self, view: AnyView, level: str) -> AnyMove:
        """A move, on the calling thread. The seed comes from the view, so a repeated request gets the same one."""
        if self._own_agent is not None:
            name = str(self._settings.agent)
            if isinstance(view, chiamata.View):
                return CHIAMATA_MOVES[pick_cards(self._own_agent, ChiamataViews.of([view]), name)[0]]
            return MOVES[pick_cards(self._own_agent, Views.of([view]), name)[0]]
        shown = () if isinstance(view, chiamata.View) else (view.briscola,)
        seed = zlib.crc32(bytes((*view.hand, *shown, *view.moves)), self._settings.seed)
        [move] = load_agent(level, seed, self._models[view.rules]).choose([cast(View, view)])
        return move

    def close(self) -> None:
        for lane in (self._searches, self._reviews, self._own_moves):
            lane.close()

    async def _choose_as_expert(self, rules: str, views: list[View]) -> list[Move]:
        """This level needs no seed, so requests that arrive together share one pass through the network."""
        return list(load_agent("expert", model=self._models[rules]).choose(views))

    def _built_in_name(self) -> str:
        return f"{LEVELS[STRONGEST]}@{load_model(self._models[BRISCOLA.name]).info['sha256'][:8]}"

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        """The request was valid, so the fault is the server's. Its cause, which may name a file, is only logged."""
        try:
            yield
        except AgentError as error:
            _log.error("%s", error)
            detail = f"the agent {self._opponent} failed: the server's log says how"
            raise Refusal(500, "agent_failed", detail) from None
        except BriscolaError as error:
            if not self._model_failed:
                _log.error("%s. Moves get a 503 until that is put right.", error)
            self._model_failed = True
            raise Refusal(503, "model_unreadable", "the server cannot read its model: try again shortly", 5) from None
        self._model_failed = False


def _public_name(agent: str, model: Path | None) -> str:
    """An operator's agent, named without any path or parameter."""
    parts = AgentName.parse(agent)
    name, weights = parts.built_in or parts.factory or "model", parts.model or model
    return f"{name}@{read_model(weights).info['sha256'][:8]}" if weights else name
