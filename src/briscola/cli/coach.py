"""`briscola coach`: the chart, and the habits in some games."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AsJson, DeckOption, print_json, progress_bar
from briscola.cli.games import Season
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.analysis.review import Review

YOU = "You"
_FILES = "Game records or scoresheets, three games or more."
_RULES = "The chart's rule set, and that of scoresheets that name none. By default, the first game's or briscola."


def coach(
    files: Annotated[list[str] | None, typer.Argument(help=_FILES)] = None,
    rules: Annotated[str | None, typer.Option(metavar="NAME", help=_RULES)] = None,
    deck: DeckOption = None,
    as_json: AsJson = False,
) -> None:
    """Print the chart, a dozen rules to play by, and each player's costliest habits in some games."""
    from briscola.agents.chart import read_charts
    from briscola.cli.coach_text import show_chart, show_habits
    from briscola.coach.habit import habits
    from briscola.coach.printed import printed
    from briscola.game.rules import rules_named

    name = rules and rules_named(rules).name
    season = Season.read(files or [], rules, deck)
    players = _games_by_player(season)
    if files and not players:
        raise BriscolaError("habits need finished games, each with its players' names or a player_seat")
    name = name or next((game.rules for game in season.games.values()), "briscola")
    chart = printed(name, read_charts()[name])
    found = {player: (list(games), habits(list(games.values()))) for player, games in players.items()}
    if as_json:
        rows = [
            {"player": player, "games": labels, "habits": [habit.to_dict() for habit in some]}
            for player, (labels, some) in found.items()
        ]
        return print_json(chart | {"players": rows, "left_out": season.left_out})
    show_chart(chart)
    for player, (labels, some) in found.items():
        show_habits(player, labels, some)


def _games_by_player(season: Season) -> "dict[str, dict[str, tuple[Review, int]]]":
    """For each player, by the label of each game, its review and their seat."""
    from briscola import review
    from briscola.scoresheet.names import identity

    names: dict[str, str] = {}
    players: dict[str, dict[str, tuple[Review, int]]] = {}
    with progress_bar("Reviewing") as progress:
        for done, (label, game) in enumerate(season.games.items()):
            progress(done, len(season.games))
            try:
                people = _people(label, game.players, game.seats)
            except BriscolaError as error:
                season.leave_out(label, str(error))
                continue
            reviewed = review(game)
            for seat, name in people.items():
                players.setdefault(names.setdefault(identity(name), name), {})[label] = reviewed, seat
    return players


def _people(file: str, players: "tuple[str, ...] | None", seats: int) -> dict[int, str]:
    """By seat. A record that the page saved names nobody, but says where its player sat."""
    from briscola.game.documents import read_file, read_json
    from briscola.scoresheet.season import people_of

    if not any(players or ()):
        with suppress(BriscolaError):
            seat = read_json(read_file(file), "the game record").get("player_seat")
            if type(seat) is int and 0 <= seat < seats:
                return {seat: YOU}
    return people_of(players)
