"""Which of a player's contracts the dice in hand can supply, at the bazaar and the Khan as they stand."""

from marcopolo.bots.evaluation import needs
from marcopolo.rules import components, placing
from marcopolo.rules.state import Player, State
from marcopolo.rules.terms import items, sizes, spaces

_NEVER = 99


def _lowest_levels(item: int) -> list[int]:
    """For each amount lacking, the lowest level of the item's row that gives it."""
    levels = [7] * 8
    for level in range(6, 0, -1):
        for amount in range(components.BAZAAR_REWARD[item][level][item] + 1):
            levels[amount] = level
    return levels


_LEVEL_FOR = list(map(_lowest_levels, range(items.VP)))


class Supply:
    def __init__(self) -> None:
        # For the first contract, the second, and both:
        self.count = 0
        self.spare = [0] * 3  # dice left over, below 0 if there are too few
        self.pips_short = [0] * 3  # pips by which the dice are too low, or the purse too light for the fees
        self.points = 0  # of the best of those that is short of nothing
        self.spare_after = 0

        self.at_least = [0] * 7  # dice of each value or more
        self.lack = [0] * 5
        self.is_open = [0] * 5
        self.has_fee = [0] * 5
        self.khan_die = 0
        self.coins = 0

    def plan(self, state: State, seat: int) -> None:
        player = state.player(seat)
        self.points = 0
        self.spare_after = player.dice_count
        self.count = 3 if player.contract_count > 1 else player.contract_count
        if self.count:
            self._take_stock(state, seat)
        for at in range(self.count):
            first = player.contracts[at % 2]
            second = player.contracts[1] if at == 2 else sizes.NONE
            self.spare[at] = -1
            if first == sizes.UNSEEN or second == sizes.UNSEEN:
                continue
            points = components.CONTRACT_REWARD[first][items.VP]
            for item in range(items.CAMEL, items.VP):
                self.lack[item] = components.CONTRACT_COST[first][item] - player.has[item]
            if at == 2:
                points += components.CONTRACT_REWARD[second][items.VP]
                for item in range(items.CAMEL, items.VP):
                    self.lack[item] += components.CONTRACT_COST[second][item]
            self._find_cheapest(player, at)
            if self.spare[at] >= 0 and self.pips_short[at] == 0 and points > self.points:
                self.points = points
                self.spare_after = self.spare[at]

    def _take_stock(self, state: State, seat: int) -> None:
        player = state.player(seat)
        colourless = 0
        for value in range(7):
            self.at_least[value] = 0
        for at in range(player.dice_count):
            self.at_least[player.dice[at] % 6 + 1] += 1
            colourless += player.dice[at] >= sizes.WHITE
        for value in range(5, 0, -1):
            self.at_least[value] += self.at_least[value + 1]
        for item in range(items.CAMEL, items.VP):
            self.is_open[item] = not player.closed >> item & 1 or colourless >= needs.DICE_FOR[item]
            self.has_fee[item] = placing.payee(state, seat, item) != spaces.NOBODY
        is_shut = state.khan_count == spaces.KHAN_SLOTS or (
            player.closed >> spaces.KHAN & 1 and not colourless
        )
        self.khan_die = 0 if is_shut else state.khan_value
        self.coins = player.has[items.COIN]

    def _find_cheapest(self, player: Player, at: int) -> None:
        """Without the Khan, and with his favour for each item that is short."""
        least = _NEVER
        for favour in range(items.VP if self.khan_die else 1):
            if favour and self.lack[favour] <= 0:
                continue
            wanted = [0] * 8
            dice = fees = 0
            if favour:
                wanted[self.khan_die] = dice = 1
            for item in range(items.CAMEL, items.VP):
                lack = self.lack[item]
                if favour and item == items.CAMEL:
                    lack -= components.SPACE_REWARD[spaces.KHAN][item]
                elif item == favour:
                    lack -= 1
                if lack > 0:
                    level = _LEVEL_FOR[item][min(lack, 7)]
                    dice += needs.DICE_FOR[item] if self.is_open[item] and level < 7 else _NEVER
                    wanted[level] += needs.DICE_FOR[item]
                    fees += self.has_fee[item] * level
            if dice > player.dice_count:
                continue
            pips = min(max(fees - self.coins, 0), 1)
            for value in range(6, 1, -1):
                wanted[value] += wanted[value + 1]
                pips += max(wanted[value] - self.at_least[value], 0)
            if dice + 3 * pips < least:
                least = dice + 3 * pips
                self.spare[at] = player.dice_count - dice
                self.pips_short[at] = pips
