"""Options and output that the commands share."""

import functools
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from briscola.cli.provenance import provenance

if TYPE_CHECKING:
    from rich.table import Table

Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Seed of everything random.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Replace what already exists there.")]
Workers = Annotated[int | None, typer.Option(min=1, max=512, help="Cores to use: all by default.")]
RulesOption = Annotated[
    str, typer.Option(metavar="NAME", help="The rule set: briscola, brisca, briscola-pairs or brisca-pairs.")
]
AnyRulesOption = Annotated[
    str, typer.Option(metavar="NAME", help="briscola, brisca, briscola-pairs, brisca-pairs or chiamata.")
]
_DECK = "How courts are numbered, if the cards don't show it: italian (8-10), spanish (10-12) or triestine (11-13)."
DeckOption = Annotated[str | None, typer.Option(metavar="NAME", help=_DECK)]
ModelOption = Annotated[Path | None, typer.Option(metavar="PATH", help="A model file to use, not the shipped one.")]


def print_json(figures: dict[str, Any]) -> None:
    """Every `--json` goes through here, and so says which release, command and models made it."""
    print(json.dumps(provenance() | figures, indent=2, allow_nan=False))


def print_csv(text: str) -> None:
    """Print CSV as UTF-8 with its own line ends. Printed as text, each would become two on Windows."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    sys.stdout.buffer.flush()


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


def explaining_the_wait(command: Callable[..., None]) -> Callable[..., None]:
    """The command, saying so on standard error if it first has to compile the engine."""

    @functools.wraps(command)
    def explained(**options: Any) -> None:
        from briscola.game.compiling import compiling_notice

        with compiling_notice(lambda line: print(f"briscola: {line}", file=sys.stderr)):
            command(**options)

    return explained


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


@contextmanager
def stoppable(advice: str) -> Iterator[None]:
    """Let Ctrl-C, SIGTERM or a closed terminal unwind the block, so that it tidies up. Then print `advice` and exit."""
    received: list[int] = []

    def stop(number: int, _frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    previous = {number: signal.signal(number, stop) for number in numbers if signal.getsignal(number) != signal.SIG_IGN}
    try:
        yield
    except BaseException as error:  # compiled code and dying workers turn an interruption into other errors
        if not received and not isinstance(error, KeyboardInterrupt):
            raise
        print(f"briscola: stopped. {advice}", file=sys.stderr)
        raise typer.Exit(128 + (received[0] if received else signal.SIGINT)) from None
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


@contextmanager
def prints_to_stderr() -> Iterator[None]:
    """Keep standard output for the figures: what agents print in the block, in any process, goes to standard error."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)
