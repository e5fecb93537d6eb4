"""The start of rounds, which are stored in one transaction with all their tables."""

import asyncio
from collections.abc import Iterable
from random import Random

import sqlalchemy as sa

from marcopolo.events import pairing, queries
from marcopolo.events.event import MOST_ROUNDS, Choices, Event, Placing, Round
from marcopolo.events.queries import EVENTS
from marcopolo.events.register import Stored
from marcopolo.events.standings import standings
from marcopolo.events.store import EventStore, Reading
from marcopolo.hosting import costs
from marcopolo.hosting.chance import chance
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint, new_id
from marcopolo.record.deal import shuffle_deal
from marcopolo.tables.dealing import empty_table
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.duplicate import Duplicate
from marcopolo.tables.seats.seating import STAND_IN, LinkNote, Seating, Sitter, bot_sitter
from marcopolo.tables.table import Table

_SEATINGS = {"mixed": pairing.mixed, "standings": pairing.by_rank, "final": pairing.with_final}


async def start(
    store: EventStore, tables: Tables, client: Client, reading: Reading, number: int, choices: Choices
) -> None:
    """Round `number`, and as many as are to be dealt with it. One that has been started stays as it is."""
    while number > len(reading.event.rounds):
        _check(reading, number, choices)
        tables.check_offered(choices.bot)
        if choices.bot:
            client.check_thinking()
        client.pay(costs.SEATED_ROUND, choices.count)
        drawn = await asyncio.to_thread(_drawn, reading, choices)
        client.check_new_tables(sum(len(played.tables) for played in drawn))
        try:
            return await deal(store, tables, client, reading, drawn, choices)
        except Refusal as refusal:
            if refusal.code != "stale":
                raise
        reading = await store.read(reading.id)


async def deal(
    store: EventStore,
    tables: Tables,
    client: Client,
    reading: Reading,
    new: tuple[Round, ...] = (),
    choices: Choices | None = None,
) -> None:
    """Add these rounds. Release 1.1 stored a round before its tables: any that it lacks are made."""
    known = reading.event.rounds
    undealt = [played for played in (*known, *new) if played.secret]
    placings = [placing for played in undealt for placing in played.tables]

    def adding(event: Event) -> Event:
        if new:
            event.check_open()
            if event.rounds != known:
                raise Refusal("stale", "the rounds have changed meanwhile")
        rounds = (played.model_copy(update={"secret": None}) for played in (*event.rounds, *new))
        return event.but(rounds=tuple(rounds), choices=choices or event.choices)

    def keeping(db: sa.Connection) -> None:
        seated = [member for placing in placings for member in placing.members if member]
        check_players(EVENTS.change_state(db, reading.id, adding), reading, seated)
        queries.keep_tables(db, reading.id, [placing.id for placing in placings])

    def dealing() -> list[Table]:
        return [_dealt(reading, played, at) for played in undealt for at in range(len(played.tables))]

    await tables.add_together(await asyncio.to_thread(dealing), client, keeping)
    store.on_changed(reading.id)


def sitter_for(reading: Reading, member: int) -> Sitter:
    name = reading.event.member(member).name
    return Sitter(kind="human", name=name, players=(reading.stored.players[member],))


def check_players(latest: Stored[Event], reading: Reading, members: Iterable[int]) -> None:
    """Seats that were made from the `reading` must not go to a key that is no longer the member's."""
    if any(latest.players.get(member) != reading.stored.players[member] for member in members):
        raise Refusal("stale", "a member has been removed, or has opened a new link, meanwhile")


def _check(reading: Reading, number: int, choices: Choices) -> None:
    event = reading.event
    event.check_open()
    if number + choices.count - 1 > MOST_ROUNDS:
        raise Refusal("event_full", f"an event has at most {MOST_ROUNDS} rounds")
    if number > len(event.rounds) + 1:
        raise Refusal("bad_request", f"the next round is number {len(event.rounds) + 1}")
    if event.has_final:
        raise Refusal("event_full", "no round follows the final")
    if reading.is_playing:
        raise Refusal("round_running", "the last round is still being played")
    if choices.count > 1 and choices.seating != "mixed":
        raise Refusal("bad_request", "rounds that are seated by the standings are dealt one at a time")


def _drawn(reading: Reading, choices: Choices) -> tuple[Round, ...]:
    event, rounds = reading.event, list(reading.event.rounds)
    size, bots = choices.size, choices.bot is not None
    present = [each.number for each in sorted(event.members, key=lambda each: each.lot) if not each.resting]
    if choices.seating != "mixed":
        present.sort(key={each["number"]: each["rank"] for each in standings(reading)}.__getitem__)
    seat = _SEATINGS[choices.seating]
    for _ in range(choices.count):
        past = [[table.members for table in played.tables] for played in rounds]
        groups = seat(present, size, bots, past, Random(chance("pairing", present, past).getrandbits(64)))
        seats = [(*group, *[None] * (size - len(group) if bots else 0)) for group in groups]
        rounds.append(
            Round(
                tables=tuple(Placing(id=new_id(), members=members) for members in seats),
                duplicate=choices.duplicate,
                bot=choices.bot,
                seating=choices.seating,
                secret=f"{chance('round', event.name, len(rounds) + 1).getrandbits(192):x}",
            )
        )
    return tuple(rounds[len(event.rounds) :])


def _dealt(reading: Reading, played: Round, at: int) -> Table:
    placing, settings, secret = played.tables[at], reading.event.settings, played.secret
    assert secret
    sitters = [
        sitter_for(reading, member) if member else bot_sitter(played.bot or STAND_IN)
        for member in placing.members
    ]
    seating = Seating.of(sitters, organised=True).but(
        event=reading.id,
        duplicate=Duplicate(secret=secret, tables=played.table_ids) if played.duplicate else None,
        links=tuple(
            LinkNote(moves=0, seat=seat, what="kept", by=None)
            for seat, member in enumerate(placing.members, 1)
            if member and reading.event.member(member).relinked
        ),
    )
    shuffle = Random(Mint(secret).token("deal", 0 if played.duplicate else at))
    rules = settings.model_dump(include={"characters", "fee", "goal_choice", "random_incomes"})
    deal = shuffle_deal(len(sitters), shuffle.randrange, **rules)
    settings = settings.model_copy(update={"hints": bool(settings.hints) and not played.duplicate})
    return empty_table(placing.id, deal, settings, seating).started()
