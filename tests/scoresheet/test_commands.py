"""The commands for a real table: advise, review of scoresheets, and assist."""

import json
from pathlib import Path

import pytest
from scoresheet.games import played

from briscola import Game, Scoresheet
from briscola.net.modelfile import shipped

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def assist(cli, monkeypatch, tmp_path):
    """Type lines at `briscola assist`. A line that is an exception is raised in its turn."""

    def call(lines, *options):
        def typed(*_):
            line = next(script, EOFError())
            if isinstance(line, BaseException):
                raise line
            return line

        script = iter(lines)
        monkeypatch.setattr("builtins.input", typed)
        return cli("assist", tmp_path / "sheet.json", *options)

    call.saved = lambda: Scoresheet.load(tmp_path / "sheet.json")
    return call


def test_repeated_options_of_advise_add_up_and_settle_the_courts_together(cli):
    plain = cli("advise", "--hand", "Ad 3c Kb", "--briscola", "Ks", "--moves", "4d Jd 2c", "--json").json
    parts = "--hand", "Ad 3c", "--hand", "10b", "--briscola", "10s", "--moves", "4d", "--moves", "8d", "--moves", "2c"
    assert cli("advise", *parts, "--json").json == plain
    named = "--hand", "Ad 3c 10b", "--briscola", "10s", "--moves", "4d Jd 2c", "--deck", "italian"
    assert cli("advise", *named, "--json").json == plain


def test_advise_knows_the_exchange_and_the_partner(cli):
    offered = cli("advise", "--hand", "7s 2c 4b", "--briscola", "As", "--moves", "Kd 2d", "--rules", "brisca")
    assert "Exchange the seven of swords for the ace of swords." in offered.out
    game = played(1, "briscola-pairs")
    view = Game(game.deal, game.moves[:30], game.rules).view()
    hand, moves, partner = (" ".join(map(str, cards)) for cards in (view.hand, view.moves, view.partner))
    options = "--hand", hand, "--briscola", view.briscola, "--moves", moves, "--rules", game.rules
    assert "you play third" in cli("advise", *options, "--partner", partner).out
    assert "partner's hand must hold" in cli("advise", *options).err


def test_solve_says_what_it_takes(cli, tmp_path):
    assert "there is no file game.jsn: give a game record's file" in cli("solve", "game.jsn").err
    assert "try `briscola review" in cli("solve", SAMPLES / "sheet-notes.txt").err
    (tmp_path / "pairs.json").write_text(Game.shuffled(1, "brisca").to_json())
    assert "two seats with no exchange" in cli("solve", tmp_path / "pairs.json").err


def test_a_review_uses_the_names_and_tells_of_slips_in_the_sheet(cli, tmp_path):
    lines = (SAMPLES / "sheet-by-seat.csv").read_text().splitlines()
    lines[4] = lines[4].rpartition(",")[0] + ",99"
    (tmp_path / "sheet.csv").write_text("\n".join(lines[:12]))
    printed = cli("review", tmp_path / "sheet.csv", "--all").out
    assert "Row 5, trick 2: the sheet gives 99 points" in printed
    assert "for Anna" in printed and "probably" in printed and "Seat" not in printed


def test_assist_follows_a_game_to_its_review(assist):
    game = played(8, "brisca")
    outcome = assist(
        [str(game.briscola), *(str(move) for move in game.moves), ""], "--rules", "brisca", "--players", "Anna, Bo"
    )
    assert assist.saved() == Scoresheet.of(game, players=["Anna", "Bo"])
    assert "Anna {}, Bo {}.".format(*game.points) in outcome.out and "Probably" in outcome.out


def test_assist_loses_nothing_to_ctrl_c_and_goes_on_with_hints(assist):
    stopped = assist(["re di spade", "Ad 3c 9b", "Ad", "2d", KeyboardInterrupt()], "--me", "1")
    assert stopped.status == 130 and "To go on later: briscola assist" in stopped.out
    assert assist.saved() == Scoresheet("Ks", "Ad 2d", drawn={0: "Ad 3c Nb"})
    resumed = assist(["Ad", "5c", "undo", "4c", "hint", "7d", "quit"])
    assert "you cannot have drawn the ace of coins" in resumed.out and "Chance to win" in resumed.out
    assert "cannot play the seven of coins: it is not in the hand" in resumed.out
    assert assist.saved() == Scoresheet("Ks", "Ad 2d", drawn={0: "Ad 3c Nb 4c"})


def test_assist_takes_four_names_for_pairs_and_commands_in_three_languages(assist):
    outcome = assist(["Ks Ad 2d", "annulla", "3d", "Deshacer", "asso di briscola", "ESCI"], "--players", "A, B, C, D")
    assert assist.saved() == Scoresheet("Ks", "Ad As", "briscola-pairs", list("ABCD"))
    assert "A and C play against B and D" in outcome.out
    assert "takes 4 names" in assist([], "--players", "A, B, C").err


def test_assist_asks_for_no_draws_once_some_were_skipped(assist):
    assist(["Ks Ad 3c 7b Ad 2d", "skip", "4c"], "--me", "1")
    assert "You drew" not in assist([]).out
    assert "leave out --me" in assist([], "--me", "1").err


def test_assist_reads_numbered_courts_by_the_whole_game(assist):
    assert "ambiguous" in assist(["Ks", "10d", "8d", "10d"]).out
    assert " ".join(map(str, assist.saved().moves)) == "Jd Kd"


def test_assist_takes_a_model_for_its_own_rules_only(assist):
    assert "is for 4 seats, and briscola has 2" in assist([], "--model", shipped("pairs")).err
    hinted = assist(["Ks Ad 3c 7b", "hint"], "--rules", "brisca-pairs", "--me", "1", "--model", shipped("pairs"))
    assert "Chance to win" in hinted.out


def test_assist_leaves_any_other_file_alone(assist, tmp_path):
    (tmp_path / "sheet.json").write_text(record := json.dumps(Game.shuffled(1).to_dict()))
    assert "name a new file" in assist(["Ks"]).err
    assert (tmp_path / "sheet.json").read_text() == record


def test_the_bench_compares_sheets_with_full_reviews(cli):
    figures = cli("bench", "sheets", "--games", 2, "--json").json["sheets"]
    assert figures["certain_grades_right"]["share"] == 1 and figures["luck_in_range"]["of"] == 2
    assert figures["mean_loss"] == pytest.approx(figures["true_mean_loss"], rel=0.5)
