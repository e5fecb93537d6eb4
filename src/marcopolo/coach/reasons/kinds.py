"""What a turn is about, from its moves alone."""

from collections.abc import Iterable

from marcopolo import move_kinds
from marcopolo.answers.basics import MoveKind
from marcopolo.answers.coach import DecisionKind
from marcopolo.move import Move
from marcopolo.view import View

# Where a turn has moves of several, the first here counts.
_KINDS: list[tuple[DecisionKind, set[MoveKind]]] = [
    ("draft", {"choose"}),
    ("goals", {"keep"}),
    ("travel", {"travel", "step", "relocate"}),
    ("contracts", {"contracts", "pick", "discard"}),
    ("cards", {"card", "trade"}),
    ("bazaar", {"bazaar", "khan", "coins"}),
    ("contracts", {"complete"}),
    ("bazaar", {"take"}),
]


def kind_of(view: View, moves: Iterable[Move | str]) -> DecisionKind:
    if view.phase in ("income", "compensation"):
        return "income"
    made = set(map(move_kinds.kind_of, moves))
    return next((kind for kind, its in _KINDS if made & its), "dice")


def kind_of_difference(view: View, one: Iterable[Move | str], other: Iterable[Move | str]) -> DecisionKind:
    """Two turns that do the same with other dice differ in `dice`."""
    ours, theirs = ({move_kinds.without_dice(move): move for move in moves} for moves in (one, other))
    return kind_of(view, ((ours | theirs)[move] for move in ours.keys() ^ theirs.keys()))
