import io
import zipfile
from pathlib import Path

from scoresheet.games import played, table
from scoresheet.workbooks import ods

from briscola import Scoresheet, review

TABLE = (Path(__file__).parents[1] / "samples" / "sheet-by-seat.csv").read_text("utf-8")


def test_a_table_and_its_json_get_the_librarys_review_and_are_not_logged(server):
    text = "\n".join(TABLE.splitlines()[:7]).replace("Anna", "Zenobia")
    sheet = Scoresheet.parse(text)
    as_table = server.http.post("/api/review", content=text.encode("cp1252"), headers={"Content-Type": "text/csv"})
    assert as_table.json() == server.http.post("/api/review", json=sheet.to_dict()).json() == review(sheet).to_dict()
    assert as_table.json()["players"] == ["Zenobia", "Niccolò"]
    assert "Zenobia" not in server.log


def test_a_bad_table_is_refused_with_its_kind_and_row(server):
    answer = server.http.post("/api/review", content="Briscola: Ks\n1. Ad 2c\n2. Ad 3c")
    assert (answer.status_code, answer.json()["code"], answer.json()["row"]) == (422, "twice", 3)


def test_a_spreadsheet_may_be_larger_than_text_and_a_game_is_chosen_by_its_number(server):
    games = [played(3), played(4)]
    file = io.BytesIO(ods({"Friday": table(games[0])[:3], "Saturday": table(games[1])[:3]}))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("Thumbnails/thumbnail.png", bytes(100_000))
    several = server.http.post("/api/review", content=file.getvalue()).json()
    assert (several["code"], several["games"]) == (
        "several",
        [{"tab": "Friday", "row": 3}, {"tab": "Saturday", "row": 3}],
    )
    second = server.http.post("/api/review?game=2", content=file.getvalue()).json()
    assert second["game"]["moves"] == list(map(str, games[1].moves[:2]))
    for number in ("0", "3", "two"):
        assert server.http.post(f"/api/review?game={number}", content=file.getvalue()).status_code == 422
    assert server.http.post("/api/review", content=TABLE + "\n" * 70_000).status_code == 413
