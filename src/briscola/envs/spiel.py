"""Briscola for OpenSpiel. After importing this module, `pyspiel.load_game("python_briscola")` works.

Every action, a player's or chance's, is a card id. Chance turns the face-up card, deals six, and makes each draw.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from briscola.envs import planes
from briscola.envs.position import FACE_UP, Position, ids
from briscola.game.cards import NAMES, NO_CARD
from briscola.game.errors import BriscolaError, IllegalMoveError, needs_extra
from briscola.game.rules import PLIES

with needs_extra("envs"):
    import pyspiel

NAME = "python_briscola"

_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="Briscola",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=40,
    max_chance_outcomes=40,
    num_players=2,
    min_utility=-1.0,
    max_utility=1.0,
    utility_sum=0.0,
    max_game_length=PLIES,
)


class BriscolaGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        super().__init__(_TYPE, _INFO, params or {})

    def new_initial_state(self) -> "BriscolaState":
        return BriscolaState(self, Position.undealt())

    def max_chance_nodes_in_history(self) -> int:
        return 40

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer | Recall":
        if isinstance(iig_obs_type, dict):  # OpenSpiel passes the parameters alone when it wants the default
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BriscolaError("the only observers are one player's observation and its information state")
        return Recall() if kind.perfect_recall else Observer()


class BriscolaState(pyspiel.State):
    def __init__(self, game: BriscolaGame, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.position.waiting else self.position.board.seat

    def is_terminal(self) -> bool:
        return self.position.board.ply == PLIES

    def returns(self) -> list[float]:
        lead = self.position.board.points0 - 60 if self.is_terminal() else 0
        return [float(np.sign(lead)), float(np.sign(-lead))]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        deck = self.position.deck()
        return [(card, 1 / len(deck)) for card in deck]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "BriscolaState":
        state = self.get_game().new_initial_state()
        for action in self.position.guess_history(player, sampler):
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return ids(self.position.hands[player])

    def _apply_action(self, action: int) -> None:
        position = self.position
        if action not in (position.deck() if position.waiting else self._legal_actions(position.board.seat)):
            raise IllegalMoveError(f"action {action} is not legal here: {self}")
        self.position = position.receive(action) if position.waiting else position.play(action)

    def _action_to_string(self, _player: int, action: int) -> str:
        return NAMES[action]

    def __str__(self) -> str:
        return "\n".join(Recall.string_from(self, seat) for seat in range(2))


class Observer:
    """A seat's observation: the planes of `Briscola-v0`."""

    def __init__(self) -> None:
        self.tensor = np.zeros(np.prod(planes.SHAPE), np.float32)
        self.dict = {"observation": self.tensor.reshape(planes.SHAPE)}

    def set_from(self, state: BriscolaState, player: int) -> None:
        board, hands, *_ = state.position
        seen = planes.observe_seats(np.array([hands[player]]), np.array([board]), np.array([player]))
        self.tensor[:] = seen.ravel() * state.position.turned

    @staticmethod
    def string_from(state: BriscolaState, player: int) -> str:
        board = state.position.board
        table, played = _spelled([] if board.led == NO_CARD else [board.led]), _spelled(ids(board.played))
        return f"{_heading(state, player)}, table {table}, played {played}, points {board.points0}-{board.points1}"


class Recall:
    """A seat's information state: the cards that it got and the cards that were played, each in order."""

    def __init__(self) -> None:
        self.tensor = np.zeros(2 + 40 * (1 + 20 + PLIES), np.float32)
        seat, briscola, received, moves = np.split(self.tensor, np.cumsum([2, 40, 20 * 40]))
        self.dict = {
            "seat": seat,
            "briscola": briscola,
            "received": received.reshape(-1, 40),
            "moves": moves.reshape(-1, 40),
        }

    def set_from(self, state: BriscolaState, player: int) -> None:
        self.tensor.fill(0)
        self.dict["seat"][player] = 1
        self.dict["briscola"][_received(state, FACE_UP)] = 1
        for name, cards in (("received", _received(state, player)), ("moves", _moves(state))):
            self.dict[name][range(len(cards)), cards] = 1

    @staticmethod
    def string_from(state: BriscolaState, player: int) -> str:
        received, moves = _spelled(_received(state, player)), _spelled(_moves(state))
        return f"{_heading(state, player)}, received {received}, moves {moves}"


def _heading(state: BriscolaState, seat: int) -> str:
    briscola = NAMES[state.position.board.briscola] if state.position.turned else "-"
    return f"seat {seat}, briscola {briscola}, hand {_spelled(ids(state.position.hands[seat]))}"


def _received(state: BriscolaState, seat: int) -> list[int]:
    return [event.card for event in state.position.events if event.seat == seat and not event.played]


def _moves(state: BriscolaState) -> list[int]:
    return [event.card for event in state.position.events if event.played]


def _spelled(cards: Iterable[int]) -> str:
    return " ".join(NAMES[card] for card in cards) or "-"


pyspiel.register_game(_TYPE, BriscolaGame)
