"""What a player lacks for contracts, and how much use they can make of a city card."""

from marcopolo.rules import cards, components
from marcopolo.rules.state import Player
from marcopolo.rules.terms import items

DICE_FOR = [1, 1, 1, 2, 3, 1, 1, 2]  # each space


def lack(player: Player, contract: int, item: int) -> int:
    return max(components.CONTRACT_COST[contract][item] - player.has[item], 0)


def goods_lacking(player: Player, contract: int) -> int:
    return (
        lack(player, contract, items.PEPPER)
        + lack(player, contract, items.SILK)
        + lack(player, contract, items.GOLD)
    )


def dice_to_supply(player: Player, contract: int) -> int:
    """Roughly: a bazaar row for each good that is short, or the Khan for a single one."""
    pepper = lack(player, contract, items.PEPPER)
    silk = lack(player, contract, items.SILK)
    gold = lack(player, contract, items.GOLD)
    dice = min(pepper, 1) + min(silk, 2) + min(gold, 3)
    by_khan = pepper == 1 or silk == 1 or gold == 1
    return dice + 1 if lack(player, contract, items.CAMEL) > (2 if by_khan else 0) else dice


def times_fed(player: Player, card: int) -> int:
    """The highest die that the card would turn to account, with the player's stock as it is."""
    if not cards.has_trades(card):
        return min(cards.most_uses(player, card), 6) if cards.is_of_use(player, card) else 0
    times = 0
    for trade in range(components.FIRST_TRADE[card], components.FIRST_TRADE[card + 1]):
        cost = components.TRADE_COST[trade]
        most = 6
        for item in range(items.VP):
            while cost[item] * most > player.has[item]:
                most -= 1
        times = max(times, most)
    return min(times, cards.most_uses(player, card))
