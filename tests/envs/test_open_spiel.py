"""The OpenSpiel game."""

import copy
import pickle
import random
from itertools import islice

import numpy as np
import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel here: pip install open_spiel builds it")

import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import marcopolo.envs.open_spiel
from benchmarks.ismcts import play
from marcopolo.game import deal_of

EXPERT = "players=4,characters=draft,goal_choice=true,random_incomes=true,fee=bank"


def load(parameters=""):
    return pyspiel.load_game(f"python_marco_polo({parameters})")


def states(parameters, seed):
    """One state, at each step of a random game."""
    chance, state = random.Random(seed), load(parameters).new_initial_state()
    while not state.is_terminal():
        yield state
        state.apply_action(chance.choice(state.legal_actions()))
    yield state


@pytest.mark.parametrize("parameters", ["", "players=2,characters=raschid+matteo,reward=score", EXPERT])
def test_openspiels_own_check(parameters):
    pyspiel.random_sim_test(load(parameters), num_sims=1, serialize=True, verbose=False)


def test_a_state_prints_as_the_record_of_its_game():
    *_, state = states("reward=score", 1)
    scores = marcopolo.Game.from_record(str(state)).scores()
    assert state.returns() == [score["total"] for score in scores]


@pytest.mark.parametrize(("parameters", "seed"), [("players=2,characters=matteo+polos", 1), (EXPERT, 2)])
def test_a_resampled_state_differs_only_in_what_the_player_cannot_know(parameters, seed):
    chance = random.Random(seed)
    for step, state in enumerate(states(parameters, seed)):
        if step % 23 and not (state.game and (state.game.round == 0 or state.is_terminal())):
            continue
        player = step % state.num_players()
        twin = state.resample_from_infostate(player, chance.random)
        assert len(twin.history()) == len(state.history())
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.observation_string(player) == state.observation_string(player)
        assert twin.observation_tensor(player) == state.observation_tensor(player)
        assert state.current_player() != player or twin.legal_actions() == state.legal_actions()
        if state.game and not state.is_terminal():
            assert deal_of(twin.game).goals != deal_of(state.game).goals


def test_the_information_state_recalls_every_choice():
    seen = [state.information_state_string(0) for state in states(EXPERT, 3)]
    assert len(set(seen)) == len(seen)


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, pyspiel.State.clone, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_copies_are_independent(duplicate):
    for state in islice(states("", 1), 0, 200, 33):
        before, twin = str(state), duplicate(state)
        assert (str(twin), twin.history()) == (before, state.history())
        twin.apply_action(twin.legal_actions()[0])
        assert str(state) == before != str(twin)


@pytest.mark.parametrize("action", [-2, 3000, 10**6])
def test_an_illegal_action_raises_and_changes_nothing(action):
    for state in islice(states("", 1), 0, 100, 7):
        before = str(state), state.history()
        if action not in state.legal_actions():
            with pytest.raises(ValueError):
                state.apply_action(action)
        assert (str(state), state.history()) == before


def test_the_stock_ismcts_bot_plays_a_whole_game():
    game, chance = load("players=2,goal_choice=true"), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance, 20), 2.0, 3, random_state=chance)
    state = game.new_initial_state()
    while not state.is_terminal():
        is_searchers = state.current_player() == 0
        state.apply_action(searcher.step(state) if is_searchers else chance.choice(state.legal_actions()))
    assert marcopolo.Game.from_record(str(state)).is_over


def test_the_ismcts_benchmark_plays_a_whole_game():
    game, seat = play("random", 1, simulations=3)
    assert (game.is_over, seat) == (True, 2)
