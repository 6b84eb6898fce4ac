"""The published claims, each judged by a stated rule on a run's findings."""

from briscola.analysis.study import published
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.wording import number, percent, with_interval

HOLDS, FAILS, UNSETTLED = "holds", "does not hold", "not settled"
LEEWAY = 0.03
"""How far a figure may fall short of the published one: two trainings of one method never end alike."""
MOST = 0.5
ABOUT_ONE_IN_FIVE = 0.15


def judge_claims(found: Findings) -> list[Findings]:
    """Each claim with its verdict, the evidence in words, and the rule that gave the verdict."""
    return [judge(found) for judge in (_best_wins, _worst_still_wins, _impossible_to_lose, _decided_by_the_deal)]


def at_least(estimate: Findings | None, bar: float) -> str:
    """A verdict needs the whole interval on one side of the bar."""
    low, high = estimate["interval"] if estimate else (0, 1)
    return HOLDS if low >= bar else FAILS if high < bar else UNSETTLED


def _best_wins(found: Findings) -> Findings:
    rows = found["reproduction"][1], found["reproduction"][3]
    bars = [row["published_wins"]["mean"] - LEEWAY for row in rows]
    verdicts = {at_least(row["wins"], bar) for row, bar in zip(rows, bars, strict=True)}
    return _claim(
        "A simple learner beats random play four times in five, and its own worst self nine times in ten.",
        next(verdict for verdict in (FAILS, UNSETTLED, HOLDS) if verdict in verdicts),
        f"`{rows[0]['first']}` won {with_interval(rows[0]['wins'])} against `{rows[0]['second']}`, "
        f"and {with_interval(rows[1]['wins'])} against `{rows[1]['second']}`.",
        f"Holds if the two figures are at least {number(bars[0])}% and {number(bars[1])}%: "
        f"the published ones, less {100 * LEEWAY:.0f} points.",
    )


def _worst_still_wins(found: Findings) -> Findings:
    worst, floor = found["reproduction"][2], found["floor"][0]
    bar = worst["published_wins"]["mean"] - LEEWAY
    return _claim(
        "However hard it tries to lose, a player still wins one game in five against random play.",
        FAILS if FAILS in (at_least(worst["wins"], bar), at_least(floor["wins"], bar)) else UNSETTLED,
        f"Against `{worst['second']}`, `{worst['first']}` won {with_interval(worst['wins'])} "
        f"and `{floor['first']}` won {with_interval(floor['wins'])}.",
        f"One agent that wins under {number(bar)}% refutes it. No number of agents that win more could prove it.",
    )


def _impossible_to_lose(found: Findings) -> Findings:
    wins, roles = found["wins_of_worst"], found["roles"]
    evidence = f"`{roles['worst']}` won no game that could be checked."
    if wins["solved"]:
        evidence = (
            f"Of {wins['solved']:,} games that `{roles['worst']}` won, the solver found a way to lose in "
            f"{wins['solved'] - wins['impossible_to_lose_count']:,}."
        )
    if wins["replayed"]:
        evidence += (
            f" Given the same seat on the deals of its wins, `{roles['floor']}` lost "
            f"{with_interval(wins['lost_by_floor'])} of them, seeing only its own cards."
        )
    return _claim(
        "The games that the worst agent won were impossible to lose.",
        at_least(wins["impossible_to_lose"], MOST),
        evidence,
        f"Holds if in at least {MOST:.0%} of those games no line of play loses.",
    )


def _decided_by_the_deal(found: Findings) -> Findings:
    deals = found["open_deals"]
    count = f"{deals['sealed_count']:,} ({percent(deals['sealed'])})" if deals["sealed_count"] else "none"
    return _claim(
        "About one game in five is decided before the first card.",
        at_least(deals["sealed"], ABOUT_ONE_IN_FIVE),
        f"Of {deals['deals']:,} deals solved exactly, {count} left a seat with no way to win. "
        f"The true share is at most {number(deals['sealed']['interval'][1])}%.",
        f"Holds if at least {ABOUT_ONE_IN_FIVE:.0%} of deals are sealed, against the {published.SEALED:.0%} claimed.",
    )


def _claim(claim: str, verdict: str, evidence: str, rule: str) -> Findings:
    return {"claim": claim, "verdict": verdict, "evidence": evidence, "rule": rule}
