"""`briscola serve`: the page and the API."""

from pathlib import Path
from typing import Annotated

import typer

from briscola.game.checks import user_path
from briscola.server.settings import ServerSettings

Database = Annotated[
    str | None,
    typer.Option(
        envvar="BRISCOLA_DATABASE",
        metavar="URL",
        help="Where results are kept: a SQLite file, or postgresql://USER@HOST/NAME. Default: in your data folder.",
    ),
]
Model = Annotated[
    Path | None, typer.Option(envvar="BRISCOLA_MODEL", metavar="PATH", help="A model file of your own to play with.")
]
OwnAgent = Annotated[
    str | None,
    typer.Option(
        envvar="BRISCOLA_AGENT", metavar="NAME", help="One agent for every level: a name or package.module:factory."
    ),
]
MoveSeed = Annotated[
    int, typer.Option(envvar="BRISCOLA_SEED", min=0, max=2**32 - 1, help="Seed of the agents' random choices.")
]


def serve(
    host: Annotated[str, typer.Option(envvar="BRISCOLA_HOST", help="The address to listen on.")] = ServerSettings.host,
    port: Annotated[
        int, typer.Option(envvar="BRISCOLA_PORT", min=0, max=65535, help="The port; 0 takes any free one.")
    ] = ServerSettings.port,
    database: Database = None,
    model: Model = None,
    agent: OwnAgent = None,
    workers: Annotated[
        int, typer.Option(envvar="BRISCOLA_WORKERS", min=1, max=256, help="Processes that serve.")
    ] = ServerSettings.workers,
    rate_limit: Annotated[
        int,
        typer.Option(envvar="BRISCOLA_RATE_LIMIT", min=0, help="API requests a minute per address; 0 turns it off."),
    ] = ServerSettings.rate_limit,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="BRISCOLA_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="A proxy's address or network, whose X-Forwarded-For is believed. May be repeated.",
        ),
    ] = None,
    no_analysis: Annotated[
        bool, typer.Option("--no-analysis", envvar="BRISCOLA_NO_ANALYSIS", help="Serve neither advice nor reviews.")
    ] = False,
    seed: MoveSeed = ServerSettings.seed,
    no_tables: Annotated[
        bool, typer.Option("--no-tables", envvar="BRISCOLA_NO_TABLES", help="Serve no tables for play with friends.")
    ] = False,
    cards: Annotated[
        Path | None,
        typer.Option(envvar="BRISCOLA_CARDS", metavar="DIR", help="Your own 40 pictures, offered as another deck."),
    ] = None,
) -> None:
    """Serve the page and the API."""
    from briscola.server.house_deck import read_house_deck
    from briscola.server.run import run

    settings = ServerSettings(
        host=host,
        port=port,
        database=database,
        model=model and user_path(model, "the model"),
        agent=agent,
        workers=workers,
        rate_limit=rate_limit,
        trusted_proxies=tuple(" ".join(trusted_proxy or []).replace(",", " ").split()),
        analysis=not no_analysis,
        seed=seed,
        tables=not no_tables,
        house_deck=read_house_deck(user_path(cards, "the folder of cards")) if cards else None,
    )
    run(settings, lambda url: print(f"BriscolAI is serving at {url}", flush=True))
