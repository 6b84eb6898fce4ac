"""What a stored shard is filed under, so that a later release reuses it exactly when it would play the same games."""

import hashlib
import importlib.metadata
from functools import cache
from pathlib import Path

from briscola.game.rules import BRISCOLA, CHIAMATA, Rules, is_chiamata, rules_named
from briscola.net.model import SHIPPED_MODELS
from briscola.net.modelfile import shipped

EDITIONS = {"search": "1.2.0"}
"""The built-in agents whose code plays other games than in release 1.1.0, and the last release that changed it."""

NO_WEIGHTS = "1.1.0-dc9a40f45a1d67d49099e70008b167a1b4293e366d9a00b46a00dca637f3685d"
"""The digest of work that uses no shipped weights. Release 1.1.0 filed it under its own network's, so that stays."""


def rules_name(rules: str | Rules) -> str:
    """The one spelling of any rules that the arena plays."""
    return CHIAMATA if is_chiamata(rules) else rules_named(rules).name


def shipped_weights(model: str, rules: str = BRISCOLA.name) -> Path:
    """A shipped model's file. `network` stands for the one that plays these rules."""
    return shipped({**SHIPPED_MODELS, CHIAMATA: CHIAMATA}[rules] if model == "network" else model)


@cache
def weights_digest(model: str | None, rules: str = BRISCOLA.name) -> str:
    """The digest of work that uses this shipped model, or none."""
    return NO_WEIGHTS if model is None else f"1.1.0-{file_digest(shipped_weights(model, rules))}"


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def release() -> str:
    return importlib.metadata.version("briscola")
