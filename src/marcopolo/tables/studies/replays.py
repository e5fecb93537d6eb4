"""A whole game with every secret, for the viewer."""

import asyncio

from pydantic_core import to_json

from marcopolo import Game, story
from marcopolo.answers.tables import Replay
from marcopolo.game import deal_of
from marcopolo.tables.encoding import Encoded, joined, listed
from marcopolo.tables.seats.seating import Seating, ladder_name


async def replay(game: Game, seating: Seating | None) -> Encoded[Replay]:
    """An uploaded game has no seating."""
    retelling, deal = story.Retelling(game), deal_of(game)
    start, steps = story.open_position(retelling.game), []
    for step in retelling:
        steps.append(to_json({**step, "position": story.open_position(retelling.game)}))
        await asyncio.sleep(0)  # a long game must not hold up the tables
    about = {
        "record": game.record(),
        "names": deal.names,
        "bots": [ladder_name(sitter.bot) for sitter in seating.sitters] if seating else [None] * deal.players,
        "notes": [note.shown() for note in seating.notes] if seating else [],
        "links": [note.shown() for note in seating.links] if seating else [],
        "start": start,
        "opening": retelling.opening,
    }
    return Encoded(joined(about, steps=listed(steps)))
