"""The browser's rules and solver against Python's."""

import numpy as np
from reference import DECK, answer_wins

from briscola import Card
from briscola.game.batch import Table, shuffled
from briscola.game.bits import hand_cards
from briscola.game.cards import cards_of
from briscola.solve.endgame import endgame_cards, final_points

GAMES = 1000

TRACE = """(rules, games) => games.map(({ deal, moves }) => {
    let position = rules.replay(deal, []);
    return moves.map((card) => {
        const before = [rules.moverOf(position), rules.viewOf(position).hand.join(" ")];
        position = rules.settle(rules.play(position, card), deal);
        return [...before, rules.scoreOf(position, 0), rules.scoreOf(position, 1)];
    });
})"""


def names(cards):
    return [str(Card(card)) for card in cards]


def random_games(seed):
    """Yield a table of games before each ply, with the cards about to be played."""
    rng = np.random.default_rng(seed)
    table = Table(shuffled(GAMES, rng))
    for _ in range(40):
        hands = hand_cards(table.views().hands)
        cards = hands[np.arange(GAMES), rng.integers((hands >= 0).sum(axis=1))]
        yield table, cards
        table.play(cards)


def test_the_trick_rule_on_every_pair_of_cards(run_js):
    tricks = [[led, answer, trump] for led in DECK for answer in DECK if led != answer for trump in "dcsb"]
    answers = run_js("game/rules", "(rules, tricks) => tricks.map((trick) => rules.beats(...trick))", tricks)
    assert answers == [answer_wins(*trick) for trick in tricks]


def test_mover_hand_and_scores_at_every_ply(run_js):
    movers, points, moves = [], [], []
    for table, cards in random_games(1):
        hands = [" ".join(names(cards_of(hand))) for hand in table.views().hands]
        movers.append(list(zip(table.board.seat.tolist(), hands, strict=True)))
        points.append(table.points.tolist())
        moves.append(names(cards))
    points = [*points[1:], table.points.tolist()]
    games = [{"deal": names(table.deals[row]), "moves": [ply[row] for ply in moves]} for row in range(GAMES)]
    expected = [[[*movers[ply][row], *points[ply][row]] for ply in range(40)] for row in range(GAMES)]
    assert run_js("game/rules", TRACE, games) == expected


def test_the_endgame_finds_the_same_card_and_points(run_js):
    views, expected, played = [], [], []
    for table, cards in random_games(2):
        if len(played) >= 34:
            seen = table.views()
            best = names(endgame_cards(seen.hands, seen.boards))
            to_come = final_points(seen.hands, seen.boards, 1).max(axis=1)
            to_come -= table.points[np.arange(GAMES), table.board.seat]
            for row in range(GAMES):
                hand, briscola = names(cards_of(seen.hands[row])), str(Card(table.deals[row, 39]))
                views.append({"hand": hand[::-1], "briscola": briscola, "moves": [ply[row] for ply in played]})
                expected.append({"card": best[row], "points": to_come[row]})
        played.append(names(cards))
    assert len(views) == 6 * GAMES
    assert run_js("game/endgame", "(endgame, views) => views.map(endgame.solveEndgame)", views) == expected


def test_the_shuffle_is_even(open_tab):
    tab = open_tab("/record", seed=None)
    deals = tab.run_js("game/chance", "(chance) => Array.from({ length: 4000 }, () => chance.shuffledDeck())")
    assert all(sorted(deal) == sorted(DECK) for deal in deals)
    counts = np.zeros((40, 40))
    for deal in deals:
        counts[np.arange(40), [DECK.index(card) for card in deal]] += 1
    # Chi-squared has mean 1,560 and deviation 57 here. The browser's source has no seed, so allow eight deviations.
    assert ((counts - 100) ** 2 / 100).sum() < 1560 + 8 * 57
