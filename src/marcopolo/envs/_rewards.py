"""What the environments pay."""

from marcopolo import Game
from marcopolo.game import leaders

KINDS = ("win", "score")


def check_reward(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(f"reward must be 'win' or 'score', not {kind!r}")
    return kind


def earned(game: Game, kind: str) -> list[float]:
    """All that each seat has been paid since the start."""
    if kind == "score":
        # Until the end only the track counts: the rest would tell how a rival's secret goals are doing.
        part = "total" if game.is_over else "track"
        return [float(score[part]) for score in game.scores()]
    players = game.players
    if not game.is_over:
        return [0.0] * players
    winners = leaders(game)  # an episode needs a result, even if its record left goals unknown
    return [
        ((seat in winners) * players / len(winners) - 1) / (players - 1) for seat in range(1, players + 1)
    ]
