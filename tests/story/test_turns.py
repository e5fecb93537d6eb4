"""Turns are found from the moves alone, so they are checked here against the phases of the game itself."""

import random

import pytest

from marcopolo import MOVES, Game, story
from marcopolo.game import deal_of, from_deal
from marcopolo.move_kinds import kind_of, main_action, parts_of
from marcopolo.story.turns import choices_in, turns_in


def test_a_kind_and_its_parts_are_what_the_notation_says():
    for move in MOVES:
        kind, names, dice = parts_of(move)
        words = str(move).split()
        assert kind == ("buy_black" if words[0] == "buy" else words[0])
        assert words[1 : 1 + len(names)] == list(names)
        assert "with" not in words or list(dice) == words[words.index("with") + 1 :]
    assert parts_of("roll 1 3 b6") == ("roll", (), ("1", "3", "b6"))
    assert [main_action(move) for move in ("bazaar silk 2 with 2 3", "khan with 4", "end")] == [
        "bazaar silk",
        "khan",
        None,
    ]


@pytest.mark.parametrize("seed", range(4))
def test_turns_and_choices_follow_the_game(seed):
    played = Game(4, seed=seed, characters="draft", goal_choice=True, random_incomes=True)
    chance = random.Random(seed)
    while not played.is_over:
        played.play(chance.choice(played.legal_moves()))
    history, game, games = played.history(), from_deal(deal_of(played), auto_roll=False), []
    for _, move in history:
        games.append(game.copy())
        game.play(move)
    turns = turns_in(history)
    in_turns = [at for at, game in enumerate(games) if game.view(None).phase in ("choose", "keep", "turn")]
    assert [at for turn in turns for at in range(turn.start, turn.stop)] == in_turns
    for turn in turns:
        assert {seat for seat, _ in history[turn.start : turn.stop]} == {turn.seat}
        moves = [move for _, move in history[turn.start : turn.stop]]
        choices = choices_in(games[turn.start], moves)
        chosen = {choice.start + nth for choice in choices for nth in range(len(choice.moves))}
        assert chosen >= {at for at in range(len(moves)) if len(games[turn.start + at].legal_moves()) > 1}
        for choice in choices:
            assert choice.is_over and len(choice.view.legal_moves()) > 1
            assert not {kind_of(move) for move in choice.moves[:-1]} & {"roll", "reroll", "end"}
    long = next(turn for turn in turns if turn.stop - turn.start > 1)
    assert turns_in(history[: long.stop - 1])[-1] == long._replace(stop=long.stop - 1, is_over=False)


def test_a_step_tells_its_kind_and_keeps_goals_secret():
    assert story.named("keep G1 G7") == {"move": "keep G1 G7", "kind": "keep", "names": ["G1", "G7"]}
    assert story.named("keep G1 G7", keeps_secret=True) == {"move": "keep", "kind": "keep"}
    assert story.named("roll b3", keeps_secret=True) == {"move": "roll b3", "kind": "roll"}
