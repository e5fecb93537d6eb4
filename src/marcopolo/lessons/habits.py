"""The bad habits that the lessons warn of, each as a ban on turns."""

from marcopolo.lessons.games import Ban, MadeTurn
from marcopolo.move_kinds import kind_of
from marcopolo.rules.data import TOWNS
from marcopolo.rules.entries import Paid, Posted, TookBlackDie

_EARLY = 2  # rounds


def _uses(*kinds: str) -> Ban:
    return lambda turn: any(kind_of(move) in kinds for move in turn.moves)


def _settles_in_a_town_early(turn: MadeTurn) -> bool:
    return turn.before.round <= _EARLY and any(post.place in TOWNS for post in turn.own(Posted))


HABITS: dict[str, Ban] = {
    "no_contracts": _uses("contracts"),
    "no_travel": _uses("travel"),
    "no_early_town": _settles_in_a_town_early,
    "no_fees": lambda turn: any(paid.why == "fee" for paid in turn.own(Paid)),
    "no_black_dice": lambda turn: any(die.bought for die in turn.own(TookBlackDie)),
    "no_cards": _uses("card"),
}
