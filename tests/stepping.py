"""Games move by move, for the tests of what is built on `Game`."""

import random

from briscola import Game


def random_moves(seed, rules="briscola"):
    """Each game along a random one, with the move made there. Exchanges are always made, so that they are common."""
    game, rng = Game.shuffled(seed, rules), random.Random(seed)
    while not game.finished:
        move = game.legal[-1] if game.legal[-1] >= 40 else rng.choice(game.legal)
        yield game, move
        game = game.play(move)


def finished_game(seed, rules="briscola"):
    *_, (game, move) = random_moves(seed, rules)
    return game.play(move)


def action(move):
    return min(int(move), 40)
