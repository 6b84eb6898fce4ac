"""Who sat where: every seating that a sheet allows, and which to take where several fit its cards alike."""

from itertools import permutations

from briscola.game.rules import partner_of, side_of
from briscola.scoresheet.claims import Claims
from briscola.scoresheet.fit import Seating
from briscola.scoresheet.notes import Note, SheetError

Order = tuple[int, ...]
"""People in the order of play."""


def seatings_of(claims: Claims, by_seat: bool) -> list[Seating]:
    """Those that keep the named partners across from each other. The order in which the sheet lists people is first."""
    orders: dict[tuple[object, ...], Order] = {}
    is_named = by_seat or any(row.leader or row.winner for row in claims.rows)
    for order in sorted(permutations(range(len(claims.people))), key=lambda order: _round(order) != _usual(claims)):
        if not claims.partners or (order[0] in claims.partners) == (order[partner_of(0)] in claims.partners):
            orders.setdefault(order if by_seat else tuple(claims.people[one] for one in order), order)
    listed = [order for order in orders.values() if is_named or _round(order) == _usual(claims)]
    sides = (0, 1) if any(row.scored is not None for row in claims.rows) else (0,)
    return [
        Seating(order, by_seat, side)
        for order in listed
        for side in (sides if claims.scorer is None else [side_of(order.index(claims.scorer))])
    ]


def choose(fitting: list[Seating], claims: Claims, line: int) -> tuple[Seating, list[Note]]:
    """One of the seatings that fit, and a note of whatever the sheet could not tell. `line` is its first trick's."""
    rounds = list(dict.fromkeys(_round(seating.people) for seating in fitting))
    if len(rounds) > 1 and _usual(claims) not in rounds:
        ways = " or ".join(", ".join(_names(order, claims)) for order in rounds[:2])
        advice = "add a line such as 'Pairs: {0} and {2} against {1} and {3}'".format(*_names(rounds[0], claims))
        raise SheetError(f"the sheet does not show who were partners: play could go {ways}; {advice}", "seating", line)
    chosen = next(one for one in fitting if len(rounds) == 1 or _round(one.people) == _usual(claims))
    names, notes = _names(chosen.people, claims), []
    if len(rounds) > 1:
        notes.append(Note(line, 1, "seating", ", ".join(names), f"{names[0]} & {names[partner_of(0)]}"))
    is_open = any(side_of(chosen.people.index(seating.people[0])) for seating in fitting)  # the other side could lead
    is_bare = chosen.by_seat and not any(row.leader or row.winner or row.scored is not None for row in claims.rows)
    if is_bare or (is_open and (chosen.by_seat or claims.partners)):
        notes.append(Note(line, 1, "first_leader" if chosen.by_seat else "first_card", found=names[0]))
    return chosen, notes


def _round(order: Order) -> Order:
    """The same order round the table, from the person who is listed first."""
    first = order.index(0)
    return order[first:] + order[:first]


def _usual(claims: Claims) -> Order:
    """The order in which people are listed, but for moving the first one's partner across the table."""
    order = list(range(len(claims.people)))
    if claims.partners:
        partner = next(one for one in order[1:] if (one in claims.partners) == (0 in claims.partners))
        order.remove(partner)
        order.insert(partner_of(0), partner)
    return tuple(order)


def _names(order: Order, claims: Claims) -> list[str]:
    return [claims.people[person] or f"Player {seat}" for seat, person in enumerate(order, 1)]
