"""The browser's rules and solver against Python's."""

import random

import numpy as np
import pytest
from reference import DECK, RULES, answer_wins, random_game

from briscola import Game
from briscola.game.batch import Views
from briscola.solve.endgame import endgame_cards, final_points

GAMES = 150

TRACE = """(rules, games) => games.map(({ rules: name, deal, moves }) => {
    let position = rules.replay(deal, [], name);
    return moves.map((move) => {
        const { hand, partner = [] } = rules.viewOf(position);
        const lists = [hand, partner, rules.legalMoves(position)].map((list) => list.sort());
        const before = [rules.moverOf(position), ...lists];
        position = rules.settle(rules.play(position, move), deal);
        return [...before, position.faceUp, rules.scoreOf(position, 0), rules.scoreOf(position, 1)];
    });
})"""
# From each seat's view of a game at two moments: the later one, taken whole and reached step by step.
CATCH_UP = """(views, pairs) => pairs.map(([earlier, later]) => {
    let position = views.positionOf(earlier);
    for (let next; (next = views.stepTowards(position, later)); ) position = next;
    const sight = ({ hands, ...rest }) => ({ ...rest, hands: hands.map((hand) => hand.filter(Boolean).sort()) });
    return [views.positionOf(later), views.withHands(position, later)].map(sight);
})"""


def names(moves):
    return sorted(map(str, moves or []))


def test_the_trick_rule_on_every_pair_of_cards(run_js):
    tricks = [[led, answer, trump] for led in DECK for answer in DECK if led != answer for trump in "dcsb"]
    answers = run_js("game/rules", "(rules, tricks) => tricks.map((trick) => rules.beats(...trick))", tricks)
    assert answers == [answer_wins(*trick) for trick in tricks]


@pytest.mark.parametrize("rules", RULES)
def test_mover_view_legal_moves_and_scores_at_every_move(run_js, rules):
    rng, games, expected = random.Random(1), [], []
    for seed in range(GAMES):
        game, trace = Game.shuffled(seed, rules=rules), []
        while game.legal:
            view = game.view()
            before = [view.seat, names(view.hand), names(view.partner), names(game.legal)]
            game = game.play(rng.choice(game.legal))
            trace.append([*before, str(game.face_up), *game.points])
        games.append(game.to_dict())
        expected.append(trace)
    assert any(len(game["moves"]) == 42 for game in games) == rules.startswith("brisca")
    assert run_js("game/rules", TRACE, games) == expected


@pytest.mark.parametrize("rules", RULES)
def test_a_seat_sees_just_what_its_view_holds_however_it_gets_there(run_js, rules):
    rng, pairs, games = random.Random(2), [], []
    for seed in range(GAMES):
        earlier = rng.randrange(40)
        moments = [random_game(seed, moves, rules) for moves in (earlier, earlier + rng.choice([1, 2, 3, 9]))]
        seat = rng.randrange(moments[0].seats)
        pairs.append([{**game.view(seat), "rules": rules} for game in moments])
        games.append(moments[1])
    for game, (_, view), (whole, stepped) in zip(games, pairs, run_js("game/views", CATCH_UP, pairs), strict=True):
        assert stepped == whole
        open_cards = {*view["hand"], *view.get("partner", []), *whole["taken"]}
        assert whole["hands"] == [sorted(card if card in open_cards else "??" for card in hand) for hand in game.hands]
        assert len(whole["taken"]) == sum(move[0] == "x" for move in game.moves)


@pytest.mark.parametrize("rules", ["briscola", "brisca"])
def test_the_endgame_finds_the_same_card_and_points(run_js, rules):
    whole = [random_game(seed, 42, rules) for seed in range(3 * GAMES)]
    for left in range(1, 7):
        games = [Game(game.deal, game.moves[:-left], rules=rules) for game in whole]
        seen = Views.of([game.view() for game in games])
        best, final = endgame_cards(seen.hands, seen.boards), final_points(seen.hands, seen.boards, 1).max(axis=1)
        expected = [
            {"card": DECK[card], "points": points - game.points[game.view().seat]}
            for game, card, points in zip(games, best, final.tolist(), strict=True)
        ]
        views = [
            {"hand": names(game.view().hand), "briscola": played.deal[39], "moves": played.moves[:-left]}
            for game, played in zip(games, whole, strict=True)
        ]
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
