"""New tables: freshly dealt, on an earlier game's board, or going on from a record."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from marcopolo import Game, RecordError
from marcopolo.answers.reasons import Misfit
from marcopolo.answers.refusals import RecordFault
from marcopolo.game import deal_of, from_deal
from marcopolo.hosting.chance import chance
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal, refusing_faults
from marcopolo.record.deal import Deal, seated, shuffle_deal
from marcopolo.record.setups import dealt_again, fully_dealt
from marcopolo.rules import data
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.table import Settings, Table

# A game has some 600. Only huge handicaps come near.
MOST_MOVES = 5000

Read = TypeVar("Read")


def dealt_table(table_id: str, seating: Seating, settings: Settings, after: Deal | None = None) -> Table:
    """`after` is the deal of the game of which this is the rematch."""
    shuffle = chance("deal", [(sitter.name, sitter.bot) for sitter in seating.sitters], settings, after)
    rules = settings.model_dump(exclude={"hints", "from_record", "turn_seconds"})
    with refusing_faults():
        deal = shuffle_deal(len(seating.sitters), shuffle.randrange, **rules)
    return empty_table(table_id, deal, settings.model_copy(update={"from_record": False}), seating).started()


def continued_table(table_id: str, seating: Seating, game: Game, at: int | None, wished: Settings) -> Table:
    """The game after `at` of its moves, or after all. Its rules are the record's, not those `wished`."""
    deal, moves = deal_of(game), tuple(game.history())
    if deal.players != len(seating.sitters):
        raise Refusal("bad_request", f"the record has {deal.players} players, not {len(seating.sitters)}")
    if at is not None and at > len(moves):
        raise Refusal("bad_request", f"the record has only {len(moves)} moves")
    moves = moves[:at]
    deal = fully_dealt(deal, moves, chance("rest", deal).randrange)
    return empty_table(table_id, deal, _settings_of(deal, wished, from_record=True), seating).started(moves)


def table_on_board(table_id: str, seating: Seating, old: Table, wished: Settings) -> Table:
    """On the board of a finished game, with its rules. Its characters too, unless others are listed."""
    if not old.game.is_over:
        raise Refusal("game_running", "a board can be played again once its game is over")
    if old.deal.players != len(seating.sitters):
        raise Refusal(
            "bad_request", f"that board is for {old.deal.players} players, not {len(seating.sitters)}"
        )
    characters = tuple(player.character or "" for player in old.game.view(None).players)
    with refusing_faults():
        if not isinstance(wished.characters, str):
            characters = seated(wished.characters, characters)
    deal = dealt_again(old.deal, characters, chance("again", old.deal).randrange)
    return empty_table(table_id, deal, _settings_of(deal, wished, from_record=False), seating).started()


def _settings_of(deal: Deal, wished: Settings, *, from_record: bool) -> Settings:
    homes = tuple(data.COMPONENTS["incomes"][tile]["home"] for tile in deal.incomes)
    return Settings(
        characters=deal.characters or "draft",
        fee=deal.fee,
        goal_choice=deal.goal_choice,
        random_incomes=homes != data.TOWNS,
        hints=wished.hints,
        turn_seconds=wished.turn_seconds,
        from_record=from_record,
    )


def empty_table(table_id: str, deal: Deal, settings: Settings, seating: Seating) -> Table:
    return Table(table_id, deal, settings, seating, from_deal(deal, auto_roll=False))


def read_game(record: str | bytes) -> Game:
    try:
        game = Game.from_record(record, seed=chance("unknown", record).getrandbits(64), auto_roll=False)
    except RecordError as error:
        raise bad_record(error) from None
    if len(game.history()) > MOST_MOVES:
        raise Refusal("too_large", f"a record may have at most {MOST_MOVES:,} moves here")
    return game


def bad_record(error: RecordError, misfit: Misfit | None = None) -> Refusal:
    fault: RecordFault = {
        "line": error.line,
        "cause": error.cause,
        "code": error.code,
        "detail": error.detail,
        "fault": error.fault,
        "facts": error.facts,
        "field": error.field,
    }
    return Refusal("bad_record", str(error), record=fault | {"misfit": misfit} if misfit else fault)


async def read_upload(client: Client, record: str | bytes) -> Game:
    return await paid_reading(client, read_game, record)


async def paid_reading(client: Client, read: Callable[[str | bytes], Read], record: str | bytes) -> Read:
    """A megabyte takes a while to refuse, so reading is charged like thinking."""
    client.studying.check_thinking()
    start = time.monotonic()
    try:
        return await asyncio.to_thread(read, record)
    finally:
        client.studying.pay_thinking(time.monotonic() - start)
