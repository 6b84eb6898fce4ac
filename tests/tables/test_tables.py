"""Tables without a server or a database: their rules, and what a seat is told."""

import hashlib
import json
from pathlib import Path

import pytest
from tables.seating import KEYS, all_ready, later, played, refusal, seated

from briscola import BriscolaError, Game, View, chiamata
from briscola.game.cards import DECK
from briscola.game.rules import RULE_SETS
from briscola.tables import actions, chance
from briscola.tables.actions import as_owner
from briscola.tables.errors import TableError
from briscola.tables.state import finished_games, state
from briscola.tables.table import LiveTable
from briscola.tables.variants import variant_named

SAMPLES = Path(__file__).parents[1] / "samples"


def test_no_card_shows_until_the_seats_are_fixed():
    table = seated("briscola-pairs", people=2)
    assert [state(table, "a")[key] for key in ("hand", "briscola", "legal", "turn")] == [[], None, [], None]
    assert refusal(table, "a", actions.play, 0, "Ad") == "not_started"
    assert refusal(table, "b", actions.change_place, 0) == "seat_taken"
    table = as_owner(as_owner(table, "b", actions.change_place, 2), "a", actions.start, "club")
    assert (table.people, table.step, len(state(table, "b")["hand"])) == ([0, 2], 0, 3)
    assert refusal(table, "b", actions.change_place, 1) == "started"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_state_is_the_seats_view_and_the_last_opens_the_commitment(rules):
    table = all_ready(played(seated(rules, target=2)))  # the second game, where seats and places differ
    promised = state(table, "a")["commitment"]
    while table.mover is not None:
        for place in table.people:
            told = state(table, KEYS[place])
            view = View.parse(*(told[key] for key in ("hand", "briscola", "moves", "rules", "partner", "seat")))
            assert view == table.game.view(told["seat"])
            assert told["players"][told["seat"]]["place"] == place
            assert bool(told["legal"]) == (told["turn"] == told["seat"]) == (table.mover == place)
        table = played(table, moves=1)
    told = state(table, "a")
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
    first, second, _ = map(str, table.game.legal)
    assert refusal(table, "b", actions.play, 0, str(table.game.hand(1)[0])) == "not_your_turn"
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
            told = state(table, KEYS[place])
            wins[place] += told["points"][told["seat"]] > 60
            assert told["match"]["wins"][told["seat"]] == wins[place]
            assert (told["match"]["winner"] == told["seat"]) == (wins[place] == 2)
        assert [game["player_seat"] for game in finished_games(table, "a")] == [n % 2 for n in range(number + 1)]
        assert as_owner(table, "a", actions.get_ready, number).game.finished  # it waits for both
        table = all_ready(table)
        assert as_owner(table, "a", actions.get_ready, number) is table
    assert state(table, "a")["match"] == {"target": 2, "wins": [0, 0], "draws": 0, "winner": None}


@pytest.mark.parametrize(("level", "partner"), [("beginner", "expert"), ("club", "expert"), ("champion", "champion")])
def test_only_the_opponents_get_weaker(level, partner):
    table = seated("brisca-pairs", ["person", level, level, level])
    assert [player["level"] for player in state(table, "a")["players"]] == [None, level, partner, level]
    assert seated("brisca", [level, "person"]).bot_to_move == level


def test_reactions_are_spaced_out_and_change_no_step():
    table = as_owner(seated(), "a", actions.react, "hello")
    assert refusal(later(table, 1), "a", actions.react, "oops") == "too_soon"
    again = as_owner(later(table, 2), "a", actions.react, "hello")
    first, second = (state(one, "b")["players"][0]["reaction"] for one in (table, again))
    assert (first["name"], second["name"], second["id"] > first["id"], again.step) == ("hello", "hello", True, 0)


def test_someone_who_asks_for_too_many_changes_is_the_only_one_refused():
    table = seated("briscola-pairs", people=2)
    for change in range(50):
        table = as_owner(table, "b", actions.change_place, 2 + change % 2)
    assert (
        refusal(table, "b", actions.change_place, 1) == refusal(table, "b", actions.react, "oops") == "too_many_changes"
    )
    assert as_owner(table, "b", actions.leave).people == [0]
    table = as_owner(as_owner(table, "a", actions.change_place, 1), "a", actions.start, "club")
    for _ in range(10):
        table = as_owner(as_owner(table, "b", actions.leave), "b")
    assert refusal(table, "b", actions.leave) == "too_many_changes"
    left = as_owner(table, "a", actions.leave)
    assert as_owner(left, "a", actions.leave) is left
    assert as_owner(all_ready(played(table)), "b", actions.leave).players[3].stand_in


def test_a_table_lasts_for_so_many_games_and_arrivals(monkeypatch):
    monkeypatch.setattr(actions, "MAX_GAMES", 2)
    monkeypatch.setattr(actions, "MAX_ARRIVALS", 2)
    assert refusal(played(all_ready(played(seated()))), "a", actions.get_ready, 1) == "worn_out"
    table = as_owner(seated("briscola-pairs", people=2), "b", actions.leave)
    with pytest.raises(TableError, match="come and gone"):
        actions.join(table, "c", None, None)
    assert as_owner(table, "a", actions.start, "club").started


@pytest.mark.parametrize("games", [5, 10])
def test_a_series_of_chiamata_keeps_each_persons_score_while_the_first_seat_moves_on(games):
    table, paid = seated("chiamata", ["person", "beginner", "person", "club", "club"], target=games), []
    assert [player["level"] for player in state(table, "a")["players"]] == [None, "beginner", None, "club", "club"]
    for number in range(games):
        assert (table.mover, state(table, "c")["series"]["winners"]) == (number % 5, None)
        told = state(table, "c")
        assert chiamata.View.parse(told["hand"], told["moves"], told["seat"]) == table.game.view(told["seat"])
        table = played(table)
        told = state(table, "c")
        paid.append(chiamata.Game.from_json(json.dumps(told["game"])).returns[told["seat"]])
        assert [row[told["seat"]] for row in told["series"]["scores"]] == paid
        assert (told["series"]["totals"][told["seat"]], told["chiamata"]["returns"][told["seat"]]) == (
            sum(paid),
            paid[-1],
        )
        table = all_ready(table)
    totals, winners = told["series"]["totals"], told["series"]["winners"]
    assert (sum(totals), {totals[seat] for seat in winners}) == (0, {max(totals)})
    assert state(table, "a")["series"] == {"games": games, "scores": [], "totals": [0] * 5, "winners": None}


def test_five_passes_end_a_game_of_chiamata_with_no_score():
    table = seated("chiamata", target=5)
    for step, key in enumerate(KEYS):
        table = as_owner(table, key, actions.play, step, "PASS")
    assert (state(table, "a")["finished"], state(table, "a")["series"]["scores"]) == (True, [[0] * 5])


def test_each_game_takes_its_own_kind_of_match():
    assert [variant_named("Chiamata").target(1, None), variant_named("chiamata").target(None, 10)] == [5, 10]
    for rules, match, series, advice in [("chiamata", 3, None, '"series"'), ("brisca", 1, 5, '"match"')]:
        with pytest.raises(BriscolaError, match=advice):
            variant_named(rules).target(match, series)


def opened(sample, entries=None):
    table = LiveTable("id")
    for line in (SAMPLES / sample).read_text().splitlines()[:entries]:
        table = table.reading(json.loads(line))
    return table


def test_a_version_1_log_opens_whole():
    table = opened("table-log-v1.jsonl")
    told = state(table, chance.hashed("a"))
    assert (told["rules"], told["number"], told["seat"], len(told["moves"])) == ("brisca-pairs", 1, 3, 3)
    assert [player["name"] or player["level"] for player in told["players"]] == ["club", "Iñaki", "club", "Ada"]
    assert sum(told["match"]["wins"]) + told["match"]["draws"] == 1
    assert state(table, chance.hashed("c"))["place"] == 2


def test_a_knock_that_an_old_log_left_unanswered_gives_no_seat():
    table = as_owner(later(opened("table-log-v1.jsonl", entries=15), 61), chance.hashed("a"))
    assert refusal(table, chance.hashed("c")) == "wrong_key"


def test_a_version_2_log_opens_whole():
    table = opened("table-log-v2.jsonl")
    told = state(table, chance.hashed("a"))
    assert (told["rules"], told["number"], len(told["series"]["scores"])) == ("chiamata", 2, 2)
    assert [player.name or player.level for player in table.players] == ["Ada", "club", "Ettore", "club", "club"]
    assert [game["players"][2 - number] for number, game in enumerate(finished_games(table, chance.hashed("a")))] == [
        "Bea",
        "Dino",
    ]
