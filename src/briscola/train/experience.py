"""Afterstate learning: play a round of games, and work out what both nets should have said.

Nearly all the noise in a result is the draw. So the value net judges the position after a trick and
before the draw, and all nine ways to play each trick are compared on the same hidden cards.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.base import Agent, pick_cards
from briscola.agents.outlook import (
    answered,
    opposed,
    policy,
    position_outlooks,
    sample_slots,
    utility,
    without_rare,
)
from briscola.game.batch import Table, Views, shuffled
from briscola.game.bits import hand_cards
from briscola.game.cards import Floats, Ints
from briscola.game.rules import ENDGAME_PLY
from briscola.net.features import CARELESS_FLAG, position_features, view_features
from briscola.net.model import CARD_UNIT, MARGIN_UNIT, Model

LEARNER_FLAG = 1 << 62
"""Set in a position's first word when, against a frozen agent, the learner won the trick."""
CARELESS_SLIPS = 0.75
"""The share of a careless seat's cards that are random."""


class Style(NamedTuple):
    """How a round is played and judged."""

    temperature: float
    exploration: float  # the share of moves that are random
    margin_weight: float
    trace: float  # λ
    careless: float = 0.0  # the share of games in which one seat is careless


class CardLessons(NamedTuple):
    bits: Ints
    outputs: Ints  # [n, 3] the outputs of the cards in hand
    values: Floats  # [n, 3] what they were worth against the hand that the other seat really held


class ValueLessons(NamedTuple):
    bits: Ints
    targets: Floats  # [n, 2] the result, and the margin still to come


class _Roles(NamedTuple):
    """What each seat of each game is, as flags."""

    frozen: np.ndarray
    careless: np.ndarray
    told: np.ndarray  # that the other seat is careless

    def of(self, games: Ints, seats: Ints) -> "_Roles":
        return _Roles(*(flags[games, seats] for flags in self))


class _Trick(NamedTuple):
    """One trick of every game. Outlooks are its leader's."""

    expected: Floats  # averaged over both policies
    reached: Floats  # of the position that was played to
    ratio: Floats  # how much likelier the policies made that than exploration did, at most 1
    lead_changed: np.ndarray
    position: Ints  # its features
    ahead: Ints  # its winner's points less the other's


def play_round(
    model: Model, games: int, style: Style, rng: np.random.Generator, frozen: Agent | None = None
) -> tuple[CardLessons, ValueLessons]:
    """Play both seats, or with `frozen` one seat of each game, and return the lessons."""
    table, tricks, lessons = Table(shuffled(games, rng)), [], []
    roles = _cast(games, style.careless, frozen is not None)
    for _ in range(ENDGAME_PLY // 2):
        trick, card_lessons = _play_trick(table, model, style, rng, frozen, roles)
        tricks.append(trick)
        lessons += card_lessons
    return CardLessons(*map(np.concatenate, zip(*lessons, strict=True))), _value_lessons(tricks, style.trace)


def _cast(games: int, careless_share: float, frozen: bool) -> _Roles:
    """[games, 2] roles. One in three careless seats comes unannounced, so that plain play allows for some."""
    numbers = np.arange(games)[:, None]
    other = numbers % 2 != np.arange(2)
    careless = other & (numbers < careless_share * games)
    return _Roles(other & frozen, careless, careless[:, ::-1] & (numbers % 3 > 0))


def _play_trick(
    table: Table, model: Model, style: Style, rng: np.random.Generator, frozen: Agent | None, roles: _Roles
) -> tuple[_Trick, list[CardLessons]]:
    games = np.arange(len(table))
    leads, followers = table.views(), table.other_hands()
    answers = leads[games.repeat(3)].after(hand_cards(leads.hands).ravel(), followers.repeat(3))
    leader, follower = roles.of(games, leads.board.seat), roles.of(games, 1 - leads.board.seat)

    lead_policy = _policy(model, leads, style, frozen, leader)
    answer_policy = _policy(model, answers, style, frozen, roles.of(games.repeat(3), answers.board.seat))
    answer_policy = answer_policy.reshape(-1, 3, 3)
    led, lead_ratio = _explore(lead_policy, style, rng)
    answer, answer_ratio = _explore(answer_policy[games, led], style, rng)

    # The leader's outlook for each lead and answer. Those that no lesson will weigh are left at zero.
    positions = answered(leads.hands.repeat(3), answers.hands, answers.boards)
    bits, lead_changes = position_features(*positions), positions.winning_seats != leads.board.seat.repeat(9)
    winner, loser = (roles.of(games.repeat(9), positions.winning_seats ^ side) for side in (0, 1))
    bits[:, 0] |= CARELESS_FLAG * winner.careless | LEARNER_FLAG * loser.frozen
    bits[:, 1] |= CARELESS_FLAG * loser.careless
    needed = np.flatnonzero((answer_policy > 0) | (np.arange(3) == led[:, None])[..., None])
    outlooks = np.zeros((len(table), 3, 3, 2), np.float32)
    found = position_outlooks(model, positions.take(needed), bits[needed])
    outlooks.reshape(-1, 2)[needed] = opposed(found, lead_changes[needed])
    by_lead = np.einsum("nla,nlav->nlv", answer_policy, outlooks)

    table.play(hand_cards(leads.hands)[games, led])
    lessons = [
        _card_lessons(leads, utility(by_lead, style.margin_weight, model.goal), leader),
        _card_lessons(table.views(), -utility(outlooks[games, led], style.margin_weight, model.goal), follower),
    ]
    table.play(hand_cards(followers)[games, answer])

    played, board = 9 * games + 3 * led + answer, table.board
    return _Trick(
        expected=np.einsum("nl,nlv->nv", lead_policy, by_lead),
        reached=outlooks[games, led, answer],
        ratio=np.minimum(1, lead_ratio * answer_ratio),
        lead_changed=lead_changes[played],
        position=bits[played],
        ahead=(board.points0 - board.points1) * (1 - 2 * board.seat),
    ), lessons


def _policy(model: Model, views: Views, style: Style, frozen: Agent | None, movers: _Roles) -> Floats:
    """[n, 3] the chance of each card. The frozen agent is asked about its own views, and nothing else."""
    chances, ours = np.empty((len(views), 3), np.float32), ~movers.frozen
    values = model.card_values(views.hands[ours], views.boards[ours], movers.told[ours])
    chances[ours] = without_rare(policy(values, style.temperature))
    chances[movers.careless] += CARELESS_SLIPS * (1 / 3 - chances[movers.careless])
    if frozen:
        theirs = views[movers.frozen]
        chances[movers.frozen] = hand_cards(theirs.hands) == pick_cards(frozen, theirs)[:, None]
    return chances


def _explore(chances: Floats, style: Style, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Slots from the policy mixed with random play, and their importance ratios."""
    mixed = (1 - style.exploration) * chances + style.exploration / 3
    slots = sample_slots(mixed, rng)
    return slots, (chances / mixed)[np.arange(len(slots)), slots]


def _card_lessons(views: Views, values: Floats, movers: _Roles) -> CardLessons:
    learning = ~(movers.frozen | movers.careless)
    bits, outputs = view_features(views.hands[learning], views.boards[learning])
    bits[:, 0] |= CARELESS_FLAG * movers.told[learning]
    return CardLessons(bits, outputs, (values[learning] / CARD_UNIT).astype(np.float32))


def _value_lessons(tricks: list[_Trick], trace: float) -> ValueLessons:
    """Backwards from the exact ending: G = expected + λ · ratio · (G of the next trick - reached)."""
    bits, targets, outlook = [], [], tricks[-1].expected
    for trick in reversed(tricks[:-1]):
        bits.append(trick.position)
        targets.append(np.column_stack([outlook[:, 0], (outlook[:, 1] - trick.ahead) / MARGIN_UNIT]))
        surprise = opposed(outlook, trick.lead_changed) - trick.reached
        outlook = trick.expected + trace * trick.ratio[:, None] * surprise
    return ValueLessons(np.concatenate(bits), np.concatenate(targets).astype(np.float32))
