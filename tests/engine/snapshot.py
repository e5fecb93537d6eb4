"""Everything that can be read from a view or a game, as plain values to compare."""

from marcopolo import Game, View


def fields(view: View) -> dict[str, object]:
    """Found by looking, so that a field added later is covered too."""
    found = {name: getattr(view, name) for name in dir(view) if not name.startswith("_")}
    return {name: value for name, value in found.items() if not callable(value)} | {
        "legal_moves": view.legal_moves(),
        "scores": view.scores(),
    }


def snapshot(game: Game) -> list[object]:
    views = [fields(game.view(seat)) for seat in range(1, game.players + 1)]
    return [game.seat, game.legal_moves(), game.dice_to_roll, game.scores(), views]
