"""`briscola review`: was it me, or the cards? Several games give a season's table."""

from pathlib import Path
from typing import Annotated

import typer

from briscola.cli.common import AsJson, DeckOption, Force, ModelOption, print_csv, print_json, progress_bar
from briscola.cli.games import Season, entries_of, expanded
from briscola.game.checks import user_path
from briscola.game.errors import BriscolaError


def review(
    files: Annotated[
        list[str],
        typer.Argument(help="A game record, a scoresheet or a spreadsheet; - reads standard input. Or several."),
    ],
    every_move: Annotated[bool, typer.Option("--all", help="List every move and draw.")] = False,
    game: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Review only this game of a file that holds several.")
    ] = None,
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
    from briscola.chiamata.review import ChiamataReview
    from briscola.cli.chiamata_text import show_chiamata_review
    from briscola.cli.review_text import show_review
    from briscola.scoresheet.files import chosen

    files = expanded(files)
    if csv == "-" and as_json:
        raise BriscolaError("--csv - and --json both want standard output: give --csv a file")
    if game and (len(files) > 1 or csv is not None):
        raise BriscolaError("--game chooses one game of one file to review, and makes no table")
    if csv not in (None, "-"):
        _check_table_file(user_path(csv, "--csv"), force, files if model is None else [*files, str(model)])
    if len(files) > 1:
        return _season(Season.read(files, rules, deck), csv, model, as_json)
    entries = entries_of(files[0], rules, deck)
    if csv is not None or (len(entries) > 1 and not game):
        season = Season()
        season.add(files[0], entries)
        return _season(season, csv, model, as_json)
    reviewed = review_game(chosen(entries, game), model)
    if as_json:
        print_json(reviewed.to_dict())
    elif isinstance(reviewed, ChiamataReview):
        show_chiamata_review(reviewed, every_move)
    else:
        show_review(reviewed, every_move)


def _season(season: Season, csv: str | None, model: Path | None, as_json: bool) -> None:
    from briscola import review as review_game
    from briscola.cli.season_text import show_season
    from briscola.game.files import atomic_write
    from briscola.scoresheet.season import standings, standings_to_csv, standings_to_dict

    _leave_out_the_nameless(season)
    if not season.games:
        raise BriscolaError("a season's table needs at least one finished game with its players' names")
    reviews = []
    with progress_bar("Reviewing") as progress:
        for game in season.games.values():
            reviews.append(review_game(game, model))
            progress(len(reviews), len(season.games))
    table = standings(reviews)
    if csv == "-":
        return print_csv(standings_to_csv(table))
    try:
        if csv is not None:
            with atomic_write(user_path(csv, "--csv")) as file:
                file.write(standings_to_csv(table).encode("utf-8-sig"))  # without the mark, Excel misreads accents
    finally:  # the table is printed even if the file cannot take its name
        if as_json:
            print_json({**standings_to_dict(table), "left_out": season.left_out})
        else:
            show_season(table, len(reviews), len(season.left_out))


def _leave_out_the_nameless(season: Season) -> None:
    """A seat is no person, so games add up by name alone. One game by itself mixes nobody."""
    from briscola.scoresheet.season import people_of

    for label, game in list(season.games.items()) if len(season.games) > 1 else ():
        try:
            if unnamed := game.seats - len(people_of(game.players)):
                season.say(label, f"{unnamed} of its players {'has' if unnamed == 1 else 'have'} no name, and no row.")
        except BriscolaError as error:
            del season.games[label]
            season.leave_out(label, str(error))


def _check_table_file(path: Path, force: bool, inputs: list[str]) -> None:
    from briscola.game.files import check_output

    if path.is_file() and _holds_a_game(str(path)):  # as after `--csv *.csv`, which takes the first game for the table
        raise BriscolaError(f"--csv {path} would overwrite a game: name another file for the table")
    if path.is_dir() or not path.parent.is_dir():
        raise BriscolaError(f"cannot write {path}: --csv names a file in a folder that exists")
    check_output(path, force, [user_path(file, "a game") for file in inputs])


def _holds_a_game(file: str) -> bool:
    """Whether it is a record, or has rows of cards, be they right or wrong."""
    try:
        return any(entry.row or entry.read() for entry in entries_of(file))
    except BriscolaError:
        return False
