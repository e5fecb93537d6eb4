"""The viewer's decision: each legal move with what it costs and gives, and why the rest is not legal."""

from typing import cast

from marcopolo import questions
from marcopolo.answers.options import Option, Options, PostWorth
from marcopolo.move import Move
from marcopolo.move_kinds import kind_of, parts_of
from marcopolo.record.notation import DICE
from marcopolo.rules.entries import Drew, Entry, Gained, Paid, Picked, Posted, Traded
from marcopolo.rules.lookups import listing
from marcopolo.rules.lookups.components import ROW_BONUS
from marcopolo.story import bags, components, journeys, narrator
from marcopolo.story.reasons import why_not
from marcopolo.view import View

Facts = dict[str, object]
_SPARE_ACTIONS = {"end", "purse", "reroll", "adjust"}


def no_options() -> Options:
    return {"moves": [], "why_not": {}, "why_not_with": {}, "routes": [], "only_end": False}


def options(view: View) -> Options:
    outcomes = questions.outcomes(view)
    if not outcomes or not view.seat:
        return no_options()
    receipts = _Receipts(view, view.seat)
    kinds = {kind_of(move) for move, _, _ in outcomes}
    whole, by_dice = why_not(view)
    return {
        "moves": [receipts.option(*outcome) for outcome in outcomes],
        "why_not": whole,
        "why_not_with": by_dice,
        "routes": journeys.routes(view, receipts.player),
        "only_end": "end" in kinds and kinds <= _SPARE_ACTIONS,
    }


class _Receipts:
    """Reads each move's receipt from the journal of trying it."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self.player = view, seat, view.players[seat - 1]
        self.payable = questions.payable(view, seat)

    def option(self, move: Move, journal: list[Entry], after: View) -> Option:
        option: Facts = {"move": str(move)}
        enabled = questions.payable(after, self.seat)
        if placed := narrator.placing(int(move)):
            self._place(option, move, *placed, journal, after)
        else:
            facts = {"kind": kind_of(move)} | self._details(move, journal)
            facts["reveals"] = narrator.reveals(narrator.told(journal, after), after)
            option |= {key: fact for key, fact in facts.items() if fact not in (None, [])}
            if after.round > self.view.round:  # that is the next round's income
                enabled = []
        if enabled and enabled != self.payable:
            drawn = [entry.contract for entry in journal if isinstance(entry, Drew)]
            if enabled := [name for name in enabled if name not in self.payable and name not in drawn]:
                option["enables"] = enabled
        return cast(Option, option)

    def _place(
        self,
        option: Facts,
        move: Move,
        space: str,
        dice: tuple[str, ...],
        value: int,
        journal: list[Entry],
        after: View,
    ) -> None:
        in_hand = list(dice) if dice[0] in self.player.dice else [die[:-1] + "?" for die in dice]
        option.update(kind="place", space=space, dice=in_hand, value=value)
        if level := listing.MOVES[move][3]:
            option["level"] = level
        for entry in journal:
            if type(entry) is Paid:
                option.update(fee=entry.bag["coin"], payee=entry.to or "bank")
            elif type(entry) is Gained and entry.seat == self.seat:
                option["gain"] = entry.bag
            elif type(entry) is Gained:
                option["shares"] = {"seat": entry.seat, "bag": entry.bag}
        if "gain" not in option:
            option["up_to"] = len(after.legal_moves()) if space == "contracts" else after.pending[0].left
        elif space == "khan":
            shut_out = set(questions.welcome_at_khan(self.view)) - set(questions.welcome_at_khan(after))
            if blocked := sorted(shut_out - {self.seat}):
                option["blocks"] = blocked

    def _details(self, move: Move, journal: list[Entry]) -> Facts:
        gain = next((entry.bag for entry in journal if isinstance(entry, Gained)), None)
        kind, names, dice = parts_of(move)
        match [kind, *names, *dice], journal[1:2]:
            case ["reroll", die], [Paid(bag=pay)]:
                return {"die": die, "pay": pay}
            case ["adjust", die], [Paid(bag=pay)]:
                return {"die": die, "to": DICE[listing.MOVES[move][2]], "pay": pay}
            case ["choose", character], _:
                return {"character": character}
            case ["keep", *goals], _:
                places = components.goal_places(goals)
                return {"goals": goals, "places": places, "most_vp": components.goal_points(goals, places)}
            case ["complete", contract], [Paid(bag=pay)]:
                return {"contract": contract, "pay": pay, "gain": gain}
            case ["buy_black"], _:
                return {"pay": bags.paid(journal)}
            case ["end"], _ if not self.player.dice:
                return {"forgotten": self.payable}
            case ["take"], _:
                return {"gain": gain}
            case _, [Picked(_, contract, place)]:
                return {"contract": contract, "place": place, "bonus": ROW_BONUS[place - 1] or None}
            case ["discard", contract], _:
                return {"contract": contract}
            case ["step", start, end], _:
                fare, toll = bags.paid(journal, "fare").get("coin", 0), bags.paid(journal, "toll")
                return {"from": start, "to": end, "fare": fare, "toll": toll, "pay": bags.paid(journal)}
            case ["relocate", start], [Posted(place=end)]:
                return {"from": start, "to": end, "loses": self._loss(start)}
            case ["income", town], _:
                return {"town": town, "gain": gain}
            case _, [Traded(pay=pay, get=get)]:
                return {"pay": pay, "gain": get, "most": questions.most_trades(self.view, move)}
        return {}

    def _loss(self, place: str) -> PostWorth:
        view = self.view
        loss: PostWorth = {"vp": questions.post_worth(view, place)}
        if place in view.incomes:
            loss["income"] = components.town_income(view, place)
        if place in view.cards:
            loss["cards"] = list(view.cards[place])
        if goals := [goal for goal in view.goals if place in components.GOALS[goal]["places"]]:
            loss["goals"] = goals
        return loss
