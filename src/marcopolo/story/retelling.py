"""A game again from its start, with the events of each move."""

from collections.abc import Iterator

from marcopolo.game import Game, deal_of, from_deal
from marcopolo.story.bags import Json, stock
from marcopolo.story.narrator import events, opening


class Retelling:
    """Iterating plays the moves on `game`, which is always the game after the step just given."""

    def __init__(self, original: Game) -> None:
        self._history = original.history()
        self.game = from_deal(deal_of(original), auto_roll=False)
        self.opening = opening(self.game.view(None))

    def __iter__(self) -> Iterator[Json]:
        after = self.game.view(None)
        for number, (seat, move) in enumerate(self._history, 1):
            self.game.play(move)
            before, after = after, self.game.view(None)
            yield {"number": number, "seat": seat, "move": move, "events": events(before, move, after)}


def plain_positions(original: Game) -> Iterator[Json]:
    """The positions of the record format: before the first move, then after each."""
    game = from_deal(deal_of(original), auto_roll=False)
    yield _plain_position(game)
    for _, move in original.history():
        game.play(move)
        yield _plain_position(game)


def _plain_position(game: Game) -> Json:
    view = game.view(None)
    position = {
        "round": view.round,
        "seat": view.to_move,
        "legal": ["roll"] if view.dice_to_roll else list(map(str, game.legal_moves())),
        "offer": view.offer,
        "players": [
            stock(player)
            | {key: getattr(player, key) for key in ("dice", "contracts", "completed", "figures", "posts")}
            for player in view.players
        ],
    }
    return position | {"scores": game.scores(), "winners": game.winners()} if view.is_over else position
