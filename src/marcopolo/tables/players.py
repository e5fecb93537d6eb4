"""Players. One has no account, but a secret key, which holds all that is theirs on this server."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from marcopolo.tables.limits import Client
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.service import TableService
from marcopolo.tables.storage import players as stored
from marcopolo.tables.tokens import Mint, digest, is_token

# A stored key counts as so many requests.
REQUESTS_A_KEY = 20


@dataclass(frozen=True)
class Player:
    id: str  # for rows to point at. A merge changes it, so it belongs in no JSON and in no answer
    key: str = field(repr=False)

    @property
    def mint(self) -> Mint:
        return Mint(self.key)


async def find(service: TableService, key: str) -> Player | None:
    player_id = (
        await service.store.run(lambda db: stored.owner_of(db, digest(key))) if is_token(key) else None
    )
    return Player(player_id, key) if player_id else None


async def find_or_make(service: TableService, client: Client, key: str, mint: Mint) -> Player:
    """A key that was never seen here is kept: a copy of this database, on another port, may know it."""
    if player := await find(service, key):
        return player
    service.requests.spend(client, REQUESTS_A_KEY)
    for each in filter(is_token, (key, mint.token("key"))):
        if player := await _with_key(service, each, None):
            return player
    raise Refusal("bad_token", "the key that this request made has been replaced")


async def add_key(service: TableService, client: Client, player: Player, mint: Mint) -> Player:
    """The first half of replacing a key. The old one works until the new one is known to have arrived."""
    service.requests.spend(client, REQUESTS_A_KEY)
    return await _with_key(service, mint.token("key", player.id), player.id) or player


async def revoke_others(service: TableService, player: Player) -> None:
    """Every other key of the player stops working, and so does every token and link to their seats."""
    changed = await service.store.run(
        lambda db: stored.revoke(
            db, player.id, digest(player.key), lambda seating: _alone(seating, player.id)
        )
    )
    await _tell(service, changed)


async def merge(service: TableService, player: Player | None, key: str) -> Player:
    """All that `player` has becomes that of the key's player, and so do their keys."""
    while kept := await find(service, key):
        if player is None or player.id == kept.id:
            return kept
        await _tell(service, await _merge(service, player.id, kept.id))
        player = await find(service, player.key)
    raise Refusal("bad_token", "that is no key of this server's, or it has been replaced")


async def _merge(service: TableService, gone: str, kept: str) -> list[str]:
    def renamed(seating: Seating) -> Seating:
        for seat in seating.seats_of_player(gone):
            players = dict.fromkeys(kept if each == gone else each for each in seating[seat].players)
            seating = seating.seating(seat, seating[seat].but(players=tuple(players)))
        return seating

    return await service.store.run(lambda db: stored.merge(db, gone, kept, renamed))


async def _with_key(service: TableService, key: str, player_id: str | None) -> Player | None:
    owner = await service.store.run(lambda db: stored.add_key(db, digest(key), player_id))
    return Player(owner, key) if owner else None


def _alone(seating: Seating, player: str) -> Seating:
    """Whoever came to a seat later may have come by the leaked key. But one of several seats was a gift."""
    own = seating.seats_of_player(player)
    shared = [seat for seat in own if seating[seat].players[-1] != player]
    for seat in own:
        holders = seating[seat].players
        at = holders.index(player)
        kept = holders[:at] + (holders[at + 1 :] if seat in shared and shared != own else (player,))
        seating = seating.seating(seat, seating[seat].but(digests=(), link=None, players=kept))
    return seating


async def _tell(service: TableService, table_ids: Iterable[str]) -> None:
    for table_id in table_ids:
        await service.cache.catch_up(table_id)
