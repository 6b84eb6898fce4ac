import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from reference import Reference

from briscola import BriscolaError, Card, Game
from briscola.envs import planes
from briscola.envs.benchmark import steps_per_second
from briscola.game.batch import Views
from briscola.net import compact

IDS = ["briscola.envs:Briscola-v0", "briscola.envs:BriscaCompact-v0"]


class Highest:
    def choose(self, views):
        return [view.hand[-1] for view in views]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", IDS)
def test_check_env_passes_without_a_warning(name):
    check_env(gymnasium.make(name).unwrapped)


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
        [observation] = planes.observe(Views.of([view]))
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
    for action in (40, -1, 1.0, "Ad", [0, 1]):
        with pytest.raises(BriscolaError, match="action"):
            strict.unwrapped.step(action)
    assert np.array_equal(strict.step(min(deal[0:6:2]))[0], observation)


@pytest.mark.parametrize(
    "options", [{"reward": "points"}, {"opponent": "nobody"}, {"opponent": 3}, {"seat": 2}, {"order": "value"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(BriscolaError):
        gymnasium.make(IDS[0], **options)


@pytest.mark.parametrize("name", IDS)
def test_it_renders_the_learners_view_as_text(name, capsys):
    game = Reference(map(str, Game.shuffled(0).deal))
    env = gymnasium.make(name, render_mode="ansi", seat=0)
    env.reset(options={"deal": game.deal})
    assert set(env.render().replace(",", "").split()) & set(game.deal) == {*game.hand, game.deal[39]}
    gymnasium.make(name, render_mode="human", seat=0).reset(options={"deal": game.deal})
    assert capsys.readouterr().out.strip() == env.render()


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("name", IDS)
def test_the_native_vector_environment_matches_gymnasiums_own(name, mode):
    native = gymnasium.make_vec(name, 1, autoreset_mode=mode)
    plain = gymnasium.make_vec(name, 1, "sync", vector_kwargs={"autoreset_mode": mode})
    assert type(native.unwrapped).__module__ == "briscola.envs.vector"
    assert np.array_equal(native.reset(seed=5)[0], plain.reset(seed=5)[0])
    native.action_space.seed(0)
    for _ in range(65):
        actions = native.action_space.sample()
        (*ours, our_info), (*theirs, their_info) = native.step(actions), plain.step(actions)
        assert all(map(np.array_equal, ours, theirs))
        assert ours[0] in native.observation_space
        assert our_info.keys() == their_info.keys()
        assert np.array_equal(our_info["action_mask"], their_info["action_mask"])
        if "final_obs" in their_info:
            assert np.array_equal(our_info["final_obs"][0], their_info["final_obs"][0])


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
    assert info["episode"]["r"].mean() < -0.1


def test_the_benchmark_gives_a_rate():
    assert steps_per_second(0.01, seed=0) > 0
