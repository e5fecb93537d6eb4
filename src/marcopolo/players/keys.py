"""Finding a player by their key, replacing a key, and making two players one."""

from collections.abc import Awaitable, Callable
from functools import partial

import sqlalchemy as sa
from cachetools import TTLCache

from marcopolo.database.transactions import Transactions
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Client, Keyholder
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint, digest, is_token
from marcopolo.players import queries
from marcopolo.tables.seats.seating import Seating


class Players:
    def __init__(self, transactions: Transactions, tell: Callable[[str], Awaitable[None]]) -> None:
        """`tell` hears of each table whose seats have changed hands here."""
        self._run = transactions.run
        self._tell = tell
        self._accounts: TTLCache[str, str] = TTLCache(100_000, 3600)

    async def find(self, key: str) -> Keyholder | None:
        player_id = await self.owner_of(digest(key)) if is_token(key) else None
        return Keyholder(player_id, key) if player_id else None

    async def account_of(self, key: str) -> str:
        """Whom a request with this key is counted under, or "". It may be stale, so it proves nothing."""
        if not is_token(key):
            return ""
        account = self._accounts.get(digest(key))
        if account is None and (player := await self.find(key)):
            account = self._accounts[digest(key)] = player.id
        return account or ""

    async def owner_of(self, stored: str) -> str | None:
        """Of a secret that is kept among the keys, by its digest."""
        return await self._run(lambda db: queries.owner_of(db, stored))

    async def find_or_make(self, client: Client, key: str, mint: Mint) -> Keyholder:
        """A key that was never seen here is kept: a copy of this database, on another port, may know it."""
        if player := await self.find(key):
            return player
        return await self._with_new_key(client, None, *filter(is_token, (key, mint.token("key"))))

    async def add_key(self, client: Client, player_id: str, mint: Mint) -> Keyholder:
        """The first half of replacing a key. The old one works until the new one is known to have arrived."""
        return await self._with_new_key(client, player_id, mint.token("key", player_id))

    async def revoke_others(self, player: Keyholder) -> None:
        """Every other key of the player stops working, and so does every token and link to their seats."""
        alone = partial(_alone, player=player.id)
        await self._reseat(lambda db: queries.revoke(db, player.id, digest(player.key), alone))

    async def merge(self, player: Keyholder | None, key: str) -> Keyholder:
        """All that `player` has becomes that of the key's player, and so do their keys."""
        while kept := await self.find(key):
            if player is None or player.id == kept.id:
                return kept
            await self._reseat(partial(queries.merge, gone=player.id, kept=kept.id))
            player = await self.find(player.key)
        raise Refusal("bad_token", "that is no key of this server's, or it has been replaced")

    async def absorb(self, player: Keyholder, key: str) -> None:
        """All that the key holds becomes the player's. It ends, since another site may have planted it."""
        other = await self.find(key)
        if other and other.id != player.id:
            await self._reseat(partial(queries.absorb, gone=other.id, kept=player.id))

    async def _with_new_key(self, client: Client, player_id: str | None, *keys: str) -> Keyholder:
        """With the first of them that has not been replaced."""
        client.count_new_key()
        client.pay(costs.NEW_KEY)
        for key in keys:
            if owner := await self._run(partial(queries.add_key, digest=digest(key), player=player_id)):
                return Keyholder(owner, key)
        raise Refusal("bad_token", "the key that this request made has been replaced")

    async def _reseat(self, change: Callable[[sa.Connection], list[str]]) -> None:
        for table_id in await self._run(change):
            await self._tell(table_id)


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
