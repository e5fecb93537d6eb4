"""The routes of a club. Its id is its invitation, and people are known by their keys."""

from fastapi import Response

from marcopolo.answers.clubs import ClubListed, ClubView
from marcopolo.answers.seats import Identified, Reissued
from marcopolo.clubs import organising, showing
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Keyholder
from marcopolo.server.bodies import Body, Count, Language, Name, NewMember, OneMember, Rest
from marcopolo.server.caller import Caller
from marcopolo.server.player import KnownPlayer, LastingPlayer
from marcopolo.server.responses import Answer, csv_file
from marcopolo.server.routes import new_router

router = new_router("/api/clubs")


class NewClub(Body):
    name: Name


class NewSeason(Body):
    number: Count


@router.post("", status_code=201)
async def create_club(body: NewClub, caller: Caller, player: LastingPlayer) -> Answer[Identified]:
    """Found a club, of which the player is the organiser."""
    mint = await caller.mint()
    club_id = await organising.create(caller.features.events, caller.client, body.name, player, mint)
    return Answer(Identified(id=club_id), 201)


@router.get("")
async def own_clubs(caller: Caller, player: KnownPlayer) -> Answer[list[ClubListed]]:
    """Those that the player organises or has joined, latest first."""
    return Answer(await showing.listed(caller.features.events, player))


@router.get("/{id}")
async def club(id: str, caller: Caller, player: KnownPlayer, season: int | None = None) -> Answer[ClubView]:
    """Its events, and the standings of a season."""
    return Answer(await _shown(id, caller, player, season))


@router.get("/{id}/results", response_class=Response)
async def club_results(
    id: str, caller: Caller, season: int | None = None, language: Language = "en", semicolons: bool = False
) -> Response:
    """The standings and the ratings, as CSV."""
    return csv_file(showing.as_csv(await _shown(id, caller, None, season), language, semicolons=semicolons))


@router.post("/{id}/join")
async def join_club(id: str, body: NewMember, caller: Caller, player: LastingPlayer) -> Answer[ClubView]:
    """Become a member, of its open events too."""
    await organising.join(caller.features.events, id, body.name, player)
    return await club(id, caller, player)


@router.post("/{id}/rest")
async def rest_from_club(id: str, body: Rest, caller: Caller, player: KnownPlayer) -> Answer[ClubView]:
    """Stay out of new events, or come back. The organiser can say so for anybody."""
    (await organising.read(caller.features.events, id)).check_speaks_for(player, body.member)
    await organising.change(caller.features.events, id, lambda it: it.resting(body.member, body.resting))
    return await club(id, caller, player)


@router.post("/{id}/remove")
async def remove_from_club(id: str, body: OneMember, caller: Caller, player: KnownPlayer) -> Answer[ClubView]:
    """Strike off a member who has never had a seat."""
    await _check_organiser(id, caller, player)
    await organising.remove(caller.features.events, id, body.member)
    return await club(id, caller, player)


@router.post("/{id}/reissue")
async def reissue_member(id: str, body: OneMember, caller: Caller, player: KnownPlayer) -> Answer[Reissued]:
    """A new link for a member who has lost their key."""
    await _check_organiser(id, caller, player)
    link = await organising.issue_link(caller.features.events, id, body.member, await caller.mint())
    return Answer(Reissued(link=link))


@router.post("/{id}/rejoin")
async def rejoin_club(id: str, caller: Caller, player: LastingPlayer) -> Answer[ClubView]:
    """Become the member whose new link is the token. Their open events and their tables are told."""
    await organising.open_link(caller.features.events, caller.features.tables, id, caller.token, player)
    return await club(id, caller, player)


@router.post("/{id}/seasons")
async def start_season(id: str, body: NewSeason, caller: Caller, player: KnownPlayer) -> Answer[ClubView]:
    """Events that are made from now on count for the season with that number."""
    await _check_organiser(id, caller, player)
    await organising.change(caller.features.events, id, lambda it: it.in_season(body.number))
    return await club(id, caller, player)


async def _shown(club_id: str, caller: Caller, player: Keyholder | None, season: int | None) -> ClubView:
    stored = await organising.read(caller.features.events, club_id)
    caller.client.pay(costs.LISTED_TABLE, len(stored.state.event_ids))
    return await showing.shown(caller.features.club_histories, stored, player, season)


async def _check_organiser(club_id: str, caller: Caller, player: Keyholder | None) -> None:
    (await organising.read(caller.features.events, club_id)).check_organiser(player)
