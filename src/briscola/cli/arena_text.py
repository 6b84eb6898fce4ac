"""What `briscola arena` prints for a person to read."""

from rich.table import Table

from briscola.arena.adjusted import LuckTally
from briscola.arena.report import TextTable, matches_table, ratings_table
from briscola.arena.stats import Estimate
from briscola.arena.tournament import Standings
from briscola.cli.common import new_table, show
from briscola.game.rules import BRISCOLA, TOTAL_POINTS


def show_tables(standings: Standings) -> None:
    if not standings.rated:
        show(_rich(matches_table(standings)), "")
    elif len(standings.matches) > 1:
        show(_rich(matches_table(standings)), "", _rich(ratings_table(standings)), "")
    else:
        _show_match(standings)


def show_notes(standings: Standings, margin: float | None) -> None:
    games = sum(match.tally.games for match in standings.matches)
    rules = "" if standings.rules == BRISCOLA.name else f" of {standings.rules}"
    seats = "twice, with the seats swapped" if standings.rated else "five times, with the one agent in each seat"
    show(f"{games:,} games{rules}: each deal {seats}. Seed {standings.seed}.")
    if standings.reused:
        show(f"Shards reused from an earlier run: {standings.reused:,}.")
    for match in standings.matches:
        a, b = standings.names[match.a], standings.names[match.b]
        if match.verdict and margin is not None:
            close = f"{margin:g} points of 50%" if standings.rated else f"{margin / 100:g} game points a game"
            findings = {
                "stronger": f"{a} is stronger than {b}",
                "weaker": f"{b} is stronger than {a}",
                "equal": f"{a} and {b} are equal, to within {close}",
                "undecided": f"{a} against {b} is still undecided",
            }
            show(f"After {match.tally.games:,} games, {findings[match.verdict]}.")
        if match.luck:
            _show_luck(a, b, match.luck)


def _show_match(standings: Standings) -> None:
    [match], (a, b), (elo, _) = standings.matches, standings.names, standings.ratings()
    tally = match.tally
    score, low, high = (round(value, 4) for value in match.score)  # so that the two rows add up as printed
    points = round(tally.points / tally.games, 1)
    table = new_table("Agent", "Wins", "Draws", "Losses", "Points", "Score", "95% interval")
    for name, wins, losses, mean, estimate in (
        (a, tally.wins, tally.losses, points, (score, low, high)),
        (b, tally.losses, tally.wins, TOTAL_POINTS - points, (1 - score, 1 - high, 1 - low)),
    ):
        table.add_row(name, f"{wins:,}", f"{tally.draws:,}", f"{losses:,}", f"{mean:.1f}", *_percent(estimate))
    show(table, "", f"Elo of {a} over {b}: {_within(elo, '+z.0f')}.")


def _rich(text: TextTable) -> Table:
    table = new_table(*text.headings, left=text.names)
    for row in text.rows:
        table.add_row(*row)
    return table


def _show_luck(a: str, b: str, luck: LuckTally) -> None:
    (before, after), ratio = luck.variances(), luck.variance_ratio()
    show(
        "",
        f"{a} against {b}, with luck taken out:",
        f"  Adjusted score          {_within(luck.adjusted.estimate(), '.2%')}",
        f"  Its mean luck           {_within(luck.luck.estimate(), '+z.2%')}",
        f"  Seat 0's mean luck      {_within(luck.seat0_luck.estimate(), '+z.2%')}",
        f"  Variance of one game    {before:.4f} before, {after:.4f} after",
        f"  Before over after       {_within(ratio, '.2f') if ratio else 'undefined'}",
    )


def _percent(estimate: tuple[float, float, float]) -> tuple[str, str]:
    score, low, high = estimate
    return f"{score:.2%}", f"{100 * low:.2f} to {100 * high:.2f}"


def _within(estimate: Estimate, style: str) -> str:
    return f"{estimate.mean:{style}} (95%: {estimate.low:{style}} to {estimate.high:{style}})"
