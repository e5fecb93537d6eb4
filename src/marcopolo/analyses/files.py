"""An analysis as the text of a record, and back."""

from typing import NamedTuple

from marcopolo import Game, RecordError
from marcopolo.analyses import draws, trees
from marcopolo.analyses.growing import Growing
from marcopolo.analyses.misfits import misfit
from marcopolo.game import given_deal
from marcopolo.record.faults import fault
from marcopolo.record.reading import read_analysis
from marcopolo.record.replaying import check_named, fault_of_move
from marcopolo.record.variations import NotedMove, write_analysis
from marcopolo.tables.dealing import bad_record


class Read(NamedTuple):
    checked: trees.Checked
    title: str


def text_of(tree: trees.Tree, title: str) -> str:
    noted = trees.noted(tree)
    return write_analysis(draws.dealt(noted.games[noted.tip]), noted.moves, title)


def read_file(text: str | bytes) -> Read:
    """A record of any format."""
    try:
        deal, title, moves = read_analysis(text)
        growing = Growing(deal)
        for count, noted in enumerate(moves, 1):
            trees.check_size(count)
            if noted.waiting:
                growing.put_aside(noted)
                continue
            before = growing.games[noted.parent]
            check_named(before, given_deal(before), noted.line, noted.move)
            if not growing.add(noted):
                error = fault_of_move(before, noted.seat, noted.move).error(noted.line)
                raise bad_record(error, misfit(before, noted.seat, error.detail))
            _check_drawn(before, growing.games[noted.id], noted)
    except RecordError as error:
        raise bad_record(error) from None
    return Read(trees.check(growing.tree), title)


def _check_drawn(before: Game, after: Game, noted: NotedMove) -> None:
    if noted.cards and noted.cards != tuple(draws.turned_up(before, after).values()):
        raise fault("not_drawn", text=" ".join(noted.cards)).error(noted.line)
