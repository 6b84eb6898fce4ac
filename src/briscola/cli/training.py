"""What the `train` commands share: their options, and starting, resuming and reporting a run."""

import shlex
import sys
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from briscola.cli.common import print_json, progress_bar, show
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.train.run import Budget, Learner, Run


class Goal(StrEnum):
    BEST = "best"
    WORST = "worst"


GoalOption = Annotated[Goal | None, typer.Option(help="Learn to win (the default) or to lose.")]
RunSeed = Annotated[int | None, typer.Option(min=0, max=2**32 - 1, help="Seed of everything random: 0 by default.")]
Games = Annotated[int | None, typer.Option(min=1, help="Stop after this many games.")]
Minutes = Annotated[float | None, typer.Option(help="Stop after this long.")]
CpuMinutes = Annotated[float | None, typer.Option(help="Stop after this much CPU time, summed over the cores.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The run's folder: by default, one under runs/.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on with the run in that folder.")]


def open_run(method: str, folder: Path, resume: bool, budget: "Budget", options: Mapping[str, Any]) -> "Run":
    """Start a run, or resume one. `options` are the command's, with None for those left out."""
    from briscola.train.run import Run

    given = {name: value for name, value in options.items() if value is not None}
    words = [word for name, value in given.items() for word in (_flag(name), _spelled(value))]
    command = shlex.join(["briscola", "train", method, *words])
    if not resume:
        return Run.start(folder, budget, command)
    run = Run.resume(folder, method, budget)
    saved = {**(run.saved_info or {}), **(run.saved_info or {})["settings"]}
    saved["rules"] = saved.get("rules", ["briscola"])[-1]
    for name, value in given.items():
        if saved.get(name, value) != value:
            raise BriscolaError(f"the run in {folder} has {_flag(name)} {saved[name]}, and cannot go on with {value}")
    if budget and not run.command.endswith((command, f"{command} --resume")):  # a new budget is part of how it was made
        run.command += f" && {command} --resume"
    return run


def train_and_report(run: "Run", learner: "Learner", as_json: bool) -> None:
    from briscola.train.curve import worded_scores

    already_spent = run.finished
    with progress_bar("Training") as progress:
        last = run.train(learner, progress)
    if already_spent:
        advice = "A budget counts from the run's beginning, so give a larger one to go on."
        print(f"Nothing was left to do: the run in {run.folder} has spent its budget. {advice}", file=sys.stderr)
    if as_json:
        print_json({**last, "finished": run.finished, "model": str(run.model_path)})
    elif not already_spent:
        scores = ", ".join(worded_scores(last))
        show(
            f"{last['games']:,} games in {last['cpu_seconds'] / 60:.1f} CPU minutes. Score in a short match: {scores}."
        )
        show(f"The model is {run.model_path}; the metrics and the learning curve are beside it.")
        if not run.finished:
            show(f"Stopped early. To go on, add: --resume --out {shlex.quote(str(run.folder))}")
    if not run.finished:
        raise typer.Exit(130)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _spelled(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)
