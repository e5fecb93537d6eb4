"""The kernel's refusals as reasons."""

from typing import cast

from marcopolo import questions
from marcopolo.answers.reasons import Reason
from marcopolo.rules.entries import WhyNot
from marcopolo.view import View


def why_not(view: View) -> tuple[dict[str, Reason], dict[str, dict[str, Reason]]]:
    """The reasons against whole things, and against some dice on the spaces that others can use."""
    whole, by_dice = questions.why_not(view)
    cities = {card: city for city, cards in view.cards.items() for card in cards}
    return {thing: _reason(refusal, cities.get(thing)) for thing, refusal in whole.items()}, {
        space: {dice: _reason(refusal, None) for dice, refusal in refused.items()}
        for space, refused in by_dice.items()
    }


def _reason(refusal: WhyNot, city: str | None) -> Reason:
    reason: dict[str, object] = {"code": refusal.code}
    if refusal.needs:
        reason["fee" if refusal.code == "fee" else "needs"] = refusal.needs
    if refusal.lacks:
        reason["lacks"] = refusal.lacks
    if refusal.code in ("no_post", "fresh_post"):
        reason["city"] = city
    return cast(Reason, reason)
