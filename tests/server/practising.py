"""A player with finished games, for the tests of progress and puzzles."""

import marcopolo
from marcopolo.tables.bot_play import moves_of
from tests.coach.games import played_by
from tests.hosting import eventually
from tests.server.clients import Device, Hosted, ok
from tests.server.databases import sql


def last_rounds() -> str:
    """A game for two, up to the first turn that seat 1 has in round 3."""
    game, bot = played_by("merchant", "merchant", seed=1, rounds=2), marcopolo.bot("merchant", seed=1)
    while (game.seat, game.view(None).phase) != (1, "turn"):
        game.play(bot.choose(game.view(game.seat)))
    return game.record()


def play_out(table: Hosted, like: str = "novice") -> Hosted:
    """The people play as that bot would. The deal is read from the database, since asking for it is help."""
    ((deal,),) = sql(table.server.db, "select deal from tables where id = :id", id=table.id)
    bot = marcopolo.bot(like, seed=1)
    while not (view := table.decision())["over"]:
        seat = view["you"]
        moves = "".join(f"{by} {move}\n" for by, move in table.log(seat))
        game = marcopolo.Game.from_record(deal + moves)
        ok(table.post("moves", seat, moves=moves_of(bot, game.view(seat)), version=view["version"]))
    return table


def caught_up(device: Device) -> dict:
    def look():
        progress = ok(device.http.get("progress"))
        return not progress["reviewing"] and progress

    return eventually(look, "the reviews' end")


def shelves(device: Device, *skip: str) -> dict[str, dict]:
    answer = ok(device.http.get("puzzles", params={"skip": ",".join(skip)}))
    return {shelf["name"]: shelf for shelf in answer["shelves"]}
