"""What each of Chiamata's nets is charged for its outputs [n, 64], and the gradient of that charge."""

import numpy as np
from scipy.special import expit, softmax

from briscola.chiamata.features import CALLED_SLOT, KEY_CARDS
from briscola.chiamata.model import CARD_UNIT, OTHERS, PARTNER_OUTPUTS, POINTS
from briscola.game.cards import Floats, Ints
from briscola.train.backward import Loss
from briscola.train.chiamata.samples import UNKNOWN

CARD_FOCUS, BID_FOCUS = 0.08 / CARD_UNIT, 0.4
"""A move's errors count less, by a factor of e, for each such step that it falls behind the best."""
PARTNER_WEIGHT = 0.4
"""Of the card net's guess at the partner, beside its values."""
_KEY_WEIGHTS = np.where(np.arange(len(KEY_CARDS)) == CALLED_SLOT, 1.0, 0.25).astype(np.float32)


def bid_loss(guesses: Floats, outputs: Ints, values: Floats, trust: Floats) -> tuple[Floats, Floats]:
    return _difference_loss(guesses, outputs, values, trust, BID_FOCUS)


def card_loss(guesses: Floats, outputs: Ints, values: Floats, held: Floats, partners: Ints) -> tuple[Floats, Floats]:
    losses, gradients = _difference_loss(guesses, outputs, values, held, CARD_FOCUS)
    gradients[:, PARTNER_OUTPUTS] = PARTNER_WEIGHT * _cross_entropy(guesses[:, PARTNER_OUTPUTS], partners)[1]
    return losses, gradients


def belief_loss(guesses: Floats, holders: Ints) -> tuple[Floats, Floats]:
    losses, gradients = _cross_entropy(guesses.reshape(len(guesses), -1, OTHERS), holders)
    return losses @ _KEY_WEIGHTS, (gradients * _KEY_WEIGHTS[:, None]).reshape(guesses.shape)


def value_loss(guesses: Floats, targets: Floats) -> tuple[Floats, Floats]:
    """Cross-entropy of the three chances, and squared error of the points."""
    logits, chances, errors = guesses[:, :POINTS], targets[:, :POINTS], guesses[:, POINTS] - targets[:, POINTS]
    gradients = np.zeros(guesses.shape, np.float32)
    gradients[:, :POINTS], gradients[:, POINTS] = expit(logits) - chances, 4 * errors
    return (np.logaddexp(0, logits) - chances * logits).sum(axis=1) + 2 * errors**2, gradients


LOSSES: dict[str, Loss] = {"bid": bid_loss, "card": card_loss, "belief": belief_loss, "value": value_loss}


def _difference_loss(
    every_move: Floats, outputs: Ints, values: Floats, trust: Floats, focus: float
) -> tuple[Floats, Floats]:
    """Squared error in the differences between the moves tried, mostly between those worth making.

    `trust` is 0 for an empty slot, and less than 1 for a move whose high stake makes its value noisy.
    """
    rows = np.arange(len(outputs))[:, None]
    guesses = every_move[rows, outputs]
    weights = 0.85 * softmax(np.where(trust > 0, guesses / focus, -np.inf), axis=1)
    weights += 0.15 * trust / (trust > 0).sum(axis=1, keepdims=True)
    errors = guesses - values
    errors -= (weights * errors).sum(axis=1, keepdims=True) / weights.sum(axis=1, keepdims=True)
    gradients = np.zeros(every_move.shape, np.float32)
    np.add.at(gradients, (rows, outputs), 2 * weights * errors)
    return (weights * errors**2).sum(axis=1), gradients


def _cross_entropy(logits: Floats, answers: Ints) -> tuple[Floats, Floats]:
    """Of a softmax over the last axis. An answer that is UNKNOWN costs nothing."""
    chances, right = softmax(logits, axis=-1), answers[..., None] == np.arange(OTHERS)
    return -(np.log(chances + 1e-9) * right).sum(axis=-1), (chances - right) * (answers != UNKNOWN)[..., None]
