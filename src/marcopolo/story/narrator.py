"""What a move did, as events, told from the open facts of the views before and after it."""

from marcopolo.rules.data import PLAIN_ITEMS
from marcopolo.story import bags, components, placing
from marcopolo.story.bags import Bag, Json
from marcopolo.story.journeys import fares
from marcopolo.story.positions import source
from marcopolo.view import View
from marcopolo.view_parts import PlayerView


def events(before: View, move: str, after: View) -> list[Json]:
    narrator = _Narrator(before, after)
    narrator.tell_move(move)
    narrator.tell_sequel(move)
    return narrator.events


def opening(view: View) -> list[Json]:
    """What has happened by itself before the first move."""
    if not view.round:
        return []
    told = [_round_event(view)]
    for player in _paid_so_far(view):
        told += _income(view, player)
        told += [_draw(player, name) for name in player.contracts if not name.startswith("S")]
    return told


def reveals(told: list[Json], after: View) -> str | None:
    """What a move with these events brought to light, or is about to."""
    kinds = {event["type"] for event in told}
    if "over" in kinds or ("choose" in kinds and after.phase != "choose"):
        return "goals"
    if "round" in kinds:
        return "round"
    if "draw" in kinds or "refill" in kinds:
        return "draw"
    return "roll" if "roll" in kinds or after.dice_to_roll else None


def changes(told: list[Json], seat: int) -> Bag:
    """How these events change a seat's plain items. Amounts may be 0 or below."""
    change = dict.fromkeys(PLAIN_ITEMS, 0)
    for event in told:
        if event["type"] in ("gain", "pay") and seat in (event["seat"], event.get("to")):
            sign = -1 if event["type"] == "pay" and event["seat"] == seat else 1
            for item, amount in event["bag"].items():
                change[item] += sign * amount
    return change


class _Narrator:
    def __init__(self, before: View, after: View) -> None:
        assert before.to_move
        self.before, self.after = before, after
        self.seat = before.to_move
        self.player = before.players[self.seat - 1]
        self.hand = set(self.player.contracts)  # as the move leaves it, before any draw
        self.events: list[Json] = []

    def tell_move(self, move: str) -> None:
        if placed := placing.read_placing(move):
            return self._place(placed)
        match move.split():
            case ["choose", character]:
                self._tell("choose", character=character)
            case ["keep" | "end" as verb, *_]:
                self._tell(verb)
            case ["roll", *dice]:
                self._tell("roll", dice=dice, why=self.before.pending[0].source)
            case ["reroll", die]:
                self._tell("reroll", die=die)
                self._pay(components.PRICES["reroll"], "reroll")
            case ["adjust", die, "to", value]:
                self._tell("adjust", die=die, to=die[:-1] + value[-1])
                self._pay(components.PRICES["adjust"], "adjust")
            case ["buy", "black"]:
                self._tell("black_die", bought=True)
                self._pay(components.PRICES["black_die"], "black_die")
            case ["complete", contract]:
                self.hand.remove(contract)
                self._tell("complete", contract=contract)
                self._pay(components.CONTRACTS[contract]["cost"], "contract")
                self._gain(components.CONTRACTS[contract]["reward"], source(contract))
            case ["pick", contract]:
                self.hand.add(contract)
                self._tell("pick", contract=contract, place=self.before.offer.index(contract) + 1)
            case ["discard", contract]:
                self.hand.remove(contract)
                self._tell("discard", contract=contract)
            case ["take", *bag]:
                self._gain(bags.read_bag(bag), source(self.before.pending[0].source))
            case ["income", town]:
                self._gain(components.town_income(self.before, town), source(town))
            case ["trade", *terms]:
                self._trade(terms)
            case ["step", start, end]:
                self._step(start, end)
            case ["stop"] if self.before.pending[0].kind == "trade":
                self._close_trades(self.before.pending[0].left)
            case ["stop"]:
                self._arrive([*self.before.journey])
            case ["relocate", place]:
                self._arrive([], relocated=place)

    def tell_sequel(self, move: str) -> None:
        """What followed by itself, up to the next decision or roll."""
        before, after = self.before, self.after
        if after.is_over:
            self.events.append({"type": "over", "winners": list(after.winners)})
        elif after.round > before.round:
            self.events.append(_round_event(after))
            self._pay_incomes(_paid_so_far(after))
        else:
            self._tell_draws(after.players[self.seat - 1])
            if after.black_dice < before.black_dice and move != "buy black":
                self._tell("black_die", bought=False)
            if before.phase == "income":
                self._pay_incomes(_paid_so_far(after)[len(_paid_so_far(before)) :])
        if after.phase == "turn" and (move == "end" or before.phase != "turn"):
            self.events.append({"type": "turn", "seat": after.to_move})
            if after.offer and not before.offer:
                self.events.append({"type": "refill", "offer": list(after.offer)})

    def _tell(self, kind: str, **facts: object) -> None:
        self.events.append({"type": kind, "seat": self.seat, **facts})

    def _pay(self, bag: Bag, why: str, **facts: object) -> None:
        if any(bag.values()):
            self._tell("pay", bag=dict(bag), why=why, **facts)

    def _gain(self, reward: Bag, origin: Json) -> None:
        if reward:
            self.events.append(_gain(self.seat, reward, origin, income=self.before.phase == "income"))

    def _held_back(self) -> Bag:
        """What has just arrived of a reward that earlier moves earned."""
        told = changes(self.events, self.seat)
        held = bags.stock(self.player)
        now = bags.stock(self.after.players[self.seat - 1])
        return bags.less(now, {item: held[item] + told[item] for item in held})

    def _place(self, placed: placing.Placing) -> None:
        level = {"level": placed.level} if placed.level else {}
        self._tell("place", space=placed.space, dice=list(placed.dice), value=placed.value, **level)
        if payee := placing.payee(self.before, self.player, placed.space):
            self._pay({"coin": placed.value}, "fee", **({} if payee == "bank" else {"to": payee}))
        self._gain(placing.reward(self.player, placed) or {}, source(placed.space))
        if share := placing.mercators_share(self.before, self.player, placed.space):
            self.events.append(_gain(share["seat"], share["bag"], {"kind": "character", "id": "mercator"}))

    def _trade(self, terms: list[str]) -> None:
        task, middle = self.before.pending[0], terms.index("for")
        pay, get = bags.read_bag(terms[:middle]), bags.read_bag(terms[middle + 1 :])
        self._tell("trade", card=task.source, pay=pay, get=get)
        self._pay(pay, "trade")
        if not self._is_asked("trade"):
            self._close_trades(task.left - 1)

    def _close_trades(self, unused: int) -> None:
        card = self.before.pending[0].source
        value = int(placing.dice_on(self.before)[card][0].dice[0][-1])
        made = placing.limit(self.before, self.player, card, value) - unused
        # The trades of one card all owe the same, if they owe anything.
        owed = bags.times(bags.owed(components.CARDS[card]["trades"][0]["get"]), made)
        self._gain(self._held_back() | owed, source(card))

    def _step(self, start: str, end: str) -> None:
        self._tell("step", **{"from": start, "to": end})
        self._pay({"coin": fares(self.before)[0]}, "fare")
        self._pay(components.roads(self.player.character)[start][end], "toll")
        self._arrive([*self.before.journey, end])

    def _arrive(self, entered: list[str], relocated: str | None = None) -> None:
        """The posts that this move placed, if any, and their reward once all are placed."""
        new = set(self.after.players[self.seat - 1].posts).difference(self.player.posts)
        rewards = []
        for number, place in enumerate(new if relocated else sorted(new, key=entered.index), 1):
            post: Json = {"from": relocated} if relocated else {}
            if place == "beijing":
                post["beijing_vp"] = components.BEIJING_VP[self.after.beijing.index(self.seat)]
            elif place in self.before.incomes:
                post["reward"] = components.town_income(self.before, place)
                rewards.append((post["reward"], source(place)))
            elif tile := self.before.tiles.get(place):
                post |= {"tile": tile, "reward": dict(components.TILES[tile])}
                rewards.append((post["reward"], {"kind": "tile", "id": tile}))
            self._tell("post", place=place, **post)
            count = str(len(self.player.posts) + number)
            if count in components.POST_VP and not relocated:
                self._gain({"vp": components.POST_VP[count]}, {"kind": "post", "id": count})
        if not self._is_asked("posts"):
            for reward, origin in rewards:
                self._gain(reward, origin)
            if relocated:
                self._gain(self._held_back(), source("arrival"))

    def _is_asked(self, kind: str) -> bool:
        return bool(self.after.pending) and self.after.pending[0].kind == kind

    def _pay_incomes(self, players: list[PlayerView]) -> None:
        for player in players:
            self.events += _income(self.after, player)
            self._tell_draws(player)

    def _tell_draws(self, player: PlayerView) -> None:
        held = self.hand if player.seat == self.seat else self.before.players[player.seat - 1].contracts
        self.events += [_draw(player, name) for name in player.contracts if name not in held]


def _round_event(view: View) -> Json:
    return {"type": "round", "round": view.round, "seat": view.start_player, "offer": list(view.offer)}


def _draw(player: PlayerView, contract: str) -> Json:
    return {"type": "draw", "seat": player.seat, "contract": contract}


def _gain(seat: int, reward: Bag, origin: Json, *, income: bool = False) -> Json:
    event = {"type": "gain", "seat": seat, "bag": bags.plain(reward), "source": origin}
    if owed := bags.owed(reward):
        event["owed"] = owed
    if income:
        event["income"] = True
    return event


def _paid_so_far(view: View) -> list[PlayerView]:
    """Those who have had this round's income, in order, with the one who is still settling it."""
    first = view.start_player - 1
    order = [*view.players[first:], *view.players[:first]]
    if view.phase == "income" and view.to_move:
        return order[: (view.to_move - view.start_player) % len(order) + 1]
    return order


def _income(view: View, player: PlayerView) -> list[Json]:
    parts = [
        (components.town_income(view, town), source(town)) for town in components.towns_among(player.posts)
    ]
    if player.character in components.CHARACTER_INCOME:
        own = components.CHARACTER_INCOME[player.character]
        parts.insert(0, (own, {"kind": "character", "id": player.character}))
    return [_gain(player.seat, reward, origin, income=True) for reward, origin in parts]
