"""What every trainer shares: a budget, a run folder, a metrics log, checkpoints, Ctrl-C and resuming.

A run folder holds `model.safetensors`, `checkpoint.safetensors`, `metrics.jsonl` and `curve.png`.
"""

import json
import signal
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Protocol

import jax
import numpy as np

from briscola.game.errors import BriscolaError
from briscola.game.files import atomic_write
from briscola.net.modelfile import CHECKPOINT_FORMAT, read_model, write_model
from briscola.train.curve import draw_curve, worded_scores

CHECKPOINT_VERSION = 2
METRICS_VERSION = 1
SAVE_SECONDS = 30.0
"""The most that a kill can lose, besides the step in hand."""

OnProgress = Callable[[float, float, str], None]


class Learner(Protocol):
    """A training method. It draws its randomness from its seed and the step's number, so it resumes cleanly."""

    info: dict[str, Any]
    """What is needed to make this learner again: `method`, `goal`, `seed`, `settings`."""
    state: Any
    """Everything learnt so far, as a tree of arrays."""

    def step(self, number: int, progress: float) -> tuple[int, dict[str, float]]:
        """Learn for at most a few seconds, `progress` of the way through. Returns games played, and losses."""

    def evaluate(self) -> dict[str, float]:
        """The score against each of a few fixed opponents: from 0 to 1, unless `info` has a `score_unit`."""

    def write(self, path: Path, info: Mapping[str, Any]) -> None:
        """Write the model file."""


@dataclass
class Spent:
    steps: int = 0
    games: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0


@dataclass(frozen=True)
class Budget:
    """Training ends at the first limit that it reaches. Only a budget without a time is reproducible."""

    games: int | None = None
    minutes: float | None = None
    cpu_minutes: float | None = None
    steps: int | None = None

    def __post_init__(self) -> None:
        for name, limit in asdict(self).items():
            if limit is not None and not 0 < limit < np.inf:
                raise BriscolaError(f"the budget of {name.replace('_', ' ')} must be above zero, not {limit}")

    def __bool__(self) -> bool:
        return any(asdict(self).values())

    def progress(self, spent: Spent) -> float:
        used = spent.games, spent.seconds / 60, spent.cpu_seconds / 60, spent.steps
        return max(amount / limit for amount, limit in zip(used, asdict(self).values(), strict=True) if limit)


@dataclass
class Run:
    """A run folder, and how far its training has got."""

    folder: Path
    budget: Budget
    command: str = ""
    spent: Spent = field(default_factory=Spent)
    saved_info: dict[str, Any] | None = None
    """When resuming, the `info` of the learner to make."""

    @classmethod
    def start(cls, folder: Path, budget: Budget, command: str = "") -> "Run":
        if any((folder / f"{name}.safetensors").exists() for name in ("checkpoint", "model")):
            raise BriscolaError(f"{folder} already holds a run: add --resume to go on with it, or choose another --out")
        for name in ("metrics.jsonl", "curve.png"):
            if (folder / name).exists():
                raise BriscolaError(f"a run would replace {folder / name}: choose another --out")
        folder.mkdir(parents=True, exist_ok=True)
        return cls(folder, budget, command)

    @classmethod
    def resume(cls, folder: Path, method: str, budget: Budget | None = None) -> "Run":
        """Open a stopped run. A new budget counts from the run's beginning."""
        if not (folder / "checkpoint.safetensors").exists():
            raise BriscolaError(f"there is no run to resume in {folder}: it has no checkpoint.safetensors")
        saved = read_model(folder / "checkpoint.safetensors", CHECKPOINT_FORMAT).info
        if saved["learner"]["method"] != method:
            raise BriscolaError(f"{folder} holds a run of `train {saved['learner']['method']}`, not `train {method}`")
        budget = budget or Budget(**saved["budget"])
        return cls(folder, budget, saved["command"], Spent(**saved["spent"]), saved["learner"])

    @property
    def model_path(self) -> Path:
        return self.folder / "model.safetensors"

    @property
    def finished(self) -> bool:
        return self.budget.progress(self.spent) >= 1

    def train(self, learner: Learner, on_progress: OnProgress | None = None) -> dict[str, Any]:
        """Train until the budget is spent or Ctrl-C is pressed, and return the last line of the metrics."""
        if self.saved_info:
            self._restore(learner)
        else:
            self._checkpoint(learner)
        log = self._kept_metrics()
        clock, cpu_clock = time.monotonic() - self.spent.seconds, time.process_time() - self.spent.cpu_seconds
        saved_at, losses = self.spent.seconds, []
        with _interruption() as interrupted:
            while not (self.finished or interrupted.is_set()):
                games, loss = learner.step(self.spent.steps, self.budget.progress(self.spent))
                losses.append(loss)
                times = time.monotonic() - clock, time.process_time() - cpu_clock
                self.spent = Spent(self.spent.steps + 1, self.spent.games + games, *times)
                if self.spent.seconds - saved_at > min(SAVE_SECONDS, 2 + saved_at / 3):  # early points come closer
                    self._save(learner, losses, log)
                    saved_at, losses = self.spent.seconds, []
                if on_progress:
                    on_progress(min(1, self.budget.progress(self.spent)), 1, self._note(log))
            if losses or not log:
                self._save(learner, losses, log)
            draw_curve(log, self.folder / "curve.png")
        return log[-1]

    def _note(self, log: list[dict[str, Any]]) -> str:
        scores = worded_scores(log[-1]) if log else []
        return ", ".join([f"{self.spent.games:,} games", *scores[:1]])

    def _save(self, learner: Learner, losses: list[dict[str, float]], log: list[dict[str, Any]]) -> None:
        self._checkpoint(learner)
        learner.write(self.model_path, {**learner.info, "command": self.command, **asdict(self.spent)})
        means = {name: float(np.mean([loss[name] for loss in losses])) for name in (losses[0] if losses else ())}
        log.append({"version": METRICS_VERSION, **asdict(self.spent), "losses": means, "scores": learner.evaluate()})
        if "score_unit" in learner.info:
            log[-1]["unit"] = learner.info["score_unit"]
        with atomic_write(self.folder / "metrics.jsonl") as file:
            file.write("".join(json.dumps(line) + "\n" for line in log).encode())
        if len(log) % 10 == 0:
            draw_curve(log, self.folder / "curve.png")

    def _checkpoint(self, learner: Learner) -> None:
        info = {"learner": learner.info, "command": self.command}
        info |= {"budget": asdict(self.budget), "spent": asdict(self.spent)}
        arrays = {str(place): leaf for place, leaf in enumerate(jax.tree.leaves(learner.state))}
        if not all(np.isfinite(array).all() for array in arrays.values()):
            raise BriscolaError(f"training diverged; the last good checkpoint is still in {self.folder}")
        write_model(self.folder / "checkpoint.safetensors", info, arrays, CHECKPOINT_FORMAT, CHECKPOINT_VERSION)

    def _restore(self, learner: Learner) -> None:
        arrays = read_model(self.folder / "checkpoint.safetensors", CHECKPOINT_FORMAT).tensors
        leaves, shape = jax.tree.flatten(learner.state)
        saved = [arrays.get(str(place)) for place in range(len(arrays))]
        if [np.shape(leaf) for leaf in leaves] != [np.shape(array) for array in saved]:  # type: ignore[arg-type]
            raise BriscolaError(f"the checkpoint in {self.folder} does not fit this trainer")
        learner.state = jax.tree.unflatten(shape, saved)

    def _kept_metrics(self) -> list[dict[str, Any]]:
        path = self.folder / "metrics.jsonl"
        try:
            return list(map(json.loads, path.read_text().splitlines())) if self.saved_info and path.exists() else []
        except ValueError:
            raise BriscolaError(f"{path} is damaged: move it away to resume without it") from None


@contextmanager
def _interruption() -> Iterator[threading.Event]:
    """An event that Ctrl-C or SIGTERM sets, so that the step in hand ends and is saved."""
    event = threading.Event()
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    previous = [signal.signal(number, lambda *_: event.set()) for number in signals]
    try:
        yield event
    finally:
        for number, handler in zip(signals, previous, strict=True):
            signal.signal(number, handler)
