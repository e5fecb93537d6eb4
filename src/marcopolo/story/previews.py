"""What a sequence of the viewer's moves would do."""

from collections.abc import Sequence

from marcopolo.story.bags import Json
from marcopolo.story.choices import no_options, options
from marcopolo.story.drafts import Draft
from marcopolo.story.positions import position
from marcopolo.view import View


def preview(view: View, moves: Sequence[str]) -> Json:
    draft = Draft(view).then(moves)
    shown = position(draft.view)
    for player in shown["players"]:
        player["contracts"] = [held for held in player["contracts"] if held["id"] not in draft.drawn]
    following = no_options() if draft.reveals else options(draft.view)
    can_stop = any(option["kind"] == "stop" for option in following["moves"])
    stopped = _outcome(draft.then(["stop"])) if can_stop else None
    return _outcome(draft) | {"position": shown, "options": following, "stopped": stopped}


def _outcome(draft: Draft) -> Json:
    return {
        "moves": draft.moves,
        "events": draft.events,
        "reveals": draft.reveals,
        "fee": draft.paid("fee").get("coin", 0),
        "fare": draft.paid("fare").get("coin", 0),
        "tolls": draft.paid("toll"),
        "paid": draft.paid(),
        "gained": draft.gained(),
        "posts": draft.own("post"),
        "relocations": sum(task.left for task in draft.view.pending if task.kind == "posts"),
    }
