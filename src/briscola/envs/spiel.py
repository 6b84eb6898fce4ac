"""Briscola for OpenSpiel. After importing this module, `pyspiel.load_game("python_briscola")` works.

Its one parameter is `rules`. An action, a player's or chance's, is a card id, or 40 for the exchange. Chance turns the
face-up card, deals the hands, and makes each draw.
"""

from typing import Any

import numpy as np

from briscola.envs.chance import FACE_UP, ChanceGame, Uniform, ids, undealt
from briscola.envs.text import spelled
from briscola.game.cards import EXCHANGE, NAMES, NO_CARD
from briscola.game.errors import BriscolaError, IllegalMoveError, needs_extra
from briscola.game.rules import BRISCOLA, PLIES, Rules, known_cards, place_in_trick, price_of, rules_named
from briscola.net import planes
from briscola.net.actions import ALL_ACTIONS, CARD_ACTIONS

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
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"rules": BRISCOLA.name},
)


class BriscolaGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        rules = rules_named((params or {}).get("rules", BRISCOLA))
        info = pyspiel.GameInfo(
            num_distinct_actions=_actions(rules),
            max_chance_outcomes=40,
            num_players=rules.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=rules.most_moves,
        )
        super().__init__(_TYPE, info, {} if rules == BRISCOLA else {"rules": rules.name})
        self.rules = rules

    def __reduce__(self) -> tuple[Any, ...]:
        return BriscolaGame, ({"rules": self.rules.name},)

    def new_initial_state(self) -> "BriscolaState":
        return BriscolaState(self, undealt(self.rules))

    def max_chance_nodes_in_history(self) -> int:
        return 40

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer | Recall":
        if isinstance(iig_obs_type, dict):  # OpenSpiel passes the parameters alone when it wants the default
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BriscolaError("the only observers are one player's observation and its information state")
        return Recall(self.rules) if kind.perfect_recall else Observer(self.rules)


class BriscolaState(pyspiel.State):
    def __init__(self, game: BriscolaGame, position: ChanceGame) -> None:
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
        return [float(np.sign(lead)), float(np.sign(-lead))] * (self.position.board.seats // 2)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        deck = self.position.deck()
        return [(card, 1 / len(deck)) for card in deck]

    def resample_from_infostate(self, player: int, sampler: Uniform) -> "BriscolaState":
        state = self.get_game().new_initial_state()
        for move in self.position.guess_history(player, sampler):
            state.apply_action(action_of(move))
        return state

    def _legal_actions(self, _player: int) -> list[int]:
        return list(map(action_of, self.position.legal()))

    def _apply_action(self, action: int) -> None:
        position = self.position
        moves = position.deck() if position.waiting else position.legal()
        move = moves[-1] if action == EXCHANGE and moves else action
        if move not in moves or action_of(move) != action:
            raise IllegalMoveError(f"action {action} is not legal here: {self}")
        self.position = position.receive(move) if position.waiting else position.play(move)

    def _action_to_string(self, _player: int, action: int) -> str:
        if action != EXCHANGE:
            return NAMES[action]
        price = price_of(self.position.board.face_up)
        return "x" if price == NO_CARD else spelled([EXCHANGE + price])

    def __str__(self) -> str:
        return "\n".join(Recall.string_from(self, seat) for seat in range(self.position.board.seats))


class Observer:
    """A seat's observation: the planes of `Briscola-v0`, or under other rules those of `BriscolaRules-v1`."""

    def __init__(self, rules: Rules = BRISCOLA) -> None:
        shape = planes.SHAPE if rules == BRISCOLA else planes.FULL_SHAPE
        self.tensor = np.zeros(np.prod(shape), np.float32)
        self.dict = {"observation": self.tensor.reshape(shape)}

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


class Recall:
    """A seat's information state: the cards that it got and the moves that were made, each in order."""

    def __init__(self, rules: Rules = BRISCOLA) -> None:
        shapes = {
            "seat": (rules.seats,),
            "briscola": (40,),
            "received": (rules.tricks, 40),
            "moves": (rules.most_moves, _actions(rules)),
            **({"partner": (40,)} if rules.seats > 2 else {}),
        }
        ends = np.cumsum([np.prod(shape) for shape in shapes.values()])
        self.tensor = np.zeros(ends[-1], np.float32)
        parts = np.split(self.tensor, ends[:-1])
        self.dict = {name: part.reshape(shape) for (name, shape), part in zip(shapes.items(), parts, strict=True)}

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


pyspiel.register_game(_TYPE, BriscolaGame)
