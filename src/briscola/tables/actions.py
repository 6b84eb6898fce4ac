"""What people and bots may do at a table. Each action gives the table after it, or raises `TableError`."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace

from briscola.game.errors import BriscolaError, IllegalMoveError
from briscola.tables import chance
from briscola.tables.table import LOG_VERSION, LiveTable, TableError
from briscola.tables.variants import variant_named

PERSON = "person"
MAX_NAME = 20
MAX_ENTRIES = 5000
"""About a hundred games. Past it, a table only finishes the game in hand."""
REACTION_SECONDS = 2
RENEWAL_SECONDS = 4
"""How old the note that someone was seen may get. Writing it on every request would cost a commit each."""

_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}  # they would turn round the text beside


def clean_name(name: str | None) -> str | None:
    """A name as it is shown, or None for a blank one."""
    name = " ".join(unicodedata.normalize("NFC", name or "").split())
    if len(name) > MAX_NAME:
        raise TableError("bad_name", f"a name may have at most {MAX_NAME} characters, not {len(name)}")
    if any(unicodedata.category(c) in ("Cc", "Cs") or unicodedata.bidirectional(c) in _REORDERING for c in name):
        raise TableError("bad_name", "a name may not hold control characters")
    return name or None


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
    """Seat a person: in `place`, or else in the first empty one."""
    if table.started:
        raise TableError("full", "this table is full")
    if place is None:
        place = next(place for place, player in enumerate(table.players) if not player.taken)
    _require_empty(table, place)
    _require_room(table)
    return _seen(table.after("sit", place=place, key_hash=key_hash, name=clean_name(name)), place)


def move_bot(table: LiveTable, step: int, move: object) -> LiveTable:
    """BriscolAI's move, unless another worker has made it, or the seat's owner came back while it thought."""
    return table.after("move", move=str(move)) if table.step == step and table.bot_to_move else table


# With a key


def as_owner(
    table: LiveTable, key_hash: str, action: Callable[..., LiveTable] | None = None, *arguments: object
) -> LiveTable:
    """Note that a key's owner is here, and do `action(table, place, *arguments)` for them."""
    place = table.place_with(key_hash)
    if table.players[place].stand_in:
        table = table.after("back", place=place)
    table = _seen(table, place)
    return _settled(action(table, place, *arguments) if action else table)


def still_here(table: LiveTable, key_hash: str) -> LiveTable:
    """Note that a key's owner is following the table. Someone who has left does not come back by this."""
    return _settled(_seen(table, table.place_with(key_hash)))


def is_stale(table: LiveTable, key_hash: str) -> bool:
    """Whether it is time for `still_here`."""
    places = (place for place, player in enumerate(table.players) if player.key_hash == key_hash)
    return any(table.now - table.seen[place] >= RENEWAL_SECONDS for place in places)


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
    _require_empty(table, new_place)
    player = table.players[place]
    return join(table.after("rise", place=place), str(player.key_hash), player.name, new_place)


def start(table: LiveTable, _: int, level: str) -> LiveTable:
    """Give the empty places to BriscolAI."""
    for place, player in enumerate(table.players):
        if not player.taken:
            table = table.after("bot", place=place, level=level)
    return table


def get_ready(table: LiveTable, place: int, number: int) -> LiveTable:
    """Ask for the game after the one with this number."""
    if number < table.round.number or (number == table.round.number and table.players[place].ready):
        return table
    if number > table.round.number or not table.game.finished:
        raise TableError("not_finished", f"game {number} is not finished")
    _require_room(table)
    return table.after("ready", place=place)


def react(table: LiveTable, place: int, name: str) -> LiveTable:
    if (last := table.players[place].reaction) and table.now - last.time < REACTION_SECONDS:
        raise TableError("too_soon", f"at most one reaction every {REACTION_SECONDS} seconds")
    _require_room(table)
    return table.after("react", place=place, name=name, time=table.now)


def stand_in(table: LiveTable, _: int, absent: int) -> LiveTable:
    """Let BriscolAI play for someone else."""
    _require_place(table, absent)
    if table.players[absent].stand_in:
        return table
    if not table.is_replaceable(absent):
        raise TableError("not_away", "BriscolAI stands in only for someone who has been away for a minute")
    return table.after("stand_in", place=absent)


def leave(table: LiveTable, place: int) -> LiveTable:
    if not table.started:
        return table.after("rise", place=place)
    _require_room(table)
    return table.after("stand_in", place=place)


def _settled(table: LiveTable) -> LiveTable:
    """Deal the next game once everyone is ready."""
    playing = [player for player in table.players if player.is_person and not player.stand_in]
    return _deal(table) if playing and all(player.ready for player in playing) else table


def _deal(table: LiveTable) -> LiveTable:
    return table.after("deal", cards=[str(card) for card in chance.new_deal()], salt=chance.new_salt())


def _was_played(table: LiveTable, place: int, step: int, move: str) -> bool:
    for one in table.rounds:
        if 0 <= (index := step - one.first_step) < len(one.moves):
            return one.moves[index] == (place, move)
    return False


def _seen(table: LiveTable, place: int) -> LiveTable:
    if table.now - table.seen[place] < RENEWAL_SECONDS:
        return table
    return replace(table, seen=(*table.seen[:place], table.now, *table.seen[place + 1 :]))


def _require_place(table: LiveTable, place: int) -> None:
    if not 0 <= place < len(table.players):
        raise BriscolaError(f"this table has seats 0 to {len(table.players) - 1}, and no seat {place}")


def _require_empty(table: LiveTable, place: int) -> None:
    _require_place(table, place)
    if table.players[place].taken:
        raise TableError("seat_taken", f"seat {place} is taken")


def _require_room(table: LiveTable) -> None:
    if table.version >= MAX_ENTRIES:
        raise TableError("worn_out", "this table has had too many changes: make a new one")
