"""A view as a picture, for the videos that learning frameworks record."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from marcopolo import View
from marcopolo.rules.data import COMPONENTS, PLAIN_ITEMS

_SIZE = (800, 608)  # video encoders want multiples of 16
_SCALE, _LEFT, _TOP = 7.2, 36, 30
_PLAYERS_TOP, _PLAYER_HEIGHT = 462, 36
_PAPER, _INK, _ROAD = "#f3e9d2", "#33291f", "#bfa97f"
_SEATS = ("#c0392b", "#2465a8", "#2b7d46", "#a87700")
_RADII = {"oasis": 4, "town": 8}
_FONT = ImageFont.load_default(13)


def draw(view: View) -> NDArray[np.uint8]:
    """Each seat's posts are squares under a place, and its figures are discs above."""
    picture = _map().copy()
    pen = ImageDraw.Draw(picture)
    moment = "Game over" if view.is_over else f"Round {view.round}, {view.phase}: seat {view.to_move} to move"
    pen.text((12, 8), moment, _INK, _FONT)
    for index, (player, colour) in enumerate(zip(view.players, _SEATS, strict=False)):
        for x, y in map(_spot, player.posts):
            pen.rectangle(_around(x - 15 + 10 * index, y + 28, 4), colour)
        for number, (x, y) in enumerate(map(_spot, player.figures)):
            pen.ellipse(_around(x - 18 + 12 * index, y - 15 - 5 * number, 6), colour, _PAPER)
        stock = ", ".join(f"{getattr(player, item)} {item}" for item in PLAIN_ITEMS)
        dice, contracts = (" ".join(held) or "none" for held in (player.dice, player.contracts))
        top = _PLAYERS_TOP + index * _PLAYER_HEIGHT
        pen.text((12, top), f"Seat {player.seat} {(player.character or '').title()}", colour, _FONT)
        details = f"{stock}\ndice: {dice}; contracts: {contracts}; completed: {player.completed}"
        pen.text((140, top), details, _INK, _FONT, spacing=2)
    return np.array(picture)


@cache
def _map() -> Image.Image:
    picture = Image.new("RGB", _SIZE, _PAPER)
    pen = ImageDraw.Draw(picture)
    for route in COMPONENTS["routes"]:
        pen.line([_spot(place) for place in route["between"]], _ROAD, 2)
    for name, place in COMPONENTS["places"].items():
        x, y = _spot(name)
        pen.ellipse(_around(x, y, _RADII.get(place["kind"], 10)), "white", _INK)
        if place["kind"] != "oasis":
            pen.text((x, y + 16), name.title(), _INK, _FONT, anchor="mm")
    return picture


def _spot(place: str) -> tuple[float, float]:
    x, y = COMPONENTS["places"][place]["at"]
    return _LEFT + _SCALE * x, _TOP + _SCALE * y


def _around(x: float, y: float, radius: int) -> tuple[float, float, float, float]:
    return x - radius, y - radius, x + radius, y + radius
