"""The routes by which the host sends friends their way back in, when the server's name has changed."""

from fastapi import Response

from marcopolo.answers.seats import Reissued
from marcopolo.answers.sharing import Friend
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.bodies import Body, Seat, Word
from marcopolo.server.caller import Caller
from marcopolo.server.player import KnownPlayer, check_header, give_key
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.sharing import way_back

router = new_router("/api/friends")


class FriendsSeat(Body):
    table: Word
    seat: Seat


@router.get("")
async def friends(caller: Caller) -> Answer[list[Friend]]:
    """With the owner's key as the token."""
    caller.check_owner()
    return Answer(await way_back.friends(caller.features.transactions, caller.features.tables))


@router.post("/link")
async def friends_link(body: FriendsSeat, caller: Caller) -> Answer[Reissued]:
    """A link to all of one friend's games, with the owner's key as the token."""
    caller.check_owner()
    link = await way_back.issue(caller.features.transactions, caller.features.tables, body.table, body.seat)
    return Answer(Reissued(link=link))


@router.post("/back", status_code=204)
async def come_back(caller: Caller, player: KnownPlayer) -> Response:
    """Become the player of the link that is sent as the token, and bring along all that one has."""
    check_header(caller)
    if caller.client.at_this_computer:  # a host who tries the link must not become one with the friend
        raise Refusal("not_allowed", "this link is for a friend's device")
    players = caller.features.players
    friend = await players.owner_of(way_back.stored_as(caller.token))
    if friend is None:
        raise Refusal("bad_token", "that is no link of this server's, or its key has been replaced")
    if player is None or player.id != friend:
        back = await players.add_key(caller.client, friend, await caller.mint())
        await way_back.tell_tables(caller.features.tables, friend)
        await give_key(caller, await players.merge(player, back.key), replaces=True)
    return Response(status_code=204)
