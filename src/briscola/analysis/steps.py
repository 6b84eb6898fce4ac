"""The course of a game: each step of side 0's chance with every hand open, and a note on the steps that need one.

A slip's step is its cost. Every other step is luck: that of a draw, or of how the hidden cards lay for a sound move.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from briscola.analysis.advice import LOAD
from briscola.analysis.grades import GradedMove
from briscola.analysis.ledger import rounded
from briscola.game.cards import Card, Exchange, cards_of, mask_of
from briscola.game.history import History
from briscola.game.rules import same_side, sign_of, unseen

LARGE_STEP = 0.1
"""Every step of this size has a note, and so has every slip."""
FLAT = 0.01
"""A change smaller than this does not show on the graph."""

TEXTS = {
    "lucky_cards": "the cards fell well",
    "unlucky_cards": "the cards fell badly",
    "slip": "a slip",
    "punished": "it cost more than it deserved: the hidden cards lay badly for it",
    "got_away": "it cost nothing: the hidden cards lay kindly",
    "softened": "it could have cost more: the hidden cards lay in its favour",
    "little_left": "it cost little: as the hidden cards lay, there was little left to lose",
    "met_last_trump": "a sound card, but it met the one trump left, the {card}",
    "met_card": "a sound card, but it met the {card}",
    "lay_badly": "a sound card, but the hidden cards lay badly for it",
    "unclear": "the game turned here, on cards that the sheet doesn’t show",
    "got_home": "a risk that came off: the {card} got home",
    "lay_well": "the hidden cards lay well for this move",
}


@dataclass(frozen=True)
class Draw:
    """The deal (trick 0), or the draw after a trick. Figures are side 0's."""

    trick: int
    cards: tuple[tuple[Card, ...], ...]  # by seat
    luck: float
    chance: float  # after it

    def to_dict(self) -> dict[str, Any]:
        cards = [[str(card) for card in drawn] for drawn in self.cards]
        return {"trick": self.trick, "cards": cards, "luck": self.luck, "chance": self.chance}


@dataclass(frozen=True)
class StepNote:
    """What happened, for the mover; at a draw, for side 0."""

    code: str
    card: Card | None = None

    @property
    def text(self) -> str:
        return TEXTS[self.code].format(card=self.card and self.card.name)

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "card": self.card and str(self.card), "text": self.text}


@dataclass(frozen=True)
class GraphStep:
    """Figures are side 0's."""

    trick: int
    move: int | None  # its place among the moves, or None for the deal or a draw
    change: float
    chance: float  # after it
    guess: float  # the part of a move's change that its mover could not foresee
    note: StepNote | None

    def to_dict(self) -> dict[str, Any]:
        figures = {"change": self.change, "chance": self.chance, "guess": self.guess}
        return {"trick": self.trick, "move": self.move, **figures, "note": self.note and self.note.to_dict()}


def steps_of(moves: Sequence[GradedMove], draws: Sequence[Draw], history: History) -> tuple[GraphStep, ...]:
    """The deal, then each move and each draw in turn."""
    steps, draw_after = [_draw_step(draws[0])], {draw.trick: draw for draw in draws}
    for place, move in enumerate(moves):
        ends_trick = place + 1 == len(moves) or moves[place + 1].trick != move.trick
        draw = draw_after.get(move.trick) if ends_trick else None
        # Before a draw, the mean over the draws that could come is a closer figure than the value net's own.
        before, after = steps[-1].chance, rounded(draw.chance - draw.luck) if draw else move.chance
        change, sign = rounded(after - before), sign_of(move.seat)
        note = _move_note(move, abs(move.side - before), sign * change, history, place)
        steps.append(GraphStep(move.trick, place, change, after, rounded(change + sign * move.loss), note))
        if draw:
            steps.append(_draw_step(draw))
    return tuple(steps)


def costs_of(moves: Sequence[GradedMove], steps: Sequence[GraphStep]) -> tuple[float, float]:
    """By side, how far the graph fell for it on its slips."""
    costs = [0.0, 0.0]
    for step in steps:
        if step.move is not None and (move := moves[step.move]).slipped:
            costs[move.side] -= sign_of(move.seat) * step.change
    return rounded(costs[0]), rounded(costs[1])


def _draw_step(draw: Draw) -> GraphStep:
    note = StepNote("lucky_cards" if draw.luck > 0 else "unlucky_cards") if abs(draw.luck) >= LARGE_STEP else None
    return GraphStep(draw.trick, None, draw.luck, draw.chance, 0.0, note)


def _move_note(move: GradedMove, before: float, change: float, history: History, place: int) -> StepNote | None:
    """`before` and `change` are the mover's."""
    large = abs(change) >= LARGE_STEP
    if not move.certain:
        return StepNote("slip") if move.slipped else StepNote("unclear") if large else None
    if move.stand_in:
        return StepNote("lay_well" if change > 0 else "lay_badly") if large else None
    if move.slipped:
        return StepNote(_fate_of_slip(move.loss, before, change, _cost_a_load(move, history)))
    return _fate_of_sound_move(move, change > 0, history, place) if large else None


def _fate_of_slip(loss: float, before: float, change: float, cost_a_load: bool) -> str:
    """Says why, wherever the line does not fall by about the slip's own size."""
    guess = change + loss
    if guess <= -max(LARGE_STEP, loss / 2):
        return "punished"
    if change < FLAT and guess < max(LARGE_STEP, loss) / 2:
        return "slip"
    if change < FLAT and before < min(loss, 2 * LARGE_STEP):
        return "little_left"
    return "softened" if change <= -FLAT or cost_a_load else "got_away"


def _cost_a_load(move: GradedMove, history: History) -> bool:
    """Whether the other side took the move's trick, with an ace's or a three's worth in it."""
    tricks = history.tricks[move.trick - 1 : move.trick]
    return any(not same_side(trick.winner, move.seat) and trick.points >= LOAD for trick in tricks)


def _fate_of_sound_move(move: GradedMove, came_off: bool, history: History, place: int) -> StepNote:
    """Names a card only where the trick itself shows it to matter: an ace or a three got home, or was lost."""
    plain, card = StepNote("lay_well" if came_off else "lay_badly"), move.card
    if isinstance(card, Exchange) or move.trick > len(history.tricks):
        return plain
    trick, trump = history.tricks[move.trick - 1], history.briscola.suit
    if same_side(trick.winner, move.seat):
        at_risk = card.points >= LOAD and card.suit != trump and card in move.advice.threats
        return StepNote("got_home", card) if came_off and at_risk else plain
    taker = trick.cards[(trick.winner - trick.leader) % len(trick.cards)]
    came_later = trick.cards.index(taker) > trick.cards.index(card)
    if came_off or not came_later or max(card.points, taker.points) < LOAD:
        return plain
    hand = mask_of(one for one in move.advice.chances if isinstance(one, Card))
    trumps_left = [one for one in cards_of(unseen(history.board_before(place), hand)) if one.suit == trump]
    return StepNote("met_last_trump" if trumps_left == [taker] else "met_card", taker)
