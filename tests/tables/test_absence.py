"""People who are away or idle: stand-ins, freed seats, and tables that wait."""

import pytest
from tables.seating import all_ready, later, played, refusal, seated

from briscola.tables import actions
from briscola.tables.actions import as_owner
from briscola.tables.errors import TableError
from briscola.tables.state import finished_games, invitation, state


def flags(table, place):
    [player] = [player for player in invitation(table)["players"] if player["place"] == place]
    return {name for name in ("away", "replaceable", "freeable", "stand_in", "open", "successor") if player[name]}


def with_a_freed_seat():
    """Four moves into a game, the person in place 0 has been away for a minute, and the other has freed their seat."""
    return as_owner(later(played(seated(target=3), moves=4), 61, here="b"), "b", actions.free, 0)


def test_briscolai_stands_in_after_a_minute_away_until_the_owner_is_back():
    table = later(seated(), 13, here="b")
    assert (flags(table, 0), flags(table, 1)) == ({"away"}, set())
    assert refusal(later(table, 47), "b", actions.stand_in, 0) == "not_away"
    table = as_owner(later(table, 48), "b", actions.stand_in, 0)
    assert table.bot_to_move == "champion"
    back = as_owner(table, "a")
    assert (back.bot_to_move, flags(back, 0), back.step) == (None, set(), 0)
    assert actions.move_bot(back, 0, back.game.legal[0]) is back
    assert as_owner(played(table), "b", actions.get_ready, 0).round.number == 1  # nobody waits for the absent


def test_someone_who_is_connected_but_does_not_move_is_stood_in_for_until_they_act():
    table = later(seated(), 60, here="ab")
    assert refusal(table, "b", actions.stand_in, 0) == refusal(table, "b", actions.free, 0) == "not_away"
    table = later(table, 1, here="ab")
    assert (flags(table, 0), flags(table, 1)) == ({"replaceable", "freeable"}, set())
    assert refusal(table, "a", actions.stand_in, 0) == refusal(table, "a", actions.stand_in, 1) == "not_away"
    table = as_owner(table, "b", actions.stand_in, 0)
    assert as_owner(table, "a").bot_to_move == "champion"  # their page only opens its next stream
    assert flags(as_owner(table, "a", actions.come_back), 0) == set()
    assert flags(as_owner(later(table, 13, here="b"), "a"), 0) == set()  # they closed the tab, and opened the link


def test_the_minute_starts_with_the_game_with_each_move_and_with_a_return():
    table = actions.join(later(seated(people=1), 600, here="a"), "b", None, None)
    assert flags(table, 0) == set()
    table = later(played(later(table, 50, here="ab"), moves=1), 50, here="ab")
    assert flags(table, 1) == set()
    table = as_owner(as_owner(later(table, 3600), "a"), "b")
    assert flags(table, 1) == set()
    assert "replaceable" in flags(as_owner(later(table, 61, here="ab"), "b", actions.react, "oops"), 1)


def test_someone_who_does_not_answer_rematch_for_a_minute_is_stood_in_for():
    table = later(played(seated()), 600, here="ab")
    table = later(as_owner(table, "b", actions.get_ready, 0), 60, here="ab")
    assert refusal(table, "b", actions.stand_in, 0) == "not_away"
    assert as_owner(later(table, 1), "b", actions.stand_in, 0).round.number == 1


def test_leaving_frees_a_seat_before_the_start_and_calls_a_stand_in_after_it():
    assert as_owner(seated("brisca-pairs", people=2), "b", actions.leave).people == [0]
    table = later(as_owner(seated(), "a", actions.leave), 5, here="ab")
    assert table.bot_to_move == "champion"


def test_a_table_with_nobody_at_it_waits():
    table = as_owner(seated("briscola-pairs", ["champion", "champion", "person", "champion"]), "c", actions.leave)
    assert (table.bot_to_move, as_owner(table, "c").bot_to_move) == (None, "champion")
    table = as_owner(as_owner(seated(), "a", actions.leave), "b", actions.leave)
    assert (table.bot_to_move, as_owner(table, "b").bot_to_move) == (None, "champion")


def test_a_record_says_which_moves_a_stand_in_made():
    table = played(seated("briscola", ["person", "person"]), moves=10)
    table = played(as_owner(played(as_owner(table, "a", actions.leave), moves=6), "a"))
    mine = [index for index in range(10, 16) if table.game.history.board_before(index).seat == 0]
    assert state(table, "b")["game"]["stand_in"] == finished_games(table, "a")[0]["stand_in"] == mine
    assert state(played(seated("briscola", ["person", "club"])), "a")["game"]["stand_in"] == []


def test_a_freed_seat_is_still_its_owners_until_someone_takes_it():
    table = with_a_freed_seat()
    assert flags(table, 0) == {"away", "stand_in", "open"}
    table = as_owner(table, "a")
    assert (flags(table, 0), len(state(table, "a")["hand"])) == (set(), 3)
    with pytest.raises(TableError, match="full"):
        actions.join(table, "new", None, None)


def test_whoever_takes_a_freed_seat_starts_with_the_next_game():
    table = as_owner(actions.join(with_a_freed_seat(), "new", "Ada", None), "new")
    assert flags(table, 0) == {"away", "stand_in", "successor"}
    assert [state(table, "new")[key] for key in ("place", "playing", "hand", "moves")] == [0, False, [], []]
    assert refusal(table, "new", actions.play, table.step, "Ad") == "not_seated"
    assert flags(as_owner(table, "new", actions.leave), 0) == {"away", "stand_in", "open"}
    table = played(as_owner(table, "a"))  # the owner may still finish the game
    assert ("game" in state(table, "a"), "game" in state(table, "new")) == (True, False)
    table = as_owner(later(table, 100), "b", actions.get_ready, 0)
    assert (len(state(table, "new")["hand"]), flags(table, 0), refusal(table, "a")) == (3, set(), "wrong_key")
    table = played(table)
    assert [game["players"] for game in finished_games(table, "b")] == [["", ""], ["", "Ada"]]
    assert len(finished_games(table, "new")) == 1


def test_between_games_the_table_waits_for_a_freed_seat_to_be_taken():
    table = later(as_owner(played(seated()), "b", actions.get_ready, 0), 61, here="b")
    table = as_owner(table, "b", actions.free, 0)
    assert (table.round.number, flags(table, 0)) == (0, {"away", "replaceable", "open"})
    table = actions.join(table, "new", None, 0)
    assert (table.round.number, len(state(table, "new")["hand"]), refusal(table, "a")) == (1, 3, "wrong_key")


def test_a_seat_that_is_taken_between_games_changes_hands_at_once():
    table = actions.join(played(with_a_freed_seat()), "new", None, None)
    assert (refusal(table, "a"), state(table, "new")["playing"]) == ("wrong_key", False)
    assert state(all_ready(table), "new")["playing"]


def test_a_seat_that_was_abandoned_before_the_start_can_be_cleared():
    table = as_owner(later(seated("briscola-pairs", people=3), 61, here="bc"), "b", actions.free, 0)
    assert as_owner(table, "b", actions.start, "club").people == [1, 2]
    table = actions.join(table, "d", None, None)
    assert (table.started, as_owner(table, "a").started) == (False, True)
    table = actions.join(table, "new", None, None)
    assert (len(state(table, "new")["hand"]), refusal(table, "a")) == (3, "wrong_key")
