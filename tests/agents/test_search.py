import itertools
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from reference import DECK, Reference, random_game

from briscola import Game, View, load_agent
from briscola.agents.belief import KINDS, Beliefs, Opponent
from briscola.agents.lookahead import LookAhead, Worlds, thinned
from briscola.agents.network import NetworkAgent
from briscola.agents.outlook import MARGIN, RESULT, without_rare
from briscola.agents.rollouts import Rollouts
from briscola.agents.search import SearchAgent, SearchSettings
from briscola.arena.match import duel
from briscola.arena.play import play_deals, seeded_deals
from briscola.game.batch import Views
from briscola.game.cards import mask_of
from briscola.net.model import Model, load_model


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


def test_random_play_is_noticed_and_rules_out_no_hand():
    slips = {}
    for name in ("random", "network"):
        beliefs = [believed(game, 30)[0] for game in played(name, name, 12)]
        assert all(hands.chances.min() > 0 and hands.chances.sum() == pytest.approx(1) for hands in beliefs)
        slips[name] = np.median([hands.players[0].slips for hands in beliefs])
    assert slips["random"] > 3 * slips["network"]


def test_the_card_net_does_better_against_random_play_when_told_of_it():
    class Told(NetworkAgent):
        def slots(self, views):
            return self.model.card_values(views.hands, views.boards, np.ones(len(views), bool)).argmax(axis=1)

    told, plain = (duel(kind(load_model()), load_agent("random"), 16000).score for kind in (Told, NetworkAgent))
    assert told.mean > plain.high


@pytest.mark.parametrize(("other", "least", "most"), [("random", 0.08, 1), ("network", 0, 0.02)])
def test_search_leans_to_those_values_only_against_careless_play(other, least, most):
    positions = [Game(game.deal, game.moves[:ply]) for game in played("network", other, 150) for ply in (16, 17)]
    views, rows = Views.of([position.view() for position in positions if position.seat == 0]), np.arange(150)
    leaning = load_agent("search").slots(views)
    plain, told = (
        load_agent("search(boldness=0)").slots(views),
        load_model().card_values(views.hands, views.boards, rows >= 0),
    )
    assert least <= np.mean(leaning != plain) <= most
    assert told[rows, leaning].sum() >= told[rows, plain].sum()


def test_leaning_risks_little_and_never_a_sure_win():
    agent, games = load_agent("search"), [random_game(seed, 32 + seed % 2) for seed in range(400)]
    views = Views.of([View.parse(**game.view()) for game in games])
    (worths, results), chosen = agent.judge(views), (np.arange(len(games)), agent.slots(views))
    assert 0 < (worths.max(axis=1) - worths[chosen]).max() <= SearchSettings().most_risk
    assert results[chosen][results.max(axis=1) > 1 - 1e-6] == pytest.approx(1, abs=1e-5)


def test_a_model_that_never_met_careless_play_is_never_told_of_it(monkeypatch):
    model, real = load_model(Path(__file__).parents[1] / "samples" / "run-v1" / "model.safetensors"), Model.card_values
    flags = []

    def spy(self, hands, boards, careless=None, partners=None):
        flags.append(careless is not None and careless.any())
        return real(self, hands, boards, careless, partners)

    monkeypatch.setattr(Model, "card_values", spy)
    SearchAgent(model).choose([View.parse(**random_game(seed, 12).view()) for seed in range(5)])
    assert set(flags) == {False}


def test_carried_beliefs_play_as_a_bare_view_does():
    for game in played("search", "random", 2):
        for ply, card in enumerate(game.moves):
            if (position := Game(game.deal, game.moves[:ply])).seat == 0:
                assert load_agent("search").choose([position.view()]) == [card]


def best_response(worlds, seat):
    """Weighted margin sums per card, the slow way: one choice for all worlds that look the same to `seat`."""
    return {card: play_on([(g.after(card), w) for g, w in worlds], seat) for card in sorted(worlds[0][0].hand)}


def play_on(worlds, seat):
    total, alike, waiting = 0, defaultdict(list), list(worlds)
    while waiting:
        game, weight = waiting.pop()
        if not game.deck:
            total += weight * (2 * game.perfect_points() - 120) * (-1 if seat else 1)
        elif game.seat == seat:
            alike[frozenset(game.hand), tuple(game.moves)].append((game, weight))
        else:
            cards, chances = zip(*assumed(**game.view()).items(), strict=True)
            shares = without_rare(np.array([chances]))[0]
            waiting += [(game.after(card), weight * share) for card, share in zip(cards, shares, strict=True) if share]
    return total + sum(max(best_response(group, seat).values()) for group in alike.values())


@pytest.mark.parametrize("plies", [30, 31, 32, 33])
def test_deep_look_ahead_is_the_best_response_without_peeking(plies):
    game = random_game(plies, plies)
    view, other = View.parse(**game.view()), 1 - game.seat
    size, hidden, worlds = len(game.hands[other]), [str(card) for card in view.unseen], []
    hands = list(itertools.combinations(hidden, size))[::2]
    for hand in hands:
        orders = list(itertools.permutations(card for card in hidden if card not in hand))
        for order in orders:
            world = Reference(game.deal)
            world.hands[game.seat], world.hands[other], world.deck = (
                list(game.hand),
                list(hand),
                [*order, game.deal[39]],
            )
            world.table = list(game.table)
            world.moves, world.points, world.seat = list(game.moves), list(game.points), game.seat
            worlds.append((world, 1 / len(orders)))
    expected = best_response(worlds, game.seat)

    batch = Views.of([view] * len(hands))
    masks = np.array([mask_of(map(DECK.index, hand)) for hand in hands])
    roots = Worlds(batch.hands, masks, batch.boards, np.ones(len(hands)), np.zeros(len(hands), int))
    look = LookAhead(load_model(), Opponent(), game.seat, margin_weight=1)
    [outlooks] = look.outlooks(roots, np.ones((1, 3), bool), 18 - view.trick)
    assert outlooks[:, MARGIN] == pytest.approx([expected[str(card)] for card in view.hand], abs=1e-2)


@pytest.mark.parametrize("ply", [28, 29])
def test_roll_outs_and_a_thinned_search_agree_with_the_full_tree(ply):
    game = next(
        game for game in played("network", "network", 20) if abs(np.diff(Game(game.deal, game.moves[:ply]).points)) < 9
    )
    theirs, position = believed(game, ply)
    batch = Views.of([position.view()] * len(theirs.chances))
    roots = Worlds(
        batch.hands, theirs.hands[:, 1 - position.seat], batch.boards, theirs.chances, np.zeros(len(batch), int)
    )
    full, thin = (
        LookAhead(load_model(), theirs.players[1 - position.seat], position.seat, 0, most).outlooks(
            roots, np.ones((1, 3), bool), 3
        )[0]
        for most in (10**9, 3000)
    )
    rollouts = Rollouts(load_model(), position.board, theirs, 3)
    assert thin[:, RESULT] == pytest.approx(full[:, RESULT], abs=0.02)
    assert rollouts.play(np.array(position.view().hand), 5000).mean(axis=1)[:, RESULT] == pytest.approx(
        full[:, RESULT], abs=0.025
    )


@pytest.mark.parametrize("skew", [0, 1, 8, 200])
def test_thinning_keeps_the_total_weight_and_its_spread(skew):
    weights = np.random.default_rng(0).random(5000) ** skew + 1e-30
    rows, kept = thinned(weights, 300)
    assert len(rows) <= 330
    assert kept.sum() == pytest.approx(weights.sum())
    assert kept[rows % 3 == 0].sum() == pytest.approx(weights[::3].sum(), rel=0.2)
