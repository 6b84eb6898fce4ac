"""A seat's view as text. Like an observation, it shows no hidden card."""

from briscola.game.batch import Table
from briscola.game.cards import NAMES, NO_CARD, cards_of
from briscola.game.errors import BriscolaError, quoted
from briscola.game.rules import ENDGAME_PLY, PLIES, Board


def check_render_mode(mode: str | None, modes: list[str]) -> str | None:
    if mode is not None and mode not in modes:
        raise BriscolaError(f"the render mode must be {' or '.join(map(repr, modes))}, not {quoted(mode)}")
    return mode


def describe(table: Table, row: int, seat: int) -> str:
    board = Board(*table.boards[row].tolist())
    own, other = table.points[row, [seat, 1 - seat]]
    tricks = board.ply // 2
    last = table.moves[row, max(0, 2 * tricks - 2) : 2 * tricks]
    ending = "a draw" if own == other else "a win" if own > other else "a loss"
    return "\n".join(
        [
            f"Seat {seat}, " + (f"game over: {ending}" if board.ply == PLIES else f"trick {tricks + 1} of 20"),
            f"Points:     {own} to {other}",
            f"Briscola:   {NAMES[board.briscola]}, deck {max(0, ENDGAME_PLY - 2 * tricks)}",
            f"Last trick: {' '.join(NAMES[card] for card in last) or '-'}",
            f"Table:      {'-' if board.led == NO_CARD else NAMES[board.led]}",
            f"Hand:       {' '.join(map(str, cards_of(table.hands[row, seat]))) or '-'}",
        ]
    )
