"""The Gymnasium environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import marcopolo
import marcopolo.envs.gymnasium
from marcopolo.envs import observe
from tests.envs.records import cut_record


def make(*opponents, **options):
    return gymnasium.make("MarcoPolo-v0", opponents=opponents or ["random"], **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [{}, {"opponents": ["random"] * 3, "characters": "draft", "goal_choice": True, "reward": "score"}],
)
def test_gymnasiums_own_check(options):
    check_env(gymnasium.make("MarcoPolo-v0", **options).unwrapped)


@pytest.mark.parametrize("reward", ["win", "score"])
def test_rewards_add_up_to_the_result(reward):
    env = make("random", marcopolo.bot("random", seed=1), seat=3, reward=reward)
    _, info = env.reset(seed=1)
    paid, is_over = 0.0, False
    while not is_over:
        assert env.unwrapped.game.seat == info["seat"] == 3
        assert np.array_equal(env.unwrapped.action_masks(), info["action_mask"])
        _, gain, is_over, _, info = env.step(np.flatnonzero(info["action_mask"])[0])
        paid += gain
        assert not info["illegal"]
    game = marcopolo.Game.from_record(env.unwrapped.game.record())
    assert (info["score"], info["won"]) == (game.scores()[2], 3 in game.winners())
    assert paid == (info["score"]["total"] if reward == "score" else 1 if info["won"] else -0.5)


@pytest.mark.parametrize("action", [int(marcopolo.Move.parse("choose berke")), -1, 10**30])
def test_an_illegal_action_costs_a_little_and_the_game_goes_on(action):
    env = make(illegal_penalty=0.25)
    env.reset(seed=1)
    steps = [env.step(action)]
    while not steps[-1][2]:
        steps.append(env.step(action))
    assert {(reward, info["illegal"]) for _, reward, _, _, info in steps[:-1]} == {(-0.25, True)}
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(action)


def test_the_agent_gets_every_seat():
    env = make("random", "random")
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(12)} == {1, 2, 3}


def test_a_record_is_gone_on_with_and_only_new_points_are_paid():
    env, record = make(reward="score"), cut_record(2)
    start = marcopolo.Game.from_record(record)
    observation, info = env.reset(seed=np.int64(1), options={"record": record})
    assert info["seat"] == 2
    assert np.array_equal(observation, observe(start.view(2)))
    paid = start.scores()[1]["track"]
    while "score" not in info:
        _, gain, _, _, info = env.step(info["action_mask"].argmax())
        paid += gain
    assert paid == info["score"]["total"]
    finished = env.unwrapped.game.record()
    assert finished.startswith(record)
    for wrong, cause in ((finished, "is over"), (cut_record(3), "has 3 players"), ("chess", "line 1")):
        with pytest.raises(ValueError, match=cause):
            env.reset(options={"record": wrong})
    with pytest.warns(UserWarning, match="ignores 'recrod'"):
        env.reset(options={"recrod": record})


def test_what_stable_baselines_relies_on():
    """It asks for pictures, wraps the environment, and steps with arrays of no dimension."""
    env = gymnasium.wrappers.RecordEpisodeStatistics(make(render_mode="rgb_array"))
    env.reset(seed=1)
    first = env.render()
    for _ in range(20):
        *_, info = env.step(np.array(env.get_wrapper_attr("action_masks")().argmax()))
        assert not info["illegal"]
    assert (first.dtype, first.shape, env.render().shape) == (np.uint8, (608, 800, 3), first.shape)
    assert not np.array_equal(first, env.render())


def test_environments_in_other_processes_run_whole_games():
    envs = gymnasium.make_vec("MarcoPolo-v0", 2, "async", {"context": "spawn"}, opponents=["random"])
    _, info = envs.reset(seed=1)
    ended = 0
    while ended < 3:
        _, _, is_over, _, info = envs.step(info["action_mask"].argmax(axis=1))
        ended += is_over.sum()
    envs.close()
    assert "won" in info


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": []}, "1, 2 or 3 opponents"),
        ({"opponents": ["nobody"]}, "nobody"),
        ({"opponents": [3]}, "choose"),
        ({"seat": 4}, "seat"),
        ({"fee": "x"}, "fee"),
    ],
)
def test_wrong_options_are_refused_at_once(options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        gymnasium.make("MarcoPolo-v0", **options)
