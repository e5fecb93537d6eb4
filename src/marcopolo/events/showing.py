"""An event as its page shows it. The organiser is told no more of the games than anybody with its link."""

import time
from collections.abc import Mapping, Sequence

from marcopolo.answers.events import EventListed, EventTable, EventView
from marcopolo.answers.tables import Fixture, Summary
from marcopolo.events import queries
from marcopolo.events.event import Choices, Event, Placing
from marcopolo.events.standings import standings
from marcopolo.events.store import EventStore, Reading
from marcopolo.hosting.clients import Keyholder
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.seating import Seating, ladder_name
from marcopolo.tables.storage.store import Status
from marcopolo.tables.summary import TableSummary


async def shown(tables: Tables, reading: Reading, player: Keyholder | None) -> EventView:
    event, choices = reading.event, reading.event.choices or Choices()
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
                "seating": played.seating,
                "sealed": reading.is_sealed(played),
                "begun": any(
                    _has_begun(reading.tables[it]) for it in played.table_ids if it in reading.tables
                ),
                "replaced": list(played.replaced),
                "tables": [
                    _table(reading, number, placing, statuses, sealed=reading.is_sealed(played))
                    for number, placing in enumerate(played.tables, 1)
                    if placing.id in reading.tables
                ],
            }
            for played in event.rounds
        ],
        "notices": [
            {
                "what": it.what,
                "round": it.round,
                "table": it.table,
                "names": list(it.names),
                "reason": it.reason,
            }
            for it in event.notices
        ],
        "choices": {
            "size": choices.size,
            "bot": ladder_name(choices.bot),
            "duplicate": choices.duplicate,
            "seating": choices.seating,
            "count": choices.count,
        },
        "club": {"id": event.club[0], "name": event.club[1]} if event.club else None,
    }


async def listed(store: EventStore, player: Keyholder | None) -> list[EventListed]:
    found = await store.run(lambda db: list(queries.EVENTS.of_player(db, player.id))) if player else []
    return [listing(each.id, each.state, organiser=each.is_organiser(player)) for each in found]


def listing(event_id: str, event: Event, *, organiser: bool) -> EventListed:
    seated = event.seated
    return {
        "id": event_id,
        "name": event.name,
        "organiser": organiser,
        "closed": event.closed,
        "members": sum(not (event.club and it.resting) or it.number in seated for it in event.members),
        "rounds": len(event.rounds),
        "in_club": event.club is not None,
    }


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


def _has_begun(table: TableSummary) -> bool:
    """As far as shows without a replay. Taking a round back looks closer."""
    return bool(table.seating.movers) or table.standing.round > 1


def _table(
    reading: Reading, number: int, placing: Placing, statuses: Mapping[str, Status], *, sealed: bool
) -> EventTable:
    table, now = reading.tables[placing.id], time.time()
    standing, played = table.standing, reading.played_result(table.id)
    result, is_paused = placing.correction or played, table.seating.paused and not standing.winners
    until = statuses[table.id].until if table.id in statuses else {}
    return {
        "id": table.id,
        "number": number,
        "round": standing.round,
        "seat": None if is_paused else standing.seat,
        "paused": is_paused,
        "over": bool(standing.winners),
        "winners": [] if sealed else list(result.winners),
        "correction": placing.correction.reason if placing.correction else None,
        "seats": [
            {
                **table.seating.shown(seat),
                "member": member,
                "connected": until.get(seat, 0) > now,
                "character": None if sealed else standing.characters[seat - 1],
                "score": None if sealed else result.scores[seat - 1],
                "played_score": None if sealed else played.scores[seat - 1],
                "counts": result.counts[seat - 1],
            }
            for seat, member in enumerate(placing.members, 1)
        ],
    }
