"""What holds for every built-in bot."""

import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

import marcopolo
from marcopolo import Game
from tests.bots.matches import play
from tests.coach.games import played_by
from tests.engine.random_games import new_game, positions
from tests.engine.test_views import with_other_secrets
from tests.hosting import SOAK
from tests.rules.scene import Scene

THINKERS = ("novice", "merchant", "explorer", "navigator", "master:0", "master:2")
BOTS = ("random", *THINKERS)


@pytest.mark.parametrize("seed", range(9))
def test_bots_finish_games_of_every_set_up_and_handicap(seed):
    game = new_game(seed)
    names = [(*BOTS[:-1], "master:1")[(seed + seat) % len(BOTS)] for seat in range(game.players)]
    assert Game.from_record(play(game, names).record()).scores() == game.scores()


@pytest.mark.parametrize("name", BOTS)
def test_a_seed_fixes_a_bots_moves(name):
    start = Game(2, seed=3, characters="draft")
    if name == "master:2" and not SOAK:  # it is slow, and the test of secrets has its first rounds
        start = played_by("merchant", "merchant", seed=3, rounds=4)
    first, second = (play(start.copy(), [name] * 2).record() for _ in range(2))
    assert first == second


@pytest.mark.parametrize("name", ["merchant", "navigator"])
def test_threads_that_share_a_bot_get_the_moves_of_its_seed(name):
    def record(player, seed):
        game = Game(2, seed=seed)
        while not game.is_over:
            game.play(player.choose(game.view(game.seat)))
        return game.record()

    shared, interval = marcopolo.bot(name, seed=1), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(6) as threads:
            records = list(threads.map(record, [shared] * 6, range(6)))
    finally:
        sys.setswitchinterval(interval)
    assert records == [record(marcopolo.bot(name, seed=1), seed) for seed in range(6)]


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_answers_wherever_others_leave_it(name):
    """It may take over a seat in the middle of anything, or be asked again after an undo."""
    player = marcopolo.bot(name, seed=1)
    every = 9 if name == "master:2" and not SOAK else 3
    views = [game.view(game.seat) for seed in (1, 3, 5) for game in islice(positions(seed), 0, None, every)]
    for view in reversed(views):
        if not view.is_over:
            assert player.choose(view) in view.legal_moves()


@pytest.mark.parametrize("name", BOTS)
def test_games_that_differ_only_in_secrets_get_the_same_moves(name):
    game = Game(3, seed=2, characters="draft", goal_choice=True)
    player, twin = marcopolo.bot(name, seed=1), marcopolo.bot(name, seed=1)
    while game.round < 3:
        move = player.choose(game.view(game.seat))
        assert twin.choose(with_other_secrets(game, game.seat).view(game.seat)) == move
        game.play(move)


@pytest.mark.parametrize("name", THINKERS)
def test_a_contract_that_can_be_completed_is_not_left_at_the_end(name):
    scene = Scene(starting="S3", extra="2 silk")
    for _ in range(4):
        scene.next_round()
    while scene.legal("purse"):
        scene.play(min(scene.legal("purse")))
    assert str(marcopolo.bot(name, seed=1).choose(scene.view)) == "complete S3"


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_pickles_and_copies(name):
    game = Game(2, seed=1, characters="first")
    player = marcopolo.bot(name, seed=1)
    twins = [pickle.loads(pickle.dumps(player)), copy.deepcopy(player), player]
    assert len({twin.choose(game.view(game.seat)) for twin in twins}) == 1


@pytest.mark.parametrize("name", BOTS)
def test_a_view_with_no_move_is_refused(name):
    game = Game(2, seed=1, goal_choice=True)
    for seat in (2, None):
        with pytest.raises(ValueError, match="no move to choose"):
            marcopolo.bot(name).choose(game.view(seat))
    with pytest.raises(TypeError, match="View"):
        marcopolo.bot(name).choose(game)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("mastr", "unknown bot"), ("master:-1", "unknown bot"), ("master:5000", "at most 1000")],
)
def test_a_wrong_name_is_refused(name, cause):
    with pytest.raises(ValueError, match=cause):
        marcopolo.bot(name)
