"""All that the story tells of whole games, as lines of JSON.

`python -m tests.story.told_games EVERY NAME...` prints them, for a seed or a record of tests/engine/games.
Run it in two builds to see where they differ.
"""

import json
import random
import sys
from collections.abc import Iterator

from marcopolo import story
from tests.story.games import moves_of, positions


def told(name: int | str, every: int) -> Iterator[str]:
    """Each move's events, and one position in so many with its options, reasons and a preview."""
    rng = random.Random(name)
    yield json.dumps(story.opening(next(positions(name)).view(None)), sort_keys=True)
    for number, (before, move, after) in enumerate(moves_of(name)):
        view = before.view(before.seat)
        parts = {"move": move, "events": story.happenings(before.view(None), move, after.view(None))}
        if number % every == 0 or move.startswith("relocate"):
            parts |= {"position": story.position(view), "open": story.open_position(after)}
            parts["options"] = story.options(view)
            if routes := parts["options"]["routes"]:
                parts["preview"] = story.preview(view, routes[rng.randrange(len(routes))]["moves"])
            elif not view.dice_to_roll:
                parts["preview"] = story.preview(view, [move])
        yield json.dumps(parts, sort_keys=True)


if __name__ == "__main__":
    for name in sys.argv[2:]:
        print(*told(int(name) if name.isdigit() else name, int(sys.argv[1])), sep="\n")
