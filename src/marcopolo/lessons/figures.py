"""The figures that the lessons show, in the file that `scripts/lessons.py` writes."""

from functools import cache
from importlib import resources

from pydantic import TypeAdapter

from marcopolo.answers.lessons import Measurements


@cache
def shipped() -> Measurements:
    text = resources.files(__package__).joinpath("figures.json").read_bytes()
    return TypeAdapter(Measurements).validate_json(text)
