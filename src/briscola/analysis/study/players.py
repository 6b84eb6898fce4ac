"""What the report calls each agent, and how it explains it. Stored sentences hold agents' names between backticks."""

import re
from typing import NamedTuple


class Persona(NamedTuple):
    title: str
    description: str


PLAYERS = {
    "network": Persona("Expert", "a neural network that taught itself the game"),
    "search": Persona("Champion", "BriscolAI's top level, which also looks ahead"),
    "club": Persona("Club", "a model of a regular player, with a few small mistakes a game"),
    "beginner": Persona("Beginner", "a model of a new player, with many mistakes but no absurd ones"),
    "pimc": Persona("Sampler", "a bot that guesses the hidden cards and plays each guess out"),
    "heuristic": Persona("Rule Bot", "a bot that follows a few fixed rules of thumb"),
    "article-bot": Persona("Article's Bot", "the article's own opponent, which follows a few fixed rules"),
    "random": Persona("Random", "a bot that plays any card in its hand"),
    "dqn-best": Persona("Tuned Winner", "a small learner trained to win, with settings that we tuned"),
    "dqn-worst": Persona("Tuned Loser", "a small learner trained to lose, with settings that we tuned"),
    "dqn-best-published": Persona("Untuned Winner", "a small learner trained to win, with the article's own settings"),
    "dqn-worst-published": Persona("Untuned Loser", "a small learner trained to lose, with the article's own settings"),
    "worst": Persona("Expert Loser", "a neural network like Expert that taught itself to lose"),
}
MAIN = ("network", "club", "beginner", "random")
"""The built-in players that the reader meets before the appendices."""


def title(name: str) -> str:
    return PLAYERS[name].title if name in PLAYERS else name


def description(name: str) -> str:
    return PLAYERS[name].description if name in PLAYERS else "an agent named on the command line"


def is_main(name: str) -> bool:
    """An agent that the user named counts too."""
    return name in MAIN or name not in PLAYERS


def with_titles(sentence: str) -> str:
    """A stored sentence, with a title for each agent's name."""
    return re.sub(r"`([^`]*)`", lambda quoted: title(quoted[1]), sentence)
