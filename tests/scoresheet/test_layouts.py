"""What each column is, who sat where, and which spellings a whole sheet settles."""

import pytest
from scoresheet.games import NAMES, played, said, table, text_of, turns_of

from briscola import Card, Scoresheet
from briscola.scoresheet.notes import SheetError

GAME, PAIRS = played(3), played(5, "briscola-pairs")


def read(rows, *above):
    return Scoresheet.parse("\n".join([*above, text_of(rows)]))


def renamed(rows, *names):
    return [[dict(zip(NAMES, names, strict=False)).get(cell, cell) for cell in row] for row in rows]


def with_column(rows, heading, cells, place=9):
    return [
        rows[0],
        *([*row[:place], cell, *row[place:]] for row, cell in zip(rows[1:], [heading, *cells], strict=True)),
    ]


def side_by_side(game):
    rows = table(game)
    return [rows[0], *([row[column] for column in (0, 1, 3, 2, 4, 5, 6, 7)] for row in rows[1:])]


@pytest.mark.parametrize(
    "line",
    [
        "Coppie: Anna e Iñaki contro Niccolò e Jo",
        "Teams,Anna-Iñaki,Niccolò-Jo",
        "Final: Jo & Niccolò vs. Anna & Iñaki",
        "Pareja 1: Inaki y Anna",
        "Players: Anna and Iñaki, Niccolò and Jo",
    ],
)
def test_a_line_that_names_the_pairs_seats_partners_from_neighbouring_columns(line):
    for game in (played(seed, "briscola-pairs") for seed in range(4)):
        sheet = read(side_by_side(game), line)
        assert (sheet, sheet.notes) == (Scoresheet.of(game, players=NAMES), ())


def test_with_no_such_line_no_good_card_is_repaired_and_no_guess_is_silent():
    outcomes = set()
    for seed in range(20):
        try:
            sheet = read(side_by_side(played(seed, "briscola-pairs")))
            assert said(sheet) == [("seating", 3)] and "were taken to be partners" in sheet.notes[0].text
            outcomes.add("said")
        except SheetError as error:
            assert error.code == "seating" and "Pairs: Anna and" in str(error)
            outcomes.add("refused")
    assert outcomes == {"said", "refused"}


@pytest.mark.parametrize("labels", [("Anna-Iñaki", "Jo e Niccolò"), ("noi", "loro"), ("1", "2")])
@pytest.mark.parametrize("rows", [table(PAIRS), side_by_side(PAIRS)], ids=["in order", "side by side"])
def test_the_winner_may_be_a_pair(labels, rows):
    winners = [labels[trick.winner % 2] for trick in PAIRS.tricks]
    sheet = read(with_column([row[:6] for row in rows], "Presa", winners))
    assert (sheet, sheet.notes) == (Scoresheet.of(PAIRS, players=NAMES), ())


def test_the_compass_says_who_are_partners():
    sheet = read(renamed(side_by_side(PAIRS), "North", "East", "South", "West"))
    assert (sheet.moves, sheet.players, sheet.notes) == (PAIRS.moves, ("North", "East", "South", "West"), ())


def test_pairs_that_the_tricks_contradict_are_refused():
    with pytest.raises(SheetError, match="fit other pairs better"):
        read(table(PAIRS, by_seat=False), "Pairs: Anna and Niccolò against Iñaki and Jo")


@pytest.mark.parametrize("place", [0, 1, 9])
@pytest.mark.parametrize("words", [("no", "yes"), ("no",), ("briscola", "", ""), ("Mano", "trick", "asso!")])
def test_a_row_of_cards_is_never_a_header(words, place):
    sheet = read(with_column(table(GAME), "Note", (words * 20)[:20], place))
    assert (sheet.moves, sheet.notes) == (GAME.moves, ())


@pytest.mark.parametrize("by_seat", [True, False])
@pytest.mark.parametrize(
    "names",
    [
        ("Vida", "Mano"),
        ("Anna Carta", "Bruno Carta"),
        ("Mario's", "Nan"),
        ("Jo", "Ko"),
        ("Secondo", "Primo"),
        ("🦊", "👨‍👩‍👧"),
        ("Marco (padre)", "Marco (figlio)"),
        ("कमल", "कमला"),
        ("Peña", "Pena"),
    ],
    ids=" ".join,
)
def test_any_name_is_a_name(names, by_seat):
    sheet = read(renamed(table(GAME, by_seat), *names))
    assert (sheet, sheet.notes) == (Scoresheet.of(GAME, players=names), ())


@pytest.mark.parametrize("header", ["Mano,Anna", "Jo,Anna", "Vida,Pinta", "Anna's card,Bo's card", "007,Maria De Luca"])
def test_a_header_may_be_two_names_and_nothing_else(header):
    sheet = read([row[1:3] for row in table(GAME)[2:]], f"Briscola: {GAME.briscola}", header)
    assert (sheet.moves, sheet.players) == (GAME.moves, tuple(header.replace("'s card", "").split(",")))


@pytest.mark.parametrize("heading", ["Score", "Points", "Anna"])
@pytest.mark.parametrize("counted", [{0}, {1}, {0, 1}])
@pytest.mark.parametrize("running", [True, False])
def test_a_running_total_or_one_sides_points_are_not_a_tricks_points(heading, counted, running):
    taken = [trick.points * (trick.winner in counted) for trick in GAME.tricks]
    figures = [str(sum(taken[: at + 1]) if running else taken[at]) for at in range(20)]
    heading = NAMES[min(counted)] if heading == "Anna" else heading
    sheet = read(with_column([row[:4] for row in table(GAME)], heading, figures))
    assert (sheet.moves, sheet.notes) == (GAME.moves, ())


def test_the_cards_tell_leaders_and_winners_whatever_heads_them():
    for headings in (["Chi", "Poi"], ["Winner", "Leader"]):
        rows = table(GAME, first=1)
        rows[1][3:5] = headings
        assert (read(rows), read(rows).notes) == (Scoresheet.of(GAME, players=NAMES[:2]), ())


def test_cards_in_the_order_of_play_are_not_misread_under_names():
    rows = table(GAME, by_seat=False)
    rows[1][1:3] = NAMES[:2]
    assert (read(rows).moves, read(rows).notes) == (GAME.moves, ())


def test_columns_of_other_cards_and_of_players_are_known():
    winning = [str(trick.cards[trick.winner != trick.leader]) for trick in GAME.tricks]
    assert read(with_column(table(GAME), "Winning card", winning)).moves == GAME.moves
    rows = with_column([row[:3] for row in table(GAME)], "Player 1", ["Ugo"] * 20, 1)
    rows = with_column(rows, "Player 2", ["Eva"] * 20, 3)
    rows[1][2::2] = "Card 1", "Card 2"
    assert read(rows) == Scoresheet.of(GAME, players=["Ugo", "Eva"])


def test_a_remark_a_repeated_header_and_a_line_break_in_a_cell_lose_no_trick():
    rows = with_column(table(GAME), "Note", ['"well\nplayed, Anna\n3, 4"', *[""] * 19])
    rows[12:12] = [["coffee break"], rows[0], rows[1]]
    rows[-1][5] = "99"
    assert (read(rows).moves, said(read(rows))) == (GAME.moves, [("points", 25)])


def test_the_face_up_card_may_stand_beside_the_header():
    (label, card), header, *tricks = table(GAME)
    assert read([[*header, "", label, card], *tricks]) == Scoresheet.of(GAME, players=NAMES[:2])


def test_columns_may_be_parted_by_spaces():
    assert Scoresheet.parse(text_of(table(GAME), "   ")) == Scoresheet.of(GAME, players=NAMES[:2])


def test_a_final_score_that_the_cards_do_not_make_is_a_note_or_a_refusal():
    assert read([*table(GAME), ["Total", *map(str, GAME.points)]]).notes == ()
    assert said(read([*table(GAME), ["Total", "70", "50"]])) == [("total", 22)]
    with pytest.raises(SheetError, match="gives the score as 70–50"):
        read([*(row[:3] for row in table(GAME, by_seat=False)), ["Total", "70", "50"]])


def test_two_cards_in_each_others_rows_are_not_taken_for_two_wrong_figures():
    rows = table(GAME)
    lost = [(row, 2 - NAMES.index(row[4])) for row in rows[2:17]]
    one, other = (next(place for place in lost if Card(place[0][place[1]]).points == points) for points in (0, 2))
    one[0][one[1]], other[0][other[1]] = other[0][other[1]], one[0][one[1]]
    with pytest.raises(SheetError, match="in each other's rows"):
        read(rows)


def test_nothing_in_a_cell_reaches_a_terminal():
    rows = table(GAME)
    rows[5][4] = "\x1b]0;x\x07\x9b2J\u202eUgo"
    assert said(read(rows)) == [("winner", 6)] and read(rows).notes[0].text.isprintable()


@pytest.mark.parametrize(
    "spell",
    [
        lambda card: "A234567JQK"[card.rank] + "DHSC"[card.suit],
        lambda card: "A234567SCR"[card.rank] + "oceb"[card.suit],
        lambda card: f"{card.rank + 1} {['den.', 'cop.', 'spad.', 'bast.'][card.suit]}",
    ],
    ids=["french", "spanish", "shortened"],
)
def test_initials_mean_what_the_whole_sheet_shows(spell):
    lines = [" ".join(turns) for turns in turns_of(GAME, spell)]
    assert read(table(GAME, spell=spell)).moves == GAME.moves
    assert Scoresheet.parse("\n".join([f"Trump: {spell(GAME.briscola)}", *lines])).moves == GAME.moves


@pytest.mark.parametrize("words", ["di briscola", "de triunfo", "of trumps"])
def test_a_card_may_be_named_as_a_trump(words):
    def spell(card):
        return f"{str(card)[0]} {words}" if card.suit == GAME.briscola.suit else str(card)

    rows = [["Briscola", str(GAME.briscola)], *table(GAME, spell=spell)[1:]]
    lines = [f"{number}. {' - '.join(turns)}" for number, turns in enumerate(turns_of(GAME, spell), 1)]
    assert read(rows).moves == Scoresheet.parse("\n".join([f"Briscola: {GAME.briscola}", *lines])).moves == GAME.moves


def test_the_trump_suit_is_enough_where_only_one_card_can_have_lain_face_up():
    outcomes = set()
    for game in map(played, range(12)):
        rows = [["Briscola", ["denari", "coppe", "spade", "bastoni"][game.briscola.suit]], *table(game)[1:]]
        try:
            assert read(rows) == Scoresheet.of(game, players=NAMES[:2])
            outcomes.add("read")
        except SheetError as error:
            assert str(game.briscola) in str(error).partition("could be")[2]
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
