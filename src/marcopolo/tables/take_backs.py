"""A person who plays against bots alone goes back, past rolls, draws and the bots' turns too."""

from dataclasses import replace

from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.plays import Undo
from marcopolo.tables.put_back import Die, dice_of
from marcopolo.tables.table import LAST_VERSION_WITH_UNDO, Table


def can_take_back(table: Table, seat: int | None) -> bool:
    return seat is not None and _obstacle(table, seat) is None and bool(_turn(table, seat))


def taken_back(table: Table, seat: int, version: int, moves: int | None) -> Table:
    """To the start of the seat's latest turn, or to its decision in that turn after so many `moves`."""
    if obstacle := _obstacle(table, seat):
        raise Refusal("not_allowed", obstacle)
    turn = _turn(table, seat)
    if not _oldest_good_version(table, turn) <= version <= table.version:
        raise Refusal("stale", f"the table is at version {table.version}")
    if not turn:
        raise Refusal("cannot_undo", "you have played no turn that could be taken back")
    starts = [table.starts[at] for at in turn]
    if moves is not None and moves not in starts:
        raise Refusal("cannot_undo", f"your latest turn had no decision after {moves} moves")
    count = len(table.plays) - turn[0 if moves is None else starts.index(moves)]
    is_plain_undo = table.seat == seat and count <= table.undoable
    before = table.rewound(Undo(table.version + 1, count, None if is_plain_undo else seat))
    # What was answered early was for a phase that is no longer to come.
    seating = before.seating.seating(seat, before.seating[seat].but(early=()))
    return replace(before, seating=seating, put_back=(*_dice_since(before, table), *table.put_back))


def _obstacle(table: Table, seat: int) -> str | None:
    if not table.is_against_bots:
        return "a turn can only be taken back by a person who plays against bots alone"
    if table.game.is_over:
        return "the game is over"
    if table.seating[seat].bot:
        return "a bot has your seat"
    return "this game has been undone too often" if table.version > LAST_VERSION_WITH_UNDO else None


def _turn(table: Table, seat: int) -> range:
    """What a bot has played for the seat stands, and so does all before it."""
    turn = table.latest_turn(seat)
    return turn if table.starts[turn.start] >= table.seating.last_handover(seat) else range(0)


def _oldest_good_version(table: Table, turn: range) -> int:
    """The bots may have played on since the player looked. But a request that comes twice goes back once."""
    if turn and table.moved == table.plays[-1].version:
        return table.plays[turn[-1]].version
    return table.moved


def _dice_since(before: Table, table: Table) -> list[Die]:
    game, dice = before.game.copy(), []
    for _, move in table.moves[len(before.moves) :]:
        if game.dice_to_roll:
            dice += dice_of(game, move)
        game.play(move)
    return dice
