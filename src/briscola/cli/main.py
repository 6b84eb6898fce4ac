"""The `briscola` command. Command modules import what is slow inside their functions, so `--help` is quick."""

import sys
from importlib import import_module
from typing import Annotated

import typer

import briscola
from briscola.cli import provenance
from briscola.cli.common import explaining_the_wait
from briscola.game.errors import BriscolaError

COMMANDS: tuple[str, ...] = (
    "play",
    "serve",
    "record",
    "advise",
    "assist",
    "review",
    "coach",
    "arena",
    "export",
    "luck",
    "solve",
    "bench",
)
"""Each is a module of this package with a function of the same name."""
EXPECTED_AT_ONCE = ("advise", "assist", "review", "solve", "coach")
"""Those that show no progress, and so would seem stuck on a first run."""

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"briscola {briscola.__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    """BriscolAI: play Briscola, review a game, measure luck, and train and rate agents."""
    if context.invoked_subcommand is None:
        print(context.get_help())


for _name in COMMANDS:
    _command = getattr(import_module(f"briscola.cli.{_name}"), _name)
    app.command(_name)(explaining_the_wait(_command) if _name in EXPECTED_AT_ONCE else _command)
app.add_typer(import_module("briscola.cli.train").app, name="train")
app.add_typer(import_module("briscola.cli.derive").app, name="derive")


def run(arguments: list[str] | None = None) -> int:
    """Run a command and return its exit status. Bad input gives 2 and one line, after a failed agent's traceback."""
    provenance.arguments.set(sys.argv[1:] if arguments is None else arguments)
    try:
        return typer.main.get_command(app).main(arguments, prog_name="briscola", standalone_mode=False) or 0
    except BriscolaError as error:
        for note in getattr(error, "__notes__", ()):
            print(note, file=sys.stderr)
        message = str(error)
    except MemoryError:
        message = "out of memory: ask for fewer games, or fewer workers"
    except BrokenPipeError:
        return 141
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except typer.Abort:
        return 130
    except Exception as error:
        if not hasattr(error, "format_message"):  # Typer's usage errors have no public base class
            raise
        message = error.format_message()
    print("briscola:", " ".join(message.splitlines()), file=sys.stderr)
    return 2


def main() -> None:
    sys.exit(run())
