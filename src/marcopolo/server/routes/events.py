"""The routes of an event. Its id is its invitation, and people are known by their keys."""

import asyncio
from typing import Annotated, Literal, Self

from fastapi import Response, WebSocket
from pydantic import Field, model_validator

from marcopolo.answers.events import EventListed, EventView, RoundSeating
from marcopolo.answers.seats import Identified, Reissued
from marcopolo.clubs import organising as clubs
from marcopolo.events import finishing, relinking, replacing, rounds, showing, steering
from marcopolo.events.event import MOST_ROUNDS, Choices, Event
from marcopolo.events.names import given_name
from marcopolo.events.sheet import as_csv
from marcopolo.events.standings import standings
from marcopolo.events.store import EventStore, Reading
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Client, Keyholder
from marcopolo.server.bodies import (
    Body,
    Count,
    Language,
    Name,
    NewMember,
    OneMember,
    Rest,
    SeatedBot,
    TableRules,
    Word,
)
from marcopolo.server.caller import Caller
from marcopolo.server.channel import Channel
from marcopolo.server.player import KnownPlayer, LastingPlayer
from marcopolo.server.responses import Answer, csv_file
from marcopolo.server.routes import new_router
from marcopolo.tables.hosted import Tables
from marcopolo.tables.table import Settings

router = new_router("/api/events")


class NewEvent(TableRules):
    name: Name
    characters: Literal["random", "first", "draft"] = "random"
    hints: bool = False
    club: Word | None = None
    sign_up: bool = False


class OneRound(Body):
    number: Annotated[int, Field(ge=1)]


class NewRound(OneRound):
    size: Literal[2, 3, 4] = 4
    bot: SeatedBot | None = None
    duplicate: bool = False
    seating: RoundSeating = "mixed"
    count: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 1


class EventHello(Body):
    type: Literal["hello"]


class OneTable(Body):
    round: Count
    table: Count


class CorrectedResult(OneTable):
    scores: Annotated[list[Annotated[int, Field(ge=-999, le=999)]], Field(max_length=4)]
    counts: Annotated[list[bool], Field(max_length=4)]
    reason: Annotated[str, Field(max_length=200)]


class Replacement(OneMember):
    round: Count | None = None
    bot: SeatedBot | None = None
    substitute: Count | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.bot is None) == (self.substitute is None):
            raise ValueError("give either 'bot' or 'substitute'")
        return self


@router.post("", status_code=201)
async def create_event(body: NewEvent, caller: Caller, player: LastingPlayer) -> Answer[Identified]:
    """Make an event, of which the player is the organiser."""
    settings = Settings(**body.model_dump(exclude={"name", "club", "sign_up"}))
    new = Event(name=given_name(body.name), settings=settings, sign_up=body.sign_up)
    store, event_id = caller.features.events, (await caller.mint()).id("event")
    caller.client.count_new_table()
    if body.club is None:
        await store.add(event_id, new, player)
    else:
        await clubs.add_event(store, body.club, event_id, new, player)
    return Answer(Identified(id=event_id), 201)


@router.get("")
async def own_events(caller: Caller, player: KnownPlayer) -> Answer[list[EventListed]]:
    """Those that the player organises or has joined, latest first."""
    return Answer(await showing.listed(caller.features.events, player))


@router.get("/{id}")
async def event(id: str, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """The tables' progress and the standings."""
    return Answer(await showing.shown(caller.features.tables, await _read(id, caller), player))


@router.websocket("/{id}/live")
async def follow_event(socket: WebSocket, id: str) -> None:
    async def tell(channel: Channel) -> None:
        await channel.hello(EventHello)
        await channel.features.events.read(id)  # there may be no such event
        wake, told = asyncio.Event(), None
        with channel.features.live_events.watching(id, wake) as live:
            async with channel.waiting(wake) as wait:
                while True:
                    if live.message and live.message != told:
                        await channel.send(told := live.message)
                    await wait()

    await Channel(socket).serve(tell)


@router.get("/{id}/results", response_class=Response)
async def results(id: str, caller: Caller, language: Language = "en", semicolons: bool = False) -> Response:
    """The standings, as CSV."""
    reading = await _read(id, caller)
    return csv_file(as_csv(standings(reading), len(reading.event.rounds), language, semicolons=semicolons))


@router.post("/{id}/join")
async def join_event(id: str, body: NewMember, caller: Caller, player: LastingPlayer) -> Answer[EventView]:
    """Become a member, of the event's club too."""
    store = caller.features.events
    if club := (await _read(id, caller)).event.club:
        await clubs.join(store, club[0], body.name, player, through=id)
    else:
        await store.join(id, body.name, player)
    return await event(id, caller, player)


@router.post("/{id}/rest")
async def rest(id: str, body: Rest, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """Sit out the next rounds, or come back. The organiser can say so for anybody."""
    (await _read(id, caller)).stored.check_speaks_for(player, body.member)
    await caller.features.events.change(id, lambda event: event.resting(body.member, body.resting))
    return await event(id, caller, player)


@router.post("/{id}/remove")
async def remove(id: str, body: OneMember, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """Strike off a member who has never had a seat."""
    await _organised(id, caller, player)
    await caller.features.events.change(id, lambda event: event.without(body.member))
    return await event(id, caller, player)


@router.post("/{id}/rounds")
async def start_round(id: str, body: NewRound, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """Seat the members and deal, unless the round with that number has been started."""
    reading = await _organised(id, caller, player)
    await rounds.start(*_means(caller), reading, body.number, Choices(**body.model_dump(exclude={"number"})))
    return await event(id, caller, player)


@router.post("/{id}/take-back")
async def take_back_round(id: str, body: OneRound, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """Delete that round and any later ones, if nobody has moved in them."""
    reading = await _organised(id, caller, player)
    await steering.take_back(caller.features.events, caller.features.tables, reading, body.number)
    return await event(id, caller, player)


@router.post("/{id}/correct")
async def correct(id: str, body: CorrectedResult, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """Change what a finished game counts as. Everybody sees that, and why."""
    reading, at = await _organised(id, caller, player), (body.round, body.table)
    await steering.correct(caller.features.events, reading, at, body.scores, body.counts, body.reason)
    return await event(id, caller, player)


@router.post("/{id}/reissue")
async def reissue_seat(id: str, body: OneMember, caller: Caller, player: KnownPlayer) -> Answer[Reissued]:
    """A new link for a member who has lost their key."""
    reading, mint = await _organised(id, caller, player), await caller.mint()
    link = await relinking.issue(caller.features.events, caller.features.tables, reading, body.member, mint)
    return Answer(Reissued(link=link))


@router.post("/{id}/rejoin")
async def rejoin_event(id: str, caller: Caller, player: LastingPlayer) -> Answer[EventView]:
    """Become the member whose new link is the token. Everybody is told."""
    await relinking.open_link(caller.features.events, caller.features.tables, id, caller.token, player)
    return await event(id, caller, player)


@router.post("/{id}/replace")
async def replace(id: str, body: Replacement, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """Give a member's seat to a bot, or to a member who has none in that round."""
    reading = await _organised(id, caller, player)
    place = reading.running_place(body.member, body.round)
    if body.bot:
        await replacing.by_bot(*_means(caller), reading, body.member, place, body.bot)
    elif body.substitute is not None:
        await replacing.by_member(*_means(caller), reading, body.member, place, body.substitute)
    return await event(id, caller, player)


@router.post("/{id}/finish")
async def finish(id: str, body: OneTable, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """Have the bots finish a paused game."""
    placing = (await _organised(id, caller, player)).event.placing(body.round, body.table)
    await finishing.finish_paused(*_means(caller), id, placing.id)
    return await event(id, caller, player)


@router.post("/{id}/close")
async def close(id: str, caller: Caller, player: KnownPlayer) -> Answer[EventView]:
    """No more members and no more rounds. Bots finish the games under way."""
    await finishing.close(*_means(caller), await _organised(id, caller, player))
    return await event(id, caller, player)


def _means(caller: Caller) -> tuple[EventStore, Tables, Client]:
    return caller.features.events, caller.features.tables, caller.client


async def _read(event_id: str, caller: Caller) -> Reading:
    reading = await finishing.read_settled(*_means(caller), event_id)
    caller.client.pay(costs.LISTED_TABLE, len(reading.tables))
    return reading


async def _organised(event_id: str, caller: Caller, player: Keyholder | None) -> Reading:
    reading = await _read(event_id, caller)
    reading.stored.check_organiser(player)
    return reading
