"""City cards that the better turn uses, or prepares."""

from collections.abc import Iterator

from marcopolo.answers.comparisons import Sentence
from marcopolo.coach.reasons import means
from marcopolo.coach.reasons.accounts import Account, pips
from marcopolo.coach.reasons.contrast import Contrast, Feat
from marcopolo.coach.reasons.points import Point, fault, idea
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.rules import data
from marcopolo.story import bags


def points(contrast: Contrast) -> Iterator[Point]:
    for feat in contrast.better.feats("space"):
        turn = feat.later[-1] if feat.later else contrast.better.turn
        if turn.card and turn.proceeds:
            yield from _used(contrast, feat, turn)
    yield from _too_soon(contrast)


def _too_soon(contrast: Contrast) -> Iterator[Point]:
    """The worse turn uses up a card that gives more later in the round, with a higher die or more stock."""
    theirs = contrast.worse.turn
    if theirs.card and theirs.card != contrast.better.turn.card:
        gain = contrast.better.mean(lambda each: _profit(each) * (each.card == theirs.card)) - _profit(theirs)
        if gain >= 0.7:
            place = means.city_of(contrast.view, theirs.card)
            yield Point(
                1.2 + 0.5 * gain, "cards", fault("fault-card-for-less", place=place, bag=theirs.proceeds)
            )


def _profit(turn: Account) -> float:
    return (
        worth(turn.proceeds, turn.round) - 0.7 * worth(turn.paid("trade"), turn.round) if turn.card else 0.0
    )


def _used(contrast: Contrast, feat: Feat, turn: Account) -> Iterator[Point]:
    view, card = contrast.view, feat.name
    place, price = means.city_of(view, card), turn.paid("trade")

    def measure(each: Account) -> float:
        return _profit(each) if each.card == card else 0.0

    gain = contrast.better.mean(measure) - contrast.worse.mean(measure)
    weight = 0.75 * gain * contrast.net_share(_profit, gain)
    if feat.later:
        found = means.for_later(contrast, feat, card, price)
        weight *= 0.8
    else:
        found = means.for_now(contrast, card, price)[:1] or [means.dice_part(view, turn.dice)]
        weight = max(1.2 * weight, min(0.5 * _profit(turn), 2.0) * (contrast.worse.turn.card != card))
    if found:
        parts = {"means": found, "when": means.when(contrast, feat)}
        if price:
            reason = idea("idea-trade", parts, place=place, bag=price, other=turn.proceeds)
        else:
            reason = idea("idea-card", parts, place=place, bag=turn.proceeds)
        missed = _obstacle(contrast, feat, turn, place)
        yield Point(
            contrast.direct(weight, feat, reason),
            "cards",
            reason,
            Point(2.6, "cards", missed) if missed else None,
        )


def _obstacle(contrast: Contrast, feat: Feat, turn: Account, place: str) -> Sentence | None:
    worse = contrast.worse
    if worse.turn.card == feat.name:
        is_less = worth(worse.turn.proceeds) < worth(turn.proceeds)
        return fault("fault-card-for-less", place=place, bag=worse.turn.proceeds) if is_less else None
    if rival := worse.rival_who("space", feat.name):
        return fault("fault-card-race", place=place, rival=rival)
    lacking = bags.less(turn.paid("trade"), worse.stock)
    if lacking and (spent := means.spending(contrast, lacking)):
        return fault("fault-spends-card", {"spending": spent[1]}, bag=only(spent[0], *lacking), place=place)
    if (
        worse.turn.card
        and (price := worse.turn.paid("trade"))
        and not (turn.paid("trade") or contrast.is_last_round)
    ):
        return fault("fault-trade-can-wait", bag=price)
    cards = (data.COMPONENTS["cards"][card] for card in contrast.view.cards[place])
    wanted = [item for card in cards for trade in card.get("trades", ()) for item in trade["pay"]]
    if lacking and feat.later and worse.turn.proceeds and not only(worse.turn.proceeds, *wanted):
        return fault("fault-takes-not-card", bag=worse.turn.proceeds, place=place)
    is_open = worse.turn.is_closed and place in contrast.player.posts
    if is_open and not worse.turn.after.dice and worse.turn.card not in contrast.view.cards[place]:
        return fault("fault-card-unused", place=place)
    others = (each for each in contrast.view.players if each.seat != contrast.seat and each.dice)
    rival = next((each.seat for each in others if place in each.posts), None)
    if is_open and rival and not feat.later:
        return fault("fault-card-race", place=place, rival=rival)
    left = max(map(pips, worse.turn.after.dice), default=0)
    if turn.dice and turn.dice[0] in worse.turn.dice and 0 < left < pips(turn.dice[0]) and not worse.rolls:
        return fault("fault-card-die", dice=list(turn.dice), place=place)
    return None
