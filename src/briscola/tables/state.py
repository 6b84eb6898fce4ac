"""What a table tells. Of a game in play, only the seat's own view and the commitment are read here."""

from typing import Any

from briscola.tables.table import LiveTable, TableGame


def invitation(table: LiveTable) -> dict[str, Any]:
    """What anyone with the link may see."""
    score = table.variant.score(table.results, table.target)
    players = [_player(table, place) for place in table.places]
    return {"rules": table.rules, "started": table.started, **score, "players": players}


def state(table: LiveTable, key_hash: str) -> dict[str, Any]:
    """What the owner of a key sees."""
    place, person = table.holder_of(key_hash)
    game, seat = table.game, table.round.seat_of(place)
    # People may change places until the start, and a newcomer was not dealt this game's hand. Neither sees a card.
    playing = table.started and table.round.number >= person.first_game
    return {
        **invitation(table),
        "number": table.round.number,
        "step": table.step,
        "version": table.version,
        "place": place,
        "seat": seat,
        "playing": playing,
        "turn": None if table.mover is None else game.seat,
        **table.round.shown_to(seat if playing else None),
        "finished": game.finished,
        "commitment": table.round.commitment,
        **({"salt": table.round.salt, "game": _record(table.round)} if playing and game.finished else {}),
    }


def finished_games(table: LiveTable, key_hash: str) -> list[dict[str, Any]]:
    """The records of the games of this match that a key's owner sat through."""
    place, person = table.holder_of(key_hash)
    return [
        {**_record(one), "player_seat": one.seat_of(place), "salt": one.salt, "commitment": one.commitment}
        for one in table.rounds
        if one.game.finished and one.number >= person.first_game
    ]


def _record(one: TableGame) -> dict[str, Any]:
    stand_in = [index for index, move in enumerate(one.moves) if move.by_stand_in]
    return {**one.variant.record(one.game), "players": list(one.names), "stand_in": stand_in}


def _player(table: LiveTable, place: int) -> dict[str, Any]:
    player, overdue = table.players[place], table.is_overdue(place)
    return {
        "place": place,
        "taken": player.taken,
        "open": player.is_open,
        "name": player.name,
        "level": table.level_at(place),
        "away": table.is_away(place),
        "replaceable": overdue and not player.stand_in,
        "freeable": overdue and not (player.freed or player.successor),
        "stand_in": player.stand_in,
        "successor": player.successor and {"name": player.successor.name},
        "ready": player.ready,
        "reaction": player.reaction and {"id": player.reaction.id, "name": player.reaction.name},
    }
