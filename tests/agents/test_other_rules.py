"""Beliefs and search with the exchange, and in pairs."""

import numpy as np
import pytest
from reference import RULES, random_game

from briscola import Game, load_agent
from briscola.arena.play import play_deals
from briscola.arena.seeding import seeded_deals
from briscola.game.batch import Views
from briscola.game.cards import Exchange, mask_of
from briscola.net.model import load_model
from briscola.search.belief import Beliefs
from briscola.search.opponents import DECLINED, KINDS
from briscola.search.rollouts import Rollouts


def played(first, rules, count):
    table = play_deals(load_agent(first), load_agent("network"), seeded_deals(4, 0, count), rules=rules)
    return [Game(deal, moves[moves >= 0], rules) for deal, moves in zip(table.deals, table.moves, strict=True)]


def after(game, moves):
    return Game(game.deal, game.moves[:moves], game.rules)


def belief_of(view):
    return Beliefs(load_model(rules=view.rules)).about(Views.of([view]), 0)


def hands_of(game):
    return [mask_of(game.hand(seat)) for seat in range(game.seats)]


def likelihoods(worlds, viewer):
    """The chance of the other seats' moves in whole games that share them, the slow way."""
    model, first = load_model(rules=worlds[0].rules), worlds[0]
    by_kind = np.multiply.outer(np.ones((first.seats, len(worlds))), list(KINDS.values()))
    games = [after(world, 0) for world in worlds]
    for move in first.moves:
        if games[0].seat != viewer and not isinstance(move, Exchange):
            views = [game.view() for game in games]
            batch, slots = Views.of(views), [view.hand.index(move) for view in views]
            values = model.card_values(batch.hands, batch.boards, partners=batch.partners)
            chances = np.array([kind.chances(values)[np.arange(len(views)), slots] for kind in KINDS]).T
            by_kind[games[0].seat] *= chances * np.where(batch.exchanges < 0, 1, DECLINED)[:, None]
        games = [game.play(move) for game in games]
    return by_kind.sum(axis=2).prod(axis=0)


@pytest.mark.parametrize(("rules", "moves"), [("brisca", 7), ("brisca-pairs", 7)])
def test_the_belief_agrees_with_weighing_uniform_samples(rules, moves):
    games = (after(game, moves) for game in played("network", rules, 60))
    view = next(game for game in games if game.face_up != game.briscola and not game.view().known[game.seat]).view()
    worlds = [view.sample(seed) for seed in range(3000)]
    belief, weights = belief_of(view), likelihoods(worlds, view.seat)
    trumps = mask_of(card for card in view.unseen if card.suit == view.trump and card != view.briscola)
    loads = mask_of(card for card in view.unseen if card.suit != view.trump and card.points >= 10)
    hands = np.array(list(map(hands_of, worlds)))
    for cards in (trumps, loads, 1 << view.briscola):
        expected = np.average(hands & cards != 0, axis=0, weights=weights)
        assert belief.chances @ (belief.hands & cards != 0) == pytest.approx(expected, abs=0.08)


@pytest.mark.parametrize("rules", RULES[1:])
def test_every_believed_deal_fits_the_view_and_the_real_one_is_favoured(rules):
    gains = []
    for index, game in enumerate(played("network", rules, 66)):
        position = after(game, 1 + index % 33)
        view, belief = position.view(), belief_of(position.view())
        assert belief.chances.sum() == pytest.approx(1)
        assert (np.bitwise_count(belief.hands) == [len(position.hand(seat)) for seat in range(game.seats)]).all()
        assert (belief.hands.sum(axis=1) == np.bitwise_or.reduce(belief.hands, axis=1)).all()
        assert (belief.hands.sum(axis=1) & ~mask_of(view.unseen) == mask_of(view.hand + view.partner)).all()
        assert (~belief.hands & list(map(mask_of, view.known)) == 0).all()
        other = (view.seat - 1) % game.seats
        right = belief.chances @ np.bitwise_count(belief.hands[:, other] & hands_of(position)[other])
        blind = [len(set(view.sample(seed).hand(other)) & set(position.hand(other))) for seed in range(30)]
        gains.append(right - np.mean(blind))
    assert np.mean(gains) > 0.02


@pytest.mark.parametrize("rules", ["brisca", "brisca-pairs"])
def test_search_plays_from_remembered_beliefs_as_from_a_bare_view(rules):
    for game in played("search", rules, 2):
        for step, move in enumerate(game.moves):
            if (position := after(game, step)).seat % 2 == 0:
                assert load_agent("search").choose([position.view()]) == [move]


def test_a_roll_out_in_pairs_ends_as_the_plain_engine_does():
    """With two cards each and every hand given, an opponent's choice is the only thing left open."""
    for seed in range(20):
        plain = random_game(seed, 35, "briscola-pairs")
        game = Game(plain.deal, plain.moves, plain.rules)
        belief = belief_of(game.view())._replace(hands=np.array([hands_of(game)]), chances=np.ones(1))
        outlooks = Rollouts(load_model(rules=game.rules), game.board, belief, 1).play(np.array(game.legal), 1)
        points = np.array([plain.after(str(card)).perfect_points() for card in game.legal])
        ahead = (points - 60) * (1 - 2 * (game.seat % 2))
        assert outlooks[:, 0].tolist() == np.column_stack([(np.sign(ahead) + 1) / 2, 2 * ahead]).tolist()


@pytest.mark.parametrize("setting", ["ending=False", "rollouts=False", "card_net_share=0", "lookahead=True"])
def test_each_stage_of_the_search_can_be_switched(setting):
    [game] = [game for game in played("network", "briscola", 12) if abs(game.points[0] - 60) < 8][:1]
    views = Views.of([after(game, moves).view() for moves in (22, 28, 30)])
    changed, usual = (
        [load_agent(name).worths(views, row) for row in range(3)] for name in (f"search({setting})", "search")
    )
    assert not np.allclose(changed, usual)
