"""A seat's view as text. Like an observation, it shows no hidden card."""

from collections.abc import Iterable

from briscola import chiamata
from briscola.chiamata.rules import HAND_SIZE
from briscola.game.batch import Table
from briscola.game.cards import MOVES
from briscola.game.errors import BriscolaError, quoted


def check_render_mode(mode: str | None, modes: list[str]) -> str | None:
    if mode is not None and mode not in modes:
        raise BriscolaError(f"the render mode must be {' or '.join(map(repr, modes))}, not {quoted(mode)}")
    return mode


def describe(table: Table, row: int, seat: int) -> str:
    game = table.game(row)
    view = game.view(seat)
    own, other = view.points
    ending = "a draw" if own == other else "a win" if own > other else "a loss"
    lines = [
        f"Seat {seat}, " + (f"game over: {ending}" if game.finished else f"trick {view.trick} of {table.rules.tricks}"),
        f"Points:     {own} to {other}",
        f"Briscola:   {view.face_up}, deck {view.deck_size}",
        f"Last trick: {spelled(game.tricks[-1].cards if game.tricks else ())}",
        f"Table:      {spelled(view.table)}",
        f"Hand:       {spelled(view.hand)}",
    ]
    if view.partner:
        lines.append(f"Partner:    {spelled(view.partner)}")
    if table.rules.exchange:
        lines += [f"Seat {holder} has: {spelled(cards)}" for holder, cards in enumerate(view.known) if cards]
    return "\n".join(lines)


def describe_chiamata(view: chiamata.View) -> str:
    stage = {"play": f"trick {view.trick} of {HAND_SIZE}", "over": "game over"}.get(view.phase, f"the {view.phase}")
    bid = "-" if view.bid is None else f"{view.bid} by seat {view.caller}, for {view.target} points"
    holder = "" if view.partner is None else f", of seat {view.partner}"
    lines = [
        f"Seat {view.seat}, {stage}",
        f"Bid:        {bid}",
        f"Passed:     {' '.join(map(str, view.passed)) or '-'}",
        f"Called:     {view.called or '-'}{holder}",
        f"Points:     {' '.join(map(str, view.points))}",
        f"Last trick: {spelled(view.tricks[-1].cards if view.tricks else ())}",
        f"Table:      {spelled(view.table)}",
        f"Hand:       {spelled(view.hand)}",
    ]
    return "\n".join(lines)


def spelled(moves: Iterable[int]) -> str:
    return " ".join(str(MOVES[move]) for move in moves) or "-"
