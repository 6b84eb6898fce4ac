"""Chiamata for OpenSpiel. Chance deals the forty cards one at a time, and then the auction begins."""

from typing import Any, NamedTuple

import numpy as np

from briscola.chiamata import NAME, SEATS, Game
from briscola.chiamata.moves import MOVES
from briscola.chiamata.rules import CALL, MOST_MOVES, MOVE_IDS, PASS, TOP_LEVEL, openings, share_of, stake_of
from briscola.envs.chance import Uniform, ids
from briscola.envs.chiamata import planes
from briscola.envs.spiel_base import Observation, SpielGame
from briscola.envs.text import spelled
from briscola.game.cards import ALL_CARDS, DECK, mask_of
from briscola.game.errors import IllegalMoveError, needs_extra
from briscola.game.rules import PLIES

with needs_extra("envs"):
    import pyspiel

MOST_RETURN = 2 * float(stake_of(TOP_LEVEL) * share_of(0, 0, 0))
"""A caller alone takes every point at the highest bid."""


class ChiamataGame(SpielGame):
    def __init__(self, _params: dict[str, Any] | None = None) -> None:
        super().__init__(NAME, SEATS, MOVE_IDS, MOST_MOVES, MOST_RETURN)

    def new_initial_state(self) -> "ChiamataState":
        return ChiamataState(self)

    def observer(self, perfect_recall: bool) -> Observation:
        return ChiamataRecall() if perfect_recall else ChiamataObserver()


class _Progress(NamedTuple):
    dealt: tuple[int, ...] = ()
    game: Game | None = None  # once every card is dealt

    def __deepcopy__(self, _memo: Any) -> "_Progress":
        return self  # it is immutable, and OpenSpiel clones a state by deep copy


class ChiamataState(pyspiel.State):
    def __init__(self, game: ChiamataGame) -> None:
        super().__init__(game)
        self.progress = _Progress()

    @property
    def moves(self) -> tuple[int, ...]:
        return self.progress.game.moves if self.progress.game else ()

    def dealt_to(self, seat: int) -> int:
        return mask_of(self.progress.dealt[seat::SEATS])

    def current_player(self) -> int:
        if not (game := self.progress.game):
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if game.finished else game.seat

    def is_terminal(self) -> bool:
        return self.progress.game is not None and self.progress.game.finished

    def returns(self) -> list[float]:
        return list(map(float, (self.progress.game and self.progress.game.returns) or [0] * SEATS))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        deck = ids(ALL_CARDS & ~mask_of(self.progress.dealt))
        return [(card, 1 / len(deck)) for card in deck]

    def resample_from_infostate(self, player: int, sampler: Uniform) -> "ChiamataState":
        (dealt, game), seed = self.progress, int(sampler() * 2**53)
        if game:
            deal = list(map(int, game.view(player).sample(seed).deal))
        else:
            others = np.random.default_rng(seed).permutation(ids(ALL_CARDS & ~self.dealt_to(player))).tolist()
            deal = [card if place % SEATS == player else others.pop() for place, card in enumerate(dealt)]
        state = self.get_game().new_initial_state()
        for action in (*deal, *self.moves):
            state.apply_action(int(action))
        return state

    def _legal_actions(self, _player: int) -> list[int]:
        return list(map(int, self.progress.game.legal)) if self.progress.game else []

    def _apply_action(self, action: int) -> None:
        dealt, game = self.progress
        if action not in (game.legal if game else set(DECK).difference(dealt)):
            raise IllegalMoveError(f"action {action} is not legal here: {self}")
        if game:
            self.progress = _Progress(dealt, game.play(action))
        else:
            dealt = (*dealt, action)
            self.progress = _Progress(dealt, Game(dealt) if len(dealt) == len(DECK) else None)

    def _action_to_string(self, _player: int, action: int) -> str:
        return str(MOVES[action])

    def __str__(self) -> str:
        return f"dealt {spelled(self.progress.dealt)}, moves {_spelled_moves(self)}"


class ChiamataObserver(Observation):
    """The planes of the PettingZoo environment."""

    def __init__(self) -> None:
        super().__init__({"observation": planes.SHAPE})

    def set_from(self, state: ChiamataState, player: int) -> None:
        game = state.progress.game
        hand, states = (game.hands[player], game.state) if game else (state.dealt_to(player), openings(1))
        self.tensor[:] = planes.observe_seats(np.array([hand]), states, np.array([player])).ravel()

    def string_from(self, state: ChiamataState, player: int) -> str:
        hand = state.dealt_to(player) & ~mask_of(move for move in state.moves if move < PASS)
        return f"seat {player}, hand {spelled(ids(hand))}, moves {_spelled_moves(state)}"


class ChiamataRecall(Observation):
    """A seat's information state: the cards that it was dealt, who made each bid, the call, and the cards in order."""

    def __init__(self) -> None:
        super().__init__(
            {"seat": (SEATS,), "dealt": (40,), "bids": (SEATS, CALL - PASS), "called": (40,), "cards": (PLIES, 40)}
        )

    def set_from(self, state: ChiamataState, player: int) -> None:
        self.tensor.fill(0)
        self.dict["seat"][player] = self.dict["dealt"][ids(state.dealt_to(player))] = 1
        if game := state.progress.game:
            for seat, move in zip(game.movers, game.moves, strict=True):
                if PASS <= move < CALL:
                    self.dict["bids"][seat, move - PASS] = 1
            if game.called is not None:
                self.dict["called"][game.called] = 1
            self.dict["cards"][range(len(game.cards)), list(game.cards)] = 1

    def string_from(self, state: ChiamataState, player: int) -> str:
        return f"seat {player}, dealt {spelled(ids(state.dealt_to(player)))}, moves {_spelled_moves(state)}"


def _spelled_moves(state: ChiamataState) -> str:
    return " ".join(map(str, state.moves)) or "-"
