"""The end of a game whose deal other tables still play. Nothing shows that depends on a rival's goals."""

from marcopolo.answers.happenings import Happening
from marcopolo.answers.positions import Position


def sealed_position(position: Position) -> Position:
    """Rivals' goals count 0, as they did while the game ran."""
    if position["phase"] != "over":
        return position
    players = [player.copy() for player in position["players"]]
    for player in players:
        if player["seat"] != position["viewer"]:
            score = player["score"]
            player["goals"] = []
            player["score"] = {**score, "goals": 0, "total": score["total"] - score["goals"]}
    return {**position, "players": players, "winners": []}


def sealed_happenings(happenings: list[Happening]) -> list[Happening]:
    return [{"type": "over", "winners": []} if each["type"] == "over" else each for each in happenings]
