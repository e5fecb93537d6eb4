"""An event as its page shows it. The organiser is told no more of the games than anybody with its link."""

import time
from collections.abc import Mapping

from marcopolo.answers.events import EventListed, EventTable, EventView
from marcopolo.events.event import Placing
from marcopolo.events.reading import EventStore, Reading
from marcopolo.events.standings import standings
from marcopolo.hosting.clients import Player
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.storage.store import Status
from marcopolo.tables.summary import TableSummary


async def shown(tables: Tables, reading: Reading, player: Player | None) -> EventView:
    event = reading.event
    await tables.lift_seals(reading.tables.values())
    statuses = await tables.store.statuses([key for key in reading.tables if not reading.is_over(key)])
    return {
        "id": reading.id,
        "name": event.name,
        "settings": event.settings.shown(Seating(sitters=())),
        "closed": event.closed,
        "playing": reading.is_playing,
        "organiser": reading.is_organiser(player),
        "you": reading.member_of(player),
        "members": standings(reading),
        "rounds": [
            {
                "duplicate": played.duplicate,
                "sealed": reading.is_sealed(played),
                "replaced": list(played.replaced),
                "tables": [
                    _table(number, placing, table, statuses, sealed=reading.is_sealed(played))
                    for number, placing in enumerate(played.tables, 1)
                    if (table := reading.tables.get(placing.id))
                ],
            }
            for played in event.rounds
        ],
    }


async def listed(store: EventStore, player: Player | None) -> list[EventListed]:
    if player is None:
        return []
    found = await store.of_player(player)
    return [
        {
            "id": event_id,
            "name": event.name,
            "organiser": organiser == player.id,
            "closed": event.closed,
            "members": len(event.members),
            "rounds": len(event.rounds),
        }
        for event_id, organiser, event in found
    ]


def _table(
    number: int, placing: Placing, table: TableSummary, statuses: Mapping[str, Status], *, sealed: bool
) -> EventTable:
    standing, now = table.standing, time.time()
    until = statuses[table.id].until if table.id in statuses else {}
    return {
        "id": table.id,
        "number": number,
        "round": standing.round,
        "seat": standing.seat,
        "over": bool(standing.winners),
        "winners": [] if sealed else list(standing.winners),
        "seats": [
            {
                **table.seating.shown(seat),
                "member": member,
                "connected": until.get(seat, 0) > now,
                "character": None if sealed else standing.characters[seat - 1],
                "score": None if sealed else standing.scores[seat - 1],
            }
            for seat, member in enumerate(placing.members, 1)
        ],
    }
