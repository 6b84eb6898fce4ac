"""A season's table, as the terminal shows it."""

from briscola.cli.common import new_table, show
from briscola.scoresheet.season import Standing


def show_season(standings: list[Standing], counted: int, left_out: int) -> None:
    table = new_table("Player", "Games", "Won", "Drawn", "Lost", "Score", "Accuracy", "Luck")
    for row in standings:
        about = "~" * row.estimated
        accuracy = "too few" if row.accuracy is None else f"{about}{row.accuracy:.0f}"
        counts = map(str, (row.games, row.won, row.drawn, row.lost))
        table.add_row(row.player, *counts, f"{row.score:g}", accuracy, f"{about}{row.luck:+z.2f}")
    show(table, "", f"Games counted: {counted}." + f" Left out: {left_out}, for the reasons above." * bool(left_out))
    show("Score and luck are in games: a luck of +1 means that the cards were worth one win.")
    if any(row.estimated for row in standings):
        show("~ marks an estimate, from scoresheets that don’t give every hand.")
