"""Ideas about the round as a whole: how many actions it has, and which of them cannot wait."""

from collections import Counter
from collections.abc import Iterator

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import steps
from marcopolo.coach.reasons.accounts import Account, is_own_colour, value_of
from marcopolo.coach.reasons.dice import DICE_FOR, black_die, more_dice
from marcopolo.coach.reasons.flaws import fee_race
from marcopolo.coach.reasons.futures import MOST, Contrast
from marcopolo.coach.reasons.sentences import Flaw, Story, idea, part
from marcopolo.coach.reasons.worth import BLACK_DIE

_AN_ACTION = 0.9  # points, on the scale of the other stories


def stories(contrast: Contrast) -> Iterator[Story]:
    for chapter in (_die_first, _extra_die, _before_the_fee):
        yield from chapter(contrast)


def _die_first(contrast: Contrast) -> Iterator[Story]:
    ours, theirs = contrast.ours, contrast.theirs
    if ours.buys_die and theirs.buys_die and theirs.space and not ours.space:
        yield Story(0.2, "dice", None, [idea("idea-now", {"steps": [part("do-buy-die-first")]})])


def _extra_die(contrast: Contrast) -> Iterator[Story]:
    """Black dice, told by the actions that they mostly make room for."""
    if not (link := black_die(contrast)):
        return
    # A die that only replaces one put in the purse is no extra action.
    pursed = len(contrast.ours.dice_of("purse")) - len(contrast.theirs.dice_of("purse"))
    weight = link.strength * (0.1 + _AN_ACTION * min(max(contrast.more_actions - pursed, 0), 2))
    hitch = Flaw(link.strength, link.hitch, "dice") if link.hitch else None
    plan = steps.plan(contrast, with_roll=True)
    wordings = [words for each in (plan, steps.briefly(plan)) for words in _uses_of_dice(contrast, each)]
    if wordings:
        yield Story(weight, "dice", hitch, wordings)
    elif contrast.ours.space == "camel" and not contrast.is_same_action:
        told = idea("idea-camels-buy-dice", {"steps": steps.gist(plan, None)}, bag=BLACK_DIE)
        yield Story(0.6 * weight, "dice", hitch, [told])
    elif contrast.ours.buys_die:
        told = idea("idea-now", {"steps": [*plan[:-1], part("do-buy-extra")]})
        yield Story(0.6 * weight, "dice", hitch, [told])


def _uses_of_dice(contrast: Contrast, plan: list[Part]) -> Iterator[Sentence]:
    ours, lines = contrast.ours, contrast.better.this_round
    extras = _extra_spaces(contrast)
    counts = Counter(space for extra in extras for space in sorted(extra))
    ranked = sorted(counts, key=lambda space: (space in ("coins", "camel"), -counts[space]))
    usual = [space for space in ranked if counts[space] >= MOST * len(lines)][:1]
    either = ranked[:2] if sum(bool(extra & {*ranked[:2]}) for extra in extras) >= len(lines) / 2 else []
    where = [words for space in usual or either for words in steps.space_words(contrast, space)]
    if not where:
        return
    use = where if not where[1:] else [part("for-either", {"one": where[:1], "where": where[1:]})]
    bought = sorted(sum(turn.buys_die for turn in line) for line in lines)[int((1 - MOST) * len(lines))]
    if bought >= 2 and more_dice(contrast) >= 1 and "camel" in ours.wares and usual != ["camel"]:
        yield idea("idea-extra-actions", {"steps": steps.gist(plan, None), "where": use}, n=bought)
    if usual and _is_barred(contrast, usual[0]) and any(map(is_own_colour, ours.after.dice)):
        yield idea("idea-second-use", {"steps": plan, "where": where}, n=DICE_FOR.get(usual[0], 1))
    yield idea("idea-extra-action" if ours.buys_die else "idea-die-for-action", {"steps": plan, "where": use})


def _extra_spaces(contrast: Contrast) -> list[set[str]]:
    """In each sample, the spaces that the better turn's round goes on to use more often than the other."""

    def visits(line: list[Account]) -> Counter[str]:
        return Counter(turn.space for turn in line if turn.space and contrast.can_use(turn.space))

    pairs = zip(contrast.better.this_round, contrast.worse.this_round, strict=True)
    return [set((visits(ours) - visits(theirs)) & visits(ours[1:])) for ours, theirs in pairs]


def _is_barred(contrast: Contrast, space: str) -> bool:
    """To the player's own colour, after the better turn."""
    ours = contrast.ours
    return contrast.is_closed(space) or (space == ours.space and any(map(is_own_colour, ours.dice)))


def _before_the_fee(contrast: Contrast) -> Iterator[Story]:
    """A high die is worth most on a space that nobody has used yet."""
    ours = contrast.ours
    if (
        (hitch := fee_race(contrast))
        and value_of(ours.dice) >= 4
        and ours.space not in ("travel", "contracts")
    ):
        yield Story(0.25, "bazaar", hitch, [idea("idea-before-fee", bag=ours.wares)])
