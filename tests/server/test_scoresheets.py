from pathlib import Path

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
