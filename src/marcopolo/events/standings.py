"""The scoring of an event."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from marcopolo.answers.events import EventMember, EventResult, RankedMember
from marcopolo.events.event import Result
from marcopolo.events.roster import Member
from marcopolo.events.store import Reading

# For a win. The last gets none and the others lie evenly between, so tables of all sizes are worth the same.
MOST_POINTS = 6


class Mark(NamedTuple):
    """What members are ranked by, in this order."""

    final: list[tuple[bool, int]]  # how they did at the final table, if they sat there
    points: float
    vp: int


def standings(reading: Reading) -> list[EventMember]:
    event = reading.event
    results = {member.number: list(results_of(reading, member.number)) for member in event.members}
    final = (len(event.rounds), 1) if event.has_final else None
    marks = {
        number: Mark(
            [(it["counts"], -it["place"]) for it in own if (it["round"], it["table"]) == final],
            sum(it["points"] for it in own),
            sum(it["vp"] for it in own if it["counts"]),
        )
        for number, own in results.items()
    }
    return [{**it, "results": results[it["number"]]} for it in ranked(event.members, marks, event.seated)]


def ranked(
    members: Iterable[Member], marks: Mapping[int, Mark], seated: Container[int]
) -> list[RankedMember]:
    """Best first. Members with equal marks share a rank."""
    found: list[RankedMember] = [
        {
            "number": member.number,
            "name": member.name,
            "resting": member.resting,
            "removable": member.number not in seated,
            "rank": 1 + sum(mark > marks[member.number] for mark in marks.values()),
            "points": marks[member.number].points,
            "vp": marks[member.number].vp,
        }
        for member in members
    ]
    return sorted(found, key=lambda member: member["rank"])


def place_and_points(result: Result, seat: int) -> tuple[int, float]:
    """Seats that tie share the points of their places. Only the win has a tie-break, the game's own."""
    marks = [(score, at in result.winners) for at, score in enumerate(result.scores, 1)]
    own = marks[seat - 1]
    beaten = sum(mark < own for mark in marks) + (marks.count(own) - 1) / 2
    return 1 + sum(mark > own for mark in marks), MOST_POINTS * beaten / (len(marks) - 1)


def results_of(reading: Reading, member: int) -> Iterator[EventResult]:
    for place in reading.event.places_of(member):
        if reading.is_over(place.table_id) and not reading.is_sealed(reading.event.rounds[place.round - 1]):
            correction = reading.event.placing(place.round, place.table).correction
            result = correction or reading.played_result(place.table_id)
            rank, points = place_and_points(result, place.seat)
            counts = result.counts[place.seat - 1]
            yield {
                "round": place.round,
                "table": place.table,
                "seat": place.seat,
                "place": rank,
                "vp": result.scores[place.seat - 1],
                "points": points if counts else 0,
                "counts": counts,
                "corrected": correction is not None,
            }
