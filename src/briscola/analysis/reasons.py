"""Why a card was worse than another, where a plain fact of the position says so."""

from dataclasses import dataclass
from typing import Any

from briscola.analysis.advice import Advice
from briscola.game.cards import Card
from briscola.game.rules import takes
from briscola.game.view import View

_TEXTS = {
    "endgame": "the {card} would have ended the game on {points} points",
    "missed_win": "the {card} would have taken the trick and reached {points}, enough to win",
    "gave_face_up": "taking this trick gave away the face-up {card}",
    "spent_trump": "spent the {card}, a trump, on a trick worth {points}",
    "took_lead": "took a trick worth only {points} and had to lead next",
    "gave_points": "threw the {card}, worth {points}, on a lost trick",
    "missed_trick": "the {card} would have taken a trick worth {points}",
    "risky_lead": "led the {card}, worth {points}, while a trump could take it",
    "led_trump": "led the {card}, a trump, with a plain card in hand",
}


@dataclass(frozen=True)
class Reason:
    code: str
    card: Card
    points: int

    @property
    def text(self) -> str:
        return _TEXTS[self.code].format(card=self.card.name, points=self.points)

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "card": str(self.card), "points": self.points, "text": self.text}


def reason_for(view: View, card: Card, advice: Advice) -> Reason | None:
    """A fact that is true of `card` and not of the best card, from the mover's view alone."""
    if advice.final_points:
        return Reason("endgame", advice.best, advice.final_points[advice.best])
    if view.led is None:
        return _for_lead(view, card, advice.best)
    return _for_answer(view, view.led, card, advice.best)


def _for_lead(view: View, card: Card, best: Card) -> Reason | None:
    if card.suit == view.trump:
        return Reason("led_trump", card, card.points) if best.suit != view.trump else None
    if card.points >= 10 > best.points and any(hidden.suit == view.trump for hidden in view.unseen):
        return Reason("risky_lead", card, card.points)
    return None


def _for_answer(view: View, led: Card, card: Card, best: Card) -> Reason | None:
    took, best_takes = takes(int(led), int(card), view.trump), takes(int(led), int(best), view.trump)
    at_stake = led.points + best.points
    reached = view.points[0] + took * (led.points + card.points)
    if best_takes and view.points[0] + at_stake > 60 >= reached:
        return Reason("missed_win", best, view.points[0] + at_stake)
    if not took:
        if best_takes and at_stake >= max(4, card.points):
            return Reason("missed_trick", best, at_stake)
        return Reason("gave_points", card, card.points) if card.points > (0 if best_takes else best.points) else None
    if not best_takes and view.deck_size == 2 and view.briscola.points:
        return Reason("gave_face_up", view.briscola, view.briscola.points)
    if card.suit == view.trump and led.points < 10 and (best.suit != view.trump or best.strength < card.strength):
        return Reason("spent_trump", card, led.points)
    if not best_takes and led.points + card.points <= 4:
        return Reason("took_lead", card, led.points + card.points)
    return None
