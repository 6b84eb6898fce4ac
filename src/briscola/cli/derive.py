"""`briscola derive`: the coach's chart and puzzles, from the network."""

import json
from pathlib import Path
from typing import Annotated

import typer

from briscola.cli.common import Force, Seed, progress_bar, show, stoppable

app = typer.Typer(help="Derive the coach's chart or its puzzles from the network.", no_args_is_help=True)

Out = Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The file to write.")]


@app.command()
def chart(
    out: Out = Path("charts.json"),
    games: Annotated[int, typer.Option("--games", "-n", min=100, max=400_000, help="Games for each figure.")] = 40_000,
    rounds: Annotated[int, typer.Option(min=1, max=100, help="How often to play the chart and fit it again.")] = 4,
    seed: Seed = 0,
    force: Force = False,
) -> None:
    """Fit a chart of plain rules for each rule set, and measure each rule by leaving it out."""
    from briscola.cli.coach_text import show_chart
    from briscola.coach.charts import derive_charts
    from briscola.coach.printed import printed
    from briscola.game.files import atomic_write, check_output

    check_output(out, force)
    with stoppable(f"Nothing was written to {out}."), progress_bar("Deriving") as progress:
        document = derive_charts(games, rounds, seed, progress)
    try:
        with atomic_write(out) as file:
            file.write(json.dumps(document, indent=1).encode() + b"\n")
    finally:  # the charts are printed even if the file cannot take its name
        for name, measured in document["charts"].items():
            show_chart(printed(name, measured))
    show(f"Wrote {out}. Each figure is from {games:,} games. Seed {seed}.")


@app.command()
def puzzles(
    out: Out = Path("puzzles.json"),
    count: Annotated[int, typer.Option("--count", "-n", min=1, max=100_000, help="How many puzzles.")] = 1050,
    seed: Seed = 0,
    force: Force = False,
) -> None:
    """Mine puzzles from the network's games against itself, for two seats and for pairs."""
    from briscola.cli.coach_text import show_themes
    from briscola.coach.mining import mine
    from briscola.coach.puzzle import to_json
    from briscola.game.files import atomic_write, check_output

    check_output(out, force)
    with stoppable(f"Nothing was written to {out}."), progress_bar("Mining") as progress:
        found = mine(count, seed, progress)
    with atomic_write(out) as file:
        file.write(to_json(found, {"seed": seed}).encode())
    show_themes(found)
    show(f"Wrote {len(found):,} puzzles to {out}. Seed {seed}.")
