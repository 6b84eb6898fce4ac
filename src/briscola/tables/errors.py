"""How a table says no."""

from briscola.game.errors import BriscolaError


class TableError(BriscolaError):
    """Something that a table does not allow, or not now. `code` names the kind."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
