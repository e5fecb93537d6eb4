"""What one turn leaves the player that another does not, and which of that an effect needs."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean, median_low

from marcopolo.answers.basics import Bag
from marcopolo.answers.comparisons import Cause, Effect
from marcopolo.bots.opinions import Playout
from marcopolo.coach.effects import WORTH, Contrast, contract_points, worth
from marcopolo.coach.roads import way_to
from marcopolo.rules import data
from marcopolo.story import bags, components
from marcopolo.view_parts import PlayerView


class Advantages:
    """Where a turn stops at a roll, its playouts finish it, and what holds in most of them counts."""

    def __init__(self, contrast: Contrast) -> None:
        self._contrast = contrast
        self._before = contrast.view.players[contrast.seat - 1]
        self._ours = [each.after_turn for each in contrast.ours if each.after_turn]
        self._theirs = [each.after_turn for each in contrast.theirs if each.after_turn]
        pairs = list(zip(self._ours, self._theirs, strict=True))
        self._more = bags.total(
            [{item: median_low(getattr(a, item) - getattr(b, item) for a, b in pairs) for item in WORTH}]
        )

    def all(self) -> list[Cause]:
        """The weightiest first."""
        taken = (self._contract(name) for name in self._ours[0].contracts)
        items = [(worth(self._more), self._items(WORTH))]
        weighted = [*items, (1.5, self._dice()), (1.2, self._move()), *((1.0, cause) for cause in taken)]
        return [cause for _, cause in sorted(weighted, key=lambda each: -each[0]) if cause]

    def behind(self, effect: Effect) -> Cause | None:
        if effect.get("when") == "now":
            return None
        if effect["code"] == "reaches" or effect["code"] == "takes_tile":
            return self._for_journey(effect["place"])
        if effect["code"] == "beijing":
            return self._for_journey("beijing")
        if effect["code"] == "completes":
            cost = components.CONTRACTS[effect["contract"]]["cost"]
            lacking = bags.less(cost, bags.stock(self._theirs[0]))
            means = self._contract(effect["contract"]) or self._items(lacking) or self._items(cost)
            return means or (self._dice() if effect["when"] == "this_round" else None)
        if effect["code"] == "uses_card":
            if effect["place"] in self._ours[0].posts and effect["place"] not in self._theirs[0].posts:
                return {"code": "moves_to", "place": effect["place"]}
            trades = data.COMPONENTS["cards"][effect["card"]].get("trades", [])
            return self._items(bags.total(trade["pay"] for trade in trades)) or self._dice()
        if effect["code"] == "actions":
            return self._dice()
        if effect["code"] == "black_die":
            return self._items(["camel"])
        if effect["code"] == "fees":
            return self._saved_fee()
        if effect["code"] == "hinders" and "travel" in self._spaces(self._contrast.ours):
            return {"code": "occupies", "space": "travel"}
        return None

    def _for_journey(self, place: str) -> Cause | None:
        ours, theirs = way_to(self._ours[0], place), way_to(self._theirs[0], place)
        if ours.steps == 0:  # the turn gets there itself, if its roll allows
            return {"code": "more_dice", "dice": []} if self._buys_a_die() else None
        if ours.steps < theirs.steps and (move := self._move()):
            return move
        if theirs.tolls.get("camel", 0) > self._theirs[0].camel and (camels := self._items(["camel"])):
            return camels
        if "travel" in self._spaces(self._contrast.theirs) - self._spaces(self._contrast.ours):
            return {"code": "leaves_open", "space": "travel"}
        if theirs.coins > self._theirs[0].coin and (coins := self._items(["coin"])):
            return coins
        return self._dice() or self._items({*ours.tolls, "coin"})

    def _buys_a_die(self) -> bool:
        ours, theirs = (
            any(deed.is_now for deed in self._contrast.own(side[0], "black_die"))
            for side in (self._contrast.ours, self._contrast.theirs)
        )
        return ours and not theirs

    def _items(self, wanted: Iterable[str]) -> Cause | None:
        bag: Bag = {item: amount for item, amount in self._more.items() if item in wanted}
        if not bag:
            return None
        is_gained = any(getattr(self._ours[0], item) > getattr(self._before, item) for item in bag)
        return {"code": "gets" if is_gained else "keeps", "bag": bag}

    def _dice(self) -> Cause | None:
        ours, theirs = self._ours, self._theirs
        extra = fmean(len(each.dice) for each in ours) - fmean(len(each.dice) for each in theirs)
        higher = fmean(map(_pips, ours)) - fmean(map(_pips, theirs))
        if extra < 0.5 and (extra <= -0.5 or higher < 1):
            return None
        dice, others = self._spared(ours, theirs), self._spared(theirs, ours)
        if (len(dice), sum(map(_pips_of, dice))) > (
            len(others),
            sum(map(_pips_of, others)),
        ) and "?" not in dice[0]:
            return {"code": "keeps_dice", "dice": list(dice)}
        return {"code": "more_dice" if extra >= 0.5 else "better_dice", "dice": []}

    def _spared(self, ours: list[PlayerView], theirs: list[PlayerView]) -> tuple[str, ...]:
        """The dice that the one side mostly still has, and the other has spent."""
        held = Counter(self._before.dice)
        spared = Counter(
            tuple(((Counter(a.dice) & held) - Counter(b.dice)).elements())
            for a, b in zip(ours, theirs, strict=True)
        )
        dice, count = spared.most_common()[0]
        return dice if 2 * count > len(ours) else ()

    def _move(self) -> Cause | None:
        elsewhere = {*self._before.figures, *self._theirs[0].figures}
        for place in self._ours[0].figures:
            if place not in elsewhere and all(place in each.figures for each in self._ours):
                return {"code": "moves_to", "place": place}
        return None

    def _contract(self, name: str) -> Cause | None:
        if not all(name in each.contracts for each in self._ours):
            return None
        if any(name in (*each.contracts, *each.drawer) for each in self._theirs):
            return None
        is_held = name in self._before.contracts
        if not is_held and name not in self._contrast.view.offer:
            return None
        return {
            "code": "keeps_contract" if is_held else "takes_contract",
            "contract": name,
            "vp": contract_points(name),
        }

    def _saved_fee(self) -> Cause | None:
        contrast = self._contrast

        def fees(playouts: Iterable[Playout]) -> Counter[str]:
            return Counter(
                fee.name for each in playouts for fee in contrast.own(each, "fee", by=contrast.round)
            )

        saved = fees(contrast.theirs) - fees(contrast.ours)
        early = self._spaces(contrast.ours) - self._spaces(contrast.theirs)
        spaces = (
            space for space, count in saved.most_common() if space in early and 2 * count >= len(self._ours)
        )
        space = next(spaces, None)
        return {"code": "goes_first", "space": space} if space else None

    def _spaces(self, playouts: Iterable[Playout]) -> set[str]:
        """Those that the turn itself uses, whatever it rolls."""
        used = ({deed.name for deed in self._contrast.own(each, "space") if deed.is_now} for each in playouts)
        return set.intersection(*used)


def _pips(player: PlayerView) -> int:
    return sum(map(_pips_of, player.dice))


def _pips_of(die: str) -> int:
    return int(die[-1].replace("?", "6"))
