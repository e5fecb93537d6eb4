"""The kernel's journal and answers as JSON and words. Internal, and it knows no rule.

Everything is made from views, so nothing here can tell a secret. The shapes are those of `answers`.
"""

from marcopolo.story.choices import options
from marcopolo.story.narrator import happenings, named, opening, reveals
from marcopolo.story.positions import open_position, position
from marcopolo.story.previews import preview
from marcopolo.story.retelling import Retelling

__all__ = [
    "Retelling",
    "happenings",
    "named",
    "open_position",
    "opening",
    "options",
    "position",
    "preview",
    "reveals",
]
