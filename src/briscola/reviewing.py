"""`briscola.review`: one way in for a game whose deck is known and for a scoresheet, which has only the tricks."""

from briscola.analysis.review import Review, review_game
from briscola.game.errors import BriscolaError, quoted
from briscola.game.record import Game
from briscola.net.modelfile import ModelPath
from briscola.scoresheet.inference.review import review_sheet
from briscola.scoresheet.scoresheet import Scoresheet


def review(game: Game | Scoresheet, model: ModelPath | None = None) -> Review:
    """Review a game, finished or not. The same game and model always give the same review."""
    if isinstance(game, Scoresheet):
        return review_sheet(game, model)
    if not isinstance(game, Game):
        raise BriscolaError(f"review takes a Game or a Scoresheet, not {quoted(game)}: read one with its `load`")
    return review_game(game, model)
