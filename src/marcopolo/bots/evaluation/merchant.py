"""A hand-written evaluation: what a player's stock, dice, contracts and posts may yet be worth, in points."""

from marcopolo.bots.evaluation import geography, needs
from marcopolo.bots.evaluation.geography import Tours
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.rules import cards, components, rewards, scoring
from marcopolo.rules.state import Player, State
from marcopolo.rules.terms import items, phases, places, sizes, tasks

# What one of each item is worth while there is time to use it.
WORTH = [0.2, 0.45, 0.4, 0.6, 0.85, 1.0, 0.8, 1.45, 1.4, 1.7, 1.0, 1.7, 1.3]
DIE = 0.75
PIP = 0.17
COMPLETED = 1.0  # towards the most contracts
EFFORT = 0.36  # what a unit of `geography` effort costs
POST = 0.9


def _worth(bag: list[int]) -> float:
    total = 0.0
    for item in range(items.COUNT):
        total += WORTH[item] * bag[item]
    return total


def _stock(player: Player, item: int, plenty: int) -> float:
    """Beyond plenty, more is of little use."""
    amount = player.has[item]
    return WORTH[item] * (min(amount, plenty) + 0.35 * max(amount - plenty, 0))


def _card_gain(player: Player, card: int) -> float:
    """What a use with a middling die would add."""
    if not cards.has_trades(card):
        return _worth(components.CARD_REWARD[card][min(4, cards.most_uses(player, card))])
    trade = components.FIRST_TRADE[card]
    times = 1.5 + 0.4 * min(needs.times_fed(player, card), 4)
    return times * (_worth(components.TRADE_REWARD[trade]) - _worth(components.TRADE_COST[trade]))


class MerchantJudge(Judge):
    def __init__(self, foresight: float) -> None:
        """With a `foresight` under 1 it thinks less of all that does not pay off at once."""
        Judge.__init__(self, 0.0)
        self.foresight = foresight
        self.tours = Tours()

    def estimate(self, state: State) -> None:
        player = state.mover
        rounds = sizes.ROUNDS - state.round
        dice = 5 if state.phase == phases.INCOME else player.dice_count + (state.top() == tasks.ROLL)
        dice_to_come = dice + 5 * rounds
        points = (
            player.has[items.VP]
            + scoring.goal_points(state, state.seat)
            + scoring.beijing_points(state, state.seat)
        )
        at_the_end = 0.0 + scoring.coin_points(player) + scoring.goods_points(player)
        self.own = points + COMPLETED * player.completed
        if dice_to_come == 0:
            self.own += at_the_end
            return
        stock = _stock(player, items.COIN, 22) + _stock(player, items.CAMEL, 8)
        for good in range(items.PEPPER, items.VP):
            stock += _stock(player, good, 4)
        time = min(dice_to_come / 7.0, 1.0)
        self.own += time * stock + (1 - time) * max(at_the_end, 0.1 * player.has[items.COIN])
        self.own += self.foresight * (DIE + 3.5 * PIP) * (dice - player.dice_count) + DIE * player.dice_count
        for at in range(player.dice_count):
            self.own += self.foresight * PIP * (player.dice[at] % 6 + 1)
        self.own += self.foresight * self._contracts(player, dice_to_come, time)
        self.own += self.foresight * (self._posts(state, rounds, dice) + self._journeys(state, dice_to_come))

    def _contracts(self, player: Player, dice_to_come: int, time: float) -> float:
        """The nearer of two contracts counts in full, as the other may need the same goods."""
        best = both = 0.0
        for at in range(player.contract_count):
            contract = player.contracts[at]
            prospect = 0.8 * time
            if contract != sizes.UNSEEN:
                points = components.CONTRACT_REWARD[contract][items.VP]
                gain = COMPLETED + points + time * (_worth(components.CONTRACT_REWARD[contract]) - points)
                gain -= time * _worth(components.CONTRACT_COST[contract])
                dice = needs.dice_to_supply(player, contract)
                prospect = max(gain, 0.5) * (0.85 - 0.085 * dice) if dice <= dice_to_come else 0.0
            best = max(best, prospect)
            both += prospect
        return best + 0.5 * time * (both - best)

    def _posts(self, state: State, rounds: int, dice: int) -> float:
        player = state.mover
        value = POST * player.post_count * rounds / 4
        for town in range(places.FIRST_TOWN, places.BEIJING):
            if player.has_post(town):
                value += rounds * _worth(rewards.town_income(state, town))
        for slot in range(sizes.CARD_SLOTS):
            if player.has_post(components.SLOT_CITY[slot]):
                uses = rounds + (dice > 0 and not state.cards_used >> slot & 1)
                value += 0.55 * uses * max(_card_gain(player, state.board.card[slot]) - 1.0, 0.0)
        return value

    def _journeys(self, state: State, dice_to_come: int) -> float:
        """The points that goals and Beijing may bring, less the way there, as far as time allows."""
        tours = self.tours
        tours.plan(state)
        value = 0.0
        for budget in range(5):
            effort = geography.BUDGETS[budget]
            if effort <= 2.5 * dice_to_come:
                value = max(value, 0.8 * tours.points[budget] - 0.25 * effort)
        if tours.first_stop != sizes.NONE:
            value -= EFFORT * tours.effort * min(dice_to_come / 15.0, 1.0) * 0.5
        return value
