"""Tables without a server or a database, and ways to move them on."""

import random
from dataclasses import replace

import pytest

from briscola.tables import actions
from briscola.tables.actions import as_owner
from briscola.tables.errors import TableError
from briscola.tables.variants import variant_named

KEYS = "abcde"  # by place; they stand for the keys' hashes


def seated(rules="briscola", seats=None, target=1, people=5):
    table = actions.open_table(rules, seats or ["person"] * variant_named(rules).seats, target, now=1000)
    for place in [place for place, player in enumerate(table.players) if not player.taken][:people]:
        table = actions.join(table, KEYS[place], None, place)
    return table


def played(table, moves=200):
    """The table after more moves, by people and bots alike."""
    while moves and table.mover is not None:
        move, moves = random.Random(table.step).choice(table.game.legal[:4]), moves - 1
        if table.bot_to_move:
            table = actions.move_bot(table, table.step, move)
        else:
            table = as_owner(table, table.players[table.mover].key_hash, actions.play, table.step, str(move))
    return table


def later(table, seconds, here=""):
    """The table some seconds on, with only these keys' owners following it all the while."""
    for passing in (*[10] * (seconds // 10), seconds % 10):
        table = replace(table, now=table.now + passing)
        for key in here:
            table = actions.still_here(table, key)
    return table


def refusal(table, key, *action):
    with pytest.raises(TableError) as error:
        as_owner(table, key, *action)
    return error.value.code


def all_ready(table):
    number = table.round.number
    for player in table.players:
        if player.is_playing:
            table = as_owner(table, player.key_hash, actions.get_ready, number)
    return table
