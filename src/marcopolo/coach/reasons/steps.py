"""What the better turn does, as the few steps with which an idea begins."""

from collections import Counter
from collections.abc import Iterator

from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons.accounts import Account, pips, value_of
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.sentences import dice_words, is_whole, part
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.story import bags

_MOST = 3
_KEEPING = ("do-keep", "do-keep-dice")
_AFTERWARDS = (*_KEEPING, "do-save-dice", "do-travel-later", "do-travel-by")


def plan(contrast: Contrast, keep: Part | None = None, *, with_roll: bool = False) -> list[Part]:
    """What it does and the worse turn does not. `keep` is a point of it that its moves do not show."""
    ours, theirs = contrast.ours, contrast.theirs
    steps = [each for each in (*_action(contrast), *_deeds(contrast)) if is_whole(each)]
    is_last = keep and keep["phrase"] in _AFTERWARDS
    if keep and not is_last:
        steps = [keep, *(each for each in steps if each["phrase"] != "do-same-with")]
    if len(pursed := ours.dice_of("purse")) > len(theirs.dice_of("purse")) and not steps[1:]:
        purse = part("do-purse", n=len(pursed), bag=ours.gained("purse"))
        steps.insert(0, part("do-use-purse") if steps or with_roll else purse)
    turned = ours.dice_of("adjust")
    if len(turned) == 1 and not theirs.dice_of("adjust") and not steps[2:] and "?" not in turned[0]:
        steps.insert(0, part("do-adjust", dice=turned))
    if with_roll or not steps or (ours.buys_die and not theirs.buys_die and not steps[1:]):
        steps += _roll(contrast)
    steps += [keep] if keep and is_last else []
    return steps[-_MOST:] or list(_kept(contrast))[:1]


def briefly(steps: list[Part]) -> list[Part]:
    """Without the amounts of the Khan or of a card."""

    def brief(step: Part) -> Part:
        if step["phrase"] in ("do-card", "do-collect", "do-trade"):
            return part("do-use-card", place=step["place"])
        return part("do-visit-khan") if step["phrase"] == "do-khan" else step

    return list(map(brief, steps))


def gist(steps: list[Part], keep: Part | None) -> list[Part]:
    """The one step that a plan cannot do without."""
    if keep and keep in steps and (keep["phrase"] in _KEEPING or keep["phrase"] not in _AFTERWARDS):
        return [keep]
    main = [step for step in steps if step["phrase"] not in (*_AFTERWARDS, "do-adjust", "do-use-purse")]
    return (main or steps)[:1]


def thrown_away(contrast: Contrast, turn: Account) -> list[Part]:
    names = [name for name in turn.named("discard") if name in contrast.player.contracts]
    if names[1:]:
        return [part("for-both-contracts")]
    return [part("for-contract", contracts=names)] if names else []


def gain_of(contrast: Contrast) -> Bag:
    """What the steps of the plan bring."""
    ours = contrast.ours
    if contrast.is_same_action:
        return bags.less(ours.gained(), contrast.theirs.gained())
    return bags.total([bags.less(ours.gained(), ours.proceeds), ours.wares])


def space_words(contrast: Contrast, space: str) -> list[Part]:
    is_card = space in data.COMPONENTS["cards"]
    return [
        part("for-card", place=contrast.city_of(space)) if is_card else part("for-the-space", space=space)
    ]


def _action(contrast: Contrast) -> Iterator[Part]:
    ours, theirs = contrast.ours, contrast.theirs
    if contrast.is_same_action:
        if ours.dice != theirs.dice:
            yield part("do-same-with", {"spent": dice_words(contrast.player, ours.dice)})
        elif not ours.named("complete") and not ours.dice_of("purse"):
            yield part("do-take", bag=bags.less(ours.gained(), theirs.gained()))
    elif paid := [each.place for each in ours.arrivals if not each.by]:
        yield part("do-travel", places=paid)
    elif ours.space == "travel":
        yield part("do-advance")
    elif picks := ours.named("pick"):
        given = thrown_away(contrast, ours)
        if not set(picks) & set(ours.named("complete")):
            yield (
                part("do-swap", {"given": given}, contracts=picks)
                if given
                else part("do-pick", contracts=picks)
            )
    elif ours.card and ours.gained("town") and not ours.arrivals:
        yield part("do-collect", place=contrast.city_of(ours.card), bag=ours.proceeds)
    elif ours.card and (price := ours.paid("trade")):
        yield part("do-trade", place=contrast.city_of(ours.card), bag=price, other=ours.proceeds)
    elif ours.card:
        yield part("do-card", place=contrast.city_of(ours.card), bag=ours.proceeds)
    elif ours.space == "khan":
        yield part("do-khan", bag=ours.wares)
    elif theirs.fee >= 2 and not ours.fee and not ours.arrivals:
        yield part("do-take-free", bag=ours.proceeds)
    else:
        yield part("do-take", bag=ours.wares)


def _deeds(contrast: Contrast) -> Iterator[Part]:
    if done := completed(contrast):
        is_new = set(done) <= set(contrast.ours.named("pick"))
        yield part("do-pick-and-complete" if is_new else "do-complete", contracts=done)
    free = [
        each.place for each in contrast.ours.arrivals if each.by and each.place not in contrast.theirs.posts
    ]
    yield part("do-go-on-to" if "move" in contrast.ours.wares else "do-step-to", places=free)


def completed(contrast: Contrast) -> list[str]:
    """The contracts of the better turn that its plan names."""
    ours = contrast.ours
    carriers = [each.by.id for each in ours.arrivals if each.by and each.place not in contrast.theirs.posts]
    return [name for name in ours.named("complete") if name in (*contrast.only_ours("complete"), *carriers)]


def _roll(contrast: Contrast) -> Iterator[Part]:
    if dice := contrast.ours.dice_of("reroll")[-1:]:
        if space := use_of_reroll(contrast):
            yield part("do-reroll-at", {"where": space_words(contrast, space)}, dice=dice)
        else:
            yield part("do-reroll", dice=dice)
    elif contrast.ours.buys_die:
        yield part("do-buy-die")


def _kept(contrast: Contrast) -> Iterator[Part]:
    ours, theirs = contrast.ours, contrast.theirs
    if held := [name for name in ours.hand if name not in theirs.hand]:
        yield part("do-keep-contract", contracts=held[:1])
    if kept := bags.less(theirs.paid(), ours.paid()):
        yield part("do-keep", bag=kept)
    if theirs.dice and not ours.dice:
        yield part("do-keep-dice", {"spent": dice_words(contrast.player, theirs.dice)})


def use_of_reroll(contrast: Contrast) -> str | None:
    """The space where the rerolled die mostly goes with a higher value."""
    old, uses = pips(contrast.ours.dice_of("reroll")[-1]), Counter[str]()
    for line in contrast.better.this_round:
        known = Counter(contrast.ours.after.dice)
        for turn in line[1:]:
            new = Counter(turn.dice) - known
            if turn.space and any(die[0] != "b" or "b?" in contrast.better.dice for die in new):
                uses[turn.space] += turn.space != "coins" and value_of(turn.dice) > old
                break
            known -= Counter([*turn.dice, *turn.dice_of("purse")])
    uses = Counter({space: count for space, count in uses.items() if contrast.can_use(space)})
    return next(
        (space for space, count in uses.most_common(1) if 2 * count >= len(contrast.better.aftermaths)), None
    )
