"""The native vector environment is `SyncVectorEnv`, only quicker."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import marcopolo.envs.gymnasium  # noqa: F401
from tests.envs.records import cut_record


class Last:
    def choose(self, view):
        return view.legal_moves()[-1]


def both(count, **options):
    native, sync = (gymnasium.make_vec("MarcoPolo-v0", count, mode, **options) for mode in (None, "sync"))
    assert not isinstance(native, gymnasium.vector.SyncVectorEnv)
    return native, sync


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ({"opponents": ["random"] * 2}, {}),
        ({"opponents": ["random", Last(), "random"], "characters": "draft", "goal_choice": True}, {}),
        ({"opponents": "novice", "reward": "score", "seat": 2, "illegal_penalty": 0.5}, {}),
        ({"opponents": "random", "max_episode_steps": 30, "characters": ["polos", "kubilai"]}, {}),
        ({"opponents": ["random"] * 3, "characters": "first", "random_incomes": True, "fee": "bank"}, {}),
        ({"opponents": ["random"] * 2, "reward": "score", "seat": 1}, {"record": cut_record(3)}),
    ],
)
def test_the_episodes_are_those_of_single_environments(options, start):
    native, sync = both(3, **options)
    for envs in (native, sync):
        envs.action_space.seed(1)
    first, same = (envs.reset(seed=5, options=start) for envs in (native, sync))
    assert data_equivalence(first, same, exact=True)
    info, ends, steps = first[1], 0, 0
    while ends < 5:
        actions, same = (envs.action_space.sample(tuple(info["action_mask"])) for envs in (native, sync))
        assert np.array_equal(actions, same)
        steps += 1
        actions[0] = {7: -1, 8: 2**40, 9: 3659}.get(steps % 10, actions[0])
        step = native.step(actions)
        assert data_equivalence(step, sync.step(actions), exact=True)
        info, ends = step[4], ends + (step[2] | step[3]).sum()
    assert [game.record() for game in native.get_attr("game")] == [g.record() for g in sync.get_attr("game")]
    assert np.array_equal(native.action_masks(), info["action_mask"])


def test_what_a_step_returned_stays_as_it_was_while_any_part_is_held():
    envs = gymnasium.make_vec("MarcoPolo-v0", 2, opponents="random")
    envs.reset(seed=1)
    row = envs.step([0, 0])[0][1, 800:]
    mask = envs.step([0, 0])[4]["action_mask"][0]
    before = row.tolist(), mask.tolist()
    for _ in range(10):
        envs.step([0, 0])
    assert (row.tolist(), mask.tolist()) == before


def test_some_games_can_be_reset_alone():
    observations = []
    for envs in both(3, opponents="random"):
        envs.reset(seed=[3, 2, 1])
        envs.step(np.zeros(3, np.int32))
        observations.append(envs.reset(seed=9, options={"reset_mask": np.array([False, True, False])})[0])
    assert np.array_equal(*observations)


def test_gymnasiums_vector_wrappers_count_the_points():
    native = gymnasium.make_vec("MarcoPolo-v0", np.int64(2), opponents="random", reward="score")
    envs = RecordEpisodeStatistics(native)
    _, info = envs.reset(seed=np.int64(1))
    while "episode" not in info:
        *_, info = envs.step(info["action_mask"].argmax(axis=1))
    ended = info["_episode"]
    assert info["episode"]["r"][ended].tolist() == info["score"]["total"][ended].tolist()
    assert DictInfoToList(native).reset(seed=1)[1][0]["action_mask"].any()


def test_misuse_is_refused():
    envs = gymnasium.make_vec("MarcoPolo-v0", 2, opponents="random")
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(ValueError, match="expected 2 actions"):
        envs.step([0])
    with pytest.raises(TypeError):
        envs.step([0.5, 1])
    with pytest.raises(ValueError, match="list of seeds"):
        envs.reset(seed=[1])


@pytest.mark.parametrize(
    "options",
    [
        {"wrappers": [lambda env: gymnasium.wrappers.TransformReward(env, lambda reward: reward + 7)]},
        {"vector_kwargs": {"autoreset_mode": "SameStep"}},
    ],
)
def test_what_only_gymnasiums_own_can_do_works_by_default(options):
    usual, sync = (
        gymnasium.make_vec("MarcoPolo-v0", 2, mode, opponents="random", max_episode_steps=3, **options)
        for mode in (None, "sync")
    )
    again = gymnasium.make_vec(usual.spec)
    info, *_ = (envs.reset(seed=1)[1] for envs in (usual, sync, again))
    for _ in range(5):
        actions = usual.action_space.sample(info["action_mask"])
        step = usual.step(actions)
        assert all(data_equivalence(step[:4], envs.step(actions)[:4], exact=True) for envs in (sync, again))
        info = step[4]
    assert gymnasium.spec("MarcoPolo-v0").kwargs == {}


def test_attributes_are_read_and_set_as_in_gymnasiums_own():
    for envs in both(2, opponents="random"):
        envs.reset(seed=5)
        assert (envs.np_random_seed, envs.autoreset_mode) == (
            (5, 6),
            gymnasium.vector.AutoresetMode.NEXT_STEP,
        )
        envs.set_attr("illegal_penalty", [2, 3])
        assert envs.step([-1, -1])[1].tolist() == [-2, -3]
        with pytest.raises(ValueError):
            envs.set_attr("illegal_penalty", [1])
    same_step = gymnasium.vector.AutoresetMode.SAME_STEP
    assert (
        gymnasium.make_vec("MarcoPolo-v0", 2, autoreset_mode=same_step).metadata["autoreset_mode"]
        is same_step
    )


@pytest.mark.parametrize("option", ["goal_choice", "random_incomes"])
def test_no_is_not_taken_for_yes(option):
    with pytest.raises(ValueError, match=f"{option} must be True or False, not 'no'"):
        gymnasium.make_vec("MarcoPolo-v0", 2, **{option: "no"})
