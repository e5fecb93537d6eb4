"""The organiser takes back a round, or corrects a result. Everybody is told."""

from collections.abc import Sequence

import sqlalchemy as sa

from marcopolo.events import queries
from marcopolo.events.event import Event, Notice, Ruling
from marcopolo.events.queries import EVENTS
from marcopolo.events.store import EventStore, Reading
from marcopolo.hosting.refusal import Refusal
from marcopolo.record.writing import one_line
from marcopolo.tables.authors import authors
from marcopolo.tables.hosted import Tables

# A bot's opening, or a page that comes to its seat, can change a table between the look and the deletion.
TRIES = 5


async def take_back(store: EventStore, tables: Tables, reading: Reading, number: int) -> None:
    """That round and those after it, with their tables. One that is not there has been taken back."""
    rounds = reading.event.rounds[number - 1 :]
    ids = [table_id for played in rounds for table_id in played.table_ids]

    def without_them(event: Event) -> Event:
        event.check_open()
        if [it for played in event.rounds[number - 1 :] for it in played.table_ids] != ids:
            raise Refusal("round_begun", "the rounds have changed meanwhile")
        return event.but(rounds=event.rounds[: number - 1]).telling(Notice(what="taken_back", round=number))

    def forgetting(db: sa.Connection) -> None:
        EVENTS.change_state(db, reading.id, without_them)
        queries.forget_tables(db, ids)

    for _ in range(TRIES if rounds else 0):
        found = [await tables.store.read(table_id) for table_id in ids]
        if any(it.game.is_over or any(by.by == "person" for by in authors(it).values()) for it in found):
            break
        if await tables.delete_together({table.id: table.version for table in found}, forgetting):
            return store.on_changed(reading.id)
    if rounds:
        raise Refusal("round_begun", "somebody has moved in that round or a later one")


async def correct(
    store: EventStore,
    reading: Reading,
    at: tuple[int, int],
    scores: Sequence[int],
    counts: Sequence[bool],
    reason: str,
) -> None:
    """`at` is a round and a table. The game stays as it was played, and its own figures undo a correction."""
    table_id, reason = reading.event.placing(*at).id, one_line(reason)
    if reading.is_sealed(reading.event.rounds[at[0] - 1]):
        raise Refusal("round_running", "the round is sealed until all its tables have finished")
    if not reading.is_over(table_id):
        raise Refusal("game_running", "only a finished game has a result to correct")
    played = reading.played_result(table_id)
    if not len(scores) == len(counts) == len(played.scores):
        raise Refusal("bad_request", f"that table has {len(played.scores)} seats")
    if not reason:
        raise Refusal("bad_request", "a correction needs a reason, which everybody is shown")
    best = [seat for seat, score in enumerate(scores, 1) if score == max(scores)]
    # The game's own tie-break holds only among those whose scores are the game's.
    is_as_played = all(scores[seat - 1] == played.scores[seat - 1] for seat in best)
    winners = (is_as_played and [seat for seat in best if seat in played.winners]) or best
    result = played.model_copy(
        update={"scores": tuple(scores), "winners": tuple(winners), "counts": tuple(counts)}
    )
    correction = None if result == played else Ruling(**dict(result), reason=reason)

    def correcting(event: Event) -> Event:
        if event.placing(*at).correction == correction:
            return event
        notice = Notice(what="corrected", round=at[0], table=at[1], reason=reason)
        return event.with_table(*at, correction=correction).telling(notice)

    await store.change(reading.id, correcting)
