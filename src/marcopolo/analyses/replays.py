"""A whole game with every secret, for the viewer."""

import asyncio

from pydantic_core import to_json

from marcopolo import Game, story
from marcopolo.answers.tables import Replay
from marcopolo.game import deal_of
from marcopolo.hosting.encoding import Encoded, joined, listed
from marcopolo.tables.authors import main_bots, stints
from marcopolo.tables.seats.seating import ladder_name
from marcopolo.tables.table import Table


async def replay(game: Game, table: Table | None) -> Encoded[Replay]:
    """An uploaded game has no table."""
    retelling, deal = story.Retelling(game), deal_of(game)
    start, steps = story.open_position(retelling.game), []
    for step in retelling:
        steps.append(to_json({**step, "position": story.open_position(retelling.game)}))
        await asyncio.sleep(0)  # a long game must not hold up the tables
    seating = table.seating if table else None
    about = {
        "record": game.record(),
        "names": deal.names,
        "bots": list(map(ladder_name, main_bots(table))) if table else [None] * deal.players,
        "stints": stints(table) if table else [],
        "notes": [note.shown() for note in seating.notes] if seating else [],
        "links": [note.shown() for note in seating.links] if seating else [],
        "start": start,
        "opening": retelling.opening,
    }
    return Encoded(joined(about, steps=listed(steps)))
