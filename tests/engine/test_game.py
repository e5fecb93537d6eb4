"""`Game` and `Move`: seeds, copies, and moves that are refused."""

import copy
import pickle
import random
from itertools import islice

import numpy as np
import pytest

from marcopolo import MOVES, Game, IllegalMove, Move, _sealing
from tests.engine.random_games import new_game, pick, play_out, positions
from tests.engine.snapshot import snapshot
from tests.rules.scene import RICH, Scene


def midgame(seed: int) -> Game:
    *_, game = islice(positions(seed), 90)
    return game


def test_the_move_table_numbers_and_spells_each_move_once():
    assert [int(move) for move in MOVES] == list(range(len(MOVES)))
    assert all(Move.parse(str(move)) is move for move in MOVES)


def test_a_seed_fixes_the_deal_and_the_dice():
    records = [play_out(Game(3, seed=seed), 0).record() for seed in (7, 7, 8)]
    assert records[0] == records[1] != records[2]


def test_games_without_a_seed_differ():
    assert Game(3).record() != Game(3).record()


def test_games_share_no_random_generator():
    alone = play_out(Game(3, seed=7), 0).record()
    state = random.getstate()
    game, rng = Game(3, seed=7), random.Random(0)
    while not game.is_over:
        Game(2, seed=7), Game(4)
        game.play(pick(game, rng))
    assert game.record() == alone
    assert random.getstate() == state


def test_the_dice_are_fair():
    rolls = [text for seed in range(600) for _, text in Game(4, seed=seed).history()]
    faces = [die[-1] for roll in rolls if roll.startswith("roll") for die in roll.split()[1:]]
    expected = len(faces) / 6
    chi_square = sum((faces.count(face) - expected) ** 2 / expected for face in "123456")
    assert len(faces) > 10_000
    assert chi_square < 20.5  # 5 degrees of freedom, p = 0.001


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_independent_and_has_the_same_dice_to_come(duplicate):
    game = midgame(4)
    twin, before = duplicate(game), game.record()
    play_out(twin, 1)
    assert game.record() == before
    assert play_out(game, 1).record() == twin.record()


def test_changing_what_a_game_returned_does_not_change_the_game():
    game = midgame(4)
    before = repr(snapshot(game)), game.record()
    for answer in (game.legal_moves(), game.history(), game.scores(), game.view(game.seat).legal_moves()):
        answer.clear()
    assert (repr(snapshot(game)), game.record()) == before


@pytest.mark.parametrize("seed", range(3))
def test_every_move_that_is_not_legal_is_refused_and_changes_nothing(seed):
    for game in islice(positions(seed + 3), 0, None, 40):
        untouched, legal = game.copy(), set(game.legal_moves())
        for move in [*MOVES[seed::7], "roll 1 2 3 4 5", "roll 3", "", "fly to beijing", "coins with 7"]:
            if move not in legal:
                with pytest.raises(IllegalMove):
                    game.play(move)
        assert snapshot(game) == snapshot(untouched)
        assert play_out(game.copy(), 0).record() == play_out(untouched, 0).record()


@pytest.mark.parametrize(
    "roll", ["roll", "roll 1 2 3 4", "roll 1 2 3 4 5 6", "roll 1 2 3 4 7", "roll 1 2 3 4 b5", "end"]
)
def test_a_roll_must_be_of_the_dice_that_are_waiting(roll):
    game = Game(2, seed=1, characters=["berke", "wilhelm"], auto_roll=False)
    before = snapshot(game), game.record()
    with pytest.raises(IllegalMove):
        game.play(roll)
    assert (snapshot(game), game.record()) == before


def test_a_refusal_names_the_move_and_what_is_legal():
    game = Game(2, seed=1, characters=["raschid", "berke"], goal_choice=True)
    with pytest.raises(IllegalMove, match=r"(?s)coins with 1.*keep G"):
        game.play("coins with 1")


def test_a_record_that_stops_inside_an_action_goes_on_with_all_that_is_owed():
    stops = 0
    for game in positions(4, auto_roll=False):
        if game.view(None).pending and (stops := stops + 1) % 5 == 0:
            reloaded = Game.from_record(game.record(), auto_roll=False)
            assert snapshot(reloaded) == snapshot(game)
            assert play_out(reloaded, stops).scores() == play_out(game.copy(), stops).scores()
    assert stops > 20


def test_hundreds_of_moves_fit_in_one_turn():
    game = new_game(6)
    while not (rerolls := [move for move in game.legal_moves() if str(move).startswith("reroll")]):
        game.play(pick(game, random.Random(len(game.history()))))
    seat = game.seat
    while rerolls:
        game.play(rerolls[0])
        rerolls = [move for move in game.legal_moves() if str(move).startswith("reroll")]
    assert (game.seat, game.view(seat).players[seat - 1].camel) == (seat, 0)
    assert len(game.history()) > 1900
    assert snapshot(Game.from_record(game.record())) == snapshot(game)


def test_the_largest_hand_has_ten_dice():
    scene = Scene(
        "matteo", players=4, starting="S4", special="C1", row="C10 C14", extra=RICH, hands="2 3 4 5 6 w6"
    )
    scene.play("buy black", "roll b6", "complete S4", "roll b5", "complete C1", "roll b4")
    scene.play(
        "contracts with 2", "pick C10", "pick C14", "complete C10", "roll b3", "complete C14", "roll b2"
    )
    scene.next_turn()
    assert len(set(scene.player().dice)) == 10
    assert len({move.split(" with ")[1] for move in scene.legal("bazaar gold")}) == 120


def test_numpy_integers_are_whole_numbers():
    game, plain = Game(np.int64(3), seed=np.uint8(7)), Game(3, seed=7)
    assert game.record() == plain.record()
    assert game.view(np.int32(2)).seat == 2
    assert game.view(1).sample(np.int64(5)).scores() == plain.view(1).sample(5).scores()
    assert Game.from_record(game.record(), seed=np.int16(1)).record() == plain.record()
    assert MOVES[np.int64(4)] is MOVES[4]
    with pytest.raises(ValueError, match="players must be"):
        Game(np.float64(3))


@pytest.mark.parametrize("thing", [Game(2, seed=1), Game(2, seed=1).view(1)], ids=["game", "view"])
def test_another_builds_pickle_is_refused(thing, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(_sealing, "_build", lambda: b"otherone")
        foreign = pickle.dumps(thing)
    with pytest.raises(pickle.UnpicklingError, match=r"another build.*record\(\)"):
        pickle.loads(foreign)


def test_no_is_not_taken_for_yes():
    game = Game(2, seed=1, goal_choice=1, random_incomes=0)
    assert game.record() == Game(2, seed=1, goal_choice=True).record()
    for option in ("goal_choice", "random_incomes", "auto_roll"):
        with pytest.raises(ValueError, match=f"{option} must be True or False, not 'no'"):
            Game(2, **{option: "no"})
    with pytest.raises(ValueError, match="auto_roll"):
        Game.from_record(game.record(), auto_roll="no")
    with pytest.raises(ValueError, match="auto_roll"):
        game.view(1).sample(auto_roll="no")
