import numpy as np
import pytest
from stepping import random_moves

import briscola
from briscola import BriscolaError, Game, belief, card_values
from briscola.game.rules import RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_card_that_network_plays_is_worth_most_and_only_held_cards_have_values(rules):
    views = [game.view() for seed in range(3) for game, move in random_moves(seed, rules) if move < 40]
    values, cards = card_values(views), briscola.load_agent("network").choose(views)
    assert [np.flatnonzero(~np.isnan(row)).tolist() for row in values] == [list(view.hand) for view in views]
    assert (values[np.arange(len(views)), cards] == 0).all()
    assert np.nanmax(values) == 0 > np.nanmean(values) > -0.1


def test_with_the_deck_empty_the_values_are_the_exact_results():
    views = [game.view() for seed in range(40) for game, _ in list(random_moves(seed))[34:36]]
    values = card_values(views)
    for view, row in zip(views, values, strict=True):
        chances = briscola.advise(view).chances
        assert {card: row[card] for card in view.hand} == {c: p - max(chances.values()) for c, p in chances.items()}
    assert np.nanmin(values) == -1


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_belief_keeps_to_what_the_view_shows(rules):
    for game, _ in list(random_moves(1, rules))[::3]:
        view, found = game.view(), belief(game.view())
        assert found.chances.sum() == pytest.approx(1)
        assert found.cards.sum(axis=1) == pytest.approx([len(game.hand(seat)) for seat in range(game.seats)])
        sure = [*enumerate(view.known), (view.seat, view.hand), (view.seat ^ 2, view.partner)]
        assert all(found.cards[seat, card] == pytest.approx(1) for seat, cards in sure for card in cards)
        assert set(np.flatnonzero(found.cards.sum(axis=0))) <= {*view.unseen, *view.hand, *view.partner}


def test_the_belief_gives_the_real_hand_of_a_good_player_more_than_an_even_chance():
    network, gains = briscola.load_agent("network"), []
    for seed in range(30):
        game = Game.shuffled(seed)
        for _ in range(20):
            game = game.play(*network.choose([game.view()]))
        held = belief(game.view()).cards[1 - game.seat, list(game.hand(1 - game.seat))]
        gains.append(held.mean() / (3 / len(game.view().unseen)))
    assert np.mean(gains) > 1.2


@pytest.mark.parametrize(
    "call",
    [
        lambda game: card_values(game.view()),
        lambda game: card_values([game]),
        lambda game: card_values([game.view()], model=3),
        lambda game: belief([game.view()]),
        lambda game: belief(game.view(1)),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(BriscolaError):
        call(Game.shuffled(0))
