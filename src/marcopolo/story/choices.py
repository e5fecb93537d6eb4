"""The viewer's decision: each legal move with what it costs and gives, and why the rest is not legal."""

from marcopolo.story import bags, components, journeys, placing
from marcopolo.story.bags import Bag, Json
from marcopolo.story.drafts import Draft
from marcopolo.story.narrator import changes
from marcopolo.story.reasons import why_not
from marcopolo.view import View
from marcopolo.view_parts import PlayerView

_SPARE_ACTIONS = ("end", "purse", "reroll", "adjust")


def no_options() -> Json:
    return {"moves": [], "why_not": {}, "why_not_with": {}, "routes": [], "only_end": False}


def options(view: View) -> Json:
    legal = dict.fromkeys(map(str, view.legal_moves()))
    if not legal or not view.seat:
        return no_options()
    player = view.players[view.seat - 1]
    whole, by_dice = why_not(view, player, legal)
    is_travelling = view.pending and view.pending[0].kind in journeys.JOURNEYS
    return {
        "moves": list(map(_Receipts(view, player).option, legal)),
        "why_not": whole,
        "why_not_with": by_dice,
        "routes": journeys.routes(view, player) if is_travelling else [],
        "only_end": "end" in legal and all(move.startswith(_SPARE_ACTIONS) for move in legal),
    }


class _Receipts:
    """Moves with dice are many and simple, so they are worked out. The others are tried."""

    def __init__(self, view: View, player: PlayerView) -> None:
        self.view, self.player = view, player
        self.held = bags.stock(player)
        self.lacks = {name: self._lacks(name) for name in player.contracts}
        self.start = Draft(view)

    def option(self, move: str) -> Json:
        match move.split():
            case _ if placed := placing.read_placing(move):
                option = self._place(placed)
            case ["reroll", die]:
                option = {
                    "kind": "reroll",
                    "die": die,
                    "pay": dict(components.PRICES["reroll"]),
                    "reveals": "roll",
                }
            case ["adjust", die, "to", value]:
                pay = dict(components.PRICES["adjust"])
                option = {"kind": "adjust", "die": die, "to": die[:-1] + value[-1], "pay": pay}
            case words:
                tried = self.start.then([move])
                option = {"kind": words[0]} | self._details(words, tried) | {"reveals": tried.reveals}
                option["enables"] = self._enabled(changes(tried.events, self.player.seat))
                if words[0] == "pick" and not self._lacks(words[1]):
                    option["enables"].append(words[1])
        return {"move": move} | {key: fact for key, fact in option.items() if fact not in (None, [])}

    def _lacks(self, contract: str) -> Bag:
        return bags.lacks(components.CONTRACTS[contract]["cost"], self.held)

    def _enabled(self, change: Bag) -> list[str]:
        return [
            name
            for name, missing in self.lacks.items()
            if missing
            and all(
                self.held[item] + change.get(item, 0) >= amount
                for item, amount in components.CONTRACTS[name]["cost"].items()
            )
        ]

    def _place(self, placed: placing.Placing) -> Json:
        view, player, space = self.view, self.player, placed.space
        payee, gain = placing.payee(view, player, space), placing.reward(player, placed)
        return {
            "kind": "place",
            "space": space,
            "dice": list(placing.in_hand(player, placed.dice)),
            "value": placed.value,
            "level": placed.level or None,
            "fee": payee and placed.value,
            "payee": payee,
            "gain": gain,
            "up_to": None if gain else placing.limit(view, player, space, placed.value),
            "blocks": placing.blocked_at_khan(view, player, placed.value) if space == "khan" else None,
            "shares": placing.mercators_share(view, player, space),
            "enables": gain and self._enabled(gain),
        }

    def _details(self, words: list[str], tried: Draft) -> Json:
        match words:
            case ["choose", character]:
                return {"character": character}
            case ["keep", *goals]:
                places = components.goal_places(goals)
                return {"goals": goals, "places": places, "most_vp": components.goal_points(goals, places)}
            case ["complete", contract]:
                return {"contract": contract, "pay": tried.paid(), "gain": tried.gained()}
            case ["buy", "black"]:
                return {"kind": "buy_black", "pay": tried.paid()}
            case ["end"] if not self.player.dice:
                return {"forgotten": [name for name, missing in self.lacks.items() if not missing]}
            case ["take", *bag]:
                return {"gain": bags.read_bag(bag)}
            case ["pick", contract]:
                place = tried.events[0]["place"]
                return {"contract": contract, "place": place, "bonus": components.ROW_BONUS.get(place)}
            case ["discard", contract]:
                return {"contract": contract}
            case ["step", start, end]:
                fare = tried.paid("fare").get("coin", 0)
                return {
                    "from": start,
                    "to": end,
                    "fare": fare,
                    "toll": tried.paid("toll"),
                    "pay": tried.paid(),
                }
            case ["relocate", place]:
                target = tried.events[0]["place"]
                return {"from": place, "to": target, "loses": self._loss(place, target)}
            case ["income", town]:
                return {"town": town, "gain": components.town_income(self.view, town)}
            case ["trade", *_]:
                pay, get = tried.events[0]["pay"], tried.events[0]["get"]
                affordable = [self.held[item] // amount for item, amount in pay.items() if item != "vp"]
                return {"pay": pay, "gain": get, "most": min([self.view.pending[0].left, *affordable])}
        return {}

    def _loss(self, place: str, target: str) -> Json:
        view, posts = self.view, {*self.player.posts, target}
        vp = components.goal_points(view.goals, posts) - components.goal_points(view.goals, posts - {place})
        if place == "beijing":
            score = view.scores()[self.player.seat - 1]
            vp += score["beijing"] + score["goods"]
        loss: Json = {"vp": vp}
        if place in view.incomes:
            loss["income"] = components.town_income(view, place)
        if place in view.cards:
            loss["cards"] = list(view.cards[place])
        if goals := [goal for goal in view.goals if place in components.GOALS[goal]["places"]]:
            loss["goals"] = goals
        return loss
