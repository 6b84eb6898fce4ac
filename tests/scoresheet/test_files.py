"""Spreadsheets, several games in one file, and seasons."""

import csv
import io
import json
from pathlib import Path
from random import Random

import pytest
from scoresheet.games import NAMES, played, said, table, text_of, turns_of
from scoresheet.workbooks import ods, xlsx, zipped

from briscola import Game, Scoresheet
from briscola.bench.reading import hard_files
from briscola.scoresheet.notes import SheetError

GAMES = [played(3), played(4)]
SHEETS = [Scoresheet.of(game, players=NAMES[:2]) for game in GAMES]
ONE, TWO = map(table, GAMES)
FAR_ROWS = '<table:table-row table:number-rows-repeated="900000"><table:table-cell office:value="1"/></table:table-row>'
SPACES = '<table:table-row><table:table-cell><text:s text:c="999999999"/></table:table-cell></table:table-row>'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def record(file, game, players=None):
    Path(file).write_text(json.dumps(game.to_dict() | ({"players": players} if players else {})))


def by_column(once=False, numbers=True):
    """Both games in one table, with the game and its face-up card in every row or only in the first."""
    rows = [["Partita", "Briscola", *ONE[1][not numbers :]]]
    for name, ((_, briscola), _, *tricks) in (("1", ONE), ("2", TWO)):
        rows += [
            [*(["", ""] if once and at else [name, briscola]), *row[not numbers :]] for at, row in enumerate(tricks)
        ]
    return rows


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_spreadsheet_opens_as_it_is_with_its_own_row_numbers(save):
    rows = [["Friday"], [], *table(GAMES[0])]
    rows[6][5] = "99"
    sheet = Scoresheet.parse(save({"Standings": [["Anna", "3"]], "Game": rows, "Empty": []}))
    assert (sheet, said(sheet)) == (SHEETS[0], [("points", 7)])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx({"A": ONE}, '<row r="9000"><c r="XFD9000"><v>1</v></c></row>'), "more than 30,000 cells"),
        (ods({"A": ONE}, FAR_ROWS), "more than 30,000 cells"),
        (ods({"A": ONE}, SPACES), "too much text"),
        (xlsx({"A": ONE}, " " * 3_000_000), "unpacks to more than 2 MB"),
        (xlsx({"A": ONE}) + bytes(600_000), "limit is 512 KB"),
        (xlsx({"A": ONE})[:900], "damaged"),
        (zipped({"word/document.xml": "<a/>"}), "no .xlsx or .ods"),
        (zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "no .xlsx or .ods"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
        (xlsx({"A": [["Anna", "3"]]}), "no tricks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_spreadsheet_past_the_limits_or_damaged_is_refused(data, cause):
    with pytest.raises(SheetError, match=cause):
        Scoresheet.parse(data)


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_damaged_spreadsheet_gives_a_sheet_or_our_error(save):
    rng, whole = Random(0), save({"A": ONE[:6]})
    for _ in range(150):
        data = bytearray(whole)
        data[rng.randrange(4, len(data))] = rng.randrange(256)
        try:
            assert Scoresheet.parse(bytes(data)).moves == GAMES[0].moves[:8]
        except SheetError as error:
            assert error.code in ("workbook", "size", "layout")


@pytest.mark.parametrize("name", hard_files(Random(0)))
def test_the_hardest_files_are_refused(name):
    with pytest.raises(SheetError):
        Scoresheet.parse(hard_files(Random(0))[name][:60_000].encode())


@pytest.mark.parametrize(
    "data",
    [
        text_of([*ONE, ["Total", *map(str, GAMES[0].points)], [], *TWO]),
        text_of([["Partita 1"], *ONE, ["Partita 2"], TWO[0], *TWO[2:]]),
        text_of([*ONE[1:], ONE[0], [], *TWO[1:], TWO[0]]),
        text_of(by_column()),
        text_of(by_column(once=True)),
        text_of(by_column(numbers=False)),
        text_of([row[1:] for row in by_column()]),
        xlsx({"Friday": ONE, "Saturday": TWO}),
        xlsx({"Friday": [*ONE, [], *TWO]}),
    ],
    ids=["blocks", "one header", "face-up card below", "column", "once", "no numbers", "numbers again", "tabs", "tab"],
)
def test_a_file_may_hold_several_games(data):
    Path("games").write_bytes(data if isinstance(data, bytes) else data.encode())
    assert [(sheet, sheet.notes) for sheet in Scoresheet.load_all("games")] == [(sheet, ()) for sheet in SHEETS]
    assert Scoresheet.parse(data, game=2) == SHEETS[1]
    with pytest.raises(SheetError, match="holds 2 games"):
        Scoresheet.parse(data)


def test_a_game_does_not_take_the_face_up_card_of_the_one_above():
    with pytest.raises(SheetError, match="does not give the face-up card"):
        Scoresheet.parse(text_of([*ONE, *TWO[1:]]), game=2)


def test_plain_lines_may_hold_several_games():
    blocks = ([f"Briscola: {game.briscola}", *map(" ".join, turns_of(game))] for game in GAMES)
    Path("games.txt").write_text("\n".join(["Players: Anna, Niccolò", *(line for block in blocks for line in block)]))
    assert Scoresheet.load_all("games.txt") == SHEETS


def test_one_bad_game_of_a_file_is_named_and_another_can_be_chosen(cli):
    Path("club.xlsx").write_bytes(xlsx({"Friday": [*ONE[:4], ["3", "Ad", "Ad"]], "Saturday": TWO[:4]}))
    assert "club.xlsx, game 1 (tab Friday): row 5: the ace of coins is written twice" in cli("review", "club.xlsx").err
    assert cli("review", "club.xlsx", "--game", 2, "--json").json["game"]["moves"] == list(map(str, GAMES[1].moves[:4]))
    assert "from 1 to 2" in cli("review", "club.xlsx", "--game", 3).err


def test_a_season_adds_up_by_person_and_names_what_it_leaves_out(cli, shallow):
    record("1.json", GAMES[0], ["=1+1", "Niccolò"])
    record("2.json", GAMES[1], ["niccolo", "007"])
    record("3-copy.json", GAMES[0], ["=1+1", "NICCOLÒ"])
    record("4-nameless.json", played(5))
    record("5-twins.json", played(6), ["Marco", "marco"])
    Path("6-unfinished.json").write_text(Scoresheet("Ks", "Ad").to_json())
    Path("7-bad.txt").write_text("Briscola: Ks\n1. Ad Ad")
    outcome = cli("review", *sorted(Path().iterdir()), "8-absent.csv", "--csv", "season.csv", "--json")
    reasons = {one["game"]: one["reason"] for one in outcome.json["left_out"]}
    causes = "same game as 1.json", "names no players", "one name", "unfinished", "row 2", "cannot read"
    assert all(
        cause in reasons[file] and file in outcome.err for file, cause in zip(sorted(reasons), causes, strict=True)
    )
    text = Path("season.csv").read_text("utf-8-sig")
    rows = {row["player"]: row for row in csv.DictReader(io.StringIO(text))}
    assert set(rows) == {"'=1+1", "Niccolò", "007"} and '"007"' in text
    assert (rows["Niccolò"]["games"], float(rows["Niccolò"]["score"])) == ("2", 1 - GAMES[0].result + GAMES[1].result)
    assert sum(float(row["luck"]) for row in rows.values()) == pytest.approx(0, abs=1e-3)


def test_names_that_differ_are_different_people(cli, shallow):
    record("1.json", GAMES[0], ["Marco (padre)", "कमल"])
    record("2.json", GAMES[1], ["Marco (figlio)", "कमला"])
    assert [row["games"] for row in cli("review", "1.json", "2.json", "--json").json["players"]] == [1] * 4


def test_records_with_no_names_are_never_added_up_by_seat(cli):
    record("1.json", GAMES[0])
    record("2.json", GAMES[1], ["Player 1", ""])
    refused = cli("review", "1.json", "2.json")
    assert (refused.status, refused.err.count("a seat is not a person")) == (2, 2)


def test_a_table_never_replaces_a_sheet_even_a_faulty_one(cli):
    Path("bad.txt").write_text("Briscola: Ks\n1. Ad Ad")
    assert "would overwrite a game" in cli("review", "--force", "--csv", "bad.txt", "other.txt").err


def test_a_record_keeps_its_names_and_passes_over_a_key_of_another_shape():
    named = Game.from_json(json.dumps(Game.shuffled(1).to_dict() | {"players": ["An\x1bna", ""]}))
    assert named.play(named.legal[0]).to_dict()["players"] == ["An na", ""]
    assert Game.from_json(json.dumps(named.to_dict() | {"players": {"north": "Anna"}})).players is None
