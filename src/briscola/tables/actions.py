"""What people and bots may do at a table. Each action gives the table after it, or raises `TableError`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from briscola.game.errors import BriscolaError, IllegalMoveError
from briscola.tables import chance
from briscola.tables.errors import TableError
from briscola.tables.names import PROGRAM, clean_name, look_alike
from briscola.tables.table import LOG_VERSION, WAIT_SECONDS, LiveTable
from briscola.tables.variants import variant_named

PERSON = "person"
REACTION_SECONDS = 2
RENEWAL_SECONDS = 4
"""How old the note that someone was seen may get. Writing it on every request would cost a commit each."""

# These three bound a table's log. Nobody who is seated can use up what another needs.
MAX_GAMES = 120
MAX_CHANGES = {"react": 50, "change_place": 50, "stand_in": 60, "free": 60}
"""A person's changes in one game, of all kinds, at which each kind is refused. So a chatterer can still leave."""
MAX_ARRIVALS = 5000


def open_table(rules: str, seats: Sequence[str], target: int, now: int) -> LiveTable:
    """A new table, with its first game dealt and its bots in place. Each of `seats` is `PERSON` or a level."""
    variant = variant_named(rules)
    if len(seats) != variant.seats:
        raise BriscolaError(f"{variant.name} has {variant.seats} seats, not {len(seats)}")
    if PERSON not in seats:
        raise BriscolaError(f'at least one seat must be "{PERSON}"')
    table = LiveTable(chance.new_token(), now=now).after("open", version=LOG_VERSION, rules=variant.name, target=target)
    for place, level in enumerate(seats):
        if level != PERSON:
            table = table.after("bot", place=place, level=level)
    return _deal(table)


# Without a key


def join(table: LiveTable, key_hash: str, name: str | None, place: int | None) -> LiveTable:
    """Seat a person: in `place`, or else in the first open one. After the start, they play from the next game."""
    vacancies = [place for place, player in enumerate(table.players) if player.is_open]
    if not vacancies:
        raise TableError("full", "this table is full")
    if place is None:
        place = min(vacancies, key=lambda place: table.players[place].taken)  # an empty one before a freed one
    _require_open(table, place)
    if table.arrivals >= MAX_ARRIVALS:
        raise TableError("worn_out", "too many people have come and gone at this table: make a new one")
    person = {"place": place, "key_hash": key_hash, "name": _unused(table, place, clean_name(name))}
    if not table.started:
        joined = _seen(table.after("sit", **person), place)
    elif table.game.finished:
        joined = _seen(table.after("take_over", **person, first_game=table.round.number + 1), place)
    else:
        joined = table.after("reserve", **person, first_game=table.round.number + 1)
    return _settled(table, joined)


def move_bot(table: LiveTable, step: int, move: object) -> LiveTable:
    """BriscolAI's move, unless another worker has made it, or the seat's owner came back while it thought."""
    return _settled(table, table.after("move", move=str(move))) if table.step == step and table.bot_to_move else table


# With a key


def as_owner(
    table: LiveTable, key_hash: str, action: Callable[..., LiveTable] | None = None, *arguments: object
) -> LiveTable:
    """Note that a key's owner is here, and do `action(table, place, *arguments)` for them.

    That gives them their seat back, unless they are leaving, or were idle and are still only looking.
    """
    place, person = table.holder_of(key_hash)
    if person is table.players[place].successor:
        return _as_successor(table, place, action)
    only_looking = action is None and person.idle and not table.is_away(place)
    returns = (person.stand_in or person.freed) and not only_looking and action is not leave
    here = _seen(table.after("back", place=place) if returns else table, place)
    return _settled(table, action(here, place, *arguments) if action else here)


def still_here(table: LiveTable, key_hash: str) -> LiveTable:
    """Note that a key's owner is following the table. Someone who has left does not come back by this."""
    return _seen(table, table.holder_of(key_hash)[0]) if is_stale(table, key_hash) else table


def is_stale(table: LiveTable, key_hash: str) -> bool:
    """Whether it is time for `still_here`."""
    places = (place for place, player in enumerate(table.players) if player.key_hash == key_hash)
    return any(table.now - table.seen[place] >= RENEWAL_SECONDS for place in places)


def come_back(table: LiveTable, _: int) -> LiveTable:
    """Any action gives a seat back to its owner. This one does nothing else."""
    return table


def play(table: LiveTable, place: int, step: int, notation: str) -> LiveTable:
    move = table.variant.parse(notation)
    if not table.started:
        raise TableError("not_started", "the game has not begun: a seat is still empty")
    if _was_played(table, place, step, str(move)):
        return table
    if step != table.step or table.game.finished:
        where = "the game is over" if table.game.finished else f"the table is at step {table.step}"
        raise TableError("wrong_step", f"no move can be made at step {step}: {where}")
    if table.mover != place:
        raise TableError("not_your_turn", "it is not your turn")
    if move not in table.game.legal:
        raise IllegalMoveError(f"{move} is not one of your moves, which are {' '.join(map(str, table.game.legal))}")
    return table.after("move", move=str(move))


def change_place(table: LiveTable, place: int, new_place: int) -> LiveTable:
    if new_place == place:
        return table
    if table.started:
        raise TableError("started", "the game has begun, so the seats are fixed")
    _require_open(table, new_place)
    return _seen(_asked(table, place, "change_place", place=new_place), new_place)


def start(table: LiveTable, _: int, level: str) -> LiveTable:
    """Give the open places to BriscolAI."""
    for place, player in enumerate(table.players):
        if player.is_open and not table.started:
            table = table.after("bot", place=place, level=level)
    return table


def get_ready(table: LiveTable, place: int, number: int) -> LiveTable:
    """Ask for the game after the one with this number."""
    if number < table.round.number or (number == table.round.number and table.players[place].ready):
        return table
    if number > table.round.number or not table.game.finished:
        raise TableError("not_finished", f"game {number} is not finished")
    if number + 1 >= MAX_GAMES:
        raise TableError("worn_out", f"a table lasts for {MAX_GAMES} games: make a new one")
    return table.after("ready", place=place)


def react(table: LiveTable, place: int, name: str) -> LiveTable:
    if (last := table.players[place].reaction) and table.now - last.time < REACTION_SECONDS:
        raise TableError("too_soon", f"at most one reaction every {REACTION_SECONDS} seconds")
    return _asked(table, place, "react", place=place, name=name, time=table.now)


def stand_in(table: LiveTable, place: int, absent: int) -> LiveTable:
    """Let BriscolAI play for someone else."""
    _require_place(table, absent)
    if table.players[absent].stand_in:
        return table
    _require_overdue(table, place, absent)
    return _asked(table, place, "stand_in", place=absent, idle=not table.is_away(absent))


def free(table: LiveTable, place: int, absent: int) -> LiveTable:
    """Offer someone else's seat to whoever has the link. BriscolAI plays out the hand that they hold."""
    _require_place(table, absent)
    if table.players[absent].freed or table.players[absent].successor:
        return table
    _require_overdue(table, place, absent)
    if table.mover is not None:
        table = stand_in(table, place, absent)
    return _asked(table, place, "free", place=absent, idle=not table.is_away(absent))


def leave(table: LiveTable, place: int) -> LiveTable:
    if not table.started:
        return table.after("rise", place=place)
    return table if table.players[place].stand_in else _asked(table, place, "stand_in", place=place)


def _as_successor(table: LiveTable, place: int, action: Callable[..., LiveTable] | None) -> LiveTable:
    if action is leave:
        return table.after("withdraw", place=place)
    if action not in (None, come_back, get_ready):
        raise TableError("not_seated", "your seat is yours from the next game")
    return table


def _asked(table: LiveTable, by: int, kind: str, /, **fields: object) -> LiveTable:
    """Append an entry that counts against the allowance of the person in place `by`."""
    if table.players[by].changes >= MAX_CHANGES[kind]:
        raise TableError("too_many_changes", "you have asked for too many changes in this game: wait for the next")
    return table.after(kind, **fields, by=by)


def _settled(before: LiveTable, table: LiveTable) -> LiveTable:
    """Deal the next game once everyone is ready, and start the clock of whoever is newly waited for."""
    if table.version == before.version:
        return table
    if table.next_game_is_wanted and not table.awaited:
        table = _deal(table)
    if table.step != before.step or not set(table.awaited) <= set(before.awaited):
        table = replace(table, waiting_since=table.now)
    return table


def _deal(table: LiveTable) -> LiveTable:
    successors = [place for place, player in enumerate(table.players) if player.successor]
    table = table.after("deal", cards=[str(card) for card in chance.new_deal()], salt=chance.new_salt())
    for place in successors:
        table = _seen(table, place)
    return table


def _was_played(table: LiveTable, place: int, step: int, move: str) -> bool:
    for one in table.rounds:
        if 0 <= (index := step - one.first_step) < len(one.moves):
            return (one.moves[index].place, one.moves[index].move) == (place, move)
    return False


def _seen(table: LiveTable, place: int) -> LiveTable:
    if table.now - table.seen[place] < RENEWAL_SECONDS:
        return table
    if table.is_away(place, WAIT_SECONDS) and place in table.awaited:  # someone who is back has a minute to move
        table = replace(table, waiting_since=table.now)
    return replace(table, seen=(*table.seen[:place], table.now, *table.seen[place + 1 :]))


def _unused(table: LiveTable, place: int, name: str | None) -> str | None:
    """Whoever takes a freed seat may be its owner on another device, and so may take its name."""
    others = [one for other, player in enumerate(table.players) if other != place for one in (player, player.successor)]
    used = [PROGRAM, *(one.name for one in others if one and one.name)]
    if name and any(look_alike(name, other) for other in used):
        raise TableError("name_taken", "someone at this table has that name: add a letter, or a surname")
    return name


def _require_place(table: LiveTable, place: int) -> None:
    if not 0 <= place < len(table.players):
        raise BriscolaError(f"this table has seats 0 to {len(table.players) - 1}, and no seat {place}")


def _require_open(table: LiveTable, place: int) -> None:
    _require_place(table, place)
    if not table.players[place].is_open:
        raise TableError("seat_taken", f"seat {place} is taken")


def _require_overdue(table: LiveTable, place: int, absent: int) -> None:
    if absent == place or not table.is_overdue(absent):
        raise TableError("not_away", "that is only for someone else who has been away or idle for a minute")
