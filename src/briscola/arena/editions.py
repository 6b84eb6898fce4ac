"""What a stored shard is filed under, so that a later release reuses it exactly when it would play the same games."""

import hashlib
import importlib.metadata
from functools import cache
from pathlib import Path

from briscola.game.rules import BRISCOLA, Rules
from briscola.net.model import SHIPPED_MODELS
from briscola.net.modelfile import shipped

EDITIONS = {"search": "1.2.0"}
"""The built-in agents whose code plays other games than in release 1.1.0, and the last release that changed it."""

NO_WEIGHTS = "1.1.0-dc9a40f45a1d67d49099e70008b167a1b4293e366d9a00b46a00dca637f3685d"
"""The digest of work that uses no shipped weights. Release 1.1.0 filed it under its own network's, so that stays."""


@cache
def weights_digest(model: str | None, rules: Rules = BRISCOLA) -> str:
    """The digest of work that uses this shipped model, or none. `network` stands for the one that plays these rules."""
    if model is None:
        return NO_WEIGHTS
    return f"1.1.0-{file_digest(shipped(SHIPPED_MODELS[rules.name] if model == 'network' else model))}"


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def release() -> str:
    return importlib.metadata.version("briscola")
