"""All that must not be guessed, from the system's randomness: deals, table ids and seats' keys."""

import hashlib
import secrets
from collections.abc import Iterable

from briscola.game.cards import DECK, Card


def new_deal() -> list[Card]:
    return secrets.SystemRandom().sample(DECK, len(DECK))


def new_salt() -> str:
    return secrets.token_hex(16)


def commitment(salt: str, deal: Iterable[str]) -> str:
    """It fixes a deal without showing it. Without the salt, the last few cards could be found by trying each order."""
    return _sha256(" ".join([salt, *deal]))


def new_token() -> str:
    """128 random bits, for a table's id or a seat's key."""
    return secrets.token_urlsafe(16)


def hashed(key: str) -> str:
    """What is stored of a key. It is random, so a slow hash would add nothing."""
    return _sha256(key)


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
