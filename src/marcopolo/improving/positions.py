"""A decision as a short record, which holds nothing that the player could not see."""

from marcopolo import editing
from marcopolo.game import Game
from marcopolo.move_kinds import is_secret
from marcopolo.record.checking import LARGEST_STOCK
from marcopolo.record.setups import gaps
from marcopolo.view import View


def as_seen(game: Game) -> str:
    """For the seat to move, during the draft, the choice of goals or a turn."""
    view, start = game.view(game.seat), editing.last_beginning(game)
    setup = editing.setup_at(start) if start else editing.setup_of(game.record())
    setup["goals"] = [
        goals if seat == view.seat and view.goals else gaps(len(goals))
        for seat, goals in enumerate(setup["goals"], 1)
    ]
    setup["piles"] = [
        pile if at < max(view.round, 1) else gaps(len(pile)) for at, pile in enumerate(setup["piles"])
    ]
    for seat in setup["position"]["seats"] if setup["position"] else ():
        # A record cannot start with more, and no turn could spend the difference.
        stock = seat["stock"].items()
        seat["stock"] = {item: max(-LARGEST_STOCK, min(amount, LARGEST_STOCK)) for item, amount in stock}
    special = setup["special"] or []
    setup["special"] = [*special[: len(special) - view.special_unseen], *gaps(view.special_unseen)]
    since = game.history()[len(start.history()) if start else 0 :]
    # A seat whose goals are unknown makes no `keep`.
    shown = [f"{seat} {move}\n" for seat, move in since if seat == view.seat or not is_secret(move)]
    return editing.record_of(setup) + "".join(shown)


def view_of(record: str) -> View:
    game = Game.from_record(record, seed=0, auto_roll=False)
    return game.view(game.seat)
