"""`briscola train`: self-play, the exploiter and the DQN baselines."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from briscola.cli.common import AsJson
from briscola.cli.train_dqn import dqn
from briscola.cli.training import (
    CpuMinutes,
    Games,
    GoalOption,
    Minutes,
    Out,
    Resume,
    RunSeed,
    open_run,
    train_and_report,
)
from briscola.game.errors import BriscolaError, needs_extra

MINUTES = 10.0

app = typer.Typer(help="Train a model: by self-play, against a frozen agent, or as a DQN baseline.")


class Recipe(StrEnum):
    SHORT = "short"
    LONG = "long"
    POLISH = "polish"
    EXTEND = "extend"


RulesOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="briscola (the default), brisca, briscola-pairs or brisca-pairs.")
]


@app.command()
def selfplay(
    goal: GoalOption = None,
    recipe: Annotated[
        Recipe | None,
        typer.Option(
            help="short (the default) suits minutes; long, a larger net, suits hours; polish (the default with"
            " --start) suits weights that already play well, and extend suits hours more on them."
        ),
    ] = None,
    games: Games = None,
    minutes: Minutes = None,
    cpu_minutes: CpuMinutes = None,
    seed: RunSeed = None,
    out: Out = None,
    resume: Resume = False,
    as_json: AsJson = False,
    start: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Start from these weights: network, or a model file.")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="briscola (the default), brisca, briscola-pairs, brisca-pairs or chiamata."),
    ] = None,
    width: Annotated[
        int | None, typer.Option(help="Units in each layer, a multiple of 64. With --start, it widens those nets.")
    ] = None,
) -> None:
    """Train a network on nothing but its own games. With no budget, it trains for ten minutes."""
    with needs_extra("train"):
        from briscola.game.rules import CHIAMATA, is_chiamata, rules_named
        from briscola.train.afterstate import AfterstateLearner
        from briscola.train.chiamata.learner import ChiamataLearner, first_steps
        from briscola.train.recipes import selfplay_info, starting_from
        from briscola.train.run import Budget

    if not (resume or Budget(games, minutes, cpu_minutes)):
        minutes = MINUTES
    recipe_name, weights = str(recipe or ("polish" if start else "short")), None
    if is_chiamata(rules):
        if goal == "worst":
            raise BriscolaError(f"a model of {CHIAMATA} can only learn to win: leave out --goal")
        info, weights = first_steps(recipe_name, seed or 0, width, None if resume else start)
    else:
        info = selfplay_info(str(goal or "best"), recipe_name, seed or 0, rules_named(rules or "briscola"), width)
        if start and not resume:
            info, weights = starting_from(start, info, width)
            if (learnt := info["origin"]["goal"]) != info["goal"]:
                raise BriscolaError(f"the model {start} was trained with --goal {learnt}: give that goal too")
    options = {
        "rules": rules and info["rules"][-1],
        "goal": goal,
        "recipe": recipe,
        "start": start,
        "width": width,
        "games": games,
        "minutes": minutes,
        "cpu_minutes": cpu_minutes,
    }
    folder = out or Path("runs", "worst" if goal == "worst" else "selfplay")
    run = open_run("selfplay", folder, resume, Budget(games, minutes, cpu_minutes), options | {"seed": seed})
    info = run.saved_info or info
    learner = ChiamataLearner(info, weights) if info.get("rules") == [CHIAMATA] else AfterstateLearner(info, weights)
    train_and_report(run, learner, as_json)


@app.command()
def exploiter(
    against: Annotated[str | None, typer.Option(metavar="AGENT", help="The frozen agent to learn to beat.")] = None,
    start: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="The first weights: network (the default), a model file, or scratch."),
    ] = None,
    games: Games = None,
    minutes: Minutes = None,
    cpu_minutes: CpuMinutes = None,
    seed: RunSeed = None,
    out: Out = None,
    resume: Resume = False,
    as_json: AsJson = False,
    rules: RulesOption = None,
) -> None:
    """Train a best response to a frozen agent, from its own views. With no budget, it trains for ten minutes."""
    with needs_extra("train"):
        from briscola.game.rules import rules_named
        from briscola.train.afterstate import AfterstateLearner
        from briscola.train.recipes import exploiter_info
        from briscola.train.run import Budget

    if not (resume or against):
        raise BriscolaError("name the agent to exploit, such as --against network")
    if not (resume or Budget(games, minutes, cpu_minutes)):
        minutes = MINUTES
    rule_set = rules_named(rules or "briscola")
    info, weights = ({}, None) if resume else exploiter_info(against or "", start or "network", seed or 0, rule_set)
    options: dict[str, object] = {"rules": rules and rule_set.name, "against": against, "start": start}
    options |= {"games": games, "minutes": minutes, "cpu_minutes": cpu_minutes}
    folder = out or Path("runs", "exploiter")
    run = open_run("exploiter", folder, resume, Budget(games, minutes, cpu_minutes), options | {"seed": seed})
    train_and_report(run, AfterstateLearner(run.saved_info or info, weights), as_json)


app.command()(dqn)
