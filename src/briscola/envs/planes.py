"""The environments' observations, for use inside an agent."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from briscola import chiamata
from briscola.chiamata.batch import ChiamataViews
from briscola.envs.chiamata import planes as chiamata_planes
from briscola.game.batch import Views
from briscola.game.rules import require_plain
from briscola.net import compact
from briscola.net.planes import Observations, as_batch, observe_seats, observe_tables

AnyViews = Views | ChiamataViews | Sequence[Any]
"""A batch, as `pick` gets, or a list of views, as `choose` gets."""


def observe(views: AnyViews) -> Observations:
    """[n, 9, 40] what each mover sees. With this, a policy trained on `Briscola-v0` plays as an agent."""
    batch = _plain(views, "observe, unlike observe_all,")
    return observe_seats(batch.hands, batch.boards, np.ascontiguousarray(batch.board.seat))


def observe_all(views: AnyViews) -> Observations:
    """What each mover sees under any rules: [n, 18, 40] as in `BriscolaRules-v1`, or in Chiamata [n, 24, 40]."""
    batch = batch_of(views)
    if isinstance(batch, ChiamataViews):
        return chiamata_planes.observe_seats(batch.hands, batch.states, batch.states["seat"].copy())
    return observe_tables(batch.hands, batch.partners, batch.boards, np.ascontiguousarray(batch.board.seat))


def observe_compact(views: AnyViews, order: compact.HandOrder = "id") -> Observations:
    """[n, 50] the observation of `BriscaCompact-v0`."""
    return compact.encode(_plain(views, "observe_compact"), order)


def batch_of(views: AnyViews) -> Views | ChiamataViews:
    if isinstance(views, ChiamataViews):
        return views
    if isinstance(views, Sequence) and views and isinstance(views[0], chiamata.View):
        return ChiamataViews.of(views)
    return as_batch(views)


def _plain(views: AnyViews, what: str) -> Any:
    batch = batch_of(views)
    require_plain(chiamata.NAME if isinstance(batch, ChiamataViews) else batch.rules, what)
    return batch
