"""What a move did or would do, and why one is not possible. Internal.

Everything is made from views, so nothing here can tell a secret. The results are JSON-ready, with the
shapes of web/src/api/story.ts.
"""

from marcopolo.story.choices import options
from marcopolo.story.narrator import events, opening, reveals
from marcopolo.story.positions import open_position, position
from marcopolo.story.previews import preview
from marcopolo.story.retelling import Retelling

__all__ = ["Retelling", "events", "open_position", "opening", "options", "position", "preview", "reveals"]
