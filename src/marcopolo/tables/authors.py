"""Who really made each move of a table. Standings, replays and progress all ask here."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from marcopolo.answers.tables import Stint
from marcopolo.tables.plays import passes_turn
from marcopolo.tables.seats.seating import STAND_IN, ladder_name
from marcopolo.tables.table import Table


class Author(NamedTuple):
    seat: int
    by: Literal["record", "bot", "person"]
    bot: str | None = None
    player: str | None = None  # of a person who has a key


def authors(table: Table) -> dict[int, Author]:
    """By the number of moves that came before. Rolls are left out, since nobody chooses them."""
    seating, found, count = table.seating, {}, 0
    handovers = [note for note in seating.notes if not note.one_turn]
    overdue = {(note.moves, note.seat) for note in seating.notes if note.one_turn}
    bots = {seat: seating[seat].bot if seating[seat].kind == "bot" else None for seat in seating.seats}
    game, stood_in_for = table.game_after(0), None
    for play in table.plays:
        bots |= {note.seat: note.bot for note in handovers if note.moves <= count}
        before = game.copy()
        stood_in_for = game.seat if (count, game.seat) in overdue else stood_in_for
        for seat, move in play.moves:
            if game.dice_to_roll:
                pass
            elif not play.version:
                found[count] = Author(seat, "record")
            elif bot := bots[seat] or (STAND_IN if seat == stood_in_for else None):
                found[count] = Author(seat, "bot", bot)
            else:
                found[count] = Author(seat, "person", player=seating.player_at(seat, count))
            game.play(move)
            count += 1
        stood_in_for = None if passes_turn(before, play, game) else stood_in_for
    return found


def main_bots(table: Table) -> list[str | None]:
    """By seat: the bot that it counts as, if bots made more than half of its moves at this table."""
    played = [author for author in authors(table).values() if author.by != "record"]

    def main_bot(seat: int) -> str | None:
        made = Counter(author.bot for author in played if author.seat == seat)
        by_people = made.pop(None, 0)
        return made.most_common(1)[0][0] if made.total() > by_people else None

    sitters = enumerate(table.seating.sitters, 1)
    return [sitter.bot if sitter.kind == "bot" else main_bot(seat) for seat, sitter in sitters]


def stints(table: Table) -> Sequence[Stint]:
    found: list[Stint] = []
    latest: dict[int, Author] = {}
    people: dict[int, dict[str | None, int]] = {seat: {} for seat in table.seating.seats}
    for moves, author in authors(table).items():
        if latest.get(author.seat) != author:
            seat, by, bot, player = latest[author.seat] = author
            person = people[seat].setdefault(player, len(people[seat]) + 1) if by == "person" else None
            found.append({"moves": moves, "seat": seat, "by": by, "bot": ladder_name(bot), "person": person})
    return found
