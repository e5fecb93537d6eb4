"""The routes of the editor, which copies a real table. They store nothing."""

import asyncio

from fastapi import Request

from marcopolo import editing
from marcopolo.answers.setups import CheckedSetup, Setup
from marcopolo.server.bodies import Body
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.chance import chance
from marcopolo.tables.lifecycle import read_upload
from marcopolo.tables.refusal import Refusal

router = new_router("/api/setups")

MOST_FAULTS = 100
MOST_BYTES = 50_000  # a full one has about 4,000
MOVES_A_REQUEST = 10


class SetupRequest(Body):
    setup: Setup


class SetupSource(Body):
    record: str


@router.post("/check")
async def check_setup(body: SetupRequest, request: Request) -> Answer[CheckedSetup]:
    """Its faults, or else its record."""
    await _limit(request)
    faults = editing.check(body.setup)[:MOST_FAULTS]
    return Answer(CheckedSetup(faults=faults, record=None if faults else editing.record_of(body.setup)))


@router.post("/shuffle")
async def shuffle_setup(body: SetupRequest, request: Request) -> Answer[Setup]:
    """With unused cards in its face-up gaps, and in a hand of goals that was begun."""
    await _limit(request)
    return Answer(editing.shuffle_rest(body.setup, chance("gaps", body.setup).getrandbits(63)))


@router.post("/read")
async def read_setup(body: SetupSource, caller: Caller) -> Answer[Setup]:
    """A record's position at the beginning of its last turn; before the first, its header."""
    game = await read_upload(caller.service, caller.client, body.record)
    caller.service.requests.spend(caller.client, len(game.history()) // MOVES_A_REQUEST)
    return Answer(await asyncio.to_thread(editing.setup_near, game))


async def _limit(request: Request) -> None:
    if len(await request.body()) > MOST_BYTES:
        raise Refusal("too_large", f"a set-up may have at most {MOST_BYTES:,} bytes")
