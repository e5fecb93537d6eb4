"""Why the worse turn misses an aim: it rules the aim out, comes second, or leaves a shortage."""

from collections.abc import Iterator

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import acts, needs, prizes
from marcopolo.coach.reasons.accounts import Account, is_own_colour, pips
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.sentences import fault, is_whole, part
from marcopolo.coach.reasons.shortages import Hitch, shortages
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import worth
from marcopolo.story import bags, components

_RICH = 8.0  # points: a stop that brings so much is never called poor


def hitch_of(contrast: Contrast, aim: Aim) -> Hitch | None:
    act = acts.act_of(contrast, is_main=True).words
    own = {"post": _of_post, "complete": _of_contract, "space": _of_card}[aim.kind]
    found = [hitch for each in (own, shortages) for hitch in each(contrast, aim, act)]
    return max(
        (each for each in found if is_whole(each.reason)), key=lambda each: each.strength, default=None
    )


def paid_journey(contrast: Contrast, line: list[Account]) -> Sentence | None:
    """The worse turn pays a journey for a post that those turns open with a free step."""
    theirs = contrast.theirs
    free = [each.place for turn in line if turn.round == theirs.round for each in turn.arrivals if each.by]
    if theirs.space == "travel" != contrast.ours.space and len(theirs.posts) == 1 and theirs.posts[0] in free:
        return fault("fault-paid-journey", bag=theirs.paid("fee", "fare"), place=theirs.posts[0])
    return None


def _of_post(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    view, theirs, place, by = contrast.view, contrast.theirs, aim.name, needs.carrier(aim)
    if by and by.kind == "contract":
        if by.id in contrast.only_theirs("complete"):
            reason = fault("fault-step-too-soon", contracts=[by.id], place=place)
            yield Hitch(0.95, reason, part("do-hold-back", contracts=[by.id]))
        elif by.id not in theirs.named("complete"):
            yield from _of_contract(contrast, aim._replace(names=[by.id]), act)
    if by and by.id == theirs.card and not aim.is_next_round:
        city, price = contrast.city_of(by.id), theirs.paid("trade")
        trade = part("act-trades", bag=price, other=theirs.proceeds, place=city)
        yield Hitch(0.95, fault("fault-card-spent", {"act": [trade]}, place=place))
    for each in aim.names:
        if each in theirs.named("step") and theirs.is_closed:
            yield Hitch(1.0, fault("fault-passes", place=each))
        yield from _race_to(contrast, aim, each, act)
    if theirs.named("step") and sorted(theirs.after.figures) != sorted(contrast.ours.after.figures):
        yield from _other_road(contrast, aim, act)
    elif theirs.is_closed and contrast.ours.named("step") and not theirs.named("step"):
        first = contrast.ours.posts[0] if contrast.ours.posts else place
        if not aim.is_now:
            steps = way_to(theirs.after, place).steps
            yield Hitch(0.5, fault("fault-stays", {"act": [act]}, place=place, n=steps))
        elif place in view.incomes and contrast.worse.share("post", place) < 0.5:
            income = components.town_income(view, place)
            yield Hitch(0.45, fault("fault-puts-off-town", {"act": [act]}, place=place, bag=income))
        elif not needs.supplies(aim, aim.line, bags.less(needs.cost_of(aim), bags.stock(contrast.player))):
            yield Hitch(0.3, fault("fault-puts-off", {"act": [act]}, place=first))


def _race_to(contrast: Contrast, aim: Aim, place: str, act: Part) -> Iterator[Hitch]:
    view, worse = contrast.view, contrast.worse
    if contrast.better.rival_who("post", place) or aim.is_next_round:
        return
    rival = worse.rival_who("post", place)
    near = [each for each in contrast.rivals if place not in each.posts and each.dice[1:]]
    threat = next((each.seat for each in near if 0 < way_to(each, place).steps <= 3), None)
    if not (seat := rival or (threat if aim.is_now else None)):
        return
    if place == "beijing":
        first, second = components.BEIJING_VP[len(view.beijing) :][:2]
        reason = fault("fault-beijing-race", {"act": [act]}, rival=seat, n=first, m=second)
        yield Hitch(1.0 if rival else 0.55, reason)
    elif place in view.tiles:
        tile = components.TILES[view.tiles[place]]
        reason = fault("fault-tile-race", {"act": [act]}, rival=seat, place=place, bag=tile)
        yield Hitch(min(0.6 + 0.15 * worth(tile), 0.93) if rival else 0.4, reason)


def _other_road(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    theirs, player, place = contrast.theirs, contrast.player, aim.name
    steps, before = way_to(theirs.after, place).steps, way_to(player, place)
    cost = theirs.paid("fee", "fare", "toll")
    if theirs.space == "travel" and theirs.posts:
        act = part("act-travels", bag=cost, places=theirs.posts)
    colourless = sum(not is_own_colour(die) for die in contrast.worse.dice)
    is_over = theirs.space == "travel" and contrast.has_colour_on(theirs, "travel") and colourless < 2
    path = [stop for turn in aim.line for stop in turn.named("step")]
    is_on_the_way = theirs.named("step")[-1] in path and steps < before.steps
    if aim.is_now and needs.carrier(aim) and is_over and contrast.ours.space != "travel":
        yield Hitch(0.97, fault("fault-pays-to-travel", {"act": [act]}))
    if is_over and not aim.is_next_round and steps:
        phrase = "fault-stops-short" if is_on_the_way else "fault-other-road"
        yield Hitch(0.94, fault(phrase, {"act": [act]}, place=place, n=steps))
    elif steps > way_to(contrast.ours.after, place).steps and not is_on_the_way:
        yield Hitch(0.8, fault("fault-further", {"act": [act]}, place=place, n=steps))
    elif steps > way_to(contrast.ours.after, place).steps:
        yield Hitch(0.5, fault("fault-stays", {"act": [act]}, place=place, n=steps))
    new = contrast.only_theirs("post")
    if new and new == theirs.posts and not is_on_the_way and not aim.is_next_round:
        brought = prizes.of_posts(contrast, new, theirs.round, player.posts)
        # "Only" must be followed by all that the journey brings.
        is_all = len(brought) <= 2 and "beijing" not in new and not contrast.only_theirs("complete")
        is_poor = sum(prizes.worth_of_post(contrast, each) for each in new) < min(0.8 * aim.worth, _RICH)
        if is_all and is_poor and is_over:
            parts = {"prizes": [prize.words for prize in brought]}
            yield Hitch(0.96, fault("fault-poorer-place", parts, places=new, bag=cost))


def _of_contract(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    theirs, worse, offer = contrast.theirs, contrast.worse, contrast.view.offer
    for name in aim.names:
        parts, is_ready = {"act": [act]}, not needs.lacks([name], bags.stock(contrast.player))
        if name in theirs.named("discard"):
            lacking = needs.lacks([name], bags.stock(contrast.player))
            taken = [each for each in theirs.named("pick") if each in theirs.hand]
            needed = needs.lacks(taken, theirs.stock)
            keep = part("do-keep-contract", contracts=[name]) if name in contrast.ours.hand else None
            if lacking and worth(needed) > worth(lacking) and taken == theirs.named("pick"):
                reason = fault("fault-swaps", contracts=[name], bag=lacking, other=needed, n=len(taken))
            else:
                reason = fault("fault-alone", {"act": [acts.discarding(contrast, name)]})
            yield Hitch(1.0, reason, keep)
        elif name in theirs.hand:
            if theirs.is_closed and not needs.lacks([name], theirs.stock) and aim.is_now:
                yield Hitch(
                    0.6 - 0.4 * worse.share("complete", name), fault("fault-undelivered", contracts=[name])
                )
            if theirs.buys_die and "black_die" in components.CONTRACTS[name]["reward"] and is_ready:
                yield Hitch(
                    0.9, fault("fault-buys-what-is-free", bag=theirs.paid("black_die"), contracts=[name])
                )
        elif name in offer and name in contrast.only_ours("pick"):
            if theirs.space == "contracts":
                if offer.index(name) >= (reach := pips(theirs.dice[0])):
                    yield Hitch(0.85, fault("fault-short-reach", parts, n=reach, contracts=[name]))
                elif not contrast.only_theirs("pick"):
                    yield Hitch(0.95, fault("fault-one-contract", contracts=[name]))
                elif is_ready:
                    yield Hitch(0.9, fault("fault-leaves-ready", parts, contracts=[name]))
                else:
                    lacking = needs.lacks([name], bags.stock(contrast.player))
                    yield Hitch(0.85, fault("fault-passes-contract", parts, contracts=[name], bag=lacking))
            elif rival := worse.rival_who("pick", name):
                phrase = "fault-ready-race" if is_ready else "fault-contract-race"
                yield Hitch(0.9, fault(phrase, parts, contracts=[name], rival=rival))
            elif is_ready:
                yield Hitch(0.8, fault("fault-leaves-ready", parts, contracts=[name]))
            elif theirs.is_closed and not theirs.hand:
                yield Hitch(0.7, fault("fault-no-contract", parts))
            elif theirs.is_closed and any(each.dice for each in contrast.rivals):
                yield Hitch(0.45, fault("fault-contract-open", parts, contracts=[name]))


def _of_card(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    theirs, place = contrast.theirs, contrast.city_of(aim.name)
    if aim.is_next_round:
        return
    if theirs.card == aim.name:
        yield Hitch(0.95, fault("fault-card-for-less", place=place, bag=theirs.proceeds))
    elif place not in theirs.after.posts:
        if place in contrast.ours.posts and theirs.is_closed:
            yield Hitch(0.65, fault("fault-card-closed", {"act": [act]}, place=place))
    elif aim.is_now and theirs.is_closed:
        rival = contrast.worse.rival_who("space", aim.name)
        threat = next((each.seat for each in contrast.rivals if each.dice and place in each.posts), None)
        if seat := rival or threat:
            reason = fault("fault-card-race", {"act": [act]}, place=place, rival=seat)
            yield Hitch(0.95 if rival else 0.5, reason)
        yield Hitch(0.3, fault("fault-card-idle", {"act": [act]}, place=place))
