"""An event's seating, scoring and dice."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from marcopolo.events.event import Result
from marcopolo.events.names import given_name, look_alike
from marcopolo.events.pairing import by_rank, mixed, seated, table_count, with_final
from marcopolo.events.standings import place_and_points
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.seats.duplicate import Duplicate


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


def test_each_round_has_the_fewest_repeats_of_all_fair_seatings():
    everybody, met, short = set(range(1, 8)), Counter(), Counter()
    for tables in rounds_of(7, 2, 4):
        seatings = [(four, everybody - set(four)) for four in combinations(everybody, 4)]
        seatings = [it for it in seatings if min(short[m] for m in it[0]) >= max(short[m] for m in it[1])]
        assert sum(met[pair] for pair in pairs(tables)) == min(
            sum(met[pair] for pair in pairs(seating)) for seating in seatings
        )
        met.update(pairs(tables))
        short.update(tables[1])


@pytest.mark.parametrize(("people", "count"), [(5, 2), (7, 2), (7, 3), (10, 3), (11, 4), (13, 4), (23, 6)])
def test_the_odd_place_goes_round(people, count, monkeypatch):
    monkeypatch.setattr("marcopolo.events.pairing.SWAPS", 500)
    short = Counter(dict.fromkeys(range(1, people + 1), 0))
    for tables in rounds_of(people, count, 12):
        short.update(member for table in tables if len(table) < len(tables[0]) for member in table)
        assert max(short.values()) - min(short.values()) <= 1


def test_a_newcomer_does_not_get_the_odd_place_until_they_have_caught_up():
    past = rounds_of(5, 2, 10)
    for _ in range(3):
        past.append(seated(range(1, 8), 2, past, Random(1)))
    assert sum(7 in tables[1] for tables in past[10:]) in (1, 2)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(("Mia", f"Mi{unseen}a") for unseen in "\u200b\u200d\xad\u2060\u034f\ufe0f\u115f\u2065\U000e0041"),
        *(
            ("Mia", twin)
            for twin in ("MIA", "\u041ci\u0430", "\uff2dia", "\U0001d5acia", "Mi\u0251", "Mia\u3164")
        ),
        ("Mia", "Mi\u0307a"),
        ("Zoé", "Z\u0585e\u200c\u0301"),
        ("Ali", "AIi"),
        ("O'Neil", "0\u2019Neil"),
        ("Jo B", "Jo\xa0\u200b B"),
        ("Оля", "Oля"),
    ],
)
def test_names_that_look_alike(one, other):
    assert look_alike(given_name(one), given_name(other))


def test_names_that_do_not():
    names = [
        "Ian",
        "Lan",
        "Zoe",
        "Zoé",
        "Ernie",
        "Emie",
        "Оля",
        "Юля",
        "李明",
        "李朋",
        "Mia",
        "Mia 2",
        "🐪",
        "🐫",
    ]
    assert not any(look_alike(*pair) for pair in combinations(names, 2))
    with pytest.raises(Refusal, match="a name is needed"):
        given_name("\u2065\u200d")


@pytest.mark.parametrize(
    ("scores", "winners", "expected"),
    [
        ((50, 70, 60, 40), (2,), [(3, 2), (1, 6), (2, 4), (4, 0)]),
        ((40, 50), (2,), [(2, 0), (1, 6)]),
        ((70, 70, 60), (2,), [(2, 3), (1, 6), (3, 0)]),
        ((70, 70, 60), (1, 2), [(1, 4.5), (1, 4.5), (3, 0)]),
        ((70, 60, 60, 60), (1,), [(1, 6), (2, 2), (2, 2), (2, 2)]),
    ],
)
def test_points(scores, winners, expected):
    result = Result(scores=scores, winners=winners, counts=())
    assert [place_and_points(result, seat + 1) for seat in range(len(scores))] == expected


def test_each_opening_die_is_fair():
    rolls = [Duplicate(secret=str(secret), tables=()).opening_dice(1, 1, 6) for secret in range(1200)]
    for die in zip(*rolls, strict=True):
        assert all(150 < die.count(face) < 250 for face in range(1, 7))


@pytest.mark.parametrize(("people", "bots"), [(2, False), (8, False), (12, False), (7, True), (11, True)])
def test_tables_of_two_make_a_round_robin(people, bots):
    past = []
    for _ in range(people - 1 + bots):
        past.append(mixed(range(1, people + 1), 2, bots, past, Random(1)))
    assert sorted(pair for tables in past for pair in pairs(tables)) == [
        *combinations(range(1, people + 1), 2)
    ]


def test_seating_by_rank_and_the_final():
    def sets(seat, people, size, bots=False, past=()):
        return [sorted(table) for table in seat(range(1, people + 1), size, bots, past, Random(1))]

    first = sets(by_rank, 11, 4)
    assert first == [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11]]
    assert sets(by_rank, 11, 4, past=[first]) == [[1, 2, 3, 4], [5, 6, 7], [8, 9, 10, 11]]
    assert sets(by_rank, 5, 2) == [[1, 2, 3], [4, 5]]
    assert sets(with_final, 9, 4) == [[1, 2, 3, 4], [5, 6, 7], [8, 9]]
    assert sets(with_final, 5, 4) == [[1, 2, 3, 4]]
    assert sets(with_final, 5, 4, bots=True) == [[1, 2, 3, 4], [5]]
