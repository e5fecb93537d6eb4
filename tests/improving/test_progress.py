"""What is concluded from a player's games, and what is not."""

import pytest

from marcopolo.improving.calibration import is_in_order
from marcopolo.improving.levels import RUNGS, Measure, level_of, measured
from marcopolo.improving.reports import Judged, Mistake, Report
from marcopolo.progress.trends import Reviewed, progress

LOSSES = dict(zip(RUNGS, (5, 3, 2, 1, 0.5), strict=True))
# With four players, every bot loses twice as much as with two.
LADDER = {
    players: {bot: Measure(loss=loss * players / 2, spread=0.5, games=100) for bot, loss in LOSSES.items()}
    for players in (2, 3, 4)
}


def game(*marks, won=False, rival="merchant", **lost):
    """It has a turn for each kind of decision, the first in round 1."""
    turns = [Judged(round=at, kind=kind, loss=loss) for at, (kind, loss) in enumerate(lost.items(), 1)]
    report = Report(decisions=turns, is_partial="partial" in marks)
    return Reviewed("id", 1, 0, "berke", [rival], 60, won, list(marks), report)


def shown(*games, ladder=LADDER):
    return progress(games, ladder, {"reviewing": 0, "paused": False})


@pytest.mark.parametrize(("loss", "rung"), [(9, 0), (6, 0.5), (5, 1), (2.5, 2.5), (1, 4), (0, 5)])
def test_the_level_lies_between_the_bots_that_lose_more_and_less(loss, rung):
    level = level_of([(2, loss)] * 3, LADDER)
    assert level["low"] <= level["rung"] == rung <= level["high"]
    assert level_of([(4, 2 * loss), (2, loss), (3, 1.5 * loss)], LADDER)["rung"] == rung


def test_each_bot_that_was_measured_is_at_its_own_rung():
    assert list(measured()) == [2, 3, 4] and is_in_order(measured())
    for players, bots in measured().items():
        rungs = [level_of([(players, bots[bot].loss)] * 3, measured())["rung"] for bot in RUNGS]
        assert rungs == [1, 2, 3, 4, 5]


def test_more_games_and_steadier_ones_narrow_it_and_the_latest_count_most():
    def width(*losses):
        level = level_of([(2, loss) for loss in losses], LADDER)
        return level["high"] - level["low"]

    assert 0 < width(*[2] * 10) < width(2, 2, 2) < width(0.5, 3.5, 2)
    rising, falling = ([(2, loss) for loss in losses] for losses in ((3, 2, 1), (1, 2, 3)))
    assert level_of(rising, LADDER)["rung"] > 3 > level_of(falling, LADDER)["rung"]


def test_nothing_is_claimed_from_too_few_games():
    few = shown(game(travel=4), game(travel=4), game("partial", travel=4))
    assert len(few["games"]) == 3
    assert (few["level"], few["costliest"], few["kinds"], few["rounds"]) == (None, [], [], [])
    assert shown()["opponent"] == "novice"


def test_games_with_help_are_marked_and_kept_out_of_the_level():
    plain = [game(travel=3)] * 3
    helped = shown(*plain, game("hint", travel=0), game("take_back", travel=0))
    assert helped["level"] == shown(*plain)["level"] and helped["level"]["rung"] == 2
    assert [each["marks"] for each in helped["games"]] == [[], [], [], ["hint"], ["take_back"]]
    assert [bool(each["level"]) for each in helped["games"]] == [False, False, True, False, False]
    assert shown(*plain, ladder=None)["level"] is None


def test_it_names_one_weakness_only_if_the_games_agree():
    clear = shown(*[game(travel=6, dice=2, bazaar=0)] * 3)
    assert clear["costliest"] == ["travel"]
    assert clear["kinds"][0] == {"kind": "travel", "points": 6, "share": 0.75}
    assert [each["loss"] for each in clear["rounds"]] == [6, 2, 0]
    assert clear["characters"] == [{"name": "berke", "games": 3, "wins": 0, "score": 60, "loss": 2.67}]
    mixed = shown(game(travel=9, dice=1), game(travel=1, dice=8), game(travel=4, dice=4))
    assert mixed["costliest"] == ["travel", "dice"]
    assert shown(*[game(travel=0)] * 3)["costliest"] == []


def test_the_next_opponent_is_of_ones_level_unless_one_keeps_beating_it():
    assert shown(*[game(travel=3)] * 3)["opponent"] == "merchant"
    assert shown(*[game(travel=2.4)] * 3)["opponent"] == "explorer"
    assert shown(*[game(travel=3, won=True)] * 3)["opponent"] == "explorer"
    assert shown(*[game("hint", travel=0, won=True)] * 3)["opponent"] == "merchant"
    assert shown(*[game(travel=0, won=True, rival="master")] * 3)["opponent"] == "master"


def test_the_same_oversight_in_one_round_is_one_puzzle():
    def missed(round, moves, loss, *best):
        mistake = Mistake(moves=moves, loss=loss, played=["end"], best=list(best))
        return Judged(round=round, kind="dice", loss=loss, mistake=mistake)

    same = [missed(1, 3, 4, "buy black"), missed(1, 9, 5, "buy black"), missed(2, 30, 7, "buy black")]
    assert [each.moves for each in Report(decisions=same).mistakes] == [30, 9]
