"""The scoring of an event."""

from collections.abc import Iterator

from marcopolo.answers.events import EventMember, EventResult
from marcopolo.events.reading import Reading
from marcopolo.tables.summary import Standing

# For a win. The last gets none and the others lie evenly between, so tables of 3 and 4 are worth the same.
MOST_POINTS = 6


def standings(reading: Reading) -> list[EventMember]:
    """Best first: by points, then by victory points."""
    results = {member.number: list(_results(reading, member.number)) for member in reading.event.members}
    totals = {
        number: (sum(each["points"] for each in own), sum(each["vp"] for each in own if each["counts"]))
        for number, own in results.items()
    }
    members: list[EventMember] = [
        {
            "number": member.number,
            "name": member.name,
            "resting": member.resting,
            "removable": not reading.event.has_seated(member.number),
            "rank": 1 + sum(total > totals[member.number] for total in totals.values()),
            "points": totals[member.number][0],
            "vp": totals[member.number][1],
            "results": results[member.number],
        }
        for member in reading.event.members
    ]
    return sorted(members, key=lambda member: member["rank"])


def place_and_points(standing: Standing, seat: int) -> tuple[int, float]:
    """Seats that tie share the points of their places. Only the win has a tie-break, the game's own."""
    marks = [(score, at in standing.winners) for at, score in enumerate(standing.scores, 1)]
    own = marks[seat - 1]
    beaten = sum(mark < own for mark in marks) + (marks.count(own) - 1) / 2
    return 1 + sum(mark > own for mark in marks), MOST_POINTS * beaten / (len(marks) - 1)


def _results(reading: Reading, member: int) -> Iterator[EventResult]:
    for place in reading.event.places_of(member):
        if reading.is_over(place.table_id) and not reading.is_sealed(reading.event.rounds[place.round - 1]):
            table = reading.tables[place.table_id]
            rank, points = place_and_points(table.standing, place.seat)
            counts = not reading.bots[table.id][place.seat - 1]
            yield {
                "round": place.round,
                "table": place.table,
                "seat": place.seat,
                "place": rank,
                "vp": table.standing.scores[place.seat - 1],
                "points": points if counts else 0,
                "counts": counts,
            }
