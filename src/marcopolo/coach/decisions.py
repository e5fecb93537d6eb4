"""What a decision is about."""

from collections.abc import Iterable

from marcopolo.answers.coach import DecisionKind
from marcopolo.move import Move
from marcopolo.view import View

# By a move's first word. Where a turn has several, the first here counts.
_KINDS: dict[DecisionKind, tuple[str, ...]] = {
    "draft": ("choose",),
    "goals": ("keep",),
    "travel": ("travel", "step", "relocate"),
    "contracts": ("contracts", "pick", "discard"),
    "cards": ("card", "trade"),
    "bazaar": ("bazaar", "khan", "coins"),
}
_ACTIONS = ("travel", "contracts", "card", "bazaar", "khan", "coins")
_DICE = ("reroll", "adjust", "buy", "purse")


def kind_of(view: View, moves: Iterable[Move | str]) -> DecisionKind:
    if view.phase in ("income", "compensation"):
        return "income"
    verbs = {str(move).split()[0] for move in moves}
    kinds = (kind for kind, its in _KINDS.items() if verbs.intersection(its))
    return next(kinds, "contracts" if "complete" in verbs else "bazaar" if "take" in verbs else "dice")


def kind_of_difference(view: View, one: Iterable[Move | str], other: Iterable[Move | str]) -> DecisionKind:
    """Two turns that do the same with other dice differ in `dice`, as does one that rolls before acting."""
    ours, theirs = ({str(move).partition(" with ")[0] for move in moves} for moves in (one, other))
    both_act = all(any(move.startswith(_ACTIONS) for move in own) for own in (ours - theirs, theirs - ours))
    if not both_act and any(move.startswith(("reroll", "buy")) for move in ours ^ theirs):
        return "dice"
    return kind_of(view, (move for move in ours ^ theirs if not move.startswith(_DICE)))
