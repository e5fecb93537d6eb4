"""Format 2: starts at a later turn, and what is face down left unknown."""

import json
import pickle
import random
import re

import pytest

import marcopolo
from marcopolo import Game, RecordError, coach, editing, story
from marcopolo.cli._records import print_replay
from marcopolo.coach.hints import hint
from marcopolo.story import Retelling
from marcopolo.story.words import tell_game
from tests.engine.random_games import play_out, positions
from tests.engine.snapshot import snapshot
from tests.record.manual import POSITION
from tests.record.random_positions import try_position


def table_of(players: int = 2, **changes: object) -> dict:
    """A set-up in which only what is face up is known."""
    return editing.shuffle_rest(editing.blank_setup(players) | changes, 1)


def to_round(game: Game, number: int) -> Game:
    while game.round < number:
        game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize("seed", range(9))
def test_any_turn_of_any_game_can_be_a_start_and_plays_on_identically(seed):
    rng, twins, starts = random.Random(seed), [], 0
    for game in positions(seed, auto_roll=False):
        last = game.history()[-1][1] if twins else ""
        for twin in twins:
            twin.play(last)
            assert (twin.legal_moves(), twin.scores()) == (game.legal_moves(), game.scores())
        if game.view(None).phase == "turn" and (last == "end" or not starts):
            starts += 1
            if rng.random() < 0.1 or starts == 1:
                record = editing.record_of(json.loads(json.dumps(editing.setup_at(game))))
                twins.append(Game.from_record(record, auto_roll=False))
                assert twins[-1].record() == record
                assert snapshot(twins[-1]) == snapshot(game)
    assert twins
    assert all(snapshot(twin) == snapshot(game) for twin in twins)


def test_made_up_positions_are_played_to_the_end_or_refused():
    assert sum(try_position(seed, 2 * (seed < 12)) for seed in range(60)) > 40


def test_a_typed_position_is_what_it_says():
    view = Game.from_record(POSITION).view(1)
    assert (view.round, view.to_move, view.start_player, view.next_start_player) == (3, 1, 1, 2)
    assert (view.black_dice, view.special_unseen, view.beijing) == (2, 8, ())
    assert view.players[0].dice == ("2", "4", "5", "b3")
    assert (view.players[0].completed, view.players[0].drawer) == (2, ())
    assert view.players[1].figures == ("oasis7",)
    assert view.tiles.keys() == {"samarcanda", "karachi", "karakorum", "lan-zhou", "sumatra"}
    assert view.spaces["travel"] == ((2, ("3", "4")),)
    legal = set(map(str, view.legal_moves()))
    assert "coins with b3" in legal
    assert not legal & {"coins with 2", "card K2 with 2"}


def test_a_position_is_pickled_told_and_reviewed():
    game = Game.from_record(POSITION, seed=1)
    twin = pickle.loads(pickle.dumps(game))
    assert play_out(twin, 1).record() == play_out(game, 1).record()
    assert [event["type"] for event in Retelling(game).opening] == ["round", "turn"]
    assert "Round 3." in "\n".join(tell_game(game))
    short = Game.from_record(POSITION + "1 purse with 2\n1 khan with 4\n1 take 1 gold\n1 end\n")
    assert [(turn["seat"], turn["round"]) for turn in coach.review(short.record())["turns"]] == [(1, 3)]


def test_nothing_that_is_unknown_is_shown_scored_or_written():
    games = [Game.from_record(POSITION, seed=seed) for seed in (1, 2)]
    assert snapshot(games[0]) == snapshot(games[1])
    assert games[0].record() == games[1].record()
    for game in games:
        for move in ("khan with 4", "take 1 gold", "end"):
            game.play(move)
    assert hint(games[0].view(2)) == hint(games[1].view(2))
    assert games[0].view(2).goals == ()
    assert len(games[0].view(2).sample(1).view(2).goals) == 2
    ended = play_out(games[0], 1)
    assert (ended.view(None).all_goals[1], ended.scores()[1]["goals"]) == ((), 0)
    assert "goals 2 ? ?" in ended.record()


def test_nobody_wins_until_all_goals_are_named(tmp_path, capsys):
    ended = play_out(Game.from_record(POSITION, seed=1), 1)
    assert (ended.winners(), ended.view(1).winners) == ([], ())
    assert all(0 < chance < 1 for chance in marcopolo.analyse(ended.view(None)).chances)
    (file := tmp_path / "game.txt").write_text(ended.record(), encoding="utf-8")
    print_replay(str(file), as_json=True)
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["winners"] == []
    named = Game.from_record(ended.record().replace("goals 2 ? ?", "goals 2 G16 G18"))
    totals = [sheet["total"] for sheet in named.scores()]
    assert named.winners() == [1 + totals.index(max(totals))]


def test_a_seat_with_unknown_goals_has_none_to_keep():
    goals = [[None] * 4, ["G1", "G2", "G3", "G4"], [None] * 2]
    game = Game.from_record(editing.record_of(table_of(3, goals=goals, characters=[], draft=[None] * 4)))
    while game.round == 0:
        game.play(marcopolo.bot("merchant", seed=1).choose(game.view(game.seat)))
    assert [(seat, move.split()[0]) for seat, move in game.history()[:4]] == [
        *((seat, "choose") for seat in (3, 2, 1)),
        (2, "keep"),
    ]
    assert Game.from_record(game.record()).history() == game.history()


def test_chance_turns_up_what_is_unknown_and_the_record_then_names_it():
    header = editing.record_of(table_of(characters=["berke", "polos"]))
    game = to_round(Game.from_record(header, seed=1), 2)
    assert f"pile 2 {' '.join(game.view(None).offer)}\npile 3 ? ? ? ? ? ?\n" in game.record()
    assert snapshot(Game.from_record(game.record(), seed=2)) == snapshot(game)
    with pytest.raises(RecordError, match="'pile 2' has been turned up") as caught:
        Game.from_record(re.sub("pile 2 .*", "", game.record()))
    assert caught.value.field == "piles.1.0"


def test_shuffling_the_rest_keeps_what_was_chosen():
    setup = editing.blank_setup(3)
    setup["cards"]["sumatra"][1], setup["goals"][0][0] = "K7", "G5"
    assert {fault["fault"] for fault in editing.check(setup)} == {"not_chosen", "goals_half_known"}
    face_up = editing.shuffle_rest(setup, 1)
    assert setup["tiles"]["moscow"] is None
    assert (face_up["cards"]["sumatra"][1], face_up["goals"][0][0]) == ("K7", "G5")
    assert (face_up["goals"][1], face_up["piles"][1]) == ([None] * 2, [None] * 6)
    assert editing.setup_of(editing.record_of(face_up)) == face_up | {"special": [None] * 8}
    assert editing.record_of(editing.shuffle_rest(setup, 1, face_down=True)).startswith("marco-polo 1\n")


@pytest.mark.parametrize(
    ("old", "new", "fault", "field"),
    [
        ("dice 1 2 4 5 b3", "dice 1", "no_dice", "position.turn"),
        ("dice 1 2 4 5 b3", "dice 1 2 4 5 6", "too_many", "position.seats.0.dice"),
        ("dice 1 2 4 5 b3", "dice 1 2 w4", "white_die", "position.seats.0.dice"),
        ("dice 1 2 4 5 b3", "dice 1 2 ?", "unknown_name", "position.seats.0.dice"),
        ("dice 1 2 4 5 b3", "dice 1 b1 b2 b3 b4", "too_many", "position.seats.0.dice"),
        ("turn 1", "turn 1\nblack-dice 3", "too_many", "position.black_dice"),
        ("travel 3 4", "travel 3", "wrong_count", "position.placed.1.dice"),
        ("placed 1 K2 3", "placed 1 coins 3", "own_colour", "position.placed.2"),
        ("placed 1 K2 3", "placed 1 K1 3", "card_not_laid", "position.placed.2"),
        ("placed 1 K2 3", "placed 1 K2 3\nplaced 2 K2 b1", "card_used", "position.placed.3"),
        ("placed 1 K2 3", "placed 1 khan 3\nplaced 2 khan b1", "khan_order", "position.placed.3"),
        ("alexandria=none", "alexandria=T1", "tile_not_taken", "tiles.alexandria"),
        ("turn 1", "turn 1\nbeijing 2", "beijing_order", "position.beijing"),
        ("posts 2 Moscow", "posts 2 Venice", "unknown_name", "position.seats.1.posts"),
        ("figures 1 Aden", "figures 1 Aden Anxi", "wrong_count", "position.seats.0.figures"),
        ("contracts 1 C9", "contracts 1 C9 C10 C11", "too_many", "position.seats.0.contracts"),
        ("contracts 1 C9", "contracts 1 C31", "repeated_name", "position.seats.0.contracts.0"),
        ("contracts 1 C9", "contracts 1 ?", "not_chosen", "position.seats.0.contracts.0"),
        ("completed 1 ? ?", "completed 1" + " ?" * 30, "too_few_contracts", "position.round"),
        ("12 coin", "-12 coin", "bad_amount", "position.seats.0.stock.coin"),
        ("turn 1", "turn 1\npile 3 ? ? ? ? ? ?", "pile_is_gone", "piles.2"),
        ("turn 1", "turn 1\nstarting S1 S2", "only_at_the_start", "starting"),
        ("G1 G12", "G1 ?", "goals_half_known", "goals.0"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused_with_its_field(old, new, fault, field):
    assert old in POSITION
    with pytest.raises(RecordError) as caught:
        Game.from_record(POSITION.replace(old, new))
    assert (caught.value.fault, caught.value.field) == (fault, field)
    assert caught.value.line


def test_an_editor_is_told_both_fields_that_clash():
    setup = editing.setup_of(POSITION)
    setup["position"]["under"] = ["C9"]
    assert [(fault["cause"], fault["field"], fault["other_field"]) for fault in editing.check(setup)] == [
        ("C9 appears twice", "position.seats.0.contracts.0", "position.under.0")
    ]


def test_completed_contracts_are_shown_though_nobody_named_them():
    setup = editing.setup_at(Game(2, seed=1, characters=["raschid", "berke"]))
    setup["special"], setup["position"]["seats"][0]["completed"] = None, [None] * 3
    mat = story.position(Game.from_record(editing.record_of(setup)).view(None))["players"][0]
    assert (mat["completed"], mat["drawer"]) == (3, [])
