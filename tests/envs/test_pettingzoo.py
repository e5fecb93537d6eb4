"""The PettingZoo environment."""

import copy
import pickle

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import conversions, wrappers

from marcopolo import MOVES, Game, IllegalMove
from marcopolo.envs.pettingzoo import env
from tests.envs.records import cut_record
from tests.record.manual import POSITION

EXPERT = {"characters": "draft", "goal_choice": True, "random_incomes": True, "fee": "bank"}


def play_out(table) -> dict[str, float]:
    """What each agent was paid in the usual loop."""
    paid = dict.fromkeys(table.possible_agents, 0.0)
    for agent in table.possible_agents:
        table.action_space(agent).seed(1)
    for agent in table.agent_iter():
        observation, reward, is_over, _, _ = table.last()
        paid[agent] += reward
        assert {MOVES[index] for index in np.flatnonzero(observation["action_mask"])} == set(
            table.game.legal_moves()
        )
        table.step(None if is_over else table.action_space(agent).sample(observation["action_mask"]))
    return paid


# It warns of every observation with a mask, except in PettingZoo's own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:reset.. ignores")
@pytest.mark.parametrize("options", [{"players": 2}, {}, {"players": 4, "reward": "score", **EXPERT}])
def test_pettingzoos_own_checks(options):
    api_test(env(**options), num_cycles=150)
    seed_test(lambda: env(**options), num_cycles=100)


def with_the_usual_wrappers(table):
    table = wrappers.TerminateIllegalWrapper(table, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(table))


def test_the_usual_wrappers_end_an_episode_at_an_illegal_action():
    table = with_the_usual_wrappers(pettingzoo.make("aec", "marco_polo-v0", players=2))
    table.reset(seed=np.int64(1))
    culprit, paid = table.agent_selection, {}
    table.step(len(MOVES) - 1)
    for agent in table.agent_iter():
        paid[agent] = table.last()[1]
        table.step(None)
    assert paid == dict.fromkeys(table.possible_agents, 0) | {culprit: -1}
    table.reset(seed=1)
    assert sum(play_out(table).values()) == 0


def test_it_can_be_made_parallel_and_played_several_times_over():
    table = conversions.turn_based_aec_to_parallel(wrappers.MultiEpisodeEnv(env(2), 2))
    observations, _ = table.reset(seed=1)
    games = set()
    while table.agents:
        games.add(table.unwrapped.game)
        observations, *_ = table.step({a: seen["action_mask"].argmax() for a, seen in observations.items()})
    assert [game.is_over for game in games] == [True, True]


def test_a_record_is_gone_on_with_and_only_new_points_are_paid():
    table, record = env(2, reward="score"), cut_record(2)
    table.reset(seed=1, options={"record": record})
    assert (table.game.record(), table.agent_selection) == (record, "player_1")
    before = [score["track"] for score in table.game.scores()]
    paid = list(play_out(table).values())
    assert np.add(before, paid).tolist() == [score["total"] for score in table.game.scores()]
    with pytest.warns(UserWarning, match="ignores 'players'"):
        table.reset(options={"players": 3})


def test_a_record_with_unknown_goals_still_ends_in_a_reward():
    table = env(2)
    table.reset(seed=1, options={"record": POSITION})
    assert sorted(play_out(table).values()) == [-1, 1]


def test_rendering(capsys):
    render_test(env)
    assert "seat 3" in capsys.readouterr().out


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rewards_add_up_to_the_result(players):
    by_win, by_score = env(players), env(players, reward="score")
    for table in (by_win, by_score):
        table.reset(seed=players)
    wins, scores = list(play_out(by_win).values()), list(play_out(by_score).values())
    game = Game.from_record(by_win.game.record())
    assert scores == [score["total"] for score in game.scores()]
    assert [seat for seat, reward in enumerate(wins, start=1) if reward > 0] == game.winners()
    assert sum(wins) == pytest.approx(0)


def test_a_seed_fixes_the_games_that_follow_it():
    records = []
    for table in (env(), env()):
        table.reset(seed=5)
        records.append(table.game.record())
        table.reset()
        records.append(table.game.record())
    assert records[0] != records[1]
    assert records[:2] == records[2:]


@pytest.mark.parametrize("action", [len(MOVES) - 1, -1, len(MOVES), 10**30, None])
def test_an_illegal_action_raises_and_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    before = table.game.record(), table.agent_selection
    with pytest.raises(IllegalMove):
        table.step(action)
    assert (table.game.record(), table.agent_selection) == before


def test_it_can_be_copied_and_sent_to_another_process():
    table = env()
    table.reset(seed=1)
    twins = [copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    assert [play_out(twin) for twin in twins] == [play_out(table)] * 2


@pytest.mark.parametrize("options", [{"players": 5}, {"fee": "x"}, {"reward": "x"}, {"render_mode": "x"}])
def test_wrong_options_are_refused_at_once(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        env(**options)
