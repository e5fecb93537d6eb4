"""The better turn with one payoff: what it wins at once, or the aim that it helps towards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import dice, lacks, links, misses, prizes, steps
from marcopolo.coach.reasons.aims import KINDS, Aim, aims_of
from marcopolo.coach.reasons.futures import MOST, Contrast
from marcopolo.coach.reasons.links import Link
from marcopolo.coach.reasons.sentences import Flaw, Story, fault, idea, is_whole, part
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import GOODS, cost_of, only
from marcopolo.rules.entries import Bag, Source
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS, goal_places

_AT_ONCE = 1.5  # what the better turn does itself is surer than what follows it


def stories(contrast: Contrast) -> Iterator[Story]:
    aims = list(aims_of(contrast))
    at_once = sum(aim.weight for aim in aims if aim.when == "now" and aim.kind != "space")
    for aim in aims:
        if not (link := _link_of(contrast, aim)):
            continue
        weight = aim.weight * (0.15 + 0.85 * link.strength)
        # What stands in the way of a great gain says more than a small waste.
        strength = min(link.strength + 0.06 * min(weight, 3.5) * aim.is_missed, 0.99)
        # A lack that the worse turn's round makes up for is seldom the cause.
        if link.need and contrast.worse.share(aim.kind, aim.name) >= MOST:
            strength, weight = 0.7 * strength, weight * (1.0 if aim.when == "now" else 0.6)
        hitch = Flaw(strength, link.hitch, KINDS[aim.kind]) if link.hitch else None
        if aim.when != "now":
            # What the turn wins itself says more than a like gain that nothing stands in the way of.
            is_weak = not hitch or aim.when == "next round"
            weight *= 0.4 if is_weak and aim.weight < 2 * at_once else 1.0
            yield Story(weight, KINDS[aim.kind], hitch, _later(contrast, aim, link, aims))
        elif aim.kind != "space":
            # A contract that either turn completes in this round says little of their difference.
            is_telling = aim.kind == "post" or aim.is_missed
            yield Story(
                _AT_ONCE * weight + 0.4 if is_telling else 0.6 * weight,
                KINDS[aim.kind],
                hitch,
                _wins(contrast, aim),
            )
        else:
            # Only points need no purpose.
            points = contrast.ours.proceeds.get("vp", 0)
            weight = max(weight, 0.2 * points) if points else 0.1 * weight
            yield Story(weight, "cards", hitch, [idea("idea-now", {"steps": steps.plan(contrast)})])
    yield from _free_step(contrast)


def _link_of(contrast: Contrast, aim: Aim) -> Link | None:
    found = [link for each in (misses, lacks, dice) for link in each.links_of(contrast, aim)]
    if aim.when == "now":
        found.append(Link(0.3))
    elif aim.when == "this round" and aim.is_decided and contrast.ours.waits and not contrast.ours.space:
        found.append(Link(0.3, by_roll=True))
    whole = (link for link in found if not link.hitch or is_whole(link.hitch))
    return max(whole, key=lambda link: link.strength, default=None)


def _wins(contrast: Contrast, aim: Aim) -> list[Sentence]:
    ours, plan = contrast.ours, steps.plan(contrast)
    places, names = contrast.only_ours("post"), steps.completed(contrast)
    won = prizes.of_posts(contrast, places, [each for each in ours.after.posts if each not in places])
    won += prizes.of_contracts(contrast, names, is_brief=bool(won)) if names else []
    wordings = [idea("idea-wins", {"steps": plan, "won": prizes.best(won, count)}) for count in (2, 1)]
    if aim.kind == "post" and (onward := _onward(contrast)):
        parts = {"steps": plan, "won": prizes.best(won, 1)}
        phrase = "idea-wins-near-goal" if onward in goal_places(contrast.view.goals) else "idea-wins-near"
        wordings.insert(0, idea(phrase, parts, place=onward, n=way_to(ours.after, onward).steps))
    brief = steps.briefly(plan)
    wordings += [
        idea("idea-wins", {"steps": each, "won": prizes.best(won, 1)}) for each in (brief, brief[-2:])
    ]
    return [*wordings, idea("idea-now", {"steps": brief[-2:]})]


def _onward(contrast: Contrast) -> str | None:
    """Where two journeys part: a goal or Beijing that only the better one brings within a short journey."""
    ours, theirs = contrast.ours.after, contrast.theirs.after
    if contrast.is_last_round or not contrast.only_theirs("post"):
        return None
    ends = [
        each
        for each in (*goal_places(contrast.view.goals), "beijing")
        if each not in (*ours.posts, *theirs.posts)
    ]
    near = [each for each in ends if way_to(ours, each).steps < min(way_to(theirs, each).steps, 4)]
    return min(near, key=lambda each: way_to(ours, each).steps, default=None)


def _later(contrast: Contrast, aim: Aim, link: Link, aims: Sequence[Aim]) -> list[Sentence]:
    """It claims a round only where most samples bear that out."""
    ours, plan = contrast.ours, steps.plan(contrast, link.keep, with_roll=link.by_roll)
    if aim.contract and not only(ours.wares, *only(cost_of([aim.contract]), *GOODS)):
        # The Khan's good would seem to be for a contract that asks only for his camels.
        plan = [
            part("do-khan", bag=only(each["bag"], "camel")) if each["phrase"] == "do-khan" else each
            for each in plan
        ]
    phrase = "idea-die-helps" if link.by_roll and not ours.rolls else "idea-helps"
    if aim.kind == "space" or link.keep:
        # A rerolled die is given one purpose.
        plan = [
            part("do-reroll", dice=each["dice"]) if each["phrase"] == "do-reroll-at" else each
            for each in plan
        ]
    if aim.kind == "space" and (rate := links.rate_of(aim.name, aim.turns)):
        is_fed = link.by_roll or only(steps.gain_of(contrast), *rate[0])
        return _trading(contrast, aim, rate, phrase if is_fed else "idea-then", plan)
    when = "when-next-round" if aim.when == "next round" else "when-this-round"
    is_picked = aim.kind == "complete" and aim.name in contrast.only_ours("pick")
    is_kept = link.keep == part("do-keep-contract", contracts=[aim.name])
    key, places = "goal", _places(contrast, aim, aims)
    if (is_picked or is_kept) and aim.when != "some day" and not steps.completed(contrast):
        is_both = is_picked and all(name in contrast.better.usual("complete") for name in ours.named("pick"))
        if is_both and ours.named("pick")[1:]:
            return _both_contracts(plan, ours.named("pick"))
        phrase, plan = "idea-then", [part("do-keep-contract" if is_kept else "do-pick", contracts=[aim.name])]
        goals = [part(when, {"goal": [part("do-complete-it")]})]
    elif is_kept and not steps.completed(contrast):
        phrase, goals = "idea-then", [part("do-complete", contracts=[aim.name])]
        plan = [step for step in plan if step != link.keep] or plan
    elif is_picked and not aim.is_missed:
        return [idea("idea-now", {"steps": plan})]
    elif aim.is_missed and aim.kind == "complete" and aim.when == "next round" and aim.name not in ours.hand:
        # The row is cleared at the round's end.
        goals = [part("when-this-round", {"goal": [part("do-pick", contracts=[aim.name])]})]
    elif aim.is_missed:
        goal = _tour(contrast, places, aims) if places[1:] else _goal(contrast, aim)
        plain = part("do-reach", places=places) if aim.kind == "post" else goal
        goals = [part(when, {"goal": [each]}) for each in (goal, plain)]
    else:
        phrase, key = "idea-towards", "target"
        goals = [link.need if link.need and not link.hitch else links.target(contrast, aim)]
    (won, greatest), brief = _prizes(contrast, aim, places), steps.briefly(plan)
    is_told = "where" in plan[0]["parts"] if plan else True
    is_told |= bool(link.hitch and link.hitch["phrase"] == "fault-few-dice")
    spaces = [] if is_told or plan[1:] or phrase == "idea-then" else dice.errands(contrast, aim)[:2]
    errands = [part("do-use-next", {"where": [steps.space_words(contrast, space)[0] for space in spaces]})]
    gist = steps.gist(brief, link.keep)
    forms = [
        (plan + errands * bool(spaces), goals[0], won),
        (plan, goals[0], won),
        (plan, goals[0], greatest),
        (brief, goals[0], greatest),
        (gist, goals[0], greatest),
        (plan, goals[-1], greatest),
        (brief, goals[-1], greatest),
        (gist, goals[-1], greatest),
    ]
    prized = [
        idea(phrase, {"steps": told, key: [part("for-prize", {"target": [goal], "won": prize})]})
        for told, goal, prize in forms
    ]
    return [*prized, *(idea(phrase, {"steps": told, key: goals[-1:]}) for told in (plan, gist))]


def _places(contrast: Contrast, aim: Aim, aims: Sequence[Aim]) -> list[str]:
    """The aim's own, with the others of the same round, in the order of the road."""
    if aim.kind != "post" or not aim.is_missed:
        return [aim.name]
    missed = [each.name for each in aims if each.kind == "post" and each.is_missed and each.when == aim.when]
    # Those that the worse turn opens at once are told too, or they would seem to be given up.
    usual = contrast.better.usual("post", by_next_round=aim.when == "next round")
    shared = contrast.only_theirs("post") if aim.when == "this round" else []
    along = Counter(place for turn in aim.turns for place in turn.posts)
    places = [each for each in usual if each in (*missed, *shared) or along[each] >= MOST * len(aim.turns)]
    return places if aim.name in places and not places[4:] else [aim.name]


def _both_contracts(plan: list[Part], names: list[str]) -> list[Sentence]:
    points = part("prize", bag=only(bags.total(CONTRACTS[name]["reward"] for name in names), "vp"))
    goal = part(
        "for-prize",
        {"target": [part("when-this-round", {"goal": [part("do-complete-both")]})], "won": [points]},
    )
    return [
        idea("idea-then", {"steps": each, "goal": [goal]})
        for each in (steps.gist(plan, None), [part("do-pick", contracts=names)])
    ]


def _trading(
    contrast: Contrast, aim: Aim, rate: tuple[Bag, Bag], phrase: str, plan: list[Part]
) -> list[Sentence]:
    place = contrast.city_of(aim.name)
    trade = part(
        "do-trade-more" if contrast.theirs.card == aim.name else "do-trade-at",
        place=place,
        bag=rate[0],
        other=rate[1],
    )
    forms = [
        (plan, trade),
        (steps.briefly(plan), trade),
        (steps.briefly(plan), part("do-use-card", place=place)),
    ]
    return [idea(phrase, {"steps": told, "goal": [goal]}) for told, goal in forms]


def _goal(contrast: Contrast, aim: Aim) -> Part:
    if aim.kind == "complete":
        is_in_row = aim.name not in contrast.ours.hand
        return part("do-pick-and-complete" if is_in_row else "do-complete", contracts=[aim.name])
    if aim.kind == "space":
        return part("do-use-card", place=contrast.city_of(aim.name))
    return _reaching(contrast, aim.name, aim.by)


def _tour(contrast: Contrast, places: list[str], aims: Sequence[Aim]) -> Part:
    """Several posts, with what makes the second one possible."""
    stepped = {each.name: each.contract for each in aims if each.kind == "post" and each.name in places}
    if contract := stepped.get(places[-1]):
        return part("do-reach-and-step", places=places[:-1], place=places[-1], contracts=[contract])
    if contract := stepped.get(places[0]):
        return part("do-step-and-reach", places=places[1:], place=places[0], contracts=[contract])
    journeys = contrast.better.mean(
        lambda turn: turn.space == "travel" and bool(set(turn.posts) & set(places))
    )
    return part("do-reach-in-two" if journeys >= 1 + MOST else "do-reach", places=places)


def _reaching(contrast: Contrast, place: str, by: Source | None) -> Part:
    if by and by.kind == "contract":
        return part("do-reach-by-contract", place=place, contracts=[by.id])
    if by and by.kind in ("space", "card") and contrast.can_use(by.id):
        return part("do-reach-by", {"where": steps.space_words(contrast, by.id)}, place=place)
    return part("do-reach", places=[place])


def _prizes(contrast: Contrast, aim: Aim, places: list[str]) -> tuple[list[Part], list[Part]]:
    """In full, and the greatest alone."""
    if aim.kind == "complete":
        reward = CONTRACTS[aim.name]["reward"]
        told = only(reward, "vp", "coin", "camel", *["black_die"] * bool(contrast.view.black_dice))
        step = prizes.free_step(contrast, aim.name, aim.turns)
        return [part("prize", bag=told), *step], [part("prize", bag=only(reward, "vp"))]
    when = contrast.view.round + (aim.when == "next round")
    if aim.kind == "space":
        most = prizes.of_card(aim.name)
        return most, most
    won = prizes.of_later_posts(
        contrast, [each for each in places if each not in contrast.theirs.posts], when
    )
    return prizes.best(won, 2), prizes.best(won, 1)


def _free_step(contrast: Contrast) -> Iterator[Story]:
    """The worse turn pays a journey for a post that the better one mostly opens with a free step."""
    theirs, lines = contrast.theirs, contrast.better.this_round
    if theirs.space != "travel" or contrast.ours.space == "travel" or len(theirs.posts) != 1:
        return
    place = theirs.posts[0]
    found = [
        each.by
        for line in lines
        for turn in line
        for each in turn.arrivals
        if each.by and each.place == place
    ]
    by = max(found, key=found.count, default=None)
    if (
        not by
        or found.count(by) < MOST * len(lines)
        or (by.kind == "contract" and by.id not in contrast.in_sight)
    ):
        return
    goal = _reaching(contrast, place, by)
    hitch = Flaw(0.98, fault("fault-paid-journey", bag=theirs.paid("fee", "fare"), place=place), "travel")
    plan = steps.plan(contrast, with_roll=place not in contrast.ours.posts)
    if place in contrast.ours.posts:
        told = idea("idea-now", {"steps": [*plan, part("do-step-to", places=[place])]})
        yield Story(12.0, "travel", hitch, [told])
    else:
        wordings = [
            idea("idea-then", {"steps": each, "goal": [goal]})
            for each in (plan, steps.gist(steps.briefly(plan), None))
        ]
        yield Story(5.0, "travel", hitch, wordings)
