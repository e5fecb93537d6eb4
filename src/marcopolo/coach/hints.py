"""The best few ways to go on, from a player's view alone."""

from marcopolo.bots.analysis import Plan, best_plans
from marcopolo.coach.effort import EFFORT
from marcopolo.coach.facts import Json, facts
from marcopolo.story.trials import Trial
from marcopolo.view import View

PLANS = 3


def hint(view: View) -> Json:
    if not view.legal_moves():
        raise ValueError("a hint is for the player who has to decide")
    plans = best_plans(view, count=PLANS, samples=EFFORT.hint_samples)
    shown: dict[str, Json] = {}  # plans that part only after a draw look the same
    for plan in plans:
        told = line(view, plan) | {"behind": round(plans[0].value - plan.value, 1)}
        shown.setdefault(str(told["moves"]), told)
    return {"plans": list(shown.values())}


def line(view: View, plan: Plan) -> Json:
    draft = Trial(view).then(plan.moves)
    return {
        "moves": draft.moves,
        "events": draft.events,
        "reveals": draft.reveals,
        "score": round(plan.score, 1),
        "facts": facts(view, draft),
    }
