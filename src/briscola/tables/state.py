"""What a table tells. Of a game in play, only the seat's own `View` and the commitment are read here."""

from collections.abc import Iterable
from typing import Any

from briscola.game.cards import Move
from briscola.game.view import View
from briscola.tables.table import Table


def invitation(table: Table) -> dict[str, Any]:
    """What anyone with the link may see."""
    places = [table.round.place_of(seat) for seat in range(len(table.players))]
    wins = [table.wins(place) for place in places[:2]]
    match = {
        "target": table.target,
        "wins": wins,
        "draws": sum(one.game.finished for one in table.rounds) - sum(wins),
        "winner": wins.index(table.target) if table.target in wins else None,
    }
    players = [_player(table, place) for place in places]
    return {"rules": table.rules, "started": table.started, "match": match, "players": players}


def state(table: Table, place: int) -> dict[str, Any]:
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
        **(_cards(game.view(seat)) if table.started else _NO_CARDS),
        "points": list(game.points),
        "finished": game.finished,
        "commitment": table.round.commitment,
        **({"salt": table.round.salt, "game": game.to_dict()} if game.finished else {}),
    }


def finished_games(table: Table, place: int) -> list[dict[str, Any]]:
    """The records of this match so far."""
    return [
        {**one.game.to_dict(), "player_seat": one.seat_of(place), "salt": one.salt, "commitment": one.commitment}
        for one in table.rounds
        if one.game.finished
    ]


_NO_CARDS: dict[str, Any] = {"hand": [], "briscola": None, "moves": [], "partner": None, "legal": []}


def _cards(view: View) -> dict[str, Any]:
    return {
        "hand": _names(view.hand),
        "briscola": str(view.briscola),
        "moves": _names(view.moves),
        "partner": _names(view.partner) if view.seats == 4 and not view.deck_size else None,
        "legal": _names(view.legal),
    }


def _names(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]


def _player(table: Table, place: int) -> dict[str, Any]:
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
