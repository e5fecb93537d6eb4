"""What a request costs beyond itself, counted in requests. `Client.pay` charges it."""

from typing import NamedTuple


class Cost(NamedTuple):
    requests: int
    per: int = 1  # so many units of the work
    is_study: bool = False  # it is paid from an allowance of its own, so that it never costs anybody a move
    is_bulk: bool = False  # of yet another, so that it costs nobody a move on the analysis board either


BODY_BYTE = Cost(1, per=8192)
LOGGED_MOVE = Cost(1, per=20)
PREVIEWED_MOVE = Cost(1, per=4)
LISTED_TABLE = Cost(1, per=10)
MESSAGE = Cost(10)  # every page at the table is told
NEW_KEY = Cost(20)
SEATED_ROUND = Cost(200)
HEALTH_CHECK = Cost(4)  # it writes to the disk

STUDIED_BYTE = Cost(1, per=1000, is_study=True)  # of a record that is read
TRIED_MOVE = Cost(1, per=4, is_study=True)
TOLD_MOVE = Cost(1, per=2, is_study=True)  # with the position after it
OPENED_MOVE = Cost(1, per=2, is_study=True, is_bulk=True)  # the same, of a whole game or tree
CHECKED_MOVE = Cost(1, per=50, is_study=True)
EDITED_MOVE = Cost(1, per=10, is_study=True)  # of a record that becomes a set-up
CHANGED_DEAL = Cost(1, is_study=True)  # in a tree
OWN_PUZZLE = Cost(10, is_study=True)  # its game is replayed

# About what these take of the disk, for `Client.pay_storage`.
TABLE_BYTES = 10_000  # with its bots' moves
CHANGE_BYTES = 100  # of a table
