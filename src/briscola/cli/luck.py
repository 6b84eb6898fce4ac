"""`briscola luck`: the luck study."""

import shlex
import shutil
from pathlib import Path
from typing import Annotated, Any

import typer

from briscola.cli.common import (
    AsJson,
    Force,
    Seed,
    Workers,
    print_json,
    prints_to_stderr,
    progress_bar,
    show,
    stoppable,
)
from briscola.game.errors import BriscolaError

SHARDS = ".luck-shards"

_LADDER = "An opponent for the strong player; repeat for more. By default beginner, club and, unless --quick, search."


def luck(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the report and its data go.")] = Path("luck"),
    force: Force = False,
    quick: Annotated[bool, typer.Option("--quick", help="A small run, with wider intervals.")] = False,
    scale: Annotated[float, typer.Option(help="Multiply every sample size by this, up to 20.")] = 1.0,
    seed: Seed = 0,
    best: Annotated[str, typer.Option(metavar="AGENT", help="The published table's best agent.")] = "dqn-best",
    worst: Annotated[str, typer.Option(metavar="AGENT", help="The table's worst agent.")] = "dqn-worst",
    rule_bot: Annotated[str, typer.Option(metavar="AGENT", help="The table's rule bot.")] = "article-bot",
    baseline: Annotated[str, typer.Option(metavar="AGENT", help="The table's random player.")] = "random",
    floor: Annotated[str, typer.Option(metavar="AGENT", help="The best loser there is.")] = "worst",
    strong: Annotated[str, typer.Option(metavar="AGENT", help="The strong player of the two-seat parts.")] = "network",
    published_best: Annotated[
        str, typer.Option(metavar="AGENT", help="The best agent, as the article's own settings train it.")
    ] = "dqn-best-published",
    published_worst: Annotated[
        str, typer.Option(metavar="AGENT", help="The worst agent, likewise.")
    ] = "dqn-worst-published",
    ladder: Annotated[list[str] | None, typer.Option(metavar="AGENT", help=_LADDER)] = None,
    rules: Annotated[str, typer.Option(metavar="NAME", help="Only briscola: the shares cover the rest.")] = "briscola",
    workers: Workers = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep finished shards here for good, and reuse those here.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure how much of Briscola is luck, and write an HTML report with its data.

    An AGENT is a name, a model file, name@file or package.module:factory. If a run is interrupted, the same
    command goes on from its finished shards.
    """
    from briscola.analysis.study.files import REPORT, study_files, write_study
    from briscola.analysis.study.measure import run_study
    from briscola.analysis.study.plan import FULL, LADDER, QUICK, QUICK_LADDER, Cast
    from briscola.arena.shards import open_runner
    from briscola.game.files import check_output
    from briscola.game.rules import require_plain

    require_plain(rules, "the luck study")
    sizes = (QUICK if quick else FULL).times(scale)
    if out.exists() and not out.is_dir():
        raise BriscolaError(f"--out must name a folder, and {out} is a file")
    for file in study_files(out):
        check_output(file, force)
    rivals = ladder or (QUICK_LADDER if quick else LADDER)
    with stoppable("The same command goes on from the finished shards."), prints_to_stderr():
        cast = Cast.named(baseline, rule_bot, best, worst, floor, strong, rivals, published_best, published_worst)
        with open_runner(cast.everyone, workers, cluster, resume or out / SHARDS) as runner:
            out.mkdir(parents=True, exist_ok=True)
            study = run_study(cast, sizes, seed, runner, lambda label: progress_bar(f"{label:15}"), _command(context))
    try:
        with stoppable("The same command goes on from the finished shards."):
            write_study(study, out)
        if resume is None:
            shutil.rmtree(out / SHARDS, ignore_errors=True)
    finally:  # the findings are printed even if a file cannot take its name
        if as_json:
            print_json(study.findings)
        else:
            _show_findings(study.findings)
    if not as_json:
        reused = f" Shards reused from an earlier run: {runner.reused:,}." if runner.reused else ""
        show(f"The report is {out / REPORT}, with its data beside it.{reused}")


def _show_findings(found: dict[str, Any]) -> None:
    conclusion = found["conclusion"]
    show(conclusion["answer"], f"  {conclusion['meaning']} {conclusion['gaps']}")
    show(f"  {conclusion['rules']}", f"  {conclusion['chiamata']}", "")
    for claim in found["claims"]:
        show(f"{claim['verdict'].capitalize()}: {claim['claim']}", f"  {claim['evidence']}", "")
    show(f"{found['games']:,} games, seed {found['seed']}.")


def _command(context: typer.Context) -> str:
    """The command line that repeats this run. It leaves out defaults, and a cluster's address, which may be private."""
    words = ["briscola", "luck"]
    for option in context.command.params:
        flag, value = option.opts[0], context.params[str(option.name)]
        if not value or flag in ("--cluster", "--force") or str(value) == str(option.default):
            continue
        for one in value if option.multiple else [value]:
            words += [flag] if one is True else [flag, str(one)]
    return shlex.join(words)
