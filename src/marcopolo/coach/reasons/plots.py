"""Chooses the aims that explain most of the difference, and tells each with what stands in its way."""

from collections.abc import Iterator
from typing import NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons import acts, needs, prizes, steps
from marcopolo.coach.reasons.aims import Aim, AimKind, aims_of
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.hitches import hitch_of, paid_journey
from marcopolo.coach.reasons.sentences import idea, part
from marcopolo.coach.reasons.shortages import Hitch
from marcopolo.coach.reasons.tactics import Story
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.story import bags

_KINDS: dict[AimKind, DecisionKind] = {"post": "travel", "complete": "contracts", "space": "cards"}
_MOST_WEIGHED = 8
_MOST_STEPS = 4  # of a plan that has deeds of its own to tell
_AT_ONCE = 1.4  # what the better turn does itself is surer than what follows it
_EACH_STEP = 0.8  # of the weight, for each further step that an aim is away
_FOR_ITS_OWN_SAKE = 0.2  # of an aim's worth: that the worse turn must make up for a hitch costs something too


class Plot(NamedTuple):
    weight: float
    aim: Aim
    hitch: Hitch | None
    then: list[Part]  # the steps after the better turn


def stories(contrast: Contrast) -> Iterator[Story]:
    plots = sorted(_plots(contrast), key=lambda plot: -plot.weight)
    done = [plot for plot in plots if plot.aim.is_now]
    coming = [plot for plot in plots if not plot.aim.is_now]
    if done:
        yield _done(contrast, done[0], coming)
        return
    # Without a hitch an aim only says what the better turn is for.
    later = next((plot for plot in coming if plot.hitch or _is_purpose(contrast, plot.aim)), None)
    if later:
        hitch = later.hitch
        parts = {
            "steps": steps.now(contrast, later.aim, hitch.keep if hitch else None),
            **_sequel(contrast, later),
        }
        missed = paid_journey(contrast, later.aim.line) or (hitch.reason if hitch else None)
        yield Story(later.weight, _KINDS[later.aim.kind], missed, idea("idea-later", parts))


def _plots(contrast: Contrast) -> Iterator[Plot]:
    aims = sorted(aims_of(contrast), key=lambda aim: -(aim.gain + _FOR_ITS_OWN_SAKE * aim.worth))
    later = [aim for aim in aims if not aim.is_now][:_MOST_WEIGHED]
    for aim in [*(aim for aim in aims if aim.is_now), *later]:
        by = needs.carrier(aim)
        if by and by.kind == "contract" and by.id not in contrast.in_sight:
            continue
        hitch = hitch_of(contrast, aim)
        strength = hitch.strength if hitch else 0.3 * (acts.act_of(contrast).weight >= acts.FLAWED)
        weight = max(aim.gain + _FOR_ITS_OWN_SAKE * strength * aim.worth, 0.05 * aim.worth) * (
            0.15 + 0.85 * strength
        )
        if aim.is_now:
            yield Plot(_AT_ONCE * weight + 0.3, aim, hitch, [])
        else:
            then = steps.towards(contrast, aim)
            weight *= _EACH_STEP ** (len(then) - 1) * _nearness(contrast, aim, then) * (0.4 + 0.6 * aim.share)
            yield Plot(weight * (1.0 if _is_served(contrast, aim) else 0.6), aim, hitch, then)


def _nearness(contrast: Contrast, aim: Aim, then: list[Part]) -> float:
    """An aim explains little while much else must happen first, above all in the next round."""
    vague = bags.total(step["bag"] for step in then if step["phrase"] == "do-find")
    if not aim.is_next_round:
        return 1 / (1 + 0.4 * worth(vague))
    held = bags.total([contrast.ours.stock, needs.income_before(contrast.better, aim)])
    lacking = bags.less(needs.cost_of(aim), held)
    return 0.7 / (1 + 0.4 * worth(lacking) + 0.4 * worth(vague)) / max(len(needs.legs(aim)), 1) ** 2


def _is_purpose(contrast: Contrast, aim: Aim) -> bool:
    lacking = bags.less(needs.cost_of(aim), bags.stock(contrast.player))
    return _is_served(contrast, aim) and (aim.gain >= 1 or bool(only(contrast.ours.gained(), *lacking)))


def _is_served(contrast: Contrast, aim: Aim) -> bool:
    """Does the better turn do something for the aim, beyond staying out of its way?"""
    ours, by = contrast.ours, needs.carrier(aim)
    due = bags.total([needs.cost_of(aim), *(turn.paid("black_die", "fee") for turn in aim.line[1:])])
    lacking = bags.less(due, bags.stock(contrast.player))
    return bool(
        worth(only(ours.gained(), *lacking)) >= 0.3 * worth(ours.gained()) > 0
        or {*aim.names, *([by.id] if by else [])} & set(ours.named("pick"))
        or (aim.kind == "post" and ours.named("step"))
        or (aim.kind == "space" and contrast.city_of(aim.name) in ours.posts)
        or (not ours.space or ours.space == contrast.theirs.space)
    )


def _done(contrast: Contrast, main: Plot, coming: list[Plot]) -> Story:
    """The better turn's own deeds, and what they lead to."""
    ours = contrast.ours
    places, names = contrast.only_ours("post"), contrast.only_ours("complete")
    won = _of_posts(contrast, places, ours.round, list(contrast.player.posts)) if places else []
    won += prizes.of_contracts(contrast, names, ours) if names else []
    later = _follow_up(contrast, main, coming, is_means=not won and "vp" not in ours.proceeds)
    told = [main, *([later] if later else [])]
    cause = max(told, key=lambda plot: plot.weight * (plot.hitch.strength if plot.hitch else 0))
    keep = later.hitch.keep if later and later.hitch and cause is later else None
    plan = steps.now(contrast, later.aim if later else None, keep)
    # A die that is bought or rerolled at the end of the turn has no part in its prizes.
    after = [plan.pop()] if (won or not later) and plan[1:] and steps.is_roll(plan[-1]) else []
    while (
        won and plan[1:] and not steps.is_deed(plan[-1]) and not (later and plan[-1]["phrase"] == "do-pick")
    ):
        plan.pop()
    parts = {"steps": plan}
    if won:
        parts["won"] = prizes.told(won)[: 1 if later and not names else None]
    if later:
        parts |= _sequel(contrast, later._replace(then=[*after, *later.then]))
        parts["prizes"] = [each for each in parts["prizes"] if each not in parts.get("won", ())] or parts[
            "prizes"
        ]
        phrase = "idea-wins-and-later" if won else "idea-later"
    elif after and after[0]["phrase"] == "do-buy-die-at":
        phrase, parts["then"] = "idea-wins-and-rolls" if won else "idea-then", after
    else:
        phrase = "idea-wins" if won else "idea-now"
    missed = paid_journey(contrast, [ours]) or (cause.hitch.reason if cause.hitch else None)
    return Story(sum(plot.weight for plot in told) + 0.7, _KINDS[cause.aim.kind], missed, idea(phrase, parts))


def _follow_up(contrast: Contrast, main: Plot, coming: list[Plot], *, is_means: bool) -> Plot | None:
    """What weighs as much, or completes the turn's own work, or gives its gains a purpose."""
    room = _MOST_STEPS + is_means - sum(not steps.is_roll(each) for each in steps.now(contrast, None, None))
    for plot in coming:
        aim = plot.aim
        if set(aim.names) & set(contrast.only_ours("pick")) and not aim.is_next_round:
            brief = [
                each
                for each in plot.then
                if not steps.is_roll(each) and each["phrase"] not in steps.FREE_STEPS
            ]
            return plot._replace(then=brief) if plot.then[room:] else plot
        is_opened = aim.kind == "space" and contrast.city_of(aim.name) in contrast.only_ours("post")
        is_weighty = plot.hitch and plot.weight >= 0.7 * main.weight and not plot.then[2:]
        is_apt = not aim.is_next_round and (is_weighty or (is_opened and aim.worth >= 2.5))
        if len(plot.then) <= room and (is_apt or (is_means and _is_served(contrast, aim))):
            return plot
    return None


def _of_posts(contrast: Contrast, places: list[str], when: int, had: list[str]) -> list[prizes.Prize]:
    return [
        *prizes.of_posts(contrast, places, when, had),
        *prizes.of_the_road(contrast, places[-1], [*had, *places]),
    ]


def _sequel(contrast: Contrast, plot: Plot) -> dict[str, list[Part]]:
    aim = plot.aim
    if aim.kind == "post":
        had = [*contrast.ours.after.posts, *(place for turn in aim.line[1:] for place in turn.posts)]
        had = list(dict.fromkeys(had[: had.index(aim.names[0])]))
        won = prizes.told(_of_posts(contrast, aim.names, aim.turn.round, had))
    elif aim.kind == "complete":
        found = prizes.of_contracts(contrast, aim.names, aim.turn)
        if any(step["phrase"] in steps.FREE_STEPS for step in plot.then):
            reached = [each.place for each in aim.turn.arrivals if each.by and each.by.id in aim.names]
            found += prizes.of_posts(contrast, reached, aim.turn.round, contrast.ours.after.posts)
        won = prizes.told(found)
    else:
        won = [part("prize", bag=aim.turn.proceeds)]
    return {"then": plot.then, "when": [_when(contrast, aim)], "prizes": won}


def _when(contrast: Contrast, aim: Aim) -> Part:
    if aim.is_next_round:
        return part("when-next-round")
    has_rolls = any(turn.rolls for turn in aim.line) and "?" not in "".join(contrast.player.dice)
    is_rerolled = any(turn.dice_of("reroll") for turn in aim.line)
    if has_rolls and (aim.share < 0.8 or (is_rerolled and aim.kind == "space")):
        return part("when-lucky")
    worse = contrast.worse
    is_late = (
        worse.share(aim.kind, aim.name) < 0.4 and worse.share(aim.kind, aim.name, by_next_round=True) >= 0.6
    )
    return part("when-sooner" if is_late and aim.kind != "space" else "when-this-round")
