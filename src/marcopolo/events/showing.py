"""An event as its page shows it. The organiser is told no more of the games than anybody with its link."""

import time
from collections.abc import Mapping, Sequence

from marcopolo.answers.events import EventListed, EventTable, EventView
from marcopolo.answers.tables import Fixture, Summary
from marcopolo.events import queries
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
        "organiser": reading.stored.is_organiser(player),
        "you": reading.stored.member_of(player),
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
        "notices": [
            {"what": it.what, "round": it.round, "table": it.table, "names": list(it.names)}
            for it in event.notices
        ],
    }


async def listed(store: EventStore, player: Player | None) -> list[EventListed]:
    if player is None:
        return []
    found = await store.run(lambda db: list(queries.EVENTS.of_player(db, player.id)))
    return [
        {
            "id": each.id,
            "name": each.state.name,
            "organiser": each.is_organiser(player),
            "closed": each.state.closed,
            "members": len(each.state.members),
            "rounds": len(each.state.rounds),
        }
        for each in found
    ]


async def name_events(store: EventStore, games: Sequence[Summary]) -> None:
    """Each of a player's games that is part of an event is made to say so."""
    shared = [game["id"] for game in games if game["shared"]]
    events = await store.run(lambda db: queries.of_tables(db, shared)) if shared else {}
    fixtures = {
        table_id: Fixture(id=event_id, name=event.name, round=number)
        for event_id, event in events.items()
        for number, played in enumerate(event.rounds, 1)
        for table_id in played.table_ids
    }
    for game in games:
        if game["id"] in fixtures:
            game["event"] = fixtures[game["id"]]


def _table(
    number: int, placing: Placing, table: TableSummary, statuses: Mapping[str, Status], *, sealed: bool
) -> EventTable:
    standing, now = table.standing, time.time()
    is_paused = table.seating.paused and not standing.winners
    until = statuses[table.id].until if table.id in statuses else {}
    return {
        "id": table.id,
        "number": number,
        "round": standing.round,
        "seat": None if is_paused else standing.seat,
        "paused": is_paused,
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
