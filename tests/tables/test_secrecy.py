"""Nobody learns a card that is not theirs to see: not from a state, a refusal, or any sequence of requests."""

import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tables.seating import KEYS, later, played, seated

from briscola import BriscolaError, Game, chiamata
from briscola.game.cards import DECK, MOVES
from briscola.game.rules import RULE_SETS
from briscola.tables import actions, chance
from briscola.tables.actions import as_owner
from briscola.tables.state import finished_games, invitation, state
from briscola.tables.table import LiveTable

ALL_RULES = [*RULE_SETS, "chiamata"]
NOTATIONS = [*map(str, MOVES), "pass", "bid:A", "bid:2", "bid:120", *(f"call:{card}" for card in DECK[::3])]


def shuffled(rules, seed):
    return chiamata.Game.shuffled(seed) if rules == "chiamata" else Game.shuffled(seed, rules)


def table_of(game, bots=()):
    table = LiveTable("id", now=1000).after("open", version=2, rules=game.rules, target=5)
    table = table.after("deal", cards=list(map(str, game.deal)), salt="salt")
    for seat in range(game.seats):
        table = (
            table.after("bot", place=seat, level="club")
            if seat in bots
            else actions.join(table, KEYS[seat], None, seat)
        )
    for move in game.moves:
        table = table.after("move", move=str(move))
    return table


def all_that_is_told(table, key):
    """Every answer and error that one person can draw from a table, now."""
    steps = range(max(0, table.step - 1), table.step + 2)
    attempts = [(actions.play, step, move) for step in steps for move in NOTATIONS]
    attempts += [(actions.get_ready, 0), (actions.react, "oops"), (actions.change_place, 1), (actions.leave,)]
    attempts += [(action, place) for action in (actions.stand_in, actions.free) for place in range(5)]
    told = [invitation(table), state(table, key), finished_games(table, key)]
    for attempt in attempts:
        try:
            after = as_owner(table, key, *attempt)
        except BriscolaError as error:
            told.append((type(error), getattr(error, "code", None), str(error)))
        else:
            told.append(after.step)  # a card that ends a trick rightly shows the next draw
    # The commitment does depend on the deal, but behind a secret salt.
    return repr(told).replace(table.round.commitment, "")


@pytest.mark.parametrize("rules", ALL_RULES)
@settings(max_examples=12)
@given(st.integers(0, 2**32))
def test_nothing_that_a_seat_is_told_depends_on_a_card_that_it_cannot_see(rules, seed):
    """Two tables look the same from one seat, and differ in all else: in Chiamata, in who the partner is too."""
    game, rng = shuffled(rules, seed), random.Random(seed)
    for _ in range(rng.randrange(45)):
        if not (after := game.play(rng.choice(game.legal[:4]))).finished:
            game = after
    place, *bots = rng.sample(range(game.seats), rng.randint(1, game.seats))
    ours, other = (
        all_that_is_told(table_of(world, bots), KEYS[place]) for world in (game, game.view(place).sample(seed))
    )
    assert ours == other
    assert "salt" not in ours


def test_only_the_holder_of_the_called_card_is_told_who_the_partner_is_until_it_falls():
    game = chiamata.Game(DECK, "bid:3 pass pass pass pass call:3d")  # seat 2 was dealt that card

    def partners(game):
        told = [state(table_of(game), key)["chiamata"] for key in KEYS]
        return [one["partner"] for one in told], {one["revealed"] for one in told}

    game = game.play("Ad").play("2d")
    assert partners(game) == ([None, None, 2, None, None], {False})
    assert partners(game.play("3d")) == ([2] * 5, {True})


def cards_in(told):
    return set(re.findall(r"\b[A2-7JNK][dcsb]\b", repr(told)))


def cards_seen_from(game, seat):
    view = game.view(seat)
    shown = (view.hand, view.moves, view.legal, *([view.briscola, view.partner] if game.rules in RULE_SETS else []))
    return cards_in(shown) | {str(move)[-2:] for move in view.moves}


def any_request(table, keys, rng):
    """What a stranger with the link, or the holder of any key, might ask. Time passes, and games get played."""
    key, place = rng.choice(keys[-8:]), rng.randrange(len(table.players))
    match rng.choice(["join", "join", "wait", "wait", "play", "move", "act", "act", "free", "free", "ready", "ready"]):
        case "join":
            table = actions.join(table, f"key {len(keys)}", None, rng.choice([None, place]))
            keys.append(f"key {len(keys)}")
            return table
        case "wait":
            return later(table, rng.choice([13, 61]), here=[key])
        case "play" if any(player.is_playing for player in table.players):
            return played(table, rng.choice([1, 3, 10, 30]))
        case "move":
            return as_owner(table, key, actions.play, table.step, "Ad")
        case "free":
            return as_owner(table, key, actions.free, place)
        case "ready":
            return as_owner(table, key, actions.get_ready, table.round.number)
    others = [(), (actions.come_back,), (actions.leave,), (actions.stand_in, place), (actions.change_place, place)]
    return as_owner(table, key, *rng.choice(others))


@pytest.mark.parametrize("rules", ["brisca", "briscola-pairs", "chiamata"])
def test_no_sequence_of_requests_shows_a_hand_in_play_to_a_key_that_it_was_not_dealt_to(rules, monkeypatch):
    rng, happened = random.Random(rules), Counter()
    monkeypatch.setattr(chance, "new_deal", lambda: rng.sample(DECK, len(DECK)))
    for _ in range(4):
        table, keys, dealt_to = seated(rules, target=5, people=1), ["a"], {}
        for _ in range(400):
            try:
                before, table = table, any_request(table, keys, rng)
            except BriscolaError as error:
                assert cards_in(str(error)) <= cards_in(table.game.legal) | {"Ad"}  # the mover's own cards
                continue
            if table.started:  # the keys that sat there when the cards were first shown, by seat
                dealt_to.setdefault(table.round.number, [table.players[place].key_hash for place in table.places])
            if table.game.finished or table.version == before.version:
                continue
            owners = dealt_to.get(table.round.number, [])
            assert not cards_in(invitation(table))
            for key in keys:
                try:
                    told = state(table, key)
                except BriscolaError:
                    assert key not in owners  # nor does anyone lose the hand that they hold
                    continue
                assert cards_in(told) <= (cards_seen_from(table.game, owners.index(key)) if key in owners else set())
                assert table.round.salt not in repr([told, finished_games(table, key)])
        happened.update(entry["kind"] for entry in table.unsaved)
    assert all(happened[kind] for kind in ("reserve", "take_over", "withdraw", "back", "rise")), happened
