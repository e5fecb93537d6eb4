"""Coins, camels and goods: what the better turn's are for, and why the worse turn's are of little use."""

from collections.abc import Iterator
from statistics import fmean

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import means
from marcopolo.coach.reasons.accounts import Account, value_of
from marcopolo.coach.reasons.contracts import lacks
from marcopolo.coach.reasons.contrast import Contrast, DeedKind, Side
from marcopolo.coach.reasons.journeys import prizes_later, still_short
from marcopolo.coach.reasons.kinds import kind_of
from marcopolo.coach.reasons.points import Point, fault, idea, part
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import GOODS, only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS

_SCORING = data.COMPONENTS["final_scoring"]
_BLACK_DIE = data.COMPONENTS["prices"]["black_die"]


def points(contrast: Contrast) -> Iterator[Point]:
    if not contrast.is_last_round:
        yield from _for_contracts(contrast)
        yield from _for_the_way(contrast)
        yield from _for_cards(contrast)
    yield from _for_camel_bills(contrast)
    yield from _for_the_score(contrast)
    yield from _purposes(contrast)
    yield from _of_no_use(contrast)
    yield from _fees(contrast)


def _kind(contrast: Contrast) -> DecisionKind:
    return "cards" if contrast.worse.turn.card or contrast.better.turn.card else "bazaar"


def _for_contracts(contrast: Contrast) -> Iterator[Point]:
    better, worse = contrast.better, contrast.worse
    delivers_more = len(worse.turn.named("complete")) > len(better.turn.named("complete"))
    for name in better.turn.hand:
        ours, theirs = lacks([name], better.stock), lacks([name], worse.stock)
        closer = bags.less(theirs, ours)
        if name not in worse.turn.hand or worth(theirs) <= worth(ours) or delivers_more:
            continue
        if found := means.advantage(contrast, closer):
            reason = _closer(contrast, name, found)
            weight = min(0.7 + 0.4 * (worth(theirs) - worth(ours)) - 0.1 * worth(ours), 1.9)
            yield Point(weight, _kind(contrast), reason, _takes_other(contrast, name))


def _takes_other(contrast: Contrast, name: str) -> Point | None:
    """The worse turn takes nothing that the contract lacks."""
    turn = contrast.worse.turn
    if name not in turn.hand or only(turn.proceeds, *lacks([name], bags.stock(contrast.player))):
        return None
    lacking = lacks([name], contrast.worse.stock_in_sight)
    reason = fault("fault-takes-not-contract", bag=turn.proceeds, other=lacking, contracts=[name])
    return Point(1.7, _kind(contrast), reason)


def _closer(contrast: Contrast, name: str, found: list[Part]) -> Sentence:
    better, reward, parts = contrast.better, CONTRACTS[name]["reward"], {"means": found}
    if lacking := lacks([name], better.stock_in_sight):
        return idea("idea-closer", parts, contracts=[name], bag=lacking, other=reward)
    place = better.next_stop()
    if "move" in reward and place and way_to(better.turn.after, place).steps == 1:
        return idea("idea-ready-step", parts, contracts=[name], place=place)
    return idea("idea-ready", parts, contracts=[name], other=reward)


def _for_the_way(contrast: Contrast) -> Iterator[Point]:
    better, worse = contrast.better, contrast.worse
    place = better.next_stop()
    if place is None or place in worse.turn.after.posts:
        return
    way = way_to(better.turn.after, place)
    if way != way_to(worse.turn.after, place):
        return
    lacking = bags.less(way.cost, worse.stock)
    short = only(lacking, *contrast.more)
    is_telling = 3 * worth(only(contrast.more, *short)) >= worth(short)
    if short and is_telling and (found := means.advantage(contrast, short)):
        is_enough = not bags.less(way.cost, better.stock)
        if spent := means.spending(contrast, short):
            missed = fault(
                "fault-spends-way", {"spending": spent[1]}, bag=spent[0], other=lacking, place=place
            )
        else:
            missed = still_short(worse.turn, lacking, place)
        is_aside = (
            found[0]["phrase"] == "kept" and better.turn.proceeds and better.turn.space != worse.turn.space
        )
        weight = 0.9 if is_aside else min(0.9 + 0.4 * worth(short) + 0.3 * is_enough, 2.0)
        yield Point(weight, "travel", _saves_for(contrast, place, found), Point(1.8, "travel", missed))


def _saves_for(contrast: Contrast, place: str, found: list[Part]) -> Sentence:
    """The whole cost is named, since coins are no use on a road whose camels are missing."""
    need = way_to(contrast.better.turn.after, place).cost
    phrase = "idea-way-closer" if bags.less(need, contrast.better.stock) else "idea-way-paid"
    return idea(phrase, {"means": found, "prizes": prizes_later(contrast, place)}, place=place, bag=need)


def _for_cards(contrast: Contrast) -> Iterator[Point]:
    """Stock for a card of the player's that trades it at a good rate."""
    better, view = contrast.better, contrast.view
    for place in better.turn.after.posts:
        for card in view.cards.get(place, ()):
            trade = data.COMPONENTS["cards"][card].get("trades", [{"pay": {}, "get": {}}])[0]
            rate = worth(trade["get"]) / max(worth(trade["pay"]), 0.1)
            found = means.advantage(contrast, trade["pay"])
            is_used = any(
                turn.card == card for course in better.courses for turn in (*course.own, *course.next_round)
            )
            if found and is_used and rate >= 1.6 and not bags.less(trade["pay"], better.stock):
                reason = idea(
                    "idea-for-card", {"means": found}, place=place, bag=trade["pay"], other=trade["get"]
                )
                obstacle = None
                if spent := means.spending(contrast, only(trade["pay"], *contrast.more)):
                    missed = fault("fault-spends-card", {"spending": spent[1]}, bag=spent[0], place=place)
                    obstacle = Point(1.5, "cards", missed) if contrast.worse.turn.card != card else None
                yield Point(min(0.5 + 0.25 * rate, 1.2), "cards", reason, obstacle)


def _camel_bills(contrast: Contrast, turn: Account) -> Iterator[tuple[Part, float]]:
    """What a later turn pays camels for, each with how much likelier the better turn makes it."""
    better, worse, player = contrast.better, contrast.worse, contrast.player

    def gap(kind: DeedKind, name: str) -> float:
        return (
            better.share(kind, name) - worse.share(kind, name) if turn.round == contrast.view.round else 0.3
        )

    if turn.posts and "camel" in turn.paid("toll") and turn.posts[-1] not in worse.turn.after.posts:
        yield part("bill-tolls", place=turn.posts[-1]), 0.2 + gap("post", turn.posts[-1])
    for name in turn.named("complete"):
        if name in player.contracts and name not in worse.turn.named("complete"):
            yield part("bill-contract", contracts=[name]), gap("complete", name)
    if turn.card and "camel" in turn.paid("trade"):
        place = means.city_of(contrast.view, turn.card)
        if place in player.posts:
            yield part("bill-card", place=place), 0.2 + gap("space", turn.card)
    if turn.buys_die and turn.round == contrast.view.round:
        yield part("bill-black-die"), better.mean(lambda it: it.buys_die) - worse.mean(lambda it: it.buys_die)


def _for_camel_bills(contrast: Contrast) -> Iterator[Point]:
    """Camels pay for nearly everything, so they are told by what the player goes on to spend them on."""
    better, worse = contrast.better, contrast.worse
    if better.turn.buys_die or contrast.more.get("camel", 0) < 2:
        return
    bills: dict[str, tuple[Part, float]] = {}
    for course in better.courses:
        for turn in (*course.own, *course.next_round):
            for bill in _camel_bills(contrast, turn):
                if bill[1] > 0.25 and bill[1] > bills.get(bill[0]["phrase"], (None, 0))[1]:
                    bills[bill[0]["phrase"]] = bill
    told = sorted(bills.values(), key=lambda bill: -bill[1])[:2]
    parts = {"means": means.advantage(contrast, ["camel"]), "bills": [bill for bill, _ in told]}
    obstacle = None
    costs_later = (
        better.turn.space == "camel" and worse.mean(lambda turn: turn.fee * (turn.space == "camel")) > 0
    )
    if costs_later and not contrast.view.spaces["camel"] and worse.rival_who("space", "camel"):
        obstacle = Point(2.1, "bazaar", fault("fault-camel-row", n=value_of(better.turn.dice)))
    if worse.turn.after.camel < _BLACK_DIE["camel"] and worse.turn.space:
        obstacle = Point(2.2, "bazaar", fault("fault-few-camels", n=worse.turn.after.camel))
    weight = min(0.9 + 0.7 * sum(gap for _, gap in told), 2.0 if "camel" in better.turn.proceeds else 1.4)
    yield Point(weight, "bazaar", idea("idea-camel-bills", parts), obstacle)


def _for_the_score(contrast: Contrast) -> Iterator[Point]:
    """What is left at the end of the game."""
    better, worse = contrast.better, contrast.worse
    if not contrast.is_last_round:
        return

    def gain(key: str) -> float:
        ours, theirs = (
            fmean(course.end.scores()[contrast.seat - 1][key] for course in side.courses)
            for side in (better, worse)
        )
        return ours - theirs

    if "trade" in worse.turn.costs or worse.turn.named("complete") != better.turn.named("complete"):
        return
    if (
        gain("goods") > 0
        and "beijing" in better.turn.after.posts
        and (found := means.advantage(contrast, GOODS))
    ):
        reason = idea("idea-goods-score", {"means": found}, n=_SCORING["goods_per_vp"])
        yield Point(0.8 * gain("goods"), "bazaar", reason)
    if gain("coins") > 0 and (found := means.advantage(contrast, ["coin"])):
        reason = idea("idea-coins-score", {"means": found}, n=_SCORING["coins_per_vp"])
        yield Point(0.8 * gain("coins"), "bazaar", reason)


def _purposes(contrast: Contrast) -> Iterator[Point]:
    """What the better turn's main action is good for, whatever the worse turn does."""
    better, view, had = contrast.better, contrast.view, bags.stock(contrast.player)
    turn = better.turn
    gains = {source: bag for source, bag in turn.gains.items() if source.kind in ("space", "card")}
    if not gains or turn.space == "contracts" or turn.proceeds == contrast.worse.turn.proceeds:
        return

    def towards(need: Bag) -> list[Part]:
        closer = bags.less(bags.less(need, had), bags.less(need, better.stock))
        return means.suppliers(view, [gains], closer)

    for name in turn.hand:
        if (found := towards(CONTRACTS[name]["cost"])) and not contrast.is_last_round:
            lacking = lacks([name], better.stock)
            reason = _closer(contrast, name, found)
            yield Point(1.15 - 0.05 * worth(lacking), "bazaar", reason, _takes_other(contrast, name))
    if (place := better.next_stop()) and place not in contrast.player.posts:
        need = way_to(turn.after, place).cost
        if found := towards(need):
            yield Point(1.1, "travel", _saves_for(contrast, place, found))
    if turn.proceeds.get("camel", 0) >= 2 and not contrast.is_last_round:
        reason = idea("idea-camels", {"means": means.suppliers(view, [gains], ["camel"])})
        yield Point(0.8, "bazaar", reason)
    goods = only(turn.proceeds, *GOODS)
    wanting = [name for name in view.offer if name and only(lacks([name], had), *goods)]
    if wanting and not contrast.is_last_round:
        found = means.suppliers(view, [gains], goods)
        yield Point(0.75, "bazaar", idea("idea-for-row", {"means": found}, n=len(wanting)))


def _spent_later(side: Side, item: str) -> float:
    def paid(turn: Account) -> int:
        return turn.paid().get(item, 0)

    return side.mean(paid) + sum(map(paid, side.courses[0].next_round))


def _of_no_use(contrast: Contrast) -> Iterator[Point]:
    worse, player = contrast.worse, contrast.player
    turn, had = worse.turn, bags.stock(player)
    extra: Bag = bags.less(turn.proceeds, contrast.better.turn.proceeds)
    idle = {
        item: turn.proceeds[item] for item in extra if item in had and _spent_later(worse, item) <= had[item]
    }
    if not idle or turn.space == "contracts" or turn.posts or worth(idle) < 0.6 * worth(turn.proceeds):
        return
    goods, kind = only(idle, *GOODS), _kind(contrast)
    if goods and not only(lacks([*turn.hand, *contrast.better.turn.named("pick")], had), *goods):
        if contrast.is_last_round and "beijing" not in turn.after.posts:
            yield Point(2.9, kind, fault("fault-goods-score-nothing", bag=goods))
        else:
            yield Point(
                2.3,
                kind,
                fault("fault-goods-unneeded" if turn.hand else "fault-goods-no-contract", bag=goods),
            )
    elif "coin" in idle and contrast.is_last_round:
        yield Point(2.7, kind, fault("fault-late-coins", bag=only(idle, "coin"), n=_SCORING["coins_per_vp"]))
    elif "coin" in idle and player.coin >= 12:
        yield Point(2.0, kind, fault("fault-more-coins", bag=only(idle, "coin"), n=player.coin))
    elif "camel" in idle and player.camel >= 6 and not goods:
        yield Point(2.0, kind, fault("fault-more-camels", bag=only(idle, "camel"), n=player.camel))


def _fees(contrast: Contrast) -> Iterator[Point]:
    better, worse = contrast.better, contrast.worse
    ours, theirs = better.turn, worse.turn
    # A fee that a rival gets counts twice, the more so the fewer the rivals.
    price = worth({"coin": 1}) * (1 + (contrast.view.fee == "opponent") / contrast.rivals)
    if theirs.fee - ours.fee >= 2 and (ours.space or ours.is_closed):
        bag = {"coin": theirs.fee}
        reason = (
            fault("fault-fee-to-rival", bag=bag, rival=theirs.payee)
            if theirs.payee
            else fault("fault-fee", bag=bag)
        )
        yield Point(0.4 + price * (theirs.fee - ours.fee), _kind(contrast), reason)
    if ours.space and not ours.fee and theirs.fee >= 2:
        reason = idea("idea-no-fee", {"use": means.action(contrast, ours)})
        yield Point(min(0.5 + price * theirs.fee, 0.9), _kind(contrast), reason)
    if ours.space and not ours.fee and ours.space != theirs.space:
        space = ours.space
        fee = worse.mean(lambda turn: turn.fee * (turn.space == space))
        fee -= better.mean(lambda turn: turn.fee * (turn.space == space))
        if fee >= 2 and not contrast.view.spaces.get(space):
            use = {"use": means.action(contrast, ours)}
            kind = kind_of(contrast.view, ours.moves)
            yield Point(0.5 + price * fee, kind, fault("fault-fee-later-to", use))
            obstacle = Point(0.6 + price * fee, kind, fault("fault-fee-later"))
            yield Point(0.9, kind, idea("idea-before-fee", use), obstacle)
