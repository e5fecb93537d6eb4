"""New tables: freshly dealt, or going on from a record."""

from marcopolo import Game, RecordError
from marcopolo.answers.refusals import RecordFault
from marcopolo.game import deal_of, from_deal
from marcopolo.record.deal import Deal, shuffle_deal
from marcopolo.record.setups import fully_dealt
from marcopolo.rules import data
from marcopolo.tables.chance import chance
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.seating import Seating
from marcopolo.tables.table import Settings, Table

# A game has some 600. Only huge handicaps come near.
MOST_MOVES = 5000


def dealt_table(table_id: str, seating: Seating, settings: Settings, after: Deal | None = None) -> Table:
    """`after` is the deal of the game of which this is the rematch."""
    shuffle = chance("deal", [(sitter.name, sitter.bot) for sitter in seating.sitters], settings, after)
    rules = settings.model_dump(exclude={"hints", "from_record", "turn_seconds"})
    try:
        deal = shuffle_deal(len(seating.sitters), shuffle.randrange, **rules)
    except ValueError as error:
        raise Refusal("bad_request", str(error)) from None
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
    homes = tuple(data.COMPONENTS["incomes"][tile]["home"] for tile in deal.incomes)
    settings = Settings(
        characters=deal.characters or "draft",
        fee=deal.fee,
        goal_choice=deal.goal_choice,
        random_incomes=homes != data.TOWNS,
        hints=wished.hints,
        turn_seconds=wished.turn_seconds,
        from_record=True,
    )
    return empty_table(table_id, deal, settings, seating).started(moves)


def empty_table(table_id: str, deal: Deal, settings: Settings, seating: Seating) -> Table:
    return Table(table_id, deal, settings, seating, from_deal(deal, auto_roll=False))


def read_game(record: str | bytes) -> Game:
    try:
        game = Game.from_record(record, seed=chance("unknown", record).getrandbits(64), auto_roll=False)
    except RecordError as error:
        fault: RecordFault = {
            "line": error.line,
            "cause": error.cause,
            "code": error.code,
            "detail": error.detail,
            "fault": error.fault,
            "facts": error.facts,
            "field": error.field,
        }
        raise Refusal("bad_record", str(error), record=fault) from None
    if len(game.history()) > MOST_MOVES:
        raise Refusal("too_large", f"a record may have at most {MOST_MOVES:,} moves here")
    return game
