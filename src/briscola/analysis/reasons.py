"""Why a move was worse than the best one: a fact that tells the two apart, from the mover's view alone.

Each rule below gives a reason or passes, and the first reason stands. The plainest facts come first.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from briscola.analysis.advice import LOAD, Advice, Threat
from briscola.game.cards import Card, Exchange, Move
from briscola.game.record import View
from briscola.game.rules import DRAW_POINTS, same_side, takes, wins

CLEARLY_LIKELIER = 0.1
"""A difference in two chances that is worth pointing out."""

TEXTS = {
    "endgame": "the {best} would have won the game, on {points} points",
    "endgame_draw": "the {best} would have drawn the game, 60 each",
    "missed_exchange": "the exchange would have won the face-up card, the {card}",
    "missed_win": "the {best} would have brought the score to {points}, enough to win",
    "gave_game": "this let the other side reach {points} and win, which the {best} would not have",
    "gave_face_up": "taking this trick gave away the face-up card, the {card}",
    "face_up_lead": "losing this trick wins the face-up card, the {card}, and the {best} was likelier to lose it",
    "missed_trick": "the {best} would have taken the trick, and {points} points with it",
    "missed_lead": "the {best} would have taken the trick, and the next lead with it",
    "missed_points": "the {best} would have won the trick too, and brought home more points",
    "gave_points": "threw the {card}, worth {points}, on a lost trick",
    "hopeful_points": "put the {card}, worth {points}, on a trick that the other side was winning",
    "threw_trump": "threw the {card}, a trump, on a lost trick",
    "spent_trump": "spent the {card}, a trump that was worth keeping for a richer trick",
    "high_trump": "spent the {card} where a lower trump, the {best}, would have done",
    "took_lead": "took the trick and so had to lead next, when it was better to answer",
    "over_partner": "spent the {card} on a trick that the partner was already winning",
    "missed_load": "the partner was winning the trick, and the {best} would have added {points} points to it",
    "trust_partner": "the partner was still to play, so it was worth offering the {best} and its {points} points",
    "missed_contest": "left the other side winning the trick, which the {best} would have fought for",
    "risky_lead": "led the {card}, worth {points}, when the chance of meeting a trump was {odds}",
    "risky_points": "risked the {card}, worth {points}, when the chance of meeting a better card was {odds}",
    "open_suit": "the {card} invited the ace or three of its suit: the chance of meeting one was {odds}",
    "open_load": "this invited the {card}: the chance of meeting it was {odds}",
    "safe_points": "it was time for the {best}, worth {points}: the chance that no opponent could take it was {odds}",
    "surer_trick": "the {best} was harder to beat: the chance that no opponent could was {odds}",
    "easy_lead": "the {card} was easier to beat than the {best}: the chance of that was {odds}",
    "stuck_points": "the {best}, worth {points}, had to be risked some time, and this was the moment",
    "led_trump": "led the {card}, a trump, with a plain card in hand",
    "keep_trump": "the {card} was the trump to keep",
    "keep_master": "the {card} was worth keeping: no higher card of its suit was still to come",
    "keep_cheap": "the {card} was worth keeping: it was the last card that could be let go cheaply",
    "keep_higher": "the {card} was worth keeping: it had fewer higher cards to fear than the {best}",
}


@dataclass(frozen=True)
class Reason:
    code: str
    card: Card  # the one that it speaks of
    points: int
    best: Move | None = None  # what it compares the move with
    odds: float | None = None
    texts: ClassVar[dict[str, str]] = TEXTS

    @property
    def text(self) -> str:
        best = self.best or self.card
        odds = f"{self.odds or 0:.0%}"
        return self.texts[self.code].format(card=self.card.name, best=best.name, points=self.points, odds=odds)

    def to_dict(self) -> dict[str, Any]:
        cards = {"card": str(self.card), "best": str(self.best or self.card)}
        return {"code": self.code, **cards, "points": self.points, "odds": self.odds, "text": self.text}


class Option(NamedTuple):
    """What a card does to the trick."""

    card: Card
    trump: bool
    on_top: bool  # it is the best card so far
    ahead: bool  # the mover's side is winning the trick after it
    stake: int  # the points on the table with it
    threat: Threat

    @property
    def wins(self) -> float:
        """The chance that no opponent can take the trick from the mover's side."""
        return self.ahead * (1 - self.threat.beaten)


class Slip(NamedTuple):
    view: View
    played: Option
    best: Option
    leading: bool
    last: bool  # nobody plays to the trick after the mover
    partner_ahead: bool
    partner_to_come: bool
    last_draw: bool  # the side that loses this trick draws the face-up card

    def reason(self, code: str, card: Card, points: int | None = None, odds: float | None = None) -> Reason:
        points = card.points if points is None else points
        return Reason(code, card, points, self.best.card, None if odds is None else round(odds, 2))


def reason_for(view: View, card: Move, advice: Advice) -> Reason | None:
    """A fact that is true of `card` and not of the best move, or the other way round."""
    best = advice.best
    if isinstance(card, Exchange):
        return None
    if isinstance(best, Exchange):
        exchange, best = best, next(one for one in advice.chances if isinstance(one, Card))
        exchange_gain, card_gain = (advice.chances[a] - advice.chances[b] for a, b in ((exchange, best), (best, card)))
        if exchange_gain >= card_gain:
            return Reason("missed_exchange", view.face_up, view.face_up.points, exchange)
    if advice.final_points:
        points = advice.final_points[best]
        return Reason("endgame_draw" if points == DRAW_POINTS else "endgame", best, points, best)
    to_come = view.seats - len(view.table) - 1
    partner_ahead = bool(view.table) and same_side(view.board.winner, view.seat)
    slip = Slip(
        view,
        played=_option(view, card, advice, partner_ahead),
        best=_option(view, best, advice, partner_ahead),
        leading=not view.table,
        last=to_come == 0,
        partner_ahead=partner_ahead,
        partner_to_come=to_come >= 2,
        last_draw=view.deck_size == view.seats,
    )
    return next(filter(None, (rule(slip) for rule in _RULES)), None)


def _option(view: View, card: Card, advice: Advice, partner_ahead: bool) -> Option:
    on_top = view.winning is None or takes(int(view.winning), int(card), view.trump)
    stake, threat = view.board.stake + card.points, advice.threats.get(card, Threat())
    return Option(card, card.suit == view.trump, on_top, on_top or partner_ahead, stake, threat)


def _the_game(slip: Slip) -> Reason | None:
    """The trick settled the game."""
    if not slip.last:
        return None
    (own, other), played, best = slip.view.points, slip.played, slip.best
    if wins(own + best.ahead * best.stake) and not wins(own + played.ahead * played.stake):
        return slip.reason("missed_win", best.card, own + best.stake)
    if wins(other + (not played.ahead) * played.stake) and not wins(other + (not best.ahead) * best.stake):
        return slip.reason("gave_game", played.card, other + played.stake)
    return None


def _the_face_up_card(slip: Slip) -> Reason | None:
    face_up = slip.view.face_up
    if not (slip.last_draw and face_up.points and slip.played.wins >= slip.best.wins + 2 * CLEARLY_LIKELIER):
        return None
    return slip.reason("gave_face_up" if slip.last else "face_up_lead", face_up)


def _a_lost_trick(slip: Slip) -> Reason | None:
    """The card left the trick to the other side."""
    played, best = slip.played, slip.best
    if played.ahead:
        return None
    if best.ahead and best.stake >= max(2, played.card.points):
        return slip.reason("missed_trick" if slip.last else "missed_contest", best.card, best.stake)
    if played.card.points > (0 if best.ahead else best.card.points):
        return slip.reason("hopeful_points" if slip.partner_to_come else "gave_points", played.card)
    if best.ahead:
        return slip.reason("missed_lead" if slip.last else "missed_contest", best.card, best.stake)
    thrown = played.trump and not best.trump and not slip.partner_to_come
    return slip.reason("threw_trump", played.card) if thrown else None


def _points_at_risk(slip: Slip) -> Reason | None:
    """The card put more points where an opponent could still take them."""
    card, threat = slip.played.card, slip.played.threat
    if not slip.played.ahead or card.points <= slip.best.card.points or threat.beaten < CLEARLY_LIKELIER:
        return None
    if slip.leading and not slip.played.trump and card.points >= LOAD and threat.trump > threat.beaten / 2:
        return slip.reason("risky_lead", card, odds=threat.trump)
    if not slip.played.trump and (card.points >= LOAD or not _opens_suit(slip)):
        return slip.reason("risky_points", card, odds=threat.beaten)
    return None


def _an_open_suit(slip: Slip) -> Reason | None:
    if not _opens_suit(slip):
        return None
    card, odds = slip.played.card, slip.played.threat.load
    loads = [other for other in _betters(slip.view, card) if other.points >= LOAD]
    return (
        slip.reason("open_load", loads[0], odds=odds) if len(loads) == 1 else slip.reason("open_suit", card, odds=odds)
    )


def _opens_suit(slip: Slip) -> bool:
    return slip.played.on_top and slip.played.threat.load >= slip.best.threat.load + CLEARLY_LIKELIER


def _points_left_in_hand(slip: Slip) -> Reason | None:
    """The best card would have brought more points home."""
    played, best = slip.played, slip.best
    if best.card.points <= played.card.points or best.trump or best.wins < 0.5:
        return None
    if slip.partner_ahead and not best.on_top:
        return slip.reason("missed_load", best.card)
    if slip.last:
        return slip.reason("missed_points", best.card)
    return slip.reason("safe_points", best.card, odds=best.wins)


def _a_trump_spent(slip: Slip) -> Reason | None:
    played, best = slip.played, slip.best
    if not played.trump or (best.trump and best.card.strength > played.card.strength):
        return None
    if best.trump:
        same_work = slip.last and played.on_top and best.on_top
        return slip.reason("high_trump" if same_work else "keep_trump", played.card, played.stake)
    if slip.leading:
        return slip.reason("led_trump", played.card)
    return slip.reason("over_partner" if slip.partner_ahead else "spent_trump", played.card, played.stake)


def _the_next_lead(slip: Slip) -> Reason | None:
    took = slip.last and slip.played.on_top and not slip.best.on_top
    return slip.reason("took_lead", slip.played.card, slip.played.stake) if took else None


def _a_surer_trick(slip: Slip) -> Reason | None:
    played, best = slip.played, slip.best
    if best.wins >= max(0.5, played.wins + CLEARLY_LIKELIER):
        return slip.reason("surer_trick", best.card, odds=best.wins)
    if played.on_top and best.wins >= played.wins + CLEARLY_LIKELIER / 2:
        return slip.reason("easy_lead", played.card, odds=played.threat.beaten)
    return None


def _points_for_the_partner(slip: Slip) -> Reason | None:
    best = slip.best
    offered = slip.partner_to_come and not best.trump and best.card.points > slip.played.card.points
    return slip.reason("trust_partner", best.card) if offered and not slip.leading else None


def _worth_keeping(slip: Slip) -> Reason | None:
    """Nothing in this trick tells the cards apart, so it is what they leave in the hand."""
    view, card, best = slip.view, slip.played.card, slip.best.card

    def cheap(one: Card) -> bool:
        return one.suit != view.trump and one.points < LOAD

    if [one for one in view.hand if cheap(one)] == [card]:
        return slip.reason("keep_cheap", card)
    safer = not slip.played.trump and len(_betters(view, card)) < len(_betters(view, best))
    if safer and not _betters(view, card):
        return slip.reason("keep_master", card)
    if slip.leading and not slip.best.trump and best.points >= LOAD > card.points:
        return slip.reason("stuck_points", best)
    return slip.reason("keep_higher", card) if safer else None


def _betters(view: View, card: Card) -> list[Card]:
    """The higher cards of its suit that the mover has not seen."""
    return [other for other in view.unseen if other.suit == card.suit and other.strength > card.strength]


_RULES: tuple[Callable[[Slip], Reason | None], ...] = (
    _the_game,
    _the_face_up_card,
    _a_lost_trick,
    _points_at_risk,
    _an_open_suit,
    _points_left_in_hand,
    _a_trump_spent,
    _the_next_lead,
    _a_surer_trick,
    _points_for_the_partner,
    _worth_keeping,
)
