"""`briscola play`: a table on this machine, in the browser."""

from typing import Annotated

import typer

from briscola.cli.serve import Database, Model, MoveSeed, OwnAgent
from briscola.game.checks import user_path
from briscola.server.settings import ServerSettings


def play(
    port: Annotated[
        int | None,
        typer.Option(
            envvar="BRISCOLA_PORT", min=0, max=65535, help=f"Default: {ServerSettings.port}, or any free port."
        ),
    ] = None,
    database: Database = None,
    model: Model = None,
    agent: OwnAgent = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    seed: MoveSeed = ServerSettings.seed,
) -> None:
    """Play in your browser. Only this machine can reach the table."""
    import webbrowser

    from briscola.server.run import run

    def open_table(url: str) -> None:
        print(f"Your table is at {url} (Ctrl-C closes it)", flush=True)
        if not no_browser and not webbrowser.open(url):
            print("No browser could be started: open that address yourself.", flush=True)

    chosen = ServerSettings.port if port is None else port
    model = model and user_path(model, "the model")
    settings = ServerSettings(port=chosen, database=database, model=model, agent=agent, rate_limit=0, seed=seed)
    run(settings, open_table, any_port=port is None)
