"""The same people play again, all at one table."""

from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint
from marcopolo.tables.dealing import dealt_table
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.seating import STAND_IN, LinkNote, Note, Seating, Sitter, bot_sitter
from marcopolo.tables.table import Table


async def rematch(tables: Tables, client: Client, table_id: str, token: str, *, rotate: bool) -> str:
    """Whoever asks gets the same table for as long as it lasts, and their seat back if they had left it."""
    old = (await tables.cache.open(table_id)).table
    seat = old.seating.seat_of(token)
    if not old.game.is_over:
        raise Refusal("game_running", "a rematch must wait until the game is over")
    if old.seating.rematch and await tables.store.summaries([old.seating.rematch]):
        await tables.change(old.seating.rematch, client, token, lambda new: _rejoined(new, old.seating, seat))
        return old.seating.rematch
    # Two who ask at once make the same id, and so one table.
    new_id = Mint(await tables.store.secret()).id("rematch", old.id, old.seating.rematch or "")
    seating, settings = _again(old.seating, rotate=rotate), old.settings
    if rotate and not isinstance(settings.characters, str):
        settings = settings.model_copy(
            update={"characters": (*settings.characters[1:], settings.characters[0])}
        )
    await tables.add(dealt_table(new_id, seating, settings, after=old.deal), client)

    def pointing(table: Table) -> Table:
        unchanged = table.seating.rematch == old.seating.rematch
        return table.reseated(table.seating.but(rematch=new_id)) if unchanged else table

    await tables.change(table_id, client, token, pointing)
    return new_id


def _again(old: Seating, *, rotate: bool) -> Seating:
    """People have their seats back, and bots those of whoever has left."""
    sitters = [
        _back(sitter) if sitter.is_held else bot_sitter(sitter.bot or STAND_IN) for sitter in old.sitters
    ]
    new = Seating(sitters=(*sitters[1:], sitters[0]) if rotate else tuple(sitters), rotated=rotate)
    links = tuple(note for seat in old.held_seats for note in _kept_links(old, seat, new))
    return new.but(host=old.host and _seat_in(new, old.host), links=links)


def _rejoined(table: Table, old: Seating, old_seat: int) -> Table:
    seating, seat = table.seating, _seat_in(table.seating, old_seat)
    if seating[seat].kind != "human" or seating[seat].is_held:
        return table
    if not table.game.is_over:
        seating = seating.noting(Note(moves=len(table.moves), seat=seat, bot=None, by=seat))
    seating = seating.seating(seat, _back(old[old_seat]).but(bot=seating[seat].bot))
    untold = [note for note in _kept_links(old, old_seat, seating) if note not in seating.links]
    return table.reseated(seating.but(links=(*untold, *seating.links)))


def _back(sitter: Sitter) -> Sitter:
    return sitter.but(bot=None, waits=False, link_replaces=False, replaced=())


def _seat_in(rematch: Seating, seat: int) -> int:
    return (seat - 2) % len(rematch.sitters) + 1 if rematch.rotated else seat


def _kept_links(old: Seating, seat: int, rematch: Seating) -> list[LinkNote]:
    """Whoever came by an issued link comes along, so the new table is told too."""
    if any(note.seat == seat for note in old.links):
        return [LinkNote(moves=0, seat=_seat_in(rematch, seat), what="kept", by=None)]
    return []
