"""The study's answer, in sentences that follow from its figures."""

import math

from briscola.analysis.study.estimates import difference
from briscola.analysis.study.findings import Findings, games_to_show
from briscola.analysis.study.plan import EXPERT, PEOPLE
from briscola.analysis.study.wording import games_with_interval, interval, roughly
from briscola.arena.stats import Estimate
from briscola.game.rules import BRISCOLA, CHIAMATA

CLUB, BEGINNER = PEOPLE
VARIANTS = {"brisca": "With the exchange", "briscola-pairs": "In pairs"}
"""The rule sets that differ from plain Briscola in one thing."""


def conclude(found: Findings) -> Findings:
    """The `answer`, its `meaning`, what `gaps` in skill do, and what other `rules` and `chiamata` change."""
    club, beginner = (cards_share(found, name) for name in PEOPLE)
    if not (club and beginner):
        answer, meaning = "This run is too small to tell.", "Run it again at a larger scale."
        return {"answer": answer, "meaning": meaning, "gaps": "", "rules": "", "chiamata": ""}
    return {
        "answer": f"Between two club players, {roughly(club)} of the result is the cards.",
        "meaning": f"Between two beginners it is {roughly(beginner)}. The rest comes from choices that could have gone "
        f"either way. The 95% intervals are {interval(club)}% and {interval(beginner)}%. No person took part: "
        f"`{CLUB}` and `{BEGINNER}` are models of people, bots that choose loosely among cards that seem close.",
        "gaps": f"Skill still shows in the long run. With a draw as half a win, `{EXPERT}`, a neural network, scores "
        f"{roughly(score(found, CLUB))} against `{CLUB}` and {roughly(score(found, BEGINNER))} against `{BEGINNER}`.",
        "rules": " ".join(_variant(found, rules, club) for rules in VARIANTS).strip(),
        "chiamata": _chiamata(found, club),
    }


def cards_share(found: Findings, player: str, rules: str = BRISCOLA.name) -> Findings | None:
    """The cards' share between two copies of a player."""
    return _row(found["shares"], rules, player, player).get("cards")


def score(found: Findings, opponent: str, rules: str = BRISCOLA.name) -> Findings:
    """The expert's score."""
    return _row(found["skill"], rules, EXPERT, opponent)["score"]


def _variant(found: Findings, rules: str, plain_share: Findings) -> str:
    if not (share := cards_share(found, CLUB, rules)):
        return ""
    edge, plain_edge = score(found, CLUB, rules), score(found, CLUB)
    return (
        f"{VARIANTS[rules]}, the cards' share between club players is {_compared(share, plain_share)}, "
        f"and `{EXPERT}`'s score against `{CLUB}` is {_compared(edge, plain_edge)}."
    )


def _chiamata(found: Findings, plain_share: Findings) -> str:
    if not (share := cards_share(found, CLUB, CHIAMATA)):
        return ""
    needed = found["chiamata_skill"]["games_needed"]
    plain = games_to_show(_row(found["skill"], BRISCOLA.name, EXPERT, CLUB))
    return (
        "In Chiamata, where a result is one seat's game points, the cards' share among five club players is "
        f"{_compared(share, plain_share)}. The rest is the choices of all five, not only your own. "
        f"One player's skill takes {_more_or_fewer(needed, plain)} games to show. The number that `{EXPERT}` needs "
        f"to be ahead of `{CLUB}` 95 times in 100 is {games_with_interval(needed)} in Chiamata, "
        f"and {games_with_interval(plain)} with two seats."
    )


def _more_or_fewer(needed: Findings, plain: Findings) -> str:
    (fewest, most), (plain_fewest, plain_most) = _bounds(needed), _bounds(plain)
    return "fewer" if most < plain_fewest else "more" if fewest > plain_most else "neither clearly more nor fewer"


def _bounds(needed: Findings) -> list[float]:
    """A bound of None is more games than the study counts."""
    return [games or math.inf for games in needed["interval"]]


def _compared(figure: Findings, plain: Findings) -> str:
    gap = difference(*(Estimate(one["mean"], *one["interval"]) for one in (figure, plain)))
    words = "higher" if gap.low > 0 else "lower" if gap.high < 0 else "not measurably different"
    return f"{words} ({roughly(figure)} against {roughly(plain)})"


def _row(rows: list[Findings], *wanted: str) -> Findings:
    return next((row for row in rows if (row["rules"], row["first"], row["second"]) == wanted), {})
