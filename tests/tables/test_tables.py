"""Tables without a server or a database: their rules, and what a seat is told."""

import hashlib
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from briscola import BriscolaError, Game, View
from briscola.game.cards import DECK, MOVES
from briscola.game.rules import RULE_SETS
from briscola.tables import actions, chance
from briscola.tables.actions import as_owner
from briscola.tables.state import finished_games, invitation, state
from briscola.tables.table import LiveTable, TableError

SAMPLE = Path(__file__).parents[1] / "samples" / "table-log-v1.jsonl"
KEYS = "abcd"  # by place; they stand for the keys' hashes


def seated(rules="briscola", seats=None, target=1, people=4):
    rule_set = RULE_SETS[rules]
    table = actions.open_table(rules, seats or ["person"] * rule_set.seats, target, now=1000)
    for place in [place for place, player in enumerate(table.players) if not player.taken][:people]:
        table = actions.join(table, KEYS[place], None, place)
    return table


def played(table, moves=99, rng=None):
    """The table after more moves, by people and bots alike."""
    while moves and table.mover is not None:
        move, moves = (rng or random.Random(table.step)).choice(table.game.legal), moves - 1
        if table.bot_to_move:
            table = actions.move_bot(table, table.step, str(move))
        else:
            table = as_owner(table, KEYS[table.mover], actions.play, table.step, str(move))
    return table


def later(table, seconds, here=""):
    """The table some seconds on, with only these keys' owners following it."""
    table = replace(table, now=table.now + seconds)
    for key in here:
        table = actions.still_here(table, key)
    return table


def refusal(table, key, *action):
    with pytest.raises(TableError) as error:
        as_owner(table, key, *action)
    return error.value.code


def all_ready(table):
    number = table.round.number
    for place in table.people:
        table = as_owner(table, KEYS[place], actions.get_ready, number)
    return table


def all_that_is_told(table, place):
    """Every answer and error that one person can draw from a table, now."""
    attempts = [(actions.play, step, move) for step in range(max(0, table.step - 1), table.step + 2) for move in MOVES]
    attempts += [(actions.get_ready, 0), (actions.react, "oops"), (actions.stand_in, 0), (actions.change_place, 1)]
    told = [invitation(table), state(table, place), finished_games(table, place)]
    for attempt in attempts:
        try:
            after = as_owner(table, KEYS[place], *attempt)
        except BriscolaError as error:
            told.append((type(error), getattr(error, "code", None), str(error)))
        else:
            told.append(after.step)  # a card that ends a trick rightly shows the next draw
    return told


@settings(max_examples=60)
@given(st.sampled_from(list(RULE_SETS)), st.integers(0, 39), st.integers(0, 3), st.integers(0, 2**32))
def test_nothing_that_a_seat_is_told_depends_on_a_card_that_it_cannot_see(rules, moves, place, seed):
    """Two tables look the same from one seat, and differ in all else. That seat must hear the same from both."""
    place %= RULE_SETS[rules].seats
    game, rng = Game.shuffled(seed, rules), random.Random(seed)
    for _ in range(moves):
        game = game.play(rng.choice(game.legal))
    histories = []
    for world in (game, game.view(place).sample(seed)):
        table = LiveTable("id", now=1000).after("open", version=1, rules=rules, target=1)
        table = table.after("deal", cards=list(map(str, world.deal)), salt="salt")
        for seat in range(game.seats):
            table = actions.join(table, KEYS[seat], None, seat)
        for move in world.moves:
            table = table.after("move", move=str(move))
        # The commitment does depend on the deal, but behind a secret salt.
        histories.append(repr(all_that_is_told(table, place)).replace(table.round.commitment, ""))
    assert histories[0] == histories[1]
    assert "salt" not in histories[0]


def test_no_card_shows_until_the_seats_are_fixed():
    table = seated("briscola-pairs", people=2)
    assert [state(table, 0)[key] for key in ("hand", "briscola", "legal", "turn")] == [[], None, [], None]
    assert refusal(table, "a", actions.play, 0, table.game.legal[0]) == "not_started"
    assert refusal(table, "b", actions.change_place, 0) == "seat_taken"
    table = as_owner(as_owner(table, "b", actions.change_place, 2), "a", actions.start, "club")
    assert (table.people, table.step, len(state(table, 2)["hand"])) == ([0, 2], 0, 3)
    assert refusal(table, "b", actions.change_place, 1) == "started"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_state_is_the_seats_view_and_the_last_opens_the_commitment(rules):
    table = all_ready(played(seated(rules, target=2)))  # the second game, where seats and places differ
    promised = state(table, 0)["commitment"]
    while table.mover is not None:
        for place in table.people:
            told = state(table, place)
            view = View.parse(*(told[key] for key in ("hand", "briscola", "moves", "rules", "partner", "seat")))
            assert view == table.game.view(told["seat"])
            assert told["players"][told["seat"]]["place"] == place
            assert bool(told["legal"]) == (told["turn"] == told["seat"]) == (table.mover == place)
        table = played(table, moves=1)
    told = state(table, 0)
    assert hashlib.sha256(f"{told['salt']} {' '.join(told['game']['deal'])}".encode()).hexdigest() == promised
    assert Game.from_json(json.dumps(told["game"])).finished


def test_every_card_is_as_likely_in_every_position():
    counts = [[0] * 40 for _ in DECK]
    for _ in range(2000):
        for position, card in enumerate(chance.new_deal()):
            counts[card][position] += 1
    chi_square = sum((count - 50) ** 2 / 50 for row in counts for count in row)
    assert 1200 < chi_square < 1950  # 1560 give or take 57, so a fair shuffle fails once in a billion runs


def test_a_move_may_be_repeated_but_no_other_made_for_its_step():
    table = seated()
    first, second, _ = table.game.legal
    assert refusal(table, "b", actions.play, 0, table.game.hand(1)[0]) == "not_your_turn"
    assert refusal(table, "a", actions.play, 1, first) == "wrong_step"
    assert refusal(table, "z", actions.play, 0, first) == "wrong_key"
    table = played(as_owner(table, "a", actions.play, 0, first), moves=5)
    assert as_owner(table, "a", actions.play, 0, first) is table
    assert refusal(table, "a", actions.play, 0, second) == refusal(table, "b", actions.play, 0, first) == "wrong_step"
    assert actions.move_bot(table, table.step, table.game.legal[0]) is table


def test_a_match_passes_the_lead_on_keeps_the_score_and_ends_in_a_rematch():
    table, wins = seated(target=2), [0, 0]
    assert refusal(table, "a", actions.get_ready, 0) == "not_finished"
    while max(wins) < 2:
        number = table.round.number
        assert (table.mover, table.step) == (number % 2, 41 * number)
        table = played(table)
        for place in (0, 1):
            told = state(table, place)
            wins[place] += told["points"][told["seat"]] > 60
            assert told["match"]["wins"][told["seat"]] == wins[place]
            assert (told["match"]["winner"] == told["seat"]) == (wins[place] == 2)
        assert [game["player_seat"] for game in finished_games(table, 0)] == [n % 2 for n in range(number + 1)]
        assert as_owner(table, "a", actions.get_ready, number).game.finished  # it waits for both
        table = all_ready(table)
        assert as_owner(table, "a", actions.get_ready, number) is table
    assert state(table, 0)["match"] == {"target": 2, "wins": [0, 0], "draws": 0, "winner": None}


@pytest.mark.parametrize(("level", "partner"), [("beginner", "expert"), ("club", "expert"), ("champion", "champion")])
def test_only_the_opponents_get_weaker(level, partner):
    table = seated("brisca-pairs", ["person", level, level, level])
    assert [player["level"] for player in state(table, 0)["players"]] == [None, level, partner, level]
    assert seated("brisca", [level, "person"]).bot_to_move == level


def test_briscolai_stands_in_after_a_minute_until_the_owner_is_back():
    table = later(seated(), 13, here="b")
    assert [(one["away"], one["replaceable"]) for one in state(table, 1)["players"]] == [(True, False), (False, False)]
    assert refusal(table, "b", actions.stand_in, 0) == "not_away"
    table = as_owner(later(table, 48), "b", actions.stand_in, 0)
    assert table.bot_to_move == "champion"
    back = as_owner(table, "a")
    assert (back.bot_to_move, back.is_away(0), back.step) == (None, False, 0)
    assert actions.move_bot(back, 0, back.game.legal[0]) is back
    assert as_owner(played(table), "b", actions.get_ready, 0).round.number == 1  # nobody waits for the absent


def test_leaving_frees_a_seat_before_the_start_and_calls_a_stand_in_after_it():
    assert as_owner(seated("brisca-pairs", people=2), "b", actions.leave).people == [0]
    table = later(as_owner(seated(), "a", actions.leave), 5, here="ab")
    assert table.bot_to_move == "champion"


def test_reactions_are_spaced_out_and_change_no_step():
    table = as_owner(seated(), "a", actions.react, "hello")
    assert refusal(later(table, 1), "a", actions.react, "oops") == "too_soon"
    again = as_owner(later(table, 2), "a", actions.react, "hello")
    first, second = (state(one, 1)["players"][0]["reaction"] for one in (table, again))
    assert (first["name"], second["name"], second["id"] > first["id"], again.step) == ("hello", "hello", True, 0)


def test_a_worn_out_table_only_finishes_its_game(monkeypatch):
    table = seated()
    monkeypatch.setattr(actions, "MAX_ENTRIES", table.version)
    assert refusal(table, "a", actions.react, "hello") == "worn_out"
    assert refusal(played(table), "a", actions.get_ready, 0) == "worn_out"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Ada \t L. ", "Ada L."), (" ", None), ("Niccolo\u0300", "Niccolò"), ("<b>&'", "<b>&'"), ("😀" * 20, "😀" * 20)],
)
def test_a_name_is_tidied_and_stays_text(typed, shown):
    assert actions.clean_name(typed) == shown


@pytest.mark.parametrize("name", ["x" * 21, "a\x00b", "\ud800", "\u202eadA"], ids=ascii)
def test_a_long_name_or_one_with_controls_is_refused(name):
    with pytest.raises(TableError, match="a name may"):
        actions.clean_name(name)


def test_a_version_1_log_opens_whole():
    table = LiveTable("id")
    for line in SAMPLE.read_text().splitlines():
        table = table.after(**json.loads(line))
    told = state(table, 0)
    assert (told["rules"], told["number"], told["seat"], len(told["moves"])) == ("brisca-pairs", 1, 3, 3)
    assert [player["name"] or player["level"] for player in told["players"]] == ["club", "Iñaki", "club", "Ada"]
    assert sum(told["match"]["wins"]) + told["match"]["draws"] == 1
