"""Why one turn is better than another: what differs at once, and what that leads to."""

from collections.abc import Iterator, Sequence
from itertools import islice

from marcopolo.answers.comparisons import Argument, Comparison, Effect
from marcopolo.bots.opinions import Playout
from marcopolo.coach import plans
from marcopolo.coach.causes import Advantages
from marcopolo.coach.effects import Contrast
from marcopolo.coach.study import Lead
from marcopolo.view import View

MOST_REASONS = 3
_MINOR = 0.4  # of the first reason's weight: less is not worth telling
_FEWEST_USES = 0.3


def compare(view: View, lead: Lead, ours: Sequence[Playout], theirs: Sequence[Playout]) -> Comparison:
    arguments = _arguments if view.round else _opening_arguments
    return {
        "lead": round(lead.points, 1),
        "margin": round(lead.margin, 1),
        "is_close": not Lead(abs(lead.points), lead.margin).is_clear,
        "reasons": arguments(Contrast(view, ours, theirs)),
        "drawbacks": arguments(Contrast(view, theirs, ours)),
    }


def _arguments(contrast: Contrast) -> list[Argument]:
    advantages, effects = Advantages(contrast), contrast.effects()
    told: dict[object, Argument] = {}  # one for each kind of effect
    causes = []
    for weight, effect in effects:
        is_filler = effect["code"] in ("stock", "points") and len(told) > 1
        if not is_filler and weight >= _MINOR * effects[0][0] and effect["code"] not in told:
            cause = advantages.behind(effect)
            told[effect["code"]] = {"cause": None if cause in causes else cause, "effect": effect}
            causes.append(cause)
    if not told:
        return [{"cause": cause, "effect": None} for cause in advantages.all()[:2]]
    return list(told.values())[:MOST_REASONS]


def _opening_arguments(contrast: Contrast) -> list[Argument]:
    return [{"cause": None, "effect": effect} for effect in islice(_opening_effects(contrast), MOST_REASONS)]


def _opening_effects(contrast: Contrast) -> Iterator[Effect]:
    view = contrast.view
    ours, theirs = (plans.typical_route(view, side) for side in (contrast.ours, contrast.theirs))
    if ours and ours != theirs:
        yield {"code": "route", "places": ours}
    others = {card["card"]: card["uses"] for card in plans.cards(view, contrast.theirs)}
    cards = [card for card in plans.cards(view, contrast.ours) if card["uses"] >= _FEWEST_USES]
    if cards := [card for card in cards if card["uses"] > others.get(card["card"], 0)][:2]:
        yield {"code": "cards", "cards": cards}
    yield from (
        effect for _, effect in contrast.effects() if effect["code"] in ("goals", "contracts", "beijing")
    )
