"""`briscola assist`: follow a game at a real table, card by card."""

from pathlib import Path
from typing import Annotated

import typer

from briscola.cli.common import DeckOption, ModelOption


def assist(
    file: Annotated[
        Path | None,
        typer.Argument(help="The scoresheet to save after each card. If it exists, its game goes on."),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="NAME", help="briscola (the default), brisca, briscola-pairs or brisca-pairs.")
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAMES", help='In order of play from the first leader: "Anna, Bruno". Four play in pairs.'
        ),
    ] = None,
    me: Annotated[
        str | None,
        typer.Option(metavar="WHO", help="Enter this player's own cards too, for hints: a name, or 1 for who leads."),
    ] = None,
    deck: DeckOption = None,
    model: ModelOption = None,
) -> None:
    """Follow a game played with real cards: keep its score, give hints, and review it at the end."""
    from briscola.cli.assistant import Assistant

    names = [name.strip() for name in ",".join(players).split(",")] if players else None
    Assistant.start(file, rules, names, me, deck, model).run()
