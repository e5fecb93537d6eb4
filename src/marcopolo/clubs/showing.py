"""A club as its page and its spreadsheet show it."""

import asyncio
from collections.abc import Mapping

from marcopolo.answers.clubs import ClubListed, ClubMember, ClubView
from marcopolo.clubs.club import CLUBS, Club
from marcopolo.clubs.history import EventHistory, Finish, Histories
from marcopolo.clubs.rating import strengths
from marcopolo.events.register import Stored
from marcopolo.events.sheet import spreadsheet
from marcopolo.events.showing import listing
from marcopolo.events.standings import Mark, ranked
from marcopolo.events.store import EventStore
from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.refusal import no_such
from marcopolo.languages import say


async def shown(
    histories: Histories, stored: Stored[Club], player: Keyholder | None, season: int | None
) -> ClubView:
    """With the standings of that season, or of the latest."""
    club, you, is_organiser = stored.state, stored.member_of(player), stored.is_organiser(player)
    season = len(club.seasons) if season is None else season
    if not 0 < season <= len(club.seasons):
        raise no_such("season")
    events, of_season = await histories.of(club), club.seasons[season - 1]
    return {
        "id": stored.id,
        "name": club.name,
        "organiser": is_organiser,
        "you": you,
        "season": season,
        "seasons": len(club.seasons),
        "can_end_season": bool(club.seasons[-1]),
        "members": await asyncio.to_thread(_standings, club, events, of_season),
        "events": [
            listing(key, event, organiser=is_organiser)
            for key, (event, running, _) in reversed(events.items())
            if key in of_season or running or not event.closed
        ],
        "tables": [
            {"id": place.table_id, "event": {"id": key, "name": event.name, "round": place.round}}
            for key, (event, running, _) in events.items()
            for place in (event.places_of(you) if you and running else ())
            if place.table_id in running
        ],
    }


async def listed(store: EventStore, player: Keyholder | None) -> list[ClubListed]:
    found = await store.run(lambda db: list(CLUBS.of_player(db, player.id))) if player else []
    return [
        {"id": each.id, "name": each.state.name, "members": sum(not it.resting for it in each.state.members)}
        for each in found
    ]


def as_csv(club: ClubView, language: str, *, semicolons: bool) -> bytes:
    headings = [
        say(language, f"csv-{key}") for key in ("name", "rank", "points", "vp", "games", "wins", "rating")
    ]
    rows = (
        (it["name"], [it["rank"], it["points"], it["vp"], it["games"], it["wins"], it["rating"]])
        for it in club["members"]
    )
    return spreadsheet(headings, rows, language, semicolons=semicolons)


def _standings(
    club: Club, events: Mapping[str, EventHistory], of_season: tuple[str, ...]
) -> list[ClubMember]:
    rated = strengths(tuple(outcome for history in events.values() for outcome in history.outcomes))
    seated = {member for history in events.values() for member in history.event.seated}
    own = {member.number: list[Finish]() for member in club.members}
    for key in of_season:
        for outcome in events[key].outcomes:
            for finish in outcome.finishes:
                own[finish.member].append(finish)
    marks = {
        at: Mark([], sum(it.points for it in games), sum(it.vp for it in games)) for at, games in own.items()
    }
    return [
        {
            **member,
            "games": len(own[member["number"]]),
            "wins": sum(it.place == 1 for it in own[member["number"]]),
            "rating": rated[member["number"]].rating if member["number"] in rated else None,
        }
        for member in ranked(club.members, marks, seated)
    ]
