"""A game again from its start, with the happenings of each move."""

from collections.abc import Iterator

from marcopolo.answers.happenings import ToldMove
from marcopolo.game import Game, deal_of, from_deal, play_noted
from marcopolo.story.bags import stock
from marcopolo.story.narrator import named, opening, told


class Retelling:
    """Iterating plays the moves on `game`, which is always the game after the step just given."""

    def __init__(self, original: Game) -> None:
        self._history = original.history()
        self.game = from_deal(deal_of(original), auto_roll=False)
        self.opening = opening(self.game.view(None))

    def __iter__(self) -> Iterator[ToldMove]:
        for number, (seat, move) in enumerate(self._history, 1):
            happenings = told(play_noted(self.game, move), self.game.view(None))
            yield {"number": number, "seat": seat, **named(move), "events": happenings}


def plain_positions(original: Game) -> Iterator[dict[str, object]]:
    """The positions of the record format: before the first move, then after each."""
    game = from_deal(deal_of(original), auto_roll=False)
    yield _plain_position(game, None)
    for seat, move in original.history():
        game.play(move)
        yield _plain_position(game, {"seat": seat, "move": move})


def _plain_position(game: Game, played: dict[str, object] | None) -> dict[str, object]:
    view = game.view(None)
    position: dict[str, object] = {
        "round": view.round,
        "seat": view.to_move,
        "legal": ["roll"] if view.dice_to_roll else list(map(str, game.legal_moves())),
        "offer": view.offer,
        "players": [
            stock(player)
            | {key: getattr(player, key) for key in ("dice", "contracts", "completed", "figures", "posts")}
            | {"goals": game.view(player.seat).goals}
            for player in view.players
        ],
        "played": played,
        "spaces": [
            {"space": space, "seat": seat, "dice": dice}
            for space, placements in view.spaces.items()
            for seat, dice in placements
        ],
        "cards": [{"city": city, "card": card} for city, cards in view.cards.items() for card in cards],
    }
    return position | {"scores": game.scores(), "winners": game.winners()} if view.is_over else position
