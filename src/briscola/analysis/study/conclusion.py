"""The study's answer, in sentences that follow from its figures."""

from briscola.analysis.study.estimates import difference
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.plan import EXPERT, PEOPLE
from briscola.analysis.study.wording import interval, roughly
from briscola.arena.stats import Estimate
from briscola.game.rules import BRISCOLA, CHIAMATA

CLUB, BEGINNER = PEOPLE
VARIANTS = {"brisca": "With the exchange", "briscola-pairs": "In pairs"}
"""The rule sets that differ from plain Briscola in one thing."""


def conclude(found: Findings) -> Findings:
    """The `answer` in one sentence, its `meaning`, what `gaps` in skill do, and what other `rules` change."""
    club, beginner = (cards_share(found, name) for name in PEOPLE)
    if not (club and beginner):
        answer, meaning = "This run is too small to tell.", "Run it again at a larger scale."
        return {"answer": answer, "meaning": meaning, "gaps": "", "rules": ""}
    return {
        "answer": f"Between two club players, {roughly(club)} of the result is the cards.",
        "meaning": f"Between two beginners it is {roughly(beginner)}. The rest comes from choices that could have gone "
        f"either way. The 95% intervals are {interval(club)}% and {interval(beginner)}%. No person took part: "
        f"`{CLUB}` and `{BEGINNER}` are models of people, bots that choose loosely among cards that seem close.",
        "gaps": f"Skill still shows in the long run. With a draw as half a win, `{EXPERT}`, a neural network, scores "
        f"{roughly(score(found, CLUB))} against `{CLUB}` and {roughly(score(found, BEGINNER))} against `{BEGINNER}`.",
        "rules": " ".join([*(_variant(found, rules, club) for rules in VARIANTS), _chiamata(found, club)]).strip(),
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
    return (
        "In Chiamata, where a result is one seat's game points, the cards' share among five club players is "
        f"{_compared(share, plain_share)}. The rest is the choices of all five, not only your own."
    )


def _compared(figure: Findings, plain: Findings) -> str:
    gap = difference(*(Estimate(one["mean"], *one["interval"]) for one in (figure, plain)))
    words = "higher" if gap.low > 0 else "lower" if gap.high < 0 else "not measurably different"
    return f"{words} ({roughly(figure)} against {roughly(plain)})"


def _row(rows: list[Findings], *wanted: str) -> Findings:
    return next((row for row in rows if (row["rules"], row["first"], row["second"]) == wanted), {})
