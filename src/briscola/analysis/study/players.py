"""What the report calls each agent, and how it explains it. Stored sentences hold agents' names between backticks."""

import re
from typing import NamedTuple


class Player(NamedTuple):
    title: str
    description: str


PLAYERS = {
    "network": Player("Expert", "a neural network that taught itself the game"),
    "search": Player("Champion", "BriscolAI's top level, which also looks ahead"),
    "club": Player("Club", "a bot that makes a few small mistakes a game"),
    "beginner": Player("Beginner", "a bot that makes many mistakes, but no absurd ones"),
    "pimc": Player("Sampler", "a bot that guesses the hidden cards and plays each guess out"),
    "heuristic": Player("Rule Bot", "a bot that follows a few fixed rules of thumb"),
    "random": Player("Random", "a bot that plays any card in its hand"),
    "dqn-best": Player("Tuned Winner", "a small learner trained to win, with settings that we tuned"),
    "dqn-worst": Player("Tuned Loser", "a small learner trained to lose, with settings that we tuned"),
    "dqn-best-published": Player("Untuned Winner", "a small learner trained to win, with the article's own settings"),
    "dqn-worst-published": Player("Untuned Loser", "a small learner trained to lose, with the article's own settings"),
    "worst": Player("Expert Loser", "a neural network like Expert that taught itself to lose"),
}
GOOD = ("network", "search")
"""Those whom the conclusion may call good players."""


def title(name: str) -> str:
    return PLAYERS[name].title if name in PLAYERS else name


def description(name: str) -> str:
    return PLAYERS[name].description if name in PLAYERS else "an agent named on the command line"


def introduced(name: str) -> str:
    """A name for a stored sentence, with what it is."""
    return f"`{name}` ({description(name)})"


def with_titles(sentence: str) -> str:
    """A stored sentence, with a title for each agent's name."""
    return re.sub(r"`([^`]*)`", lambda quoted: title(quoted[1]), sentence)
