"""The routes of a player's key."""

from fastapi import Response

from marcopolo.answers.seats import Key
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer, KnownPlayer, check_header, give_key
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router

router = new_router("/api/player")


@router.post("", status_code=204)
async def visit(caller: Caller, player: CallingPlayer) -> Response:
    """Get a key in a cookie, or have it renewed."""
    await give_key(caller, player)
    return Response(status_code=204)


@router.post("/link")
async def link(caller: Caller, player: CallingPlayer) -> Answer[Key]:
    """The key itself, for another device. Its cookie is renewed."""
    await give_key(caller, player)
    return Answer(Key(key=player.key))


@router.post("/merge", status_code=204)
async def merge(caller: Caller, player: KnownPlayer) -> Response:
    """Become the player whose key is sent as the token, and bring along all that one has."""
    check_header(caller)
    await give_key(caller, await caller.features.players.merge(player, caller.token), replaces=True)
    return Response(status_code=204)


@router.post("/keys", status_code=204)
async def add_key(caller: Caller, player: CallingPlayer) -> Response:
    """Get a new key. The old ones work until they are revoked."""
    renewed = await caller.features.players.add_key(caller.client, player.id, await caller.mint())
    await give_key(caller, renewed, replaces=True)
    return Response(status_code=204)


@router.delete("/keys", status_code=204)
async def revoke(caller: Caller, player: CallingPlayer) -> Response:
    """Revoke every other key of the player, and every token and link to their seats."""
    await caller.features.players.revoke_others(player)
    return Response(status_code=204)
