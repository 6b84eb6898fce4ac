"""Why to play the advised move, in one sentence: the fact that a review would hold against the next best card."""

from dataclasses import dataclass, field, replace
from typing import Any

from briscola.analysis.advice import Advice
from briscola.analysis.grades import SLIP
from briscola.analysis.reasons import Reason, reason_for
from briscola.game.cards import Card, Exchange
from briscola.game.record import View

SURE = 0.005
"""A chance this close to 0 or to 1 is shown as 0% or 100%."""

NO_CHOICE = {
    "won": "the game is won, whichever card you play",
    "lost": "the game is lost, whichever card you play",
    "all_but_won": "the game is all but won, whichever card you play",
    "all_but_lost": "the game is all but lost, whichever card you play",
}
"""With these, no card is recommended."""

TEXTS = NO_CHOICE | {
    "even": "there is little to choose between the cards",
    "chance": "it gives the best chance",
    "exchange": "the exchange gives you a better trump",
    "endgame": "it wins the game, on {points} points",
    "endgame_draw": "it draws the game, 60 each",
    "missed_win": "it brings your score to {points}, enough to win",
    "gave_game": "the {card} would let the other side reach {points} and win",
    "gave_face_up": "losing this trick wins the face-up card, the {card}",
    "missed_trick": "it takes the trick, and {points} points with it",
    "missed_lead": "it takes the trick, and the next lead with it",
    "missed_points": "it takes the trick, and brings its own {points} points home",
    "gave_points": "the {card} would put {points} points on the other side’s trick",
    "spent_trump": "the {card} is a trump worth keeping",
    "high_trump": "a lower trump is enough, so keep the {card}",
    "took_lead": "don’t take this trick yourself: it is better not to lead next",
    "over_partner": "your partner is winning the trick, so keep the {card}",
    "missed_load": "your partner is winning the trick, and it adds {points} points",
    "trust_partner": "your partner is still to play, so offer its {points} points",
    "missed_contest": "it beats the card that is winning the trick",
    "risky_lead": "the {card} would risk {points} points: the chance of a trump is {odds}",
    "risky_points": "the {card} would risk {points} points: the chance of a better card is {odds}",
    "open_suit": "the {card} would invite the ace or three of its suit",
    "open_load": "the other choice would invite the {card}",
    "safe_points": "it is time for its {points} points: the chance that they are safe is {odds}",
    "surer_trick": "it gives your side a surer hold on the trick",
    "easy_lead": "the {card} would be easier to beat",
    "stuck_points": "its {points} points must be risked some time, and this is the moment",
    "keep_master": "keep the {card}: no higher card of its suit is still to come",
    "keep_cheap": "keep the {card}: it is your last cheap card",
    "keep_higher": "keep the {card}: it has fewer higher cards to fear",
}
_SAID_AS = {
    "face_up_lead": "gave_face_up",
    "hopeful_points": "gave_points",
    "threw_trump": "spent_trump",
    "led_trump": "spent_trump",
    "keep_trump": "spent_trump",
}
"""Reasons that read the same as another before the card is played."""


class Hint(Reason):
    """A reason that looks ahead. Its `code` is a key of `TEXTS`, and "it" is the advised move."""

    texts = TEXTS

    @property
    def recommends(self) -> bool:
        return self.code not in NO_CHOICE

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"recommends": self.recommends}


def hint_for(view: View, advice: Advice) -> Hint:
    cards = [move for move in advice.chances if isinstance(move, Card)]
    plain = Hint("chance", cards[0], cards[0].points, advice.best)
    if code := _result_of(advice):
        return replace(plain, code=code)
    if isinstance(advice.best, Exchange):
        return replace(plain, code="exchange")
    slips = [card for card in cards if advice.gaps[card] >= SLIP]
    if not slips:
        return replace(plain, code="even")
    found = next(filter(None, (reason_for(view, card, advice) for card in slips)), None)
    return (
        Hint(_SAID_AS.get(found.code, found.code), found.card, found.points, found.best, found.odds) if found else plain
    )


@dataclass(frozen=True)
class ExplainedAdvice(Advice):
    why: Hint = field(kw_only=True)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"why": self.why.to_dict()}


def explained(view: View, advice: Advice) -> ExplainedAdvice:
    return ExplainedAdvice(**vars(advice), why=hint_for(view, advice))


def _result_of(advice: Advice) -> str | None:
    """The code for a game whose result no card would change."""
    if (outcomes := {advice.outcomes.get(move) for move in advice.chances}) in ({"win"}, {"loss"}):
        return "won" if outcomes == {"win"} else "lost"
    if max(advice.chances.values()) < SURE:
        return "all_but_lost"
    return "all_but_won" if min(advice.chances.values()) > 1 - SURE else None
