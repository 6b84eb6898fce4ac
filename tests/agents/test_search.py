import copy
import itertools
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from reference import DECK, random_game

from briscola import Game, View, load_agent
from briscola.arena.play import play_deals
from briscola.arena.seeding import seeded_deals
from briscola.game.batch import Table, Views
from briscola.game.cards import mask_of
from briscola.game.rules import boards_along
from briscola.net.features import FROZEN_FLAG
from briscola.net.model import Model, load_model
from briscola.search.belief import Beliefs
from briscola.search.kept import KeptPairs
from briscola.search.opponents import KINDS, Opponent
from briscola.search.outlook import MARGIN, side_outlooks
from briscola.search.rollouts import GOOD_PLAYER, Rollouts


def played(first, second, count):
    table = play_deals(load_agent(first), load_agent(second), seeded_deals(4, 0, count))
    return list(map(Game, table.deals, table.moves))


def believed(game, ply):
    position = Game(game.deal, game.moves[:ply])
    return Beliefs(load_model()).about(Views.of([position.view()]), 0), position


def assumed(hand, briscola, moves, kind=None):
    """The chance that the other seat is assumed to give each card of a view."""
    view = View.parse(hand, briscola, moves)
    batch = Views.of([view])
    return dict(
        zip(
            map(str, view.hand),
            (kind or Opponent()).chances(load_model().card_values(batch.hands, batch.boards))[0],
            strict=True,
        )
    )


def test_the_belief_is_bayes_rule():
    game = next(game for seed in range(9) if (game := random_game(seed, 3)).seat == 1)  # seat 0 has led twice
    view, expected = View.parse(**game.view()), defaultdict(float)
    for kept, kind in itertools.product(itertools.combinations(map(str, view.unseen), 2), KINDS):
        held = [*kept, game.moves[2]]
        second = assumed(held, view.briscola, game.moves[:2], kind)[game.moves[2]]
        for drawn in held:
            before = [card for card in held if card != drawn] + game.moves[:1]
            first = assumed(before, view.briscola, [], kind)[game.moves[0]]
            expected[mask_of(map(DECK.index, kept))] += KINDS[kind] * first * second
    hands = Beliefs(load_model()).about(Views.of([view]), 0)
    assert hands.chances == pytest.approx(
        [expected[mask] / sum(expected.values()) for mask in hands.hands[:, 0]], rel=1e-4
    )


def test_the_belief_beats_a_blind_guess_at_the_real_hand():
    gains = []
    for index, game in enumerate(played("network", "network", 60)):
        hands, position = believed(game, 12 + index % 20)
        [chance] = hands.chances[hands.hands[:, 1 - position.seat] == mask_of(position.hand(1 - position.seat))]
        gains.append(np.log(chance * len(hands.chances)))
    assert np.mean(gains) > 0.3


def chance_of_random_play(game):
    moves = np.array(game.moves[:30])
    weights = KeptPairs(load_model()).weights(boards_along(game.board.briscola, moves, 2, 0), moves, 0)
    return weights[-1].sum() / weights.sum()


def test_random_play_is_noticed_and_rules_out_no_hand():
    slips = {}
    for name in ("random", "network"):
        games = played(name, name, 12)
        beliefs = [believed(game, 30)[0] for game in games]
        assert all(hands.chances.min() > 0 and hands.chances.sum() == pytest.approx(1) for hands in beliefs)
        slips[name] = np.median([chance_of_random_play(game) for game in games])
    assert slips["random"] > 3 * slips["network"]


def test_carried_beliefs_play_as_a_bare_view_does():
    for game in played("search", "random", 2):
        for ply, card in enumerate(game.moves):
            if (position := Game(game.deal, game.moves[:ply])).seat == 0:
                assert load_agent("search").choose([position.view()]) == [card]


def margin_after(game, seat):
    """A seat's expected final margin, the slow way, if it plays by the card net and the other as a good player."""
    if not game.deck:
        return (2 * game.perfect_points() - 120) * (-1 if seat else 1)
    chances = assumed(**game.view(), kind=GOOD_PLAYER)
    if game.seat == seat:
        return margin_after(game.after(max(chances, key=assumed(**game.view()).get)), seat)
    return sum(chance * margin_after(game.after(card), seat) for card, chance in chances.items())


@pytest.mark.parametrize("plies", [30, 31, 32])
def test_roll_outs_agree_with_the_plain_engine(plies):
    games = (random_game(seed, plies) for seed in itertools.count())
    game = next(game for game in games if max(game.points) < 42)
    view, other = View.parse(**game.view()), 1 - game.seat
    belief = Beliefs(load_model()).about(Views.of([view]), 0)
    belief = belief._replace(hands=belief.hands[[0, -1]], chances=np.full(2, 0.5))
    expected = []
    for mask in belief.hands[:, other]:
        hand = [card for card in DECK if mask >> DECK.index(card) & 1]
        for order in itertools.permutations(card for card in map(str, view.unseen) if card not in hand):
            world = copy.deepcopy(game)
            world.hands[other], world.deck = hand, [*order, game.deal[39]]
            expected.append([margin_after(world.after(str(card)), game.seat) for card in view.hand])
    outlooks = Rollouts(load_model(), view.board, belief, 2).play(np.array(view.hand), 20000)
    assert outlooks[..., MARGIN].mean(axis=1) == pytest.approx(np.mean(expected, axis=0), abs=0.7)


def test_an_exploiters_value_net_is_told_which_side_it_plays(monkeypatch):
    table, seen = Table(seeded_deals(0, 0, 20)), []
    for _ in range(2):
        table.play(load_agent("random").pick(table.views()))
    monkeypatch.setattr(Model, "position_outputs", lambda _, bits: seen.append(bits[:, 0] & FROZEN_FLAG > 0) or 0)
    for model in (replace(load_model(), info={"against": "random"}), load_model()):
        side_outlooks(model, table.before_draw(), seat=1)
    assert (seen[0].tolist(), seen[1].any()) == ((table.board.seat == 1).tolist(), False)
