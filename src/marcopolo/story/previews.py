"""What a sequence of the viewer's moves would do."""

from collections.abc import Sequence

from marcopolo.answers.previews import Outcome, Preview
from marcopolo.story.choices import no_options, options
from marcopolo.story.positions import position
from marcopolo.story.trials import Trial
from marcopolo.view import View


def preview(view: View, moves: Sequence[str]) -> Preview:
    trial = Trial(view).then(moves)
    shown = position(trial.view)
    for player in shown["players"]:
        player["contracts"] = [held for held in player["contracts"] if held["id"] not in trial.drawn]
    following = no_options() if trial.reveals else options(trial.view)
    can_stop = any(option["kind"] == "stop" for option in following["moves"])
    stopped = _outcome(trial.then(["stop"])) if can_stop else None
    return {**_outcome(trial), "position": shown, "options": following, "stopped": stopped}


def _outcome(trial: Trial) -> Outcome:
    return {
        "moves": trial.moves,
        "events": trial.happenings,
        "reveals": trial.reveals,
        "fee": trial.paid("fee").get("coin", 0),
        "fare": trial.paid("fare").get("coin", 0),
        "tolls": trial.paid("toll"),
        "paid": trial.paid(),
        "gained": trial.gained(),
        "posts": [happening for happening in trial.happenings if happening["type"] == "post"],
        "relocations": sum(task.left for task in trial.view.pending if task.kind == "posts"),
    }
