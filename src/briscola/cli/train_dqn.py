"""`briscola train dqn`: the published experiment's learner."""

import math
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from briscola.cli.common import AsJson
from briscola.cli.training import CpuMinutes, GoalOption, Minutes, Out, Resume, RunSeed, open_run, train_and_report
from briscola.game.errors import needs_extra

STEPS = 1_000_000


class Order(StrEnum):
    ID = "id"
    VALUE = "value"


class Recipe(StrEnum):
    TUNED = "tuned"
    PUBLISHED = "published"


def dqn(
    goal: GoalOption = None,
    recipe: Annotated[
        Recipe | None, typer.Option(help="tuned (the default) made the shipped agents; published is the article's own.")
    ] = None,
    order: Annotated[Order | None, typer.Option(help="Sort the hand by value (the default) or by card id.")] = None,
    steps: Annotated[
        int | None, typer.Option(min=1, max=10**12, help="Stop after playing this many cards, rounded up to 1,000.")
    ] = None,
    minutes: Minutes = None,
    cpu_minutes: CpuMinutes = None,
    seed: RunSeed = None,
    out: Out = None,
    resume: Resume = False,
    as_json: AsJson = False,
    rules: Annotated[str, typer.Option(metavar="NAME", help="Only briscola can be learnt.")] = "briscola",
) -> None:
    """Train a 50-number DQN baseline against the rule bot. With no budget, it plays a million cards."""
    from briscola.game.rules import require_plain

    require_plain(rules, "a DQN baseline")
    with needs_extra("train"):
        from briscola.train.dqn import DQN, METHOD, TRICKS, dqn_info
        from briscola.train.run import Budget

    if not (resume or Budget(steps, minutes, cpu_minutes)):
        steps = STEPS
    budget = Budget(steps and math.ceil(steps / TRICKS), minutes, cpu_minutes)
    options: dict[str, object] = {"goal": goal, "recipe": recipe, "order": order, "steps": steps}
    options |= {"minutes": minutes, "cpu_minutes": cpu_minutes, "seed": seed}
    run = open_run(METHOD, out or Path("runs", f"dqn-{goal or 'best'}"), resume, budget, options)
    info = dqn_info(str(goal or "best"), str(recipe or "tuned"), "id" if order == Order.ID else "value", seed or 0)
    train_and_report(run, DQN(run.saved_info or info), as_json)
