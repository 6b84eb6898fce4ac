"""An environment's actions as moves, and back. With these and `planes`, a trained policy plays as an agent.

`env` is the Gymnasium id that the policy learnt in. PettingZoo and OpenSpiel number their actions as the default does.
Under Chiamata an action is a move's id.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.moves import MOVES as CHIAMATA_MOVES
from briscola.chiamata.moves import parse_move as parse_chiamata_move
from briscola.envs import FORMS
from briscola.envs.chiamata.seats import legal_or_lowest
from briscola.envs.forms import CompactForm, PlanesForm, checked_actions, form_named
from briscola.envs.planes import AnyViews, batch_of
from briscola.game.batch import Views
from briscola.game.cards import MOVES, Ints
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.notation import parse_move
from briscola.net.compact import HandOrder

ANY_RULES = "BriscolaRules-v1"


def masks(views: AnyViews, env: str = ANY_RULES) -> np.ndarray:
    """[n, actions] whether each action is legal."""
    batch = batch_of(views)
    if isinstance(batch, ChiamataViews):
        return batch.legal
    return _form(batch, env, "id").masks(batch.hands, batch.boards).astype(bool)


def to_moves(views: AnyViews, actions: Any, env: str = ANY_RULES, order: HandOrder = "id") -> Any:
    """The move that each action makes in its view. A masked action does what it does in Gymnasium.

    A list of views gets a list of moves, as `choose` returns. A batch gets an array of their ids, as `pick` returns.
    """
    batch = batch_of(views)
    by_id: Sequence[int]
    if isinstance(batch, ChiamataViews):
        by_id, legal = CHIAMATA_MOVES, batch.legal
        moves = legal_or_lowest(legal, checked_actions(actions, *legal.shape))
    else:
        by_id, form = MOVES, _form(batch, env, order)
        moves = form.moves(batch.hands, batch.boards, checked_actions(actions, len(batch), form.actions))
    return moves if batch is views else [by_id[move] for move in moves]


def to_actions(views: AnyViews, moves: Sequence[Any], env: str = ANY_RULES, order: HandOrder = "id") -> Ints:
    """The action that makes each move in its view. Moves may be objects, ids or text, and must be legal."""
    batch = batch_of(views)
    parse = parse_chiamata_move if isinstance(batch, ChiamataViews) else parse_move
    if not isinstance(moves, list | tuple | np.ndarray) or len(moves) != len(batch):
        raise BriscolaError(f"expected a list of {len(batch)} moves, one for each view")
    ids = np.array([parse(move) for move in moves], np.int64)
    if not (legal := batch.allows(ids)).all():
        row = int(legal.argmin())
        raise IllegalMoveError(f"{parse(moves[row])} is not legal at {batch.view(row)}")
    return ids if isinstance(batch, ChiamataViews) else _form(batch, env, order).actions_of(batch.hands, ids)


def _form(views: Views, env: str, order: HandOrder) -> PlanesForm | CompactForm:
    name = env.removeprefix("briscola.envs:") if isinstance(env, str) else None
    if name not in FORMS:
        raise BriscolaError(f"the environment must be one of {', '.join(FORMS)}, not {quoted(env)}")
    return form_named(FORMS[name], order, views.rules)
