"""The OpenSpiel game."""

import copy
import pickle
import random
from itertools import islice, product

import numpy as np
import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel here: pip install open_spiel builds it")

import pyspiel
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, outcome_sampling_mccfr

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


@pytest.mark.parametrize(
    ("public", "recall", "private"),
    list(product([True, False], [True, False], ["NONE", "SINGLE_PLAYER", "ALL_PLAYERS"])),
)
def test_each_observer_tells_secrets_apart_only_if_it_may(public, recall, private):
    state = next(state for state in states(EXPERT, 1) if state.game and state.game.round == 2)
    kind = pyspiel.IIGObservationType(public, recall, getattr(pyspiel.PrivateInfoType, private))
    observer = observation.make_observation(state.get_game(), kind)

    def seen(state):
        observer.set_from(state, 0)
        return observer.string_from(state, 0), None if recall else observer.tensor.tolist()

    # The first twin differs in the rivals' goals, and the second in player 0's too.
    twins = [state.resample_from_infostate(player, random.Random(1).random) for player in (0, 1)]
    for twin, differs in zip(twins, (private == "ALL_PLAYERS", private != "NONE"), strict=True):
        assert [a != b for a, b in zip(seen(twin), seen(state), strict=True)] == [
            differs,
            differs and not recall,
        ]
    assert (seen(state.child(state.legal_actions()[0])) != seen(state)) == public
    seen(state.get_game().new_initial_state())


def test_openspiels_generic_tools_run():
    name = "python_marco_polo(players=2)"
    assert "IsTerminal() = True" in generate_playthrough.playthrough(name, None, seed=1)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(pyspiel.load_game(name))
    solver.iteration()
    env = rl_environment.Environment(name)
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sum(step.rewards) == 0
    assert env.game.action_to_string(0, 0) == "coins with 1"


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
