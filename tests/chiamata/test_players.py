"""The nets' inputs, the belief, and the agents that play Chiamata with the shipped model."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

import briscola
from briscola import BriscolaError, load_agent
from briscola.arena.match import duel
from briscola.chiamata import Bid, Game, View
from briscola.chiamata.batch import ChiamataTable, ChiamataViews
from briscola.chiamata.belief import likely_deals
from briscola.chiamata.company import BY_RULE, SHY, Company, look_ahead
from briscola.chiamata.features import auction_features, position_features, view_features
from briscola.chiamata.model import load_model
from briscola.chiamata.rules import CALL, PASS
from briscola.game.batch import shuffled
from briscola.game.cards import flags_of
from briscola.net.modelfile import shipped

SAMPLES = Path(__file__).parents[1] / "samples"
STRONG, WEAK = "Ad 3d Kd Nd 7d 6d Ac As", "2d 4d 2c 5c 4s 6s 2b Jb"


def table_at(ply, games=40, seed=0):
    rng = np.random.default_rng(seed)
    table = ChiamataTable.deal(shuffled(games, rng))
    Company.drawn(games, rng).play_until(load_model(), table, ply)
    return table.take(np.flatnonzero(table.states["called"] >= 0))


def renamed(game):
    """The same game with every suit moved on by one."""
    move = [(id + 10) % 40 if id < PASS else id if id < CALL else CALL + (id - CALL + 10) % 40 for id in range(150)]
    return Game([move[card] for card in game.deal], [move[made] for made in game.moves])


def test_the_names_of_the_suits_change_no_input():
    table = table_at(20)
    other = ChiamataTable.of([renamed(table.game(row)) for row in range(len(table))])
    seats, styles = np.arange(len(table)) % 5, np.zeros((len(table), 5), np.int64)
    views = [view_features(each.hands[np.arange(len(each)), seats], each.states, seats)[0] for each in (table, other)]
    assert (views[0] == views[1]).all()
    assert len(np.unique(views[0], axis=0)) == len(table)
    positions = [position_features(each.hands, each.states, styles) for each in (table, other)]
    assert (positions[0] == positions[1]).all(axis=1).mean() > 0.9  # suits that tie may change places
    game = Game.shuffled(1).play("bid:3")
    batch = ChiamataViews.of([game.view(), renamed(game).view()])
    first, second = auction_features(batch.hands, batch.states)[0]
    assert (first == second).all()


@pytest.mark.parametrize("name", ["random", "heuristic", "beginner", "club", "expert"])
def test_every_agent_finishes_a_game_with_legal_moves(name):
    agent, games = load_agent(name), [Game.shuffled(seed) for seed in range(4)]
    while games := [game for game in games if not game.finished]:
        games = [game.play(move) for game, move in zip(games, agent.choose([g.view() for g in games]), strict=True)]


def test_the_search_gives_one_view_one_legal_move():
    game = table_at(40, games=2).game(0)
    views = [Game(game.deal, game.moves[:made]).view() for made in range(0, len(game.moves), 4)]
    moves = load_agent("search").choose(views)
    assert all(move in view.legal for move, view in zip(moves, views, strict=True))
    assert load_agent("champion", seed=5).choose(views[::-1]) == moves[::-1]


def test_the_levels_are_in_order_of_strength():
    names = ["random", "beginner", "club", "network"]
    scores = [duel(load_agent(name), load_agent("heuristic"), 4000, 1, "chiamata").score.mean for name in names]
    assert all(stronger > weaker + 0.05 for weaker, stronger in pairwise(scores))
    assert scores[-1] > 0.3


@pytest.mark.parametrize("name", ["heuristic", "network", "search"])
def test_a_strong_hand_bids_and_calls_its_suit_and_a_weak_one_passes(name):
    views = [(STRONG, "bid:K"), (STRONG, "bid:J pass pass pass pass"), (WEAK, "bid:2")]
    bid, call, weak = load_agent(name).choose([View.parse(*view) for view in views])
    assert (str(bid) != "pass", str(call), str(weak)) == (True, "call:Jd", "pass")


@pytest.mark.parametrize("name", ["heuristic", "beginner", "network"])
def test_no_agent_creeps_up_a_point_at_a_time(name):
    """Seat 0 always adds one point, and seat 1 holds the best hand that there is."""
    agent, moves, bids = load_agent(name), ["bid:2"], 0
    while (move := agent.choose([View.parse("Ad 3d Kd Nd Jd 7d 6d 5d", moves)])[0]) != PASS:
        moves += [move, *["pass"] * (0 if bids else 3), Bid(move + 1)]
        bids += 1
    assert 1 <= bids <= 10


def test_likely_deals_fit_the_view_and_the_belief_net():
    model, table = load_model(), table_at(7)
    view = table.views([0])
    deals = likely_deals(model, view, 4000, np.random.default_rng(0))
    assert all(deals.game(row).view() == view.view(0) for row in range(0, 4000, 400))
    [cards], [chances] = model.holders(view.hands, view.states, view.states["seat"].copy())
    held = flags_of(np.roll(deals.hands, -view.states["seat"][0], axis=1)[:, 1:]).mean(axis=0)
    hidden = np.isin(cards, view.view(0).unseen)
    assert pytest.approx(chances[hidden], abs=0.04) == held[:, cards[hidden]].T


def test_a_bidder_is_dealt_longer_suits_than_a_seat_that_passed():
    view = ChiamataViews.of([View.parse(WEAK, "pass bid:63")])
    hands = flags_of(likely_deals(load_model(), view, 600, np.random.default_rng(0)).hands)
    assert (hands.sum(axis=1) == 1).all()
    longest = hands.reshape(-1, 5, 4, 10).sum(axis=3).max(axis=2).mean(axis=0)
    assert longest[1] > longest[0] + 0.25


def test_looking_ahead_to_the_end_gives_the_real_returns():
    table, rng = table_at(31, games=200), np.random.default_rng(0)
    company = Company.drawn(len(table), rng)._replace(styles=np.full((len(table), 5), BY_RULE))
    seats, moves = table.to_move, company.moves(load_model(), table, np.arange(len(table)))
    worths = look_ahead(load_model(), table, company, moves[:, None]).worths()
    company.play_until(load_model(), table, 40)
    assert worths[:, 0].tolist() == table.returns[np.arange(len(table)), seats].tolist()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("pimc", "does not play chiamata"), ("dqn-best", "does not play chiamata"), ("worst", "is for 2 seats")],
)
def test_other_agents_refuse_in_one_line(name, cause):
    with pytest.raises(BriscolaError, match=cause):
        load_agent(name).choose([Game.shuffled(0).view()])


def test_a_model_file_of_chiamata_plays_that_game_alone():
    agent, view = load_agent(shipped("chiamata")), Game.shuffled(0).view()
    assert agent.choose([view]) == load_agent("network").choose([view])
    with pytest.raises(BriscolaError, match="plays chiamata, and no other rules"):
        agent.choose([briscola.Game.shuffled(0).view()])


def outputs_of_the_sample_model():
    """What each of its four nets says at some point of the sample game."""
    model, game = load_model(SAMPLES / "chiamata-model-v2.safetensors"), Game.load(SAMPLES / "chiamata-game-v1.json")
    bidding, between, playing = (ChiamataTable.of([Game(game.deal, game.moves[:made])]) for made in (2, -25, -23))
    outputs = {
        "bid": model.options(bidding.views()).values[0, :4],
        "card": model.options(playing.views()).values[0],
        "belief": model.holders(playing.views().hands, playing.states, playing.to_move)[1][0, :2].ravel(),
        "value": model.outlooks(between, np.array([[0, 1, 2, 3, 0]]))[0],
    }
    return {net: values.astype(float).round(5).tolist() for net, values in outputs.items()}


def test_a_stored_model_still_means_what_it_meant():
    stored = json.loads((SAMPLES / "chiamata-model-v2.json").read_text())
    assert outputs_of_the_sample_model() == {net: pytest.approx(values, abs=1e-3) for net, values in stored.items()}


def test_a_shy_seat_passes_at_once_and_plays_its_cards_in_its_own_style():
    rng = np.random.default_rng(0)
    table, company = ChiamataTable.deal(shuffled(200, rng)), Company.drawn(200, rng)
    shy = company.shy(rng)
    assert set((shy.boldness == SHY).sum(axis=1)) == {0, 1, 2, 3, 4}
    first, rows = shy.boldness[:, 0] == SHY, np.arange(len(table))
    assert set(shy.moves(load_model(), table, rows)[first]) == {PASS}
    shy.play_until(load_model(), table, 0)
    called = np.flatnonzero(table.states["called"] >= 0)
    assert shy.moves(load_model(), table, called).tolist() == company.moves(load_model(), table, called).tolist()
