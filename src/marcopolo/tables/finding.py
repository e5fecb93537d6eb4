"""Finding one's tables again."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from marcopolo.answers.seats import TableTokens
from marcopolo.answers.tables import Summary
from marcopolo.tables.limits import Client
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.service import TableService
from marcopolo.tables.table import Table
from marcopolo.tables.tokens import new_token


async def summaries(service: TableService, tokens: Mapping[str, Sequence[str]]) -> list[Summary]:
    """Of those tables for which a right token is shown."""
    found = await service.store.summaries(tokens)
    return [
        summary.shown(yours) for summary in found if (yours := summary.seating.seats_of(tokens[summary.id]))
    ]


async def recover(service: TableService, client: Client, known: Collection[str]) -> list[TableTokens]:
    """New tokens for the seats that were taken from this computer, but for the `known` tables."""
    found: list[TableTokens] = []
    for summary in await service.store.summaries_at_this_computer():
        if summary.id not in known:
            tokens = [new_token() if sitter.at_this_computer else None for sitter in summary.seating.sitters]
            with suppress(Refusal):  # one damaged table must not hide the others
                await service.change(summary.id, client, "", partial(_with_tokens, tokens))
                found.append({"id": summary.id, "tokens": tokens})
    return found


def _with_tokens(tokens: Sequence[str | None], table: Table) -> Table:
    seating = table.seating
    for seat, token in enumerate(tokens, 1):
        if token and seating[seat].at_this_computer:
            seating = seating.with_token(seat, token)
    return table.reseated(seating)
