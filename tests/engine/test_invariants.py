"""What holds after every move of every game."""

import random

import pytest

from marcopolo import Game, Move, View
from tests.engine.random_games import pick, positions
from tests.engine.snapshot import snapshot
from tests.hosting import SOAK

GAMES = 900 if SOAK else 18


def check_moves(game: Game) -> None:
    moves = game.legal_moves()
    assert [bool(moves), bool(game.dice_to_roll), game.is_over].count(True) == 1
    assert (game.seat is None) == game.is_over
    assert len(set(moves)) == len(moves)
    assert moves == game.view(game.seat).legal_moves()
    assert [str(move) for move in moves] != ["stop"]


def check_players(view: View) -> None:
    for player in view.players:
        assert min(player.coin, player.camel, player.pepper, player.silk, player.gold, player.posts_left) >= 0
        assert len(player.contracts) <= (3 if view.pending else 2)
        assert player.completed == len(player.drawer)
        if player.character:
            assert len(player.posts) + player.posts_left == (11 if player.character == "wilhelm" else 9)
            assert len(player.figures) == (2 if player.character == "polos" else 1)
            assert ("beijing" in player.posts) == (player.seat in view.beijing)


def check_contracts(view: View) -> None:
    seen = [contract for contract in view.offer if contract] + list(view.special_known)
    for player in view.players:
        seen += [*player.contracts, *player.drawer]
    later_piles = 5 - max(view.round, 1)
    assert len(seen) == len(set(seen))
    assert len(seen) + view.special_unseen + 6 * later_piles == 38 + len(view.players)


def check_dice(view: View, in_purse: dict[int, list[str]]) -> None:
    """At a free moment of a turn, each die is in a hand, on the board, in the purse or in the supply."""
    if view.phase != "turn" or view.pending:
        return
    black = view.black_dice
    for player in view.players:
        dice = [*player.dice, *in_purse.get(player.seat, ())]
        for placements in view.spaces.values():
            dice += [
                die for placement in placements if placement.seat == player.seat for die in placement.dice
            ]
        colours = [die[:-1] for die in dice]
        assert colours.count("") == 5
        assert colours.count("w") == (player.character == "matteo")
        black += colours.count("b")
    assert black == len(view.players) + 1


@pytest.mark.parametrize("seed", range(GAMES))
def test_random_play_keeps_every_invariant(seed):
    rng = random.Random(seed)
    purse: dict[int, list[str]] = {}
    current_round = 0
    for game in positions(seed, auto_roll=False):
        view = game.view(None)
        if game.round != current_round:
            purse, current_round = {}, game.round
        elif game.history() and (last := game.history()[-1])[1].startswith("purse"):
            purse.setdefault(last[0], []).append(last[1].split()[-1])
        check_moves(game)
        check_players(view)
        check_contracts(view)
        check_dice(view, purse)
        if game.is_over or rng.random() < 0.02:
            check_copy_and_record(game, rng)


def check_copy_and_record(game: Game, rng: random.Random) -> None:
    before, record = snapshot(game), game.record()
    replayed = Game.from_record(record, auto_roll=False)
    assert (snapshot(replayed), replayed.record()) == (before, record)
    copy = game.copy()
    assert (snapshot(copy), copy.record()) == (before, record)
    for _ in range(30):
        if not copy.is_over:
            copy.play(pick(copy, rng))
    assert (snapshot(game), game.record()) == (before, record)
    assert all(Move.parse(str(move)) is move for move in game.legal_moves())
