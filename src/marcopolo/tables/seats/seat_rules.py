"""Who may do what to a seat that is not theirs, and what everybody is then told."""

from collections.abc import Collection
from typing import NamedTuple

from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import digest
from marcopolo.tables.seats.seating import MOST_TOKENS, ORGANISER, LinkNote, Note, Seating, Sitter, bot_sitter

# None is ever dropped from the log, or a host could hide what he has seen.
MOST_LINK_NOTES = 100


class Absence(NamedTuple):
    away: Collection[int]  # seats that no page has open
    long_gone: Collection[int]


def acts_as_host(seating: Seating, by: int, absence: Absence) -> bool:
    """Any player does for a host who is long gone."""
    return by in (ORGANISER, seating.host) or seating.host in absence.long_gone


def handed(seating: Seating, note: Note, absence: Absence, *, wait: bool) -> Seating:
    """Give a seat to a bot, or back to its person. Unless it is to `wait`, a table of bots plays on."""
    sitter = _sitter(seating, note.seat)
    if sitter.kind == "bot":
        raise Refusal("not_allowed", f"seat {note.seat} is not a person's")
    if seating.played_out:
        raise Refusal("event_closed", "the organiser has had bots finish this game")
    if note.seat != note.by:
        if note.bot is None:
            raise Refusal("not_allowed", "only its own player can take a seat back")
        if sitter.kind == "open":
            check_host(seating, note.by, absence, "give an open seat to a bot")
            return seating.seating(note.seat, bot_sitter(note.bot))
        if note.by != ORGANISER and note.seat not in absence.long_gone:
            raise Refusal("not_allowed", f"the player of seat {note.seat} has not been gone for long")
    seating = seating.noting(note)
    if seating.all_bots and not wait:
        return seating.but(sitters=tuple(each.but(waits=False) for each in seating.sitters))
    waits = wait and note.bot is not None and sitter.is_held
    return seating.seating(note.seat, seating[note.seat].but(waits=waits))


def freed(seating: Seating, seat: int, by: int, absence: Absence) -> Seating:
    """Before the start, a seat is open again. Its person can sit down again by the invitation."""
    if not seating.open_seats:
        raise Refusal("not_allowed", "the game has started")
    if _sitter(seating, seat).kind == "open":
        return seating
    if seat == by:
        raise Refusal("not_allowed", "to free your own seat, leave the table")
    if by != seating.host and seat not in absence.long_gone:
        raise Refusal("not_allowed", "only the host can free the seat of somebody who is not long gone")
    return seating.left(seat)


def reissued(seating: Seating, note: LinkNote, link: str, absence: Absence) -> Seating:
    """The seat's old links stop working. Nobody loses the seat yet, since the link may never be opened."""
    sitter, seat = _sitter(seating, note.seat), note.seat
    if sitter.link == digest(link):
        return seating
    if sitter.kind != "human" or seat == note.by:
        raise Refusal("not_allowed", f"seat {seat} is not another person's")
    if seating.organised:
        raise Refusal("not_allowed", "only the organiser can issue a link here")
    if seat not in absence.long_gone:
        check_host(seating, note.by or ORGANISER, absence, "issue a link before the player is long gone")
        if seat not in absence.away or (sitter.digests and not sitter.players):
            raise Refusal("not_allowed", f"the player of seat {seat} has not been gone for long")
    digests = () if sitter.players else sitter.digests  # a seat that only tokens hold would be lost with them
    sitter = sitter.but(digests=digests, link=digest(link), link_replaces=seat in absence.long_gone)
    return _telling(seating.seating(seat, sitter), note)


def opened(
    seating: Seating, link: str, token: str, player: str | None, moves: int, absence: Absence
) -> Seating:
    """Whoever opens an issued link gets its seat, and everybody is told, each time.

    The first to do so takes it from a player who was long gone and still is. Otherwise they share it.
    """
    seat = next((seat for seat in seating.seats if seating[seat].link == digest(link)), None)
    if seat is None:
        raise Refusal("bad_token", "that is not the latest link to a seat at this table")
    own = seating.seats_of_player(player)
    sitter = seating[seat]
    if sitter.link_replaces and seat in absence.long_gone and seat not in own:
        replaced = (*sitter.replaced, *sitter.players)[-MOST_TOKENS:]
        sitter = sitter.vacated().but(link=sitter.link, waits=sitter.waits, replaced=replaced)
    holding = seating.seating(seat, sitter.but(link_replaces=False).held_by(token, player))
    if seat in own or holding == seating:
        return holding
    return _telling(holding, LinkNote(moves=moves, seat=seat, what="opened", by=min(own, default=None)))


def check_host(seating: Seating, by: int, absence: Absence, doing: str) -> None:
    if not acts_as_host(seating, by, absence):
        raise Refusal("not_allowed", f"only the host can {doing}")


def _sitter(seating: Seating, seat: int) -> Sitter:
    if seat not in seating.seats:
        raise Refusal("not_allowed", f"this table has no seat {seat}")
    return seating[seat]


def _telling(seating: Seating, note: LinkNote) -> Seating:
    if note.what == "issued" and seating.links[-1:] == (note,):
        return seating
    if len(seating.links) >= MOST_LINK_NOTES:
        raise Refusal("not_allowed", f"a table's links can be issued and opened {MOST_LINK_NOTES} times")
    return seating.but(links=(*seating.links, note))
