"""An event's seating, scoring and dice."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from marcopolo.events.pairing import seated, table_count
from marcopolo.events.standings import place_and_points
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.seats.duplicate import Duplicate
from marcopolo.tables.summary import Standing


def rounds_of(people, count, rounds):
    past = []
    for _ in range(rounds):
        past.append(seated(range(1, people + 1), count, past, Random(len(past))))
    return past


def pairs(tables):
    return [pair for table in tables for pair in combinations(sorted(table), 2)]


@pytest.mark.parametrize("size", [3, 4])
def test_everybody_sits_at_a_table_of_three_or_four(size):
    for people in range(65):
        if people in (0, 1, 2, 5):
            with pytest.raises(Refusal, match="cannot sit"):
                table_count(people, size, bots=False)
            continue
        (tables,) = rounds_of(people, table_count(people, size, bots=False), 1)
        assert sorted(member for table in tables for member in table) == [*range(1, people + 1)]
        assert {len(table) for table in tables} <= {3, 4}
        assert sum(len(table) != size for table in tables) < size


@pytest.mark.parametrize(("people", "count", "rounds"), [(9, 3, 4), (12, 4, 4), (16, 4, 5), (24, 6, 4)])
def test_nobody_meets_twice_where_that_can_be(people, count, rounds):
    met = Counter(pair for tables in rounds_of(people, count, rounds) for pair in pairs(tables))
    assert set(met.values()) == {1}


def test_each_round_has_the_fewest_repeats_of_all_seatings():
    everybody, met = set(range(1, 8)), Counter()
    for tables in rounds_of(7, 2, 4):
        seatings = [(four, everybody - set(four)) for four in combinations(everybody, 4)]
        assert sum(met[pair] for pair in pairs(tables)) == min(
            sum(met[pair] for pair in pairs(seating)) for seating in seatings
        )
        met.update(pairs(tables))


@pytest.mark.parametrize(
    ("scores", "winners", "expected"),
    [
        ((50, 70, 60, 40), (2,), [(3, 2), (1, 6), (2, 4), (4, 0)]),
        ((70, 70, 60), (2,), [(2, 3), (1, 6), (3, 0)]),
        ((70, 70, 60), (1, 2), [(1, 4.5), (1, 4.5), (3, 0)]),
        ((70, 60, 60, 60), (1,), [(1, 6), (2, 2), (2, 2), (2, 2)]),
    ],
)
def test_points(scores, winners, expected):
    standing = Standing(moves=1, round=5, seat=None, characters=(), scores=scores, winners=winners)
    assert [place_and_points(standing, seat + 1) for seat in range(len(scores))] == expected


def test_each_opening_die_is_fair():
    rolls = [Duplicate(secret=str(secret), tables=()).opening_dice(1, 1, 6) for secret in range(1200)]
    for die in zip(*rolls, strict=True):
        assert all(150 < die.count(face) < 250 for face in range(1, 7))
