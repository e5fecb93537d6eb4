"""A view holds what its seat may see, and nothing else."""

import pickle
from itertools import islice

import pytest

from marcopolo import Game
from marcopolo.game import deal_of, from_deal
from marcopolo.rules import data
from tests.engine.random_games import play_out, positions
from tests.engine.snapshot import fields


def with_other_secrets(game: Game, seat: int | None) -> Game:
    """The same moves on a deal that differs in all that this seat has not seen, dice to come included."""
    deal, view = deal_of(game), game.view(seat)
    piles_seen, special_seen = max(view.round, 1), 8 - view.special_unseen
    contracts = [
        *(contract for pile in deal.piles[piles_seen:] for contract in pile),
        *deal.special[special_seen:],
    ]
    own = deal.goals[seat - 1] if seat and view.phase != "choose" else ()
    goals = [goal for goal in data.GOALS if goal not in own]
    swap = {}
    for unseen in (contracts, goals):
        swap |= dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))

    def swapped(names):
        return tuple(swap.get(name, name) for name in names)

    other = deal._replace(
        piles=tuple(map(swapped, deal.piles)),
        special=swapped(deal.special),
        goals=tuple(map(swapped, deal.goals)),
    )
    twin = from_deal(other, seed=99, auto_roll=False)
    for _, text in game.history():
        twin.play(" ".join(swapped(text.split())) if text.startswith("keep") else text)
    return twin


@pytest.mark.parametrize("seed", range(9))
def test_games_that_differ_only_in_secrets_look_the_same(seed):
    for number, game in enumerate(positions(seed, auto_roll=False)):
        if game.is_over or (game.round > 0 and number % 45):
            continue
        for seat in (None, *range(1, game.players + 1)):
            twin = with_other_secrets(game, seat)
            assert twin.record() != game.record()
            view, other = game.view(seat), twin.view(seat)
            assert fields(view) == fields(other)
            assert pickle.dumps(view) == pickle.dumps(other)
            assert play_out(view.sample(5), 0).scores() == play_out(other.sample(5), 0).scores()


@pytest.mark.parametrize("seed", range(9))
def test_a_sample_fits_its_view(seed):
    for number, game in enumerate(positions(seed, auto_roll=False)):
        if game.round == 0 or game.is_over or number % 7 == 0:
            seat = [None, *range(1, game.players + 1)][number % (game.players + 1)]
            view = game.view(seat)
            assert fields(view.sample(number, auto_roll=False).view(seat)) == fields(view)


def test_samples_deal_the_secrets_afresh_from_what_is_unseen():
    view = Game(3, seed=1).view(1)
    rivals_goals, next_rows = set(), set()
    for seed in range(60):
        sample = view.sample(seed)
        goals = [goal for seat in (1, 2, 3) for goal in sample.view(seat).goals]
        assert len(set(goals)) == 6
        rivals_goals |= set(goals[2:])
        while sample.round == 1:
            sample.play(sample.legal_moves()[0])
        next_rows |= set(sample.view(1).offer)
    held = {contract for player in view.players for contract in player.contracts}
    assert rivals_goals == set(data.GOALS) - set(view.goals)
    assert next_rows == set(data.PILE_CONTRACTS) - set(view.offer) - held


def test_a_view_is_a_snapshot_that_pickles_and_cannot_be_changed():
    *_, game = islice(positions(4), 60)
    view = game.view(game.seat)
    before = fields(game.view(game.seat))
    play_out(game, 0)
    assert fields(view) == fields(pickle.loads(pickle.dumps(view))) == before
    with pytest.raises(AttributeError):
        view.round = 5


def test_only_the_seat_that_decides_is_shown_legal_moves():
    game = Game(3, seed=1, goal_choice=True)
    assert [bool(game.view(seat).legal_moves()) for seat in (None, 1, 2, 3)] == [False, True, False, False]


def test_everybodys_goals_are_shown_at_the_end_only():
    game = Game(2, seed=1)
    goals = (game.view(1).goals, game.view(2).goals)
    assert (game.view(None).goals, game.view(1).all_goals) == ((), ())
    assert play_out(game, 0).view(None).all_goals == goals
