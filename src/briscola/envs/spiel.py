"""Briscola for OpenSpiel. After importing this module, `pyspiel.load_game("python_briscola")` works.

Its one parameter is `rules`. An action, a player's or chance's, is a card id, or 40 for the exchange. Chance turns the
face-up card, deals the hands, and makes each draw. For `rules=chiamata`, see `chiamata/spiel.py`.
"""

from itertools import repeat
from typing import Any

import numpy as np

from briscola.envs.chance import FACE_UP, ChanceGame, Uniform, ids, undealt
from briscola.envs.chiamata.spiel import ChiamataGame
from briscola.envs.spiel_base import GAME_TYPE, Observation, SpielGame
from briscola.envs.text import spelled
from briscola.game.cards import EXCHANGE, NAMES, NO_CARD
from briscola.game.errors import IllegalMoveError, needs_extra
from briscola.game.rules import (
    BRISCOLA,
    PLIES,
    Rules,
    is_chiamata,
    known_cards,
    place_in_trick,
    points_of,
    price_of,
    return_of,
    rules_named,
)
from briscola.net import planes
from briscola.net.actions import ALL_ACTIONS, CARD_ACTIONS

with needs_extra("envs"):
    import pyspiel

NAME = GAME_TYPE.short_name
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class BriscolaGame(SpielGame):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        self.rules = rules = rules_named((params or {}).get("rules", BRISCOLA))
        super().__init__(rules.name, rules.seats, _actions(rules), rules.most_moves, 1.0)

    def new_initial_state(self) -> "BriscolaState":
        return BriscolaState(self, undealt(self.rules))

    def observer(self, perfect_recall: bool) -> Observation:
        return Recall(self.rules) if perfect_recall else Observer(self.rules)


class BriscolaState(pyspiel.State):
    def __init__(self, game: BriscolaGame, position: ChanceGame) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        position = self.position
        return _CHANCE if position.waiting else _TERMINAL if position.board.ply == PLIES else position.board.seat

    def is_terminal(self) -> bool:
        return self.position.board.ply == PLIES

    def returns(self) -> list[float]:
        board = self.position.board
        return [float(return_of(points_of(board, seat))) if self.is_terminal() else 0.0 for seat in range(board.seats)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        deck = ids(self.position.deck)
        return list(zip(deck, repeat(1 / len(deck))))

    def resample_from_infostate(self, player: int, sampler: Uniform) -> "BriscolaState":
        state = self.get_game().new_initial_state()
        for move in self.position.guess_history(player, sampler):
            state.apply_action(action_of(move))
        return state

    def _legal_actions(self, _player: int) -> list[int]:
        return self.position.actions()

    def _apply_action(self, action: int) -> None:
        position = self.position
        if position.waiting and action >= 0 and (position.deck >> action) & 1:
            self.position = position.receive(action)
        elif not position.waiting and action in position.actions():
            self.position = position.play(action)
        else:
            raise IllegalMoveError(f"action {action} is not legal here: {self}")

    def _action_to_string(self, _player: int, action: int) -> str:
        if action != EXCHANGE:
            return NAMES[action]
        price = price_of(self.position.board.face_up)
        return "x" if price == NO_CARD else spelled([EXCHANGE + price])

    def __str__(self) -> str:
        return "\n".join(Recall.string_from(self, seat) for seat in range(self.position.board.seats))


class Observer(Observation):
    """A seat's observation: the planes of `Briscola-v0`, or under other rules those of `BriscolaRules-v1`."""

    def __init__(self, rules: Rules = BRISCOLA) -> None:
        super().__init__({"observation": planes.SHAPE if rules == BRISCOLA else planes.FULL_SHAPE})

    def set_from(self, state: BriscolaState, player: int) -> None:
        position = state.position
        parts = position.hands[player], _partners_hand(position, player), position.board, player
        seen = planes.observe_tables(*(np.array([part]) for part in parts))
        self.tensor[:] = seen.ravel()[: len(self.tensor)] * position.turned

    @staticmethod
    def string_from(state: BriscolaState, player: int) -> str:
        position, board = state.position, state.position.board
        cards = [move for move in _moves(position) if move < EXCHANGE]
        table, played = spelled(cards[len(cards) - place_in_trick(board) :]), spelled(ids(board.played))
        text = f"{_heading(position, player)}, table {table}, played {played}, points {board.points0}-{board.points1}"
        if board.seats == 2 and not board.exchange:
            return text
        known = " / ".join(spelled(ids(known_cards(board, seat))) for seat in range(board.seats))
        return f"{text}, turn {board.seat}, face up {NAMES[board.face_up] if position.turned else '-'}, known {known}"


class Recall(Observation):
    """A seat's information state: the cards that it got and the moves that were made, each in order."""

    def __init__(self, rules: Rules = BRISCOLA) -> None:
        shapes = {
            "seat": (rules.seats,),
            "briscola": (40,),
            "received": (rules.tricks, 40),
            "moves": (rules.most_moves, _actions(rules)),
            **({"partner": (40,)} if rules.partner_of(0) else {}),
        }
        super().__init__(shapes)

    def set_from(self, state: BriscolaState, player: int) -> None:
        position = state.position
        self.tensor.fill(0)
        self.dict["seat"][player] = 1
        self.dict["briscola"][_received(position, FACE_UP)] = 1
        for name, moves in (("received", _received(position, player)), ("moves", _moves(position))):
            self.dict[name][range(len(moves)), list(map(action_of, moves))] = 1
        if partner := _partners_hand(position, player):
            self.dict["partner"][ids(partner)] = 1

    @staticmethod
    def string_from(state: BriscolaState, player: int) -> str:
        received, moves = spelled(_received(state.position, player)), spelled(_moves(state.position))
        return f"{_heading(state.position, player)}, received {received}, moves {moves}"


def action_of(move: int) -> int:
    return min(move, EXCHANGE)


def _actions(rules: Rules) -> int:
    return ALL_ACTIONS if rules.exchange else CARD_ACTIONS


def _heading(position: ChanceGame, seat: int) -> str:
    briscola, partner = NAMES[position.board.briscola] if position.turned else "-", _partners_hand(position, seat)
    heading = f"seat {seat}, briscola {briscola}, hand {spelled(ids(position.hands[seat]))}"
    return f"{heading}, partner {spelled(ids(partner))}" if partner else heading


def _partners_hand(position: ChanceGame, seat: int) -> int:
    partner = position.shown_partner(seat)
    return 0 if partner is None else position.hands[partner]


def _received(position: ChanceGame, seat: int) -> list[int]:
    return [event.move for event in position.events if event.seat == seat and not event.played]


def _moves(position: ChanceGame) -> list[int]:
    return [event.move for event in position.events if event.played]


class _Loader:
    """A class, since OpenSpiel frees what is registered after Python has ended, and freeing a function then crashes."""

    def __new__(cls, params: dict[str, Any]) -> Any:
        return ChiamataGame() if is_chiamata(params.get("rules")) else BriscolaGame(params)


pyspiel.register_game(GAME_TYPE, _Loader)
