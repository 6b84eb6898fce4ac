"""Chiamata's rules, its notation, its records, and what a view may tell."""

import json
from pathlib import Path

import numpy as np
import pytest

import briscola
from briscola import BriscolaError, Card
from briscola.chiamata import Game, View
from briscola.chiamata.batch import ChiamataTable, ChiamataViews
from briscola.chiamata.moves import MOVES, parse_move
from briscola.chiamata.simple import heuristic_moves, random_moves
from briscola.game.batch import shuffled

SAMPLE = Path(__file__).parents[1] / "samples" / "chiamata-game-v1.json"
HANDS = [
    "Ad 3d Nd Jd 7d 6d 5d 4d",
    "Kd 2d Ac 3c Kc Nc Jc 7c",
    "6c 5c 4c 2c As 3s Ks Ns",
    "Js 7s 6s 5s 4s 2s Ab 3b",
    "Kb Nb Jb 7b 6b 5b 4b 2b",
]
DEAL = [card for cards in zip(*map(str.split, HANDS), strict=True) for card in cards]
PASSES = "pass pass pass pass"


def played_out(game):
    """Every seat plays the first of its cards in HANDS that it still holds."""
    while not game.finished:
        game = game.play(next(card for card in HANDS[game.seat].split() if Card(card) in game.legal))
    return game


def random_game(seed):
    game, rng = Game.shuffled(seed), np.random.default_rng(seed)
    while not game.finished:
        game = game.play(random_moves(ChiamataViews.of([game.view()]), rng)[0])
    return game


def test_the_auction_skips_seats_that_passed_and_ends_on_the_fourth_pass():
    game = Game(DEAL, "bid:A pass bid:K pass pass bid:2 bid:62 bid:71")
    assert game.movers == (0, 1, 2, 3, 4, 0, 2, 0)
    assert (game.phase, game.seat, game.passed, game.caller, game.target, game.stake) == (
        "auction",
        2,
        (1, 3, 4),
        0,
        71,
        2,
    )
    assert [str(move) for move in game.legal] == ["pass", *(f"bid:{points}" for points in range(72, 121))]
    game = game.play("pass")
    assert (game.phase, game.seat) == ("call", 0)
    assert [str(move) for move in game.legal] == ["call:2d", "call:2c", "call:2s", "call:2b"]


def test_the_last_seat_may_bid_after_four_passes_and_seat_0_still_leads():
    game = Game(DEAL, f"{PASSES} bid:3 call:3s")
    assert (game.caller, game.partner, game.trump, game.seat) == (4, 2, 2, 0)


def test_120_ends_the_auction_at_once_and_five_passes_end_the_game():
    assert Game(DEAL, "pass bid:120").phase == "call"
    game = Game(DEAL, f"{PASSES} pass")
    assert (game.finished, game.legal, game.returns) == (True, (), (0, 0, 0, 0, 0))


def test_the_longest_game_fits():
    game = played_out(Game(DEAL, ["pass"] * 3 + [*MOVES[41:110], "call:2d"]))
    assert len(game.moves) == 113
    assert Game.from_json(game.to_json()) == game


@pytest.mark.parametrize(
    ("auction", "returns"),
    [
        ("bid:K {} call:Kd", (4, 2, -2, -2, -2)),  # all 120 points
        ("bid:70 {} call:2d", (4, 2, -2, -2, -2)),
        ("bid:71 {} call:2d", (8, 4, -4, -4, -4)),
        ("bid:120 call:2d", (24, 12, -12, -12, -12)),
        ("bid:A {} call:Ad", (8, -2, -2, -2, -2)),  # alone
        ("{} bid:2 call:2d", (2, -2, 2, 2, -4)),  # no point at all
    ],
)
def test_the_score(auction, returns):
    assert played_out(Game(DEAL, auction.format(PASSES))).returns == returns


def test_tricks_and_returns_agree_with_a_plain_count():
    for game in map(random_game, range(40)):
        points = [0] * 5
        for leader, cards, winner in game.tricks:
            best = max(cards, key=lambda card: (card.suit == game.trump, card.suit == cards[0].suit, card.strength))
            assert winner == (leader + cards.index(best)) % 5
            points[winner] += sum(card.points for card in cards)
        assert game.points == tuple(points)
        assert sum(game.returns) == 0
        if game.called:
            made = sum(points[seat] for seat in {game.caller, game.partner}) >= game.target
            assert (game.returns[game.caller] > 0) == made


def test_a_view_depends_on_no_hidden_card():
    """Any game that gives a seat its view gives it the same of everything that the view has."""
    facts = [name for name in dir(View) if not name.startswith("_") and name not in ("parse", "sample")]
    partners_differed = 0
    for seed in range(12):
        whole = random_game(seed)
        for made in range(seed % 4, len(whole.moves) + 1, 4):
            game, seat = Game(whole.deal, whole.moves[:made]), (seed + made) % 5
            view = game.view(seat)
            other = view.sample(seed)
            same = other.view(seat)
            assert same == view
            assert [getattr(same, name) for name in facts] == [getattr(view, name) for name in facts]
            assert other.state == game.state == view.state
            told = game.called is not None and (game.called in game.cards or game.partner == seat)
            assert view.partner == (game.partner if told else None)
            partners_differed += other.partner != game.partner
    assert partners_differed > 10


def test_a_sample_gives_the_called_card_to_every_other_seat_alike():
    view = Game(DEAL, f"bid:K {PASSES} call:Kd").view()
    assert np.bincount([view.sample(seed).partner for seed in range(400)]) == pytest.approx([0] + [100] * 4, abs=25)


@pytest.mark.parametrize(
    "moves",
    [
        "bid:K pass pass pass pass call:Kd Ad Kd",
        "Bid re, passo, PASS, paso, pass, call re di denari, asso di denari, 10 di denari",
        ["bid: king", " Pass ", "pass", "pass", "pass", "CALL: rey de oros", "ace of coins", "12 de oros"],
    ],
)
def test_moves_in_any_spelling(moves):
    assert " ".join(map(str, Game(DEAL, moves).moves)) == "bid:K pass pass pass pass call:Kd Ad Kd"


def test_every_move_reads_back():
    assert [parse_move(str(move).upper() + " ") for move in MOVES] == list(MOVES)
    assert str(parse_move("bid:61")) == "bid:2"


@pytest.mark.parametrize(
    ("hand", "moves", "cause"),
    [
        (HANDS[1], "bid:K bid:3", "seat 1 cannot make the move bid:3: it must be higher than bid:K"),
        (HANDS[1], "bid:121", "'bid:121' is not a bid"),
        (HANDS[1], ["bid"], "'bid' is not a bid"),
        (HANDS[1], "Ad", "the auction is not over"),
        (HANDS[1], f"bid:K {PASSES} call:Ad", "must now call the king of a suit"),
        (HANDS[1], f"bid:K {PASSES} call:Kd pass", "pass comes too late: Kd has been called"),
        (HANDS[1], f"bid:K {PASSES} call:Kd Ad Ad", "seat 1 plays Ad, which was already played"),
        (HANDS[1], f"bid:K {PASSES} call:Kd Kd", "Kd appears twice"),
        (HANDS[1], f"bid:K {PASSES} call:Kd x7d", "is an exchange"),
        (HANDS[0], f"{PASSES} pass", "the game is over: all five seats passed"),
        ("Ad 3d Kd", "", "must hold 8 cards, not 3"),
        (HANDS[0], ["pass"] * 200, "more than the 113"),
        (HANDS[0], [None], "is not a move"),
    ],
)
def test_a_view_that_no_game_reaches_is_refused_with_the_cause(hand, moves, cause):
    with pytest.raises(BriscolaError, match=cause):
        View.parse(hand, moves)


def test_a_card_from_another_hand_is_refused():
    with pytest.raises(BriscolaError, match=r"trick 1: seat 0 plays Kd, which is not in its hand \(Ad 3d"):
        Game(DEAL, f"bid:K {PASSES} call:Kd Kd")


def test_the_stored_record_opens():
    game = Game.load(SAMPLE)
    assert (game.caller, game.partner, game.returns) == (2, 1, (-1, 1, 2, -1, -1))
    assert game.to_dict() == json.loads(SAMPLE.read_text())
    with pytest.raises(BriscolaError, match="of the rules 'briscola', not chiamata"):
        Game.from_json(briscola.Game.shuffled(1).to_json())


def test_a_table_plays_as_single_games_do_and_refuses_a_batch_whole():
    table = ChiamataTable.deal(shuffled(20, np.random.default_rng(0)))
    with pytest.raises(BriscolaError, match="game 19: seat 0 cannot make the move Ad"):
        table.play([40] * 19 + [0])
    assert not table.states["made"].any()
    while len(rows := np.flatnonzero(~table.finished)):
        views = table.views(rows)
        assert views.view(0) == table.game(rows[0]).view()
        assert tuple(np.flatnonzero(views.legal[0])) == views.view(0).legal
        table.play(heuristic_moves(views), rows)
    assert [table.game(row).returns for row in range(20)] == list(map(tuple, table.returns))
