"""Finding one's tables and seats again: by tokens, by a player's key, or by that of this computer."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from marcopolo.answers.seats import TableTokens
from marcopolo.answers.tables import SomeGames, Summary
from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.hosting.tokens import Mint, digest
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.seating import Seating, added

Wallet = Mapping[str, Sequence[str]]  # tokens, by table


async def all_tables(tables: Tables, player: Keyholder | None, wallet: Wallet) -> list[Summary]:
    """The player's, and those of the tokens and their rematches, which become the player's. Latest first."""
    player_id = player.id if player else None
    found = {each.id: each for each in await tables.store.summaries_of_player(player_id)} if player_id else {}
    yours = {table_id: each.seating.seats_of_player(player_id) for table_id, each in found.items()}
    seen: set[str] = set()
    while wallet:
        seen.update(wallet)
        found |= {each.id: each for each in await tables.store.summaries(wallet.keys() - found.keys())}
        rematches = {}
        for table_id in wallet.keys() & found.keys():
            seating, tokens = found[table_id].seating, wallet[table_id]
            if new := set(seating.seats_of(tokens)).difference(yours.get(table_id, ())):
                yours[table_id] = sorted(new.union(yours.get(table_id, ())))
                await tables.reseat(table_id, partial(_tied, player_id, tokens))
            if seating.rematch and seating.rematch not in seen and seating.seats_of(tokens):
                rematches[seating.rematch] = tokens
        wallet = rematches
    shown = (each.shown(yours[each.id]) for each in await tables.unsealed([found[key] for key in yours]))
    return sorted(shown, key=lambda summary: -summary["updated"])


async def some_games(tables: Tables, player: Keyholder | None, count: int, *, over: bool) -> SomeGames:
    if player is None:
        return {"games": [], "more": False}
    found, more = await tables.store.latest_of_player(player.id, count, over=over)
    games = [each.shown(each.seating.seats_of_player(player.id)) for each in await tables.unsealed(found)]
    return {"games": games, "more": more}


async def claim(
    tables: Tables, table_id: str, player: Keyholder | None, tokens: Sequence[str]
) -> TableTokens:
    """The tokens that still work, which become the player's, and one for each other seat of the player."""

    def claiming(seating: Seating) -> Seating:
        if player is None:
            return seating
        for seat in set(seating.seats_of_player(player.id)).difference(seating.seats_of(tokens)):
            seating = seating.seating(
                seat, seating[seat].held_by(token_for(player.key, table_id, seating, seat))
            )
        return _tied(player.id, tokens, seating)

    seating = await tables.reseat(table_id, claiming)
    if seating is None:
        raise no_such("table")
    made = [token_for(player.key, table_id, seating, seat) for seat in seating.seats] if player else []
    return {"id": table_id, "tokens": by_seat(seating, [*made, *tokens])}


def token_for(key: str, table_id: str, seating: Seating, seat: int) -> str:
    """The same on all of a player's devices, but not after a new link has ended it."""
    return Mint(key).token("seat", table_id, seat, seating[seat].link or "")


def stop_token(player: Keyholder, table_id: str) -> str:
    return player.mint.token("stop", table_id)


async def take_over(tables: Tables, player: Keyholder, wallet: Wallet) -> None:
    """All that these tokens hold becomes the key's: seats, their rematches, and tables of bots to stop."""

    def taking(table_id: str, tokens: Sequence[str], seating: Seating) -> Seating:
        if any(map(seating.is_stopped_by, tokens)):
            return seating.but(more_stops=added(seating.more_stops, digest(stop_token(player, table_id))))
        return _tied(player.id, tokens, seating)

    for first, tokens in wallet.items():
        table_id: str | None = first
        while table_id:
            seating = await tables.reseat(table_id, partial(taking, table_id, tokens))
            table_id = seating.rematch if seating and seating.seats_of(tokens) else None


def by_seat(seating: Seating, tokens: Sequence[str]) -> list[str | None]:
    """Those that work. Of two for one seat, the later."""
    found = {seat: token for token in tokens for seat in seating.seats_of([token])}
    return [found.get(seat) for seat in seating.seats]


async def recover(
    tables: Tables, known: Collection[str], player: Keyholder | None, mint: Mint
) -> list[TableTokens]:
    """New tokens for the seats that were taken from this computer, but for the `known` tables.

    The seats become the player's, who needs no token for those that are theirs already.
    """
    found: list[TableTokens] = []
    player_id = player.id if player else None
    for summary in await tables.store.summaries_at_this_computer():
        sitters = summary.seating.sitters
        is_lost = any(each.at_this_computer and player_id not in each.players for each in sitters)
        if is_lost and summary.id not in known:
            tokens = [mint.token(summary.id, seat) for seat in summary.seating.seats]
            with suppress(Refusal):  # one damaged table must not hide the others
                if seating := await tables.reseat(summary.id, partial(_recovered, tokens, player_id)):
                    found.append({"id": summary.id, "tokens": by_seat(seating, tokens)})
    return found


def _tied(player: str | None, tokens: Sequence[str], seating: Seating) -> Seating:
    for token in tokens:
        for seat in seating.seats_of([token]):
            seating = seating.seating(seat, seating[seat].held_by(token, player))
    return seating


def _recovered(tokens: Sequence[str], player: str | None, seating: Seating) -> Seating:
    for seat, token in enumerate(tokens, 1):
        if seating[seat].at_this_computer:
            seating = seating.seating(seat, seating[seat].held_by(token, player))
    return seating
