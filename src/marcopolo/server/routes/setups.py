"""The routes of the editor, which copies a real table. They store nothing."""

import asyncio

from fastapi import Request

from marcopolo import editing
from marcopolo.answers.setups import CheckedSetup, Setup
from marcopolo.hosting import costs
from marcopolo.hosting.chance import chance
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.bodies import Body
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.dealing import read_upload

router = new_router("/api/setups")

MOST_FAULTS = 100
MOST_BYTES = 50_000  # a full one has about 4,000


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
    game = await read_upload(caller.client, body.record)
    caller.client.pay(costs.EDITED_MOVE, len(game.history()))
    return Answer(await asyncio.to_thread(editing.setup_near, game))


async def _limit(request: Request) -> None:
    if len(await request.body()) > MOST_BYTES:
        raise Refusal("too_large", f"a set-up may have at most {MOST_BYTES:,} bytes")
