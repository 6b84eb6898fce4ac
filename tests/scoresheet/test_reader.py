"""Tables of tricks, written from generated games in the ways that people keep them."""

import contextlib
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from scoresheet.games import HEADERS, NAMES, SPELLINGS, played, said, table, text_of, turns_of

from briscola import BriscolaError, Card, Scoresheet
from briscola.bench.reading import outcome
from briscola.bench.written import written_game
from briscola.game.rules import RULE_SETS
from briscola.scoresheet.notes import SheetError

SAMPLES = Path(__file__).parents[1] / "samples"


def read(rows):
    return Scoresheet.parse(text_of(rows))


def slips(sheet):
    return [note for note in said(sheet) if note[0] != "seating"]


GAME = played(3)


@pytest.mark.parametrize("seed", range(40))
def test_a_table_reads_the_same_however_it_is_kept(seed):
    pick = Random(seed).choice
    game = played(seed, pick(list(RULE_SETS)))
    rows = table(game, pick([True, False]), pick(HEADERS), pick(list(SPELLINGS.values())), pick([0, 1]))
    title = pick(["", "Friday, at the bar\n\n", "Coppa 2024;;;\n", '"Friday night\n'])
    text = title + text_of(rows, pick([",", ";", "\t", " | ", ", "])) + "\nTotal"
    text = text.replace("\n", pick(["\n", "\r\n", "\r", "\n,,,\n"]))
    sheet = Scoresheet.parse(text.encode(pick(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))
    assert (sheet.briscola, sheet.moves, sheet.seats, slips(sheet)) == (game.briscola, game.moves, game.seats, [])
    assert sheet.players[0] == "Anna"


@pytest.mark.parametrize("seed", range(40))
def test_plain_lines_are_in_the_order_of_play(seed):
    pick = Random(seed).choice
    game, spell = played(seed, pick(list(RULE_SETS))), pick(list(SPELLINGS.values()))
    number = pick(["", "{}. ", "{}) ", "{},", "Trick {}: ", "{} - ", "{}\t", "- "])
    between = pick([" ", " - ", ", ", "/", ";", " and "])
    lines = [number.format(trick) + between.join(turns) for trick, turns in enumerate(turns_of(game, spell), 1)]
    sheet = Scoresheet.parse("\n".join(["our game of friday", f"Briscola: {spell(game.briscola)}", "", *lines]))
    assert (sheet.moves, sheet.seats, sheet.players, sheet.notes) == (game.moves, game.seats, None, ())


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in range(0, 150, 50)], ids=str)
def test_with_no_slip_the_game_that_is_read_is_the_game_that_was_played(seeds):
    for seed in seeds:
        written = written_game(seed)
        if written.hides_seats:  # nothing can tell, so it is refused or the guess is said
            assert outcome(written) != "wrong", written.text
        else:
            assert outcome(written) == "right", written.text
            assert {code for code, _ in slips(Scoresheet.parse(written.text))} <= {"first_leader", "first_card"}


@pytest.mark.parametrize(("count", "least_right"), [(1, 90), (2, 32)])
def test_with_slips_it_is_that_game_or_a_refusal_unless_nothing_can_show_them(count, least_right):
    outcomes = [outcome(written_game(seed, count)) for seed in range(150 if count == 1 else 80)]
    assert "wrong" not in outcomes, written_game(outcomes.index("wrong"), count).text
    assert outcomes.count("right") >= least_right


@pytest.mark.parametrize("seed", [(2 << 32) + 664, (2 << 32) + 671])
def test_a_gap_is_not_filled_while_two_tricks_still_disagree(seed):
    assert outcome(written_game(seed, 2)) == "refused"


def test_ranks_and_suits_may_have_columns_of_their_own():
    def cells(card):
        return [str(card.rank + 1), ["coins", "cups", "spades", "clubs"][card.suit]]

    rows = [
        ["Round", *(f"{who}_{part}" for who in ("North", "South", "Briscola") for part in ("Number", "Suit")), "Leader"]
    ]
    for number, trick in enumerate(GAME.tricks, 1):
        north, south = trick.cards[:: 1 - 2 * trick.leader]
        rows.append([str(number), *cells(north), *cells(south), *cells(GAME.briscola), ["Nord", "S"][trick.leader]])
    assert read(rows) == Scoresheet.of(GAME, players=["North", "South"]) and not read(rows).notes


@pytest.mark.parametrize("above", ["#,Leader,Follower\n", "Lead,Answer\n\n", "Anna against Bo, 3 May\n", ""])
def test_a_line_above_the_cards_is_not_taken_for_the_players(above):
    lines = [f"{number}," * above.startswith("#") + ",".join(turns) for number, turns in enumerate(turns_of(GAME), 1)]
    sheet = Scoresheet.parse(f"Briscola: {GAME.briscola}\n{above}" + "\n".join(lines))
    assert (sheet, said(sheet)) == (Scoresheet.of(GAME), [("in_order", 3)] * above.startswith("Anna"))


@pytest.mark.parametrize("first", [0, 1])
def test_a_leader_may_be_the_number_of_a_column(first):
    rows = [row[:4] for row in table(GAME)]
    for row in rows[2:]:
        row[3] = str(first + NAMES.index(row[3]))
    assert (read(rows), read(rows).notes) == (Scoresheet.of(GAME, players=NAMES[:2]), ())


def test_moves_in_one_line_are_cut_into_tricks_by_the_rules():
    game = played(1, "brisca-pairs")
    text = f"Briscola {game.briscola}\nPlayers: A, B, C, D\n{' '.join(map(str, game.moves))}"
    expected = Scoresheet.of(game, players=list("ABCD"))
    assert Scoresheet.parse(text, rules="brisca-pairs") == Scoresheet.parse(f"Rules: Brisca pairs\n{text}") == expected


def test_an_unfinished_table_may_stop_within_a_trick_and_keep_its_empty_rows():
    rows = table(GAME, by_seat=False)
    rows[9:] = [[rows[9][0], rows[9][1], ""], *([row[0], "", ""] for row in rows[10:])]
    assert read(rows).moves == GAME.moves[:15]


@pytest.mark.parametrize("name", ["sheet-by-seat.csv", "sheet-notes.txt", "scoresheet-v1.json"])
def test_the_samples_hold_one_game(name):
    sheet = Scoresheet.load(SAMPLES / name)
    assert (sheet.moves, sheet.points) == (Scoresheet.load(SAMPLES / "scoresheet-v1.json").moves, (27, 93))


@pytest.mark.parametrize("by_seat", [True, False])
@pytest.mark.parametrize(("column", "code"), [(3, "leader"), (4, "winner"), (5, "points")])
def test_one_wrong_claim_is_named_and_changes_no_card(by_seat, column, code):
    for line in range(3, 23):
        rows = table(GAME, by_seat)
        cell = rows[line - 1][column]
        rows[line - 1][column] = "99" if code == "points" else NAMES[1 - NAMES.index(cell)]
        if (code, line) == ("winner", 22):  # no next leader tells it from two cards in each other's places
            with pytest.raises(SheetError, match=r"row 22: the sheet says that Niccolò won.*a slip in the cards"):
                read(rows)
            continue
        with_it = read(rows)
        assert (code, line) in said(with_it) and len(with_it.notes) == 1
        assert with_it.moves == GAME.moves


def test_a_first_leader_that_nothing_contradicts_is_said_to_be_assumed():
    sheet = read([row[:3] for row in table(GAME)])
    assert (sheet.moves, said(sheet)) == (GAME.moves, [("first_leader", 3)])


@pytest.mark.parametrize("rules", ["briscola", "briscola-pairs"])
def test_a_blank_card_and_a_card_written_twice_are_repaired_and_said(rules):
    game = played(5, rules)
    rows = table(game)
    rows[5][1] = ""
    assert (read(rows).moves, slips(read(rows))) == (game.moves, [("blank", 6)])
    rows = table(game)
    worthless = next(cell for row in rows[2:5] for cell in row[1:3] if not Card(cell).points)
    line = next(line for line in range(7, 11) if Card(rows[line - 1][1]).points)
    rows[line - 1][1] = worthless
    assert (read(rows).moves, slips(read(rows))) == (game.moves, [("twice", line)])


@pytest.mark.parametrize("by_seat", [True, False])
def test_two_tricks_with_their_cards_swapped_are_put_right(by_seat):
    rows = table(GAME, by_seat)
    one_suit = [line for line, trick in enumerate(GAME.tricks[:-1], 3) if trick.cards[0].suit == trick.cards[1].suit]
    for line in one_suit[0], one_suit[-1]:
        rows[line - 1][1:3] = rows[line - 1][2:0:-1]
    assert (read(rows).moves, said(read(rows))) == (GAME.moves, [("swapped", one_suit[0]), ("swapped", one_suit[-1])])


def test_the_face_up_card_in_the_wrong_hand_is_refused_when_no_swap_fits_the_other_rows():
    rows = table(GAME)
    other = next(row[column] for row in rows[19:] for column in (1, 2) if row[3 - column] == str(GAME.briscola))
    assert Card(other).suit != GAME.briscola.suit
    line = next(line for line, row in enumerate(rows, 1) if other in row)
    rows[line - 1][1:3] = rows[line - 1][2:0:-1]
    assert said(read(rows)) == [("swapped", line)]  # the winner of that row shows the slip
    rows[line - 1][4] = NAMES[1 - NAMES.index(rows[line - 1][4])]
    with pytest.raises(SheetError, match=f"row {line}: the face-up card"):
        read(rows[:line])


def test_blanks_that_could_be_filled_in_two_ways_are_refused():
    rows = [row[:3] for row in table(GAME, by_seat=False)]
    trump = GAME.briscola.suit
    lost = [at for at, trick in enumerate(GAME.tricks, 2) if trick.cards[0].suit == trump != trick.cards[1].suit]
    rows[lost[0]][2] = rows[lost[1]][2] = "?"
    with pytest.raises(SheetError, match=f"rows {lost[0] + 1}, {lost[1] + 1}, and more than one way fits"):
        read(rows)


@pytest.mark.parametrize(
    ("text", "code", "row", "cause"),
    [
        ("Dear diary,\nwe played cards", "layout", None, "Trick,Anna,Bruno,Leader"),
        ("1. Ad 2c", "no_briscola", None, "Briscola: Ks"),
        ("Briscola: Ks\n1. Ad 2c\n2. 3c 7 of cpus", "card", 3, "'7 of cpus' is not a card"),
        ("Briscola: Ks\nTrick,A,B\n1,Ad,2c\n2,3c,4c\n3,5c,10c", "card", 5, "ambiguous"),
        ("Briscola: Ks\n1. Ad 2c\n3. 3c 4c", "numbering", 3, "trick 2 is missing"),
        ("Briscola: Ks\n1. Ad 2c\n2. 3c\n3. 4c 5c", "count", 3, "write \\?"),
        ("Briscola: Ks\n1. Ad ?\n2. 3c 4c", "blank", 2, "blank"),
        ("Briscola: Ks\n1. Ad 2c\n2. Ad 4c", "twice", 3, "ace of coins is written twice, here and in row 2"),
        ("Briscola: Ks\n1. Ad 2c\n2. Ks 4c", "impossible", 3, "still under the deck"),
        ("Briscola: Ks\nTrick,Winning card,Losing card\n1,Ad,2c", "layout", 2, "which was played first"),
        ("Briscola: Ks\nTrick,Anna,Leader\n1,Ad,Anna\n2,3c,Anna", "layout", 2, "only the column 'Anna' holds cards"),
        ("Briscola: Ks\nTrick,A,B,Swap\n1,Ad,2c,\n2,3c,4c,x7s\n3,5c,6c,", "count", 2, "whose each exchange is"),
        ("Briscola: Ks\nTrick,A,B\n1,xx,yy\n2,3c,4c\n3,5c,6c", "card", 3, "'xx' is not a card"),
        ("Briscola: Ks\nA,B\nAd,2c\n3c,4c\nxx,yy", "card", 5, "'xx' is not a card"),
        ("Briscola: Ks\nAnna,Bo\nAd,Jx\n3c,4c\n5c,6c", "card", 3, "'Jx' is not a card"),
        ("Briscola: Ks\nA,B,Leader\nAd,2c,A\n,,A\n3c,4c,A", "blank", 4, "blank"),
        ("Briscola: 7 cpus\n1. Ad 2c", "no_briscola", None, "'7 cpus' is not a card"),
        ("Briscola: cups\n1. Ad 2c", "no_briscola", None, "the trump suit, but not the face-up card"),
        ("Briscola: Ks\n1. KH 2b\n2. 3b 4c", "card", 2, "no hearts"),
        ("Briscola: Ks\nTrick,A,B,Points\n1,Ad,2c,10", "doubt", 3, "gives 10 points, but the cards are worth 11"),
        ("Briscola: Ks\n1. Ad 2c 3c\n2. 4c 5c 6c", "seats", 2, "for two players or four"),
        ("Briscola: Ks\nAd 2c 3c 4d 5d\n4c 5c 6c 6d 7d", "seats", 2, "for two players or four"),
        ("Briscola: Ks\nTrick,A,B,C,D,E,F\n1,Ad,2c,3c,4c,5c,6c", "seats", 2, "for two players or four"),
        ("Briscola: Ks\nTrick,Player,Card\n1,Anna,Ad\n1,Bruno,2c", "layout", 2, "Trick,Anna,Bruno,Leader"),
        ("Briscola: Ks\nTrick,A,B,C\n1,Ad,2c,3c", "seats", 2, "a trick has 2 or 4"),
        ("Briscola: Ks\n1. Ad 2c\nBriscola: 4d\n1. 3c 4c", "several", None, "holds 2 games"),
        ("Briscola: Ks\nBriscola: 4d\n1. 3c 4c", "layout", 2, "given twice"),
        ("Briscola: Ks\n" + "Ad 2c\n" * 5000, "size", 2501, "2,500 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isalpha() else "",
)
def test_a_sheet_that_cannot_be_read_is_refused_with_its_row(text, code, row, cause):
    with pytest.raises(SheetError, match=cause) as error:
        Scoresheet.parse(text)
    assert (error.value.code, error.value.row) == (code, row)


def test_a_sheet_whose_names_mostly_disagree_with_its_cards_is_refused():
    rows = table(GAME)
    for row in rows[2:]:
        row[3] = "Niccolò"
    with pytest.raises(SheetError, match="disagree with their cards too"):
        read(rows)


@settings(max_examples=80, phases=[Phase.generate])
@given(st.integers(0, 9), st.booleans(), st.sampled_from(list(RULE_SETS)), st.data())
def test_a_damaged_table_gives_a_sheet_or_our_error(seed, by_seat, rules, data):
    rows = table(played(seed, rules), by_seat)
    scraps = st.sampled_from(["", "?", "Ad", "x7s", "10c", "Anna", "0", "7", '"', "²", "Ad 2c", "Leader"]) | st.text()
    for _ in range(data.draw(st.integers(1, 5))):
        row = data.draw(st.sampled_from(rows))
        place = data.draw(st.integers(0, len(row)))
        row[place : place + data.draw(st.integers(0, 2))] = data.draw(st.lists(scraps, max_size=2))
    with contextlib.suppress(BriscolaError):
        sheet = read(rows[: data.draw(st.sampled_from([3, 8, 22]))])
        assert Scoresheet.parse(sheet.to_json()) == sheet


@given(st.binary() | st.text() | st.text('Briscola:Ksd17x,;?"\n -.').map("Briscola: Ks\n".__add__))
def test_any_file_gives_a_sheet_or_our_error(data):
    with contextlib.suppress(BriscolaError):
        assert Scoresheet.parse(data).briscola in range(40)
