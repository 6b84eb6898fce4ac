"""The DQN baselines: replay, a target network and ε-greedy play against a rule bot, on the 50 numbers.

The only reward is the final point difference over 120, negated for the agent that learns to lose.
Games are played 50 at a time, and each such round is followed by its share of the updates.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from briscola.agents.article import ArticleBot
from briscola.agents.dqn import WIDTHS, DQNAgent, Layers, write_dqn
from briscola.agents.simple import HeuristicAgent, RandomAgent
from briscola.arena.match import duel
from briscola.game.batch import Table, shuffled
from briscola.game.rules import BRISCOLA, PLIES, TOTAL_POINTS
from briscola.net import compact
from briscola.train import dqn_aids

METHOD = "dqn"
TRICKS = BRISCOLA.tricks
ROUND_GAMES = 50
ROUND_STEPS = ROUND_GAMES * TRICKS
_WHITENING_SAMPLE = 2048
_SIGNS = {"best": 1, "worst": -1}
_CHECK_GAMES = 1000
_CHECK_SEED = 2**31
"""The learning curve's deals, which no published figure uses."""


@dataclass(frozen=True)
class DQNSettings:
    """A step is one card played by the learner. The defaults are Stable-Baselines3's, as the article used."""

    order: compact.HandOrder = "value"
    learning_rate: float = 1e-4
    batch: int = 32
    steps_per_update: int = 4
    buffer: int = 1_000_000  # steps
    discount: float = 0.99
    target_every: int = 10_000  # steps
    exploring: float = 0.1  # the share of the run over which ε falls from 1
    final_epsilon: float = 0.05
    clip: float = 10.0  # of the gradient's norm
    adam_memory: float = 0.999  # Adam's β2, the decay of its mean squared gradient
    anneal: bool = False  # whether the learning rate falls to zero over the run
    aided: bool = False  # whether to use `dqn_aids`
    opponent: str = "heuristic"  # or "article-bot"


RECIPES = {
    "published": DQNSettings(opponent="article-bot"),
    "tuned": DQNSettings(
        learning_rate=1e-3,
        batch=256,
        steps_per_update=40,
        discount=1.0,
        target_every=3000,
        final_epsilon=0.3,
        adam_memory=0.99,
        anneal=True,
        aided=True,
    ),
}


def dqn_info(goal: str, recipe: str, order: compact.HandOrder, seed: int) -> dict[str, Any]:
    """What makes a `DQN`."""
    settings = asdict(replace(RECIPES[recipe], order=order))
    return {"method": METHOD, "goal": goal, "recipe": recipe, "seed": seed, "settings": settings}


class Games(NamedTuple):
    """The learner's side of finished games."""

    observations: NDArray[np.int8]  # [games, 20, 50]
    actions: NDArray[np.int8]  # [games, 20]
    rewards: NDArray[np.float32]  # [games]


class State(NamedTuple):
    layers: Layers
    target: Layers
    optimiser: Any
    replay: Games  # a ring


class DQN:
    """The learner that `Run.train` drives."""

    def __init__(self, info: dict[str, Any]) -> None:
        self.info, self._sign, self._seed = info, _SIGNS[info["goal"]], info["seed"]
        self.settings = settings = DQNSettings(**info["settings"])
        layers, games = _new_layers(settings, np.random.default_rng(self._seed)), settings.buffer // TRICKS
        observations = np.zeros((games, TRICKS, compact.SIZE), np.int8)
        replay = Games(observations, np.zeros((games, TRICKS), np.int8), np.zeros(games, np.float32))
        self.state = State(layers, layers, _optimiser(settings).init(layers), replay)

    @property
    def agent(self) -> DQNAgent:
        return DQNAgent(jax.tree.map(np.array, _network(self.settings, self.state.layers)), self.settings.order)

    def step(self, number: int, progress: float) -> tuple[int, dict[str, float]]:
        settings, (layers, target, optimiser, replay) = self.settings, self.state
        rng = np.random.default_rng([self._seed, 1, number])
        epsilon = float(np.interp(progress, [0, settings.exploring], [1, settings.final_epsilon]))
        played, room = (number + 1) * ROUND_GAMES, len(replay.rewards)
        rows = np.arange(played - ROUND_GAMES, played) % room
        replay.observations[rows], replay.actions[rows], replay.rewards[rows] = self._play(epsilon, rng)

        rate = settings.learning_rate * (1 - progress * settings.anneal)
        layers, optimiser, loss = _learn(
            settings, rate, layers, target, optimiser, self._sample(min(played, room), rng)
        )
        if played * TRICKS % settings.target_every < ROUND_STEPS:
            target = layers
        self.state = State(layers, target, optimiser, replay)
        return ROUND_GAMES, {"huber": float(loss)}

    def evaluate(self) -> dict[str, float]:
        opponents = {"random": RandomAgent(_CHECK_SEED), "heuristic": HeuristicAgent()}
        return {name: duel(self.agent, them, _CHECK_GAMES, _CHECK_SEED).score.mean for name, them in opponents.items()}

    def write(self, path: Path, info: Mapping[str, Any]) -> None:
        write_dqn(path, self.agent, {**info, "steps": info["games"] * TRICKS})

    def _play(self, epsilon: float, rng: np.random.Generator) -> Games:
        """A round of games against the rule bot, half from each seat."""
        table, seats = Table(shuffled(ROUND_GAMES, rng)), np.arange(ROUND_GAMES) % BRISCOLA.seats
        agent = self.agent
        opponent = ArticleBot(int(rng.integers(2**32))) if self.settings.opponent == "article-bot" else HeuristicAgent()
        observations = np.empty((ROUND_GAMES, TRICKS, compact.SIZE), np.int8)
        actions = np.empty((ROUND_GAMES, TRICKS), np.int8)
        for ply in range(PLIES):
            mine = table.board.seat == seats
            cards, views = opponent.pick(table.views()), table.views(mine)
            seen = compact.encode(views, agent.order)
            any_action, explores = rng.integers(compact.ACTIONS, size=len(seen)), rng.random(len(seen)) < epsilon
            chosen = np.where(explores, any_action, agent.values(seen).argmax(axis=1))
            observations[mine, ply // 2], actions[mine, ply // 2] = seen, chosen
            cards[mine] = compact.decode(views.hands, chosen, agent.order)
            table.play(cards)
        difference = 2 * table.points[np.arange(ROUND_GAMES), seats] - TOTAL_POINTS
        return Games(observations, actions, (self._sign * difference / TOTAL_POINTS).astype(np.float32))

    def _sample(self, games: int, rng: np.random.Generator) -> list[np.ndarray]:
        """A round's minibatches from the first `games` of the replay: see `_learn`."""
        settings, replay = self.settings, self.state.replay
        size = ROUND_STEPS // settings.steps_per_update * settings.batch
        game, trick = rng.integers(games, size=size), rng.integers(TRICKS, size=size)
        seen, actions, last = replay.observations[game, trick], replay.actions[game, trick], trick == TRICKS - 1
        if settings.aided:
            suits = rng.permuted(np.tile(np.arange(4), (size, 1)), axis=1)
            seen, actions = dqn_aids.relabelled(seen, actions, suits, compact.is_by_value(settings.order))
        parts = seen, actions, replay.rewards[game] * last, ~last, replay.observations[game, trick + ~last]
        return [part.reshape(-1, settings.batch, *part.shape[1:]) for part in parts]


def _new_layers(settings: DQNSettings, rng: np.random.Generator) -> Layers:
    """Uniform within one over the root of the inputs, as PyTorch starts a layer."""

    def uniform(inputs: int, *shape: int) -> NDArray[np.float32]:
        return (rng.uniform(-1, 1, shape) / np.sqrt(inputs)).astype(np.float32)

    layers = [(uniform(inputs, inputs, outputs), uniform(inputs, outputs)) for inputs, outputs in pairwise(WIDTHS)]
    return dqn_aids.conditioned_layers(layers[1:-1], rng) if settings.aided else layers


def _network(settings: DQNSettings, layers: Layers) -> Layers:
    """The network that plays."""
    return dqn_aids.unconditioned(layers) if settings.aided else layers


def action_values(layers: Layers, observations: jax.Array) -> jax.Array:
    """`DQNAgent.values`, in JAX."""
    units = observations.astype(jnp.float32)
    for index, (weight, bias) in enumerate(layers):
        units = (jax.nn.relu(units) if index else units) @ weight + bias
    return units


def _optimiser(settings: DQNSettings) -> optax.GradientTransformation:
    return optax.chain(optax.clip_by_global_norm(settings.clip), optax.scale_by_adam(b2=settings.adam_memory))


@partial(jax.jit, static_argnums=0)
def _learn(settings: DQNSettings, rate: float, layers: Layers, target: Layers, optimiser: Any, batches: Any) -> Any:
    """One update for each minibatch. Returns the layers, the optimiser's state and the mean loss."""
    seen, actions, rewards, not_done, next_seen = batches
    targets = rewards + settings.discount * not_done * action_values(_network(settings, target), next_seen).max(axis=-1)
    sample = seen.reshape(-1, compact.SIZE)[:_WHITENING_SAMPLE]
    whiten = dqn_aids.whitener(_network(settings, layers), sample) if settings.aided else lambda gradients: gradients

    def loss(layers: Layers, seen: jax.Array, actions: jax.Array, targets: jax.Array) -> jax.Array:
        values = (action_values(_network(settings, layers), seen) * jax.nn.one_hot(actions, compact.ACTIONS)).sum(
            axis=1
        )
        return optax.huber_loss(values, targets).mean()

    def update(carry: Any, batch: Any) -> tuple[Any, jax.Array]:
        layers, optimiser = carry
        error, gradients = jax.value_and_grad(loss)(layers, *batch)
        updates, optimiser = _optimiser(settings).update(whiten(gradients), optimiser)
        return (jax.tree.map(lambda part, step: part - rate * step, layers, whiten(updates)), optimiser), error

    (layers, optimiser), errors = jax.lax.scan(update, (layers, optimiser), (seen, actions, targets))
    return layers, optimiser, errors.mean()
