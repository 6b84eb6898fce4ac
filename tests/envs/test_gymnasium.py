import hashlib
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from reference import Reference
from stepping import action, finished_game, random_moves

from briscola import BriscolaError, Card, Game
from briscola.envs import benchmark, planes
from briscola.game.batch import Views
from briscola.net import compact

IDS = ["briscola.envs:Briscola-v0", "briscola.envs:BriscaCompact-v0"]
ANY_RULES = "briscola.envs:BriscolaRules-v1"
FORMS = [(IDS[0], {}), (IDS[1], {}), (ANY_RULES, {"rules": "brisca-pairs"})]


class Highest:
    def choose(self, views):
        return [view.hand[-1] for view in views]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", IDS)
def test_check_env_passes_without_a_warning(name):
    check_env(gymnasium.make(name).unwrapped)


@pytest.mark.filterwarnings("error")
def test_check_env_passes_under_every_rule_set(rules):
    check_env(gymnasium.make(ANY_RULES, rules=rules).unwrapped)


class Script:
    def __init__(self, game):
        self.moves, self.seats = game.moves, set()

    def choose(self, views):
        self.seats |= {view.seat for view in views}
        return [self.moves[len(view.moves)] for view in views]


@pytest.mark.parametrize("seed", range(4))
def test_the_learner_the_partner_and_the_opponents_each_play_their_seats(rules, seed):
    finished = finished_game(seed, rules)
    seat, opponent, partner = seed % finished.seats, Script(finished), Script(finished) if "pairs" in rules else None
    env = gymnasium.make(ANY_RULES, rules=rules, opponent=opponent, partner=partner, reward="margin", strict=True)
    observation, info = env.reset(options={"deal": finished.deal, "seat": seat})
    reward, terminated = 0, False
    for game, move in random_moves(seed, rules):
        if game.seat == seat:
            assert (reward, terminated) == (0, False)
            assert np.array_equal(observation, planes.observe_all([game.view()])[0])
            assert np.flatnonzero(info["action_mask"]).tolist() == list(map(action, game.legal))
            observation, reward, terminated, _, info = env.step(action(move))
    assert (reward, terminated) == ((finished.points[seat % 2] - 60) / 60, True)
    assert opponent.seats == set(range(1 - seat % 2, finished.seats, 2))
    assert partner is None or partner.seats == {seat ^ 2}


@pytest.mark.parametrize("seed", range(3))
def test_all_the_planes_say_what_the_view_says(rules, seed):
    for game, _ in random_moves(seed, rules):
        view, seats = game.view(), game.seats
        [observation] = planes.observe_all([view])
        by_steps = {seats - back: [card] for back, card in enumerate(reversed(view.table), 1)}
        known = [view.known[(view.seat + steps) % seats] if steps < seats else () for steps in range(4)]
        known[2] = view.partner or known[2]
        won = {(trick.winner - view.seat) % 2 for trick in game.tricks}
        flags = [seats == 4, rules.startswith("brisca"), 0 in won, 1 in won]
        expected = [
            *(view.hand, view.table, range(10 * view.trump, 10 * view.trump + 10), [view.face_up]),
            *([move for move in view.moves if move < 40], view.unseen, [view.winning] * bool(view.table)),
            *(by_steps.get(steps, ()) for steps in (1, 2, 3)),
            *known,
            np.flatnonzero(flags),
        ]
        shown = [np.flatnonzero(plane).tolist() for plane in (*observation[:6], *observation[9:])]
        assert shown == [sorted(cards) for cards in expected]
        assert observation[6:9].sum(axis=1) * [3, 3, 1] == pytest.approx([*view.points, view.deck_size], abs=1e-4)


def test_observe_says_what_it_needs():
    with pytest.raises(BriscolaError, match="a list of views"):
        planes.observe(Game.shuffled(0).view())
    with pytest.raises(BriscolaError, match="observe_all"):
        planes.observe([Game.shuffled(0, "brisca").view()])


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("name", "encode"), [(IDS[0], planes.observe), (IDS[1], compact.encode)])
def test_an_episode_is_the_game_that_the_rules_give(name, encode, seat):
    game = Game.shuffled(seat)
    env = gymnasium.make(name, opponent=Highest(), reward="margin")
    observation, info = env.reset(options={"deal": game.deal, "seat": seat})
    rewards, ends = [], []
    while not game.finished:
        view = game.view()
        game = game.play(view.hand[0 if view.seat == seat else -1])
        if view.seat == seat:
            assert np.array_equal(observation, encode(Views.of([view]))[0])
            assert info["points"].tolist() == list(view.points)
            assert info["action_mask"].sum() == env.unwrapped.action_masks().sum() == len(view.hand)
            observation, reward, terminated, truncated, info = env.step(info["action_mask"].argmax())
            assert not truncated and not info["illegal_action"]
            rewards.append(reward)
            ends.append(terminated)
    assert ends == [False] * 19 + [True]
    assert rewards == [0] * 19 + [(game.points[seat] - game.points[1 - seat]) / 120]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_planes_say_what_the_view_says():
    game = Game.shuffled(3)
    while not game.finished:
        view = game.view()
        [observation] = planes.observe([view])
        trumps = [card for card in range(40) if Card(card).suit == view.trump]
        cards = view.hand, [view.led] if view.led else [], trumps, [view.briscola], view.moves, view.unseen
        assert [np.flatnonzero(plane).tolist() for plane in observation[:6]] == [sorted(part) for part in cards]
        assert observation[6:].sum(axis=1) * [3, 3, 1] == pytest.approx([*view.points, view.deck_size], abs=1e-4)
        game = game.play(view.hand[0])


@pytest.mark.parametrize(
    ("reward", "expected"),
    [
        ("result", np.sign),
        ("-result", lambda lead: -np.sign(lead)),
        ("margin", lambda lead: lead / 120),
        ("-margin", lambda lead: -lead / 120),
    ],
)
def test_each_reward_is_paid_at_the_end(reward, expected):
    envs = gymnasium.make_vec(IDS[0], 500, reward=reward)
    envs.reset(seed=0)
    *_, (_, rewards, _, _, info) = (envs.step(np.zeros(500, int)) for _ in range(20))
    lead = info["points"][:, 0] - info["points"][:, 1]
    assert set(np.sign(lead)) == {-1, 0, 1}
    assert rewards == pytest.approx(expected(lead))


def test_a_masked_card_plays_the_lowest_held_or_raises_when_strict():
    deal = Game.shuffled(0).deal
    loose, strict = (gymnasium.make(IDS[0], seat=0, strict=strict) for strict in (False, True))
    for env in (loose, strict):
        env.reset(seed=0, options={"deal": deal})
    observation, *_, info = loose.step(deal[39])
    assert info["illegal_action"]
    with pytest.raises(BriscolaError, match="is masked at hand"):
        strict.step(deal[39])
    for bad in (40, -1, 1.0, "Ad", [0, 1]):
        with pytest.raises(BriscolaError, match="action"):
            strict.unwrapped.step(bad)
    assert np.array_equal(strict.step(min(deal[0:6:2]))[0], observation)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gymnasium.make(IDS[0], reward="points"), "the reward"),
        (lambda: gymnasium.make(IDS[0], opponent="nobody"), "no agent is called"),
        (lambda: gymnasium.make(IDS[0], opponent=Highest), "the opponent must be"),
        (lambda: gymnasium.make(IDS[0], oponent="random"), "no option 'oponent'"),
        (lambda: gymnasium.make(IDS[0], seat=2), "from 0 to 1"),
        (lambda: gymnasium.make(IDS[0], order="value"), "hand order"),
        (lambda: gymnasium.make(IDS[0], rules="brisca"), "use BriscolaRules-v1"),
        (lambda: gymnasium.make_vec(IDS[1], rules="briscola-pairs"), "use BriscolaRules-v1"),
        (lambda: gymnasium.make(ANY_RULES, partner="random"), "has no partners"),
        (lambda: gymnasium.make(ANY_RULES, rules="brisca-pairs", partner="dqn-best"), "two seats"),
        (lambda: gymnasium.make(IDS[0]).reset(seed=-1), "the seed"),
        (lambda: gymnasium.make(IDS[0]).reset(options=[1]), "options of reset"),
        (lambda: gymnasium.make_vec(IDS[0], 0), "num_envs"),
        (lambda: gymnasium.make_vec(IDS[0], autoreset_mode="never"), "autoreset mode"),
        (lambda: gymnasium.make_vec(IDS[0], 2).reset(seed=[1]), "each of the 2 games"),
        (lambda: gymnasium.make_vec(IDS[0], 2).reset(seed=[1, "2"]), "a seed"),
        (lambda: gymnasium.make_vec(IDS[0], 2).reset(options={"reset_mask": [True, False]}), "the first time all"),
        (lambda: gymnasium.make_vec(IDS[0], 2).call("dance"), "not 'dance'"),
    ],
)
def test_bad_input_is_refused_with_the_cause(call, cause):
    with pytest.raises(BriscolaError, match=cause):
        call()


@pytest.mark.parametrize("name", IDS)
def test_it_renders_the_learners_view_as_text(name, capsys):
    game = Reference(map(str, Game.shuffled(0).deal))
    env = gymnasium.make(name, render_mode="ansi", seat=0)
    env.reset(options={"deal": game.deal})
    assert set(env.render().replace(",", "").split()) & set(game.deal) == {*game.hand, game.deal[39]}
    gymnasium.make(name, render_mode="human", seat=0).reset(options={"deal": game.deal})
    assert capsys.readouterr().out.strip() == env.render()


@pytest.mark.parametrize("seed", [5, [3, 1, 4]], ids=["one seed", "a list"])
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "options"), FORMS)
def test_the_native_vector_environment_matches_gymnasiums_own(name, options, mode, seed):
    native = gymnasium.make_vec(name, np.size(seed), autoreset_mode=mode, **options)
    plain = gymnasium.make_vec(name, np.size(seed), "sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert type(native.unwrapped).__module__ == "briscola.envs.vector"
    assert np.array_equal(native.reset(seed=seed)[0], plain.reset(seed=seed)[0])
    native.action_space.seed(0)
    ends = set()
    for _ in range(45):
        masks = plain.call("get_wrapper_attr", "action_masks")
        assert data_equivalence(native.call("action_masks"), tuple(mask() for mask in masks))
        actions = np.where(native.action_masks()[:, -1], native.single_action_space.n - 1, native.action_space.sample())
        (*ours, our_info), (*theirs, their_info) = native.step(actions), plain.step(actions)
        assert all(map(np.array_equal, ours, theirs))
        assert ours[0] in native.observation_space
        assert our_info.keys() == their_info.keys()
        assert all(
            np.array_equal(our_info[key], their_info[key]) for key in ("action_mask", "points", "illegal_action")
        )
        ended = ours[2]
        ends.add(int(ended.sum()))
        if "final_obs" in their_info:
            assert np.array_equal(our_info["final_obs"][ended], np.stack(their_info["final_obs"][ended]))
            assert np.array_equal(our_info["_final_obs"], their_info["_final_obs"])
        if mode == AutoresetMode.DISABLED and ended.any():
            assert np.array_equal(*(env.reset(options={"reset_mask": ended})[0] for env in (native, plain)))
    assert (ends == {0, native.num_envs}) == (not options or seed == 5), "only exchanges put games out of step"


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize(("name", "options"), [*FORMS, (IDS[0], {"opponent": "club", "reward": "-margin"})])
def test_a_pickled_copy_plays_on_alike(make, name, options):
    env = make(name, **options)
    env.reset(seed=0)
    env.step(env.action_space.sample())
    copy = pickle.loads(pickle.dumps(env))
    for _ in range(30):
        actions = env.action_space.sample()
        outputs = env.step(actions)
        assert data_equivalence(outputs, copy.step(actions), exact=True)
        if outputs[2] is True:
            assert data_equivalence(env.reset(), copy.reset(), exact=True)


@pytest.mark.parametrize(("name", "digest"), [(IDS[0], "105101b4650b1aa2"), (IDS[1], "5d48adf53b8caca2")])
def test_the_v0_ids_give_what_release_1_1_0_gave(name, digest):
    seen = hashlib.sha256()
    envs = gymnasium.make_vec(name, 16, render_mode="ansi")
    envs.reset(seed=1)
    for step in range(43):
        *outputs, info = envs.step((np.arange(16) + step) % envs.single_action_space.n)
        seen.update(b"".join(part.tobytes() for part in (*outputs, *info.values())) + envs.render()[0].encode())
    assert seen.hexdigest()[:16] == digest


def test_a_named_opponent_takes_parameters_and_is_seeded_by_reset():
    def first_leads(seed):
        envs = gymnasium.make_vec(IDS[0], 30, opponent="pimc(worlds=1)", seat=1)
        return envs.reset(seed=seed, options={"deal": Game.shuffled(0).deal})[0][:, 1].argmax(axis=1).tolist()

    assert first_leads(0) == first_leads(0) != first_leads(1)


def test_a_batch_plays_its_games_apart_and_returns_fresh_arrays():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(IDS[0], 400, opponent="heuristic"))
    first, info = envs.reset(seed=0)
    kept = first.copy()
    assert 150 < first[:, 1].sum() < 250  # about half are answering a lead
    for _ in range(20):
        observations, *_, info = envs.step(info["action_mask"].argmax(axis=1))
        assert np.array_equal(observations[:, 0], info["action_mask"])
    assert np.array_equal(first, kept)
    assert (info["episode"]["l"] == 20).all() and (info["points"].sum(axis=1) == 120).all()
    assert info["episode"]["r"].mean() < -0.25


@pytest.mark.parametrize(("rules", "steps"), [("briscola", 20), ("brisca-pairs", 10)])
def test_the_benchmark_counts_the_learners_steps(monkeypatch, rules, steps):
    monkeypatch.setattr(benchmark.time, "thread_time", iter([0, 2, 2]).__next__)
    assert benchmark.steps_per_second(1, 0, rules) == steps * benchmark.GAMES / 2
