"""What a table tells. Of a game in play, only the seat's own `View` and the commitment are read here."""

from typing import Any

from briscola.tables.table import LiveTable


def invitation(table: LiveTable) -> dict[str, Any]:
    """What anyone with the link may see."""
    score = table.variant.score(table.results, table.target)
    players = [_player(table, place) for place in table.places]
    return {"rules": table.rules, "started": table.started, **score, "players": players}


def state(table: LiveTable, place: int) -> dict[str, Any]:
    """What the person in a place sees."""
    game, seat = table.game, table.round.seat_of(place)
    return {
        **invitation(table),
        "number": table.round.number,
        "step": table.step,
        "version": table.version,
        "place": place,
        "seat": seat,
        "turn": None if table.mover is None else game.seat,
        # People may change seats until the start, so no card shows before it.
        **table.variant.show(game, seat if table.started else None),
        "finished": game.finished,
        "commitment": table.round.commitment,
        **({"salt": table.round.salt, "game": table.variant.record(game)} if game.finished else {}),
    }


def finished_games(table: LiveTable, place: int) -> list[dict[str, Any]]:
    """The records of this match so far."""
    return [
        {
            **table.variant.record(one.game),
            "player_seat": one.seat_of(place),
            "salt": one.salt,
            "commitment": one.commitment,
        }
        for one in table.rounds
        if one.game.finished
    ]


def _player(table: LiveTable, place: int) -> dict[str, Any]:
    player = table.players[place]
    return {
        "place": place,
        "taken": player.taken,
        "name": player.name,
        "level": table.level_at(place),
        "away": table.is_away(place),
        "replaceable": table.is_replaceable(place),
        "stand_in": player.stand_in,
        "ready": player.ready,
        "reaction": player.reaction and {"id": player.reaction.id, "name": player.reaction.name},
    }
