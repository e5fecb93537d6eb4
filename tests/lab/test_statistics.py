"""Intervals cover what they claim to, and the sequential test errs as rarely as it says."""

import random
from collections import Counter

import pytest
from scipy import stats

from marcopolo.lab.intervals import Mean, student_t
from marcopolo.lab.sequential import SequentialTest


def mean_of(deals) -> Mean:
    mean = Mean()
    for number, values in enumerate(deals):
        for value in values:
            mean.add(value, number)
    return mean


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 5, 6, 10, 30, 1000])
def test_students_t(freedom):
    assert student_t(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), abs=0.002)


def test_independent_wins_get_wilsons_interval():
    for wins in (0, 7, 40):
        rate = mean_of([[game < wins] for game in range(40)]).rate()
        wilson = stats.binomtest(wins, 40).proportion_ci(method="wilson")
        assert (rate.low, rate.high) == pytest.approx(tuple(wilson), abs=0.003)


def test_intervals_cover_the_truth_though_a_deals_games_are_alike():
    chance, scores, wins = random.Random(1), 0, 0
    for _ in range(1000):
        luck = [chance.gauss(0, 10) for _ in range(25)]
        deals = [[deal + chance.gauss(0, 3) for _ in range(3)] for deal in luck]
        score = mean_of(deals).estimate()
        rate = mean_of([[value > 0 for value in deal] for deal in deals]).rate()
        scores += score.low <= 0 <= score.high
        wins += rate.low <= 0.5 <= rate.high
    assert 930 <= scores <= 970
    assert 930 <= wins <= 975


@pytest.mark.parametrize(("strength", "truth"), [(0.5, "even"), (0.55, "first"), (0.45, "second")])
def test_the_sequential_test_is_right_19_times_in_20(strength, truth):
    chance, verdicts = random.Random(1), Counter()
    for _ in range(400):
        test = SequentialTest()
        while not test.verdict:
            test.add(sum(chance.random() < strength for _ in range(2)) / 2)
        verdicts[test.verdict] += 1
    assert verdicts[truth] >= 370
