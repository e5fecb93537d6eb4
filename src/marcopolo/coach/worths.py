"""What a coin, a camel, a good or a black die is worth: the same position, searched with more of it."""

from copy import deepcopy
from statistics import fmean
from typing import Literal

from marcopolo import editing
from marcopolo.answers.boards import Worth
from marcopolo.answers.setups import Setup
from marcopolo.bots.search.search import Search
from marcopolo.game import Game
from marcopolo.rules.powers import powers_of
from marcopolo.view import View

# One more may just miss a price or just meet it, so two amounts are tried.
_MORE: dict[Literal["coin", "camel", "pepper", "silk", "gold"], tuple[int, ...]] = {
    "coin": (2, 5),
    "camel": (1, 3),
    "pepper": (1, 2),
    "silk": (1, 2),
    "gold": (1, 2),
}


def worths(view: View) -> list[Worth]:
    """For the viewer, whose turn must be beginning."""
    assert view.seat
    seat, setup = view.seat, editing.setup_seen(view)
    base = _score(setup, seat)

    def gain(stock: dict[str, int], die: str | None = None) -> float:
        richer = deepcopy(setup)
        assert richer["position"]
        mat = richer["position"]["seats"][seat - 1]
        for item, amount in stock.items():
            mat["stock"][item] += amount
        if die:
            mat["dice"].append(die)
            richer["position"]["black_dice"] = view.black_dice - 1
        return _score(richer, seat) - base

    found: list[Worth] = [
        {"item": item, "points": sum(gain({item: amount}) for amount in amounts) / sum(amounts)}
        for item, amounts in _MORE.items()
    ]
    if view.black_dice:
        faces = "?" if powers_of(view.players[seat - 1].character).sets_dice else "25"
        found.append({"item": "black_die", "points": fmean(gain({}, f"b{face}") for face in faces)})
    # Having more never hurts, so anything below 0 is the evaluation's error.
    return [{"item": each["item"], "points": round(max(each["points"], 0.0), 2)} for each in found]


def _score(setup: Setup, seat: int) -> float:
    view = Game.from_record(editing.record_of(setup), auto_roll=False).view(seat)
    # Looks would only add noise: one more coin can send them down another path.
    return Search(view).found[0].at_sight.score
