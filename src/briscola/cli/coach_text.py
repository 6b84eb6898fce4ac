"""The chart and a player's habits, for the terminal."""

from itertools import groupby
from statistics import fmean
from typing import Any

from briscola.agents.chart import read_charts
from briscola.cli.common import new_table, show
from briscola.coach.habit import FEWEST_GAMES, Habit
from briscola.coach.printed import printed
from briscola.coach.puzzle import Puzzle
from briscola.coach.themes import THEMES
from briscola.game.documents import printable


def show_chart(chart: dict[str, Any]) -> None:
    """A chart as `printed` gives it."""
    table = new_table("", f"The chart for {chart['rule_set']}", "Worth", left=2)
    for heading, rules in groupby(chart["rules"], key=lambda rule: rule["heading"]):
        table.add_row("", heading, "", style="bold")
        for rule in rules:
            table.add_row(str(rule["number"]), rule["text"], _with_margin(rule["worth"]))
    scores = new_table("The chart's score, in %", "")
    for name, score in chart["scores"].items():
        company = "against network, with network as its partner" if name == "beside_network" else f"against {name}"
        scores.add_row(company, _with_margin(score))
    worth = "A rule's worth is how many more games in 100 you win against network with it than without it."
    show(table, "", *chart["key"], worth, "", scores, "")


def _with_margin(estimate: dict[str, Any]) -> str:
    low, high = estimate["interval"]
    return f"{100 * estimate['mean']:.1f} ± {50 * (high - low):.1f}"


def show_themes(found: list[Puzzle]) -> None:
    table = new_table("Theme", "Two seats", "Pairs", "Mean difficulty")
    for theme in THEMES:
        if some := [puzzle for puzzle in found if puzzle.theme == theme]:
            two_seats = sum(puzzle.view.seats == 2 for puzzle in some)
            table.add_row(
                theme, str(two_seats), str(len(some) - two_seats), f"{fmean(one.difficulty for one in some):.2f}"
            )
    show(table)


def show_habits(player: str, games: list[str], habits: list[Habit]) -> None:
    """One player's habits in the games with these labels."""
    heading = printable(f"{player}, in {len(games)} game{'s' * (len(games) != 1)}")
    if len(games) < FEWEST_GAMES:
        return show(f"{heading}: too few to tell a habit. It takes {FEWEST_GAMES}.")
    show(f"{heading}:" if habits else f"{heading}: no slip came back often enough to be a habit.")
    for number, habit in enumerate(habits, 1):
        game, _, view, move = habit.example
        reason = move.reason.text if move.reason else ""
        show(
            f"{number}. {habit.text}: {habit.slips} slips, which took {habit.cost:.0%} off the chance to win a game.",
            f"   {printable(games[game])}, trick {move.trick}, the {move.card.name}: {reason}.",
        )
        if habit.rule:
            rule = printed(view.rules, read_charts()[view.rules])["rules"][habit.rule - 1]
            show(f"   Rule {habit.rule} for {view.rules}: {rule['text']}")
        if THEMES[habit.theme].puzzles:
            show(f'   Puzzles: "{THEMES[habit.theme].puzzles}", under Learn in `briscola play`.')
    show("")
