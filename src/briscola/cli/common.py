"""Options and output that the commands share."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rich.table import Table

    from briscola.game.record import Game

Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Seed of everything random.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]
ModelOption = Annotated[Path | None, typer.Option(metavar="PATH", help="A model file to use, not the shipped one.")]


def read_game(file: str) -> "Game":
    """The record in a file, or with `-` on standard input."""
    from briscola.game.documents import MAX_BYTES
    from briscola.game.record import Game

    return Game.from_json(sys.stdin.buffer.read(MAX_BYTES + 1)) if file == "-" else Game.load(file)


def print_json(figures: Any) -> None:
    print(json.dumps(figures, indent=2, allow_nan=False))


def new_table(*columns: str, left: int = 1) -> "Table":
    """A table whose first `left` columns hold words, and the rest figures."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for place, column in enumerate(columns):
        table.add_column(column, justify="left" if place < left else "right", overflow="fold")
    return table


def show(*things: Any) -> None:
    """Print text and tables. Users' text is never read as markup."""
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    for thing in things:
        console.print(thing, soft_wrap=isinstance(thing, str))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[..., None]]:
    """A bar on standard error, when that is a terminal. Call what it yields with (done, total[, note])."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    words, note = (TextColumn(text, markup=False) for text in ("{task.description}", "{task.fields[note]}"))
    columns = words, BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), note
    with Progress(*columns, console=console, disable=not console.is_terminal, refresh_per_second=4) as progress:
        task = progress.add_task(label, total=None, note="")
        yield lambda done, total, note="": progress.update(task, completed=done, total=total, note=note)
