"""City cards."""

from marcopolo.rules import components, journal, moves, paying, placing, posts, rewards
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import items, kinds, sizes, sources, tasks


def has_trades(card: int) -> bool:
    return components.FIRST_TRADE[card + 1] > components.FIRST_TRADE[card]


def add_cards(state: State, legal: Moves) -> None:
    player = state.mover
    cities = player.posts & ~state.fresh_posts
    if not cities:
        return
    for slot in range(sizes.CARD_SLOTS):
        if cities >> components.SLOT_CITY[slot] & 1 and not state.cards_used >> slot & 1:
            card = state.board.card[slot]
            if is_of_use(player, card):
                for at in range(legal.set_count[1]):
                    legal.add(moves.FIRST[kinds.CARD] + sizes.DIE_KINDS * card + legal.singles[at])


def is_of_use(player: Player, card: int) -> bool:
    if components.NEEDS_TOWN[card] and posts.towns_with_post(player) == 0:
        return False
    if components.COUNTS_COMPLETED[card]:
        return player.completed > 0
    return not has_trades(card) or _can_pay_for_a_trade(player, card)


def _can_pay_for_a_trade(player: Player, card: int) -> bool:
    for trade in range(components.FIRST_TRADE[card], components.FIRST_TRADE[card + 1]):
        if player.can_pay(components.TRADE_COST[trade]):
            return True
    return False


def most_uses(player: Player, card: int) -> int:
    """The highest value that counts for this player."""
    if components.COUNTS_POSTS[card]:
        return player.post_count
    if components.COUNTS_COMPLETED[card]:
        return player.completed
    if components.NEEDS_TOWN[card] and has_trades(card):
        return posts.towns_with_post(player)
    return 6


def use_card(state: State, move: int) -> None:
    card = moves.SUBJECT[move]
    placing.spend_dice(state, move)
    state.cards_used |= 1 << state.board.slot[card]
    state.named_towns = 0
    uses = min(state.value, most_uses(state.mover, card))
    if has_trades(card):
        state.card = card
        state.last_trade = sizes.NONE
        state.push(tasks.TRADE, uses, sources.CARD + card)
    else:
        rewards.give(state, components.CARD_REWARD[card][uses], sources.CARD + card)


def is_fixed(state: State) -> bool:
    """Whether only the trade already made may be made again."""
    return components.ONE_TRADE_ONLY[state.card] and state.last_trade != sizes.NONE


def can_trade(state: State) -> bool:
    if state.left[state.depth - 1] == 0:
        return False
    if is_fixed(state):
        return state.mover.can_pay(components.TRADE_COST[state.last_trade])
    return _can_pay_for_a_trade(state.mover, state.card)


def add_trades(state: State, legal: Moves) -> None:
    is_free = not is_fixed(state)
    for trade in range(components.FIRST_TRADE[state.card], components.FIRST_TRADE[state.card + 1]):
        if (trade == state.last_trade or is_free) and state.mover.can_pay(components.TRADE_COST[trade]):
            legal.add(moves.FIRST[kinds.TRADE] + trade)
    if state.last_trade != sizes.NONE:
        legal.add(moves.FIRST[kinds.STOP])


def most_trades(state: State, trade: int) -> int:
    """In a row. What they give comes after the last, so it pays for none."""
    most = state.left[state.depth - 1]
    for item in range(items.VP):
        if components.TRADE_COST[trade][item]:
            most = min(most, state.mover.has[item] // components.TRADE_COST[trade][item])
    return most


def make_trade(state: State, trade: int) -> None:
    if state.journal is not None:
        journal.traded(state, trade)
    paying.pay_bag(state, components.TRADE_COST[trade], "trade")
    rewards.gather(state, components.TRADE_REWARD[trade])
    state.last_trade = trade
    state.left[state.depth - 1] -= 1


def close_trades(state: State) -> None:
    state.depth -= 1
    if state.journal is not None:
        rewards.note(state, state.gathered, sources.CARD + state.card, sizes.NONE)
    rewards.give_gathered(state, sources.CARD + state.card)
