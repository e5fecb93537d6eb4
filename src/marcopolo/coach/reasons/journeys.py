"""Posts that the better turn opens or leads to, and journeys that are wasted."""

from collections.abc import Iterator, Sequence

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import contracts, means
from marcopolo.coach.reasons.accounts import Account, is_own_colour, pips, value_of
from marcopolo.coach.reasons.contrast import Contrast, Feat
from marcopolo.coach.reasons.points import Point, fault, idea, part
from marcopolo.coach.reasons.ways import way_to, ways_from
from marcopolo.coach.reasons.worth import GOODS, only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.rules.terms.places import WITH_POSTS
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags, components

_ONWARD = 2.0  # points: any post brings the next ones nearer
_RICH = 9.0  # points: a stop that brings so much is never called poor
_MOST_PRIZES = 2


def points(contrast: Contrast) -> Iterator[Point]:
    for feat in contrast.better.feats("post"):
        yield from _reached(contrast, feat)
    yield from _wasted(contrast)
    yield from _wasted_step(contrast)
    yield from _ruinous(contrast)
    yield from _nearer(contrast)
    yield from _for_free(contrast)


def _prizes(contrast: Contrast, places: Sequence[str]) -> list[tuple[float, Part]]:
    """What posts in those places bring, the weightiest first."""
    view, posts = contrast.view, contrast.player.posts
    rounds_left, found = ROUNDS - view.round, []
    for place in places:
        if place in view.incomes:
            income = components.town_income(view, place)
            prize = (
                part("prize-income", bag=income, n=rounds_left) if rounds_left else part("prize", bag=income)
            )
            found.append((worth(income, view.round) * (1 + 0.3 * rounds_left), prize))
        is_second = place not in contrast.worse.turn.posts and bool(contrast.better.rival_who("post", place))
        if place in view.tiles and not is_second:
            tile = components.TILES[view.tiles[place]]
            found.append((worth(tile, view.round), part("prize-tile", bag=tile)))
        if place in view.cards:
            is_used = any(contrast.better.share("space", card) for card in view.cards[place])
            found.append((0.3 * rounds_left + 1.5 * is_used, part("prize-card", n=len(view.cards[place]))))
        if place == "beijing":
            slot = components.BEIJING_VP[min(len(view.beijing) + is_second, len(view.players) - 1)]
            found.append((slot * (1 if contrast.is_last_round else 0.5), part("prize-beijing", n=slot)))
            if contrast.is_last_round and sum(only(contrast.better.stock, *GOODS).values()) >= 4:
                found.append((2.0, part("prize-goods")))
    had, has = (components.goal_points(view.goals, each) for each in (posts, [*posts, *places]))
    if has > had:
        found.append(
            ((has - had) * (1 if contrast.is_last_round else 0.5) + 0.5, part("prize-goals", n=has - had))
        )
    placed = range(len(posts) + 1, len(posts) + 1 + min(len(places), contrast.player.posts_left))
    if bonus := sum(data.COMPONENTS["post_vp"].get(str(nth), 0) for nth in placed):
        found.append(
            (bonus * (1 if contrast.is_last_round else 0.5), part("prize-post", n=bonus, m=placed[-1]))
        )
    return sorted(found, key=lambda each: -each[0])


def _worth(contrast: Contrast, places: Sequence[str]) -> float:
    onward = 0 if contrast.is_last_round else _ONWARD * len(places)
    return onward + sum(weight for weight, _ in _prizes(contrast, places))


def _told(contrast: Contrast, places: Sequence[str]) -> list[Part]:
    """The bonus for a number of posts is no prize where the worse turn places as many."""
    is_shared = len(contrast.worse.turn.posts) >= max(len(places), len(contrast.better.turn.posts))
    found = [
        each for each in _prizes(contrast, places) if not (is_shared and each[1]["phrase"] == "prize-post")
    ]
    return [prize for weight, prize in found[:_MOST_PRIZES] if weight >= 0.3 * found[0][0]]


def prizes_later(contrast: Contrast, place: str) -> list[Part]:
    """For a post that may wait for a later round."""
    return _undated(_told(contrast, [place]))


def _undated(prizes: Sequence[Part]) -> list[Part]:
    return [
        part("prize-every-round", bag=each["bag"]) if each["phrase"] == "prize-income" else each
        for each in prizes
    ]


def _reached(contrast: Contrast, feat: Feat) -> Iterator[Point]:
    better, worse, place = contrast.better, contrast.worse, feat.name
    turn = feat.later[-1] if feat.later else better.turn
    if place in contrast.player.posts or place in worse.turn.posts:
        return
    arrival = next(each for each in turn.arrivals if each.post.place == place)
    together = [each.post.place for each in turn.arrivals if each.by == arrival.by]
    new = [each for each in together if each == place or worse.share("post", each) < 0.5]
    gross, gap = _worth(contrast, new), contrast.gap("post", feat)
    weight = gap * gross * contrast.net_share(lambda each: _worth(contrast, each.posts), gross)
    # What stands in the way may lie beyond the first stop of the journey.
    obstacles = (
        _obstacle(contrast, feat._replace(name=each), is_paid=not arrival.by) for each in (place, *new)
    )
    obstacle = max(filter(None, obstacles), key=lambda each: each.weight, default=None)
    if feat.later:
        if obstacle and obstacle.weight >= 2.5 and worse.turn.space == "travel" and gap >= 0.5:
            yield obstacle._replace(weight=2.45)  # a journey that rules out a better one, whatever the idea
        weight = max(weight, feat.share * min(0.2 * gross, 1.5))
    else:
        weight = max(1.3 * weight, 2.3 if gross > 3 else 0.6 * gross)
        if arrival.by and arrival.by.id in set(turn.named("complete")) - set(worse.turn.named("complete")):
            weight += (
                1.3
                * contracts.worth_of(contrast, arrival.by.id)
                * (1 - worse.share("complete", arrival.by.id))
            )
            weight, obstacle = weight + 0.5, contracts.obstacle_to(contrast, arrival.by.id) or obstacle
        if race := _race(contrast, place):
            weight, obstacle = weight + race.weight, race
        elif not obstacle or obstacle.weight < 2:
            obstacle = _threat(contrast, place) or obstacle
    places = [each for each in together if each not in (*worse.turn.posts, *contrast.player.posts)]
    if reason := _idea(contrast, feat, turn, places):
        yield Point(contrast.direct(weight, feat, reason), "travel", reason, obstacle)


def _idea(contrast: Contrast, feat: Feat, turn: Account, places: list[str]) -> Sentence | None:
    view, better = contrast.view, contrast.better
    by = next(each.by for each in turn.arrivals if each.post.place == feat.name)
    parts = {"prizes": _told(contrast, places), "when": means.when(contrast, feat)}
    parts["prizes"] = [*parts["prizes"], *_onward(contrast, turn.posts)][:_MOST_PRIZES]
    if by and feat.later and by.id in set(contrast.worse.turn.named("complete")) & set(better.turn.hand):
        return idea("idea-save-step", parts, contracts=[by.id], places=places)
    if not feat.later and (fed := _contracts_fed(contrast)):
        parts["prizes"] = [*parts["prizes"][:1], part("prize-contract", contracts=fed)]
    need = bags.total(each.paid("toll", "fare") for each in feat.later or [turn])
    if by is None:
        need = bags.total([need, turn.paid("fee")])
    elif by.kind == "contract":
        if by.id not in (*contrast.player.contracts, *view.offer):
            return None
        need = bags.total([need, components.CONTRACTS[by.id]["cost"]])
    elif by.kind == "card":
        need = bags.total([need, turn.paid("trade")])
    name = by.id if by else "travel"
    if feat.later:
        found = means.for_later(contrast, feat, name, need) or _head_start(contrast, feat.name)
        if not found:
            return None
    else:
        found = means.for_now(contrast, name, need)
    is_next_door = way_to(better.turn.after if feat.later else contrast.player, feat.name).steps == 1
    if by and not feat.later and not is_next_door and by.kind == "contract":
        found = [*found[:1], _first_leg(turn, feat.name)]
    if by and by.kind == "contract" and (is_next_door or not feat.later):
        if by.id in better.turn.named("pick"):
            return idea("idea-step-of-new-contract", parts, contracts=[by.id], places=places)
        if found:
            return idea("idea-step-of-contract", {"means": found, **parts}, contracts=[by.id], places=places)
        return idea("idea-step-of-ready-contract", parts, contracts=[by.id], places=places)
    turned = [part("adjusted", bag=turn.paid("adjust"))] if "adjust" in turn.costs and not feat.later else []
    if by:
        found = [*(turned or found[:1]), means.gain_part(view, by, only(turn.gains[by], "move"))]
    elif not feat.later:
        found = [*found[:1], *turned] or [
            means.dice_part(view, turn.dice) if turn.dice else part("steps-left")
        ]
    return idea("idea-reach", {"means": found, **parts}, places=places)


def _onward(contrast: Contrast, posts: Sequence[str]) -> list[Part]:
    """A goal that the last of those posts brings within a short journey."""
    player = contrast.player
    ways = ways_from(posts[-1], player.character)
    goals = [
        each for each in components.goal_places(contrast.view.goals) if each not in (*player.posts, *posts)
    ]
    near = [each for each in goals if ways[each].steps < min(3, way_to(player, each).steps)]
    return [part("prize-onward", place=each) for each in near if not contrast.is_last_round]


def _first_leg(turn: Account, place: str) -> Part:
    """What brings a contract's free step within reach of the place."""
    if first := turn.posts[: turn.posts.index(place)]:
        return part("post-first", place=first[-1])
    if turn.space == "gold" and "move" in turn.proceeds:
        return part("gold-step")
    return part("journey-first" if turn.space == "travel" else "free-step-first")


def _contracts_fed(contrast: Contrast) -> list[str]:
    """Those that the better turn completes with the goods that its new posts bring."""
    turn, had = contrast.better.turn, bags.stock(contrast.player)
    return [
        name
        for name in turn.named("complete")
        for source, bag in turn.gains_before(name).items()
        if source.kind in ("town", "tile", "arrival")
        and only(contracts.lacks([name], had), *only(bag, *GOODS))
        if all(arrival.by is None or arrival.by.id != name for arrival in turn.arrivals)
    ][:1]


def _head_start(contrast: Contrast, place: str) -> list[Part]:
    ours, theirs = contrast.better.turn, contrast.worse.turn
    if way_to(ours.after, place).steps < way_to(theirs.after, place).steps and ours.named("step"):
        return [
            part("post-first", place=ours.posts[-1])
            if ours.posts
            else part("steps-first", n=len(ours.named("step")))
        ]
    if means.closes(theirs, "travel") and ours.space != "travel":
        return [*means.rolled(ours), part("journey-saved")]
    return []


def _race(contrast: Contrast, place: str) -> Point | None:
    view, rival = contrast.view, contrast.worse.rival_who("post", place)
    if rival and place == "beijing":
        first, second = components.BEIJING_VP[len(view.beijing) :][:2]
        return Point(4.0, "travel", fault("fault-beijing-race", rival=rival, n=first, m=second))
    if rival and place in view.tiles:
        tile = components.TILES[view.tiles[place]]
        return Point(
            1.5 + worth(tile), "travel", fault("fault-tile-race", rival=rival, place=place, bag=tile)
        )
    return None


def _threat(contrast: Contrast, place: str) -> Point | None:
    """A rival who is near enough to get there first, whether or not the quick search would."""
    view, near = contrast.view, contrast.rival_near(place, 3)
    if near and place == "beijing":
        return Point(2.2, "travel", fault("fault-beijing-threat", rival=near[0], n=near[1]))
    if near and place in view.tiles and view.players[near[0] - 1].dice[1:]:
        return Point(1.6, "travel", fault("fault-tile-threat", rival=near[0], place=place, n=near[1]))
    return None


def _obstacle(contrast: Contrast, feat: Feat, *, is_paid: bool) -> Point | None:
    """What keeps the worse turn from that place."""
    worse, turn, place = contrast.worse, contrast.worse.turn, feat.name
    way, before = way_to(turn.after, place), way_to(contrast.player, place)
    journey = feat.later[-1] if feat.later else contrast.better.turn
    dice = len(turn.after.dice) + turn.buys_die * worse.rolls

    def point(weight: float, reason: Sentence) -> Point:
        return Point(weight, "travel", reason)

    if way.steps == 0:
        return None
    if place in turn.named("step") and turn.posts != [place]:
        return point(3.05, fault("fault-passes", place=place))
    if turn.posts and turn.posts[-1] in before.places and means.closes(turn, "travel") and is_paid:
        return point(3.05, fault("fault-stops-short", places=turn.posts[-1:], place=place, n=way.steps))
    if turn.posts and turn.space == "travel" and not set(turn.posts) & set(before.places):
        cost = turn.paid("fee", "fare", "toll")
        theirs = [each for each in turn.posts if each not in journey.posts]
        ours = [each for each in journey.posts if each not in turn.posts]
        # The cost is the whole journey's, so "no more than" must be followed by all that it brings.
        prizes = _undated([prize for _, prize in _prizes(contrast, theirs)])
        is_all = theirs == turn.posts and len(prizes) <= _MOST_PRIZES and "beijing" not in theirs
        if is_all and _worth(contrast, theirs) < min(_worth(contrast, ours), _RICH):
            parts = {"prizes": prizes}
            return point(3, fault("fault-poorer-place", parts, places=theirs, bag=cost))
        if theirs and way.steps > 1:
            return point(
                2.5, fault("fault-dear-journey", places=turn.posts, bag=cost, place=place, n=way.steps)
            )
    need = way.cost if is_paid else way.tolls
    lacking = bags.less(need, worse.stock)
    if lacking and (spent := means.spending(contrast, lacking)):
        return point(
            3, fault("fault-spends-way", {"spending": spent[1]}, bag=spent[0], other=lacking, place=place)
        )
    if is_paid and dice < 2 <= len(contrast.player.dice) and turn.is_closed:
        phrase = "fault-one-die" if dice else "fault-no-dice"
        return point(2.5, fault(phrase, place=place))
    if only(lacking, *contrast.more) or only(lacking, *contrast.better.turn.proceeds):
        return point(2.2, still_short(turn, lacking, place))
    is_barred = means.has_colour_on(contrast, turn, "travel")
    pair = means.best_pair([die for die in turn.after.dice if not (is_barred and is_own_colour(die))])
    if (
        is_paid
        and not worse.rolls
        and not is_barred
        and 0 < pair < way.steps <= means.best_pair(contrast.player.dice)
    ):
        return point(2.5, fault("fault-low-pair", n=pair, m=way.steps, place=place))
    taken = [
        die for die in journey.dice if die in turn.dice and die not in turn.after.dice and pips(die) > pair
    ]
    if is_paid and taken and not worse.rolls and pair < way.steps and turn.space != "travel":
        return point(2.2, fault("fault-journey-die", dice=taken[:1], place=place, n=way.steps))
    is_free_now = is_paid and not (journey.fee or turn.fee or feat.later or turn.space == "travel")
    if is_free_now and worse.mean(lambda each: each.fee * (each.space == "travel")) >= 2:
        return point(2.0, fault("fault-travel-fee-later"))
    if lacking and turn.is_closed and not (feat.later and contrast.better.rolls):
        return point(1.4, still_short(turn, lacking, place))
    if turn.is_closed and not turn.named("step") and not feat.later:
        return point(1.0, fault("fault-puts-off", place=place))
    return None


def still_short(turn: Account, lacking: Bag, place: str) -> Sentence:
    """`lacking` is all that the way lacks."""
    if turn.proceeds and not only(turn.proceeds, *lacking):
        return fault("fault-takes-not-way", bag=turn.proceeds, other=lacking, place=place)
    return fault("fault-short-of-way", bag=lacking, place=place)


def _wasted(contrast: Contrast) -> Iterator[Point]:
    ours, theirs, player = contrast.better.turn, contrast.worse.turn, contrast.player
    if (
        theirs.space != "travel"
        or theirs.posts
        or theirs.after.figures == ours.after.figures != player.figures
    ):
        return
    if ours.space == "travel" and not ours.posts:
        return
    cost = theirs.paid("fee", "fare", "toll")
    if not theirs.named("step"):  # the journey has not begun
        return
    purse = {"coin": player.coin - theirs.fee, "camel": player.camel}
    near = [
        place
        for place in data.PLACES[:WITH_POSTS]
        if place not in player.posts
        and 0 < (way := way_to(player, place)).steps <= value_of(theirs.dice)
        and not bags.less(way.cost, purse)
    ]
    # Stopping short on the way to a post is a small fault, unless the same dice could have opened one.
    is_excused = not near and contrast.worse.mean(lambda turn: len(turn.posts)) > 0.5
    yield Point(2.0 if is_excused else 4 + worth(cost), "travel", fault("fault-no-post", bag=cost))
    if near and (contrast.better.rolls or ours.space == "travel"):
        place = max(near, key=lambda each: _worth(contrast, [each]) + 3 * contrast.better.share("post", each))
        weight = 3.0 if ours.space else 1.3 * _worth(contrast, [place]) + 1
        yield Point(
            weight, "travel", idea("idea-same-dice", {"prizes": _told(contrast, [place])}, place=place)
        )


def _wasted_step(contrast: Contrast) -> Iterator[Point]:
    """A contract's free step that opens no post, where the better turn saves it or opens one."""
    ours, theirs = contrast.better.turn, contrast.worse.turn
    for name in theirs.named("complete"):
        has_step = "move" in components.CONTRACTS[name]["reward"]
        is_used = any(by and by.id == name for _, by in ours.arrivals)
        if has_step and (is_used or name in ours.hand) and not theirs.posts and theirs.is_closed:
            yield Point(2.4 + is_used, "travel", fault("fault-wastes-step", contracts=[name]))


def _ruinous(contrast: Contrast) -> Iterator[Point]:
    """A journey that takes the coins which the next turns need."""
    theirs = contrast.worse.turn
    cost = theirs.paid("fare", "toll", *["fee"] * (theirs.space == "travel"))
    is_dear = cost.get("coin", 0) >= 7 and contrast.more.get("coin", 0) >= 5
    if is_dear and theirs.after.coin <= 3 and not (contrast.better.turn.posts or contrast.is_last_round):
        reason = fault("fault-empties-purse", bag=cost, places=theirs.posts, n=theirs.after.coin)
        yield Point(2.35, "travel", reason)


def _nearer(contrast: Contrast) -> Iterator[Point]:
    """A journey that ends elsewhere, for the sake of the one after it."""
    ours, theirs, player = contrast.better.turn, contrast.worse.turn, contrast.player
    if sorted(ours.after.figures) == sorted(theirs.after.figures) or contrast.is_last_round:
        return
    goals = [*components.goal_places(contrast.view.goals), "beijing"]
    aims = [place for place in goals if place not in (*ours.after.posts, *theirs.after.posts)]
    if not aims:
        return
    aim = min(aims, key=lambda place: way_to(ours.after, place).steps)
    near, far, was = (way_to(each, aim).steps for each in (ours.after, theirs.after, player))
    if near < min(far, was):
        reason = idea("idea-nearer-beijing" if aim == "beijing" else "idea-nearer-goal", place=aim, n=near)
        yield Point(min(0.8 * (far - near), 1.9), "travel", reason)
    if near < far and was < far and all(way_to(theirs.after, each).steps > near for each in aims):
        phrase = "fault-away-from-beijing" if aim == "beijing" else "fault-away-from-goal"
        yield Point(min(1.0 * (far - near), 3.2), "travel", fault(phrase, place=aim, n=far))


def _for_free(contrast: Contrast) -> Iterator[Point]:
    """Both turns get there, but only the worse one by a paid journey."""
    ours, theirs = contrast.better.turn, contrast.worse.turn
    for post, by in ours.arrivals:
        is_paid = any(each.post.place == post.place and not each.by for each in theirs.arrivals)
        if by and is_paid and theirs.space == "travel" != ours.space:
            cost = theirs.paid("fee", "fare")
            step = means.gain_part(contrast.view, by, only(ours.gains[by], "move"))
            reason = idea("idea-reach-free", {"means": [step]}, place=post.place)
            missed = fault("fault-paid-journey", bag=cost, place=post.place)
            obstacle = Point(3.0, "travel", missed) if theirs.posts == [post.place] else None
            is_extra = by.id in set(ours.named("complete")) - set(theirs.named("complete"))
            extra = 1.3 * contracts.worth_of(contrast, by.id) if is_extra else 0
            yield Point(2.5 + worth(cost) + extra, "travel", reason, obstacle)
