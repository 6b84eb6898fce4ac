import random

from briscola import Card, Game


def played(seed, rules="briscola"):
    """A game of random cards, in which every exchange is made."""
    game, rng = Game.shuffled(seed, rules), random.Random(seed)
    while not game.finished:
        game = game.play(game.legal[-1] if not isinstance(game.legal[-1], Card) else rng.choice(game.legal))
    return game
