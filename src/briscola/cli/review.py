"""`briscola review`: was it me, or the cards? Several games give a season's table."""

import glob
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AsJson, DeckOption, Force, ModelOption, print_csv, print_json, progress_bar
from briscola.game.checks import user_path
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.game.record import Game
    from briscola.scoresheet.scoresheet import Scoresheet


def review(
    files: Annotated[
        list[str],
        typer.Argument(help="A game record or a scoresheet, finished or not; - reads standard input. Or several."),
    ],
    every_move: Annotated[bool, typer.Option("--all", help="List every move and draw.")] = False,
    csv: Annotated[
        str | None, typer.Option(metavar="PATH", help="Write the table by player as CSV; - is standard output.")
    ] = None,
    force: Force = False,
    rules: Annotated[
        str | None, typer.Option(metavar="NAME", help="The rules of scoresheets that don't name their own.")
    ] = None,
    deck: DeckOption = None,
    model: ModelOption = None,
    as_json: AsJson = False,
) -> None:
    """Was it the play, or the cards? Grade each move of a game, and measure its luck.

    Several games give a table by player: games, score, accuracy and luck.
    """
    from briscola import review as review_game
    from briscola.cli.review_text import show_review

    files = [match for file in files for match in _matches(file)]
    if csv == "-" and as_json:
        raise BriscolaError("--csv - and --json both want standard output: give --csv a file")
    if csv not in (None, "-"):
        _check_table_file(user_path(csv, "--csv"), force, files if model is None else [*files, str(model)])
    if len(files) > 1 or csv is not None:
        return _season(_games_of_season(files, rules, deck), csv, model, as_json)
    reviewed = review_game(read_game(files[0], rules, deck), model)
    if as_json:
        print_json(reviewed.to_dict())
    else:
        show_review(reviewed, every_move)


def read_game(file: str, rules: str | None = None, deck: str | None = None) -> "Game | Scoresheet":
    """The record or the scoresheet in a file, or with `-` on standard input."""
    from briscola.game.documents import MAX_BYTES, read_file
    from briscola.scoresheet.scoresheet import read_game_or_sheet

    return read_game_or_sheet(sys.stdin.buffer.read(MAX_BYTES + 1) if file == "-" else read_file(file), rules, deck)


def _games_of_season(files: list[str], rules: str | None, deck: str | None) -> list["Game | Scoresheet"]:
    """The finished games, each once. What there is to say of a file goes to standard error."""
    games: dict[str, Game | Scoresheet] = {}
    for file in files:
        try:
            game = read_game(file, rules, deck)
        except BriscolaError as error:
            raise BriscolaError(str(error) if file in str(error) else f"{file}: {error}") from None
        remarks = [note.text for note in getattr(game, "notes", ())]
        same = [name for name, other in games.items() if other == game]
        if same or not game.finished:
            remarks.append(f"Left out, as the same game as {same[0]}." if same else "Left out, as it is unfinished.")
        else:
            games[file] = game
        for remark in remarks:
            print(f"{file}: {remark}", file=sys.stderr)
    if not games:
        raise BriscolaError("a season's table needs at least one finished game")
    return list(games.values())


def _season(games: list["Game | Scoresheet"], csv: str | None, model: Path | None, as_json: bool) -> None:
    from briscola import review as review_game
    from briscola.cli.review_text import show_season
    from briscola.game.files import atomic_write
    from briscola.scoresheet.season import standings, standings_to_csv, standings_to_dict

    reviews = []
    with progress_bar("Reviewing") as progress:
        for game in games:
            reviews.append(review_game(game, model))
            progress(len(reviews), len(games))
    table = standings(reviews)
    if csv == "-":
        return print_csv(standings_to_csv(table))
    try:
        if csv is not None:
            with atomic_write(user_path(csv, "--csv")) as file:
                file.write(standings_to_csv(table).encode("utf-8-sig"))  # without the mark, Excel misreads accents
    finally:  # the table is printed even if the file cannot take its name
        if as_json:
            print_json(standings_to_dict(table))
        else:
            show_season(table)


def _matches(file: str) -> list[str]:
    """The files that a wildcard stands for, since Windows leaves that to the program."""
    return [file] if file == "-" or os.path.lexists(file) else sorted(glob.glob(file)) or [file]  # noqa: PTH207


def _check_table_file(path: Path, force: bool, inputs: list[str]) -> None:
    from briscola.game.files import check_output

    if path.is_file() and _holds_a_game(str(path)):  # as after `--csv *.csv`, which takes the first game for the table
        raise BriscolaError(f"--csv {path} would overwrite a game: name another file for the table")
    if path.is_dir() or not path.parent.is_dir():
        raise BriscolaError(f"cannot write {path}: --csv names a file in a folder that exists")
    check_output(path, force, [user_path(file, "a game") for file in inputs])


def _holds_a_game(file: str) -> bool:
    try:
        return bool(read_game(file))
    except BriscolaError as error:
        return getattr(error, "row", None) is not None  # a table of tricks, with a fault in one row
