"""The legal moves that are worth trying.

A quick search also gives up on spending higher dice than an action needs. An action's floor is the value
of the next lower dice that could have been placed there: using no more of it than that would be a waste.
"""

import operator

from marcopolo.rules import (
    cards,
    components,
    contracts,
    journeys,
    market,
    moves,
    placing,
    turns,
)
from marcopolo.rules.lookups import components as component_tables
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import items, kinds, places, sizes, spaces, tasks


def _outdone_at(row: list[list[int]]) -> list[int]:
    """For each level of a bazaar row, the lowest higher one that gives at least as much of everything."""
    return [
        min([7] + [high for high in range(level + 1, 7) if all(map(operator.ge, row[high], row[level]))])
        for level in range(7)
    ]


def _needed(card: list[list[int]]) -> list[int]:
    """For each value on a card, the lowest that gives as much."""
    return [card.index(reward) for reward in card]


_OUTDONE_AT = list(map(_outdone_at, component_tables.BAZAAR_REWARD))
_NEEDED = list(map(_needed, component_tables.CARD_REWARD))


class Candidates:
    def __init__(self) -> None:
        self.legal = Moves()
        self.floor = [0] * 1280  # for each move
        self.values = [0] * 80  # a bit for each value on offer, by space or card and by colour

    def list_actions(self, state: State, last: int, is_quick: bool) -> None:
        """Between actions, after the line's move `last` if it has one. `end` is left to the search."""
        legal = self.legal
        player = state.mover
        legal.count = 0
        if player.dice_count and not state.main_action_done:
            placing.list_sets(player, legal)
            sets_dice = components.SETS_DICE[player.character]
            if is_quick and not sets_dice:
                _keep_neighbours(player, legal, 2)
                _keep_neighbours(player, legal, 3)
            market.add_market(state, legal)
            contracts.add_contracts_action(state, legal)
            journeys.add_travel(state, legal)
            cards.add_cards(state, legal)
            self._drop_waste(player, is_quick or sets_dice, is_quick)
            if last != sizes.NONE:
                self._drop_unhelped(state, last)
        placings = legal.count
        contracts.add_completions(player, legal)
        _add_bonus_actions(state, legal, is_quick)
        for at in range(placings, legal.count):
            self.floor[at] = 0

    def _drop_waste(self, player: Player, has_floors: bool, is_quick: bool) -> None:
        legal = self.legal
        for at in range(80):
            self.values[at] = 0
        if has_floors:
            for at in range(legal.count):
                self.values[_target(legal.move[at])] |= 1 << moves.SET_VALUE[moves.DETAIL[legal.move[at]]]
        kept = 0
        for at in range(legal.count):
            move = legal.move[at]
            kind = moves.KIND[move]
            subject = moves.SUBJECT[move]
            value = moves.SET_VALUE[moves.DETAIL[move]]
            if kind == kinds.BAZAAR and _OUTDONE_AT[subject][moves.LEVEL[move]] <= value:
                continue
            lower = self.values[_target(move)] % (1 << value)
            floor = 0
            while lower > 1:
                lower >>= 1
                floor += 1
            used = value
            if kind == kinds.BAZAAR:
                used = moves.LEVEL[move]
            elif kind == kinds.COINS or (kind == kinds.KHAN and is_quick):
                used = 1
            elif kind == kinds.CARD:
                used = min(value, cards.most_uses(player, subject))
                if not cards.has_trades(subject):
                    used = _NEEDED[subject][used]
            if used > floor:
                legal.move[kept] = move
                self.floor[kept] = floor
                kept += 1
        legal.count = kept

    def _drop_unhelped(self, state: State, last: int) -> None:
        """A bonus action before the main one must help that one, or it could as well come after it."""
        legal = self.legal
        kept = 0
        for at in range(legal.count):
            if _is_helped(state, legal.move[at], last):
                legal.move[kept] = legal.move[at]
                self.floor[kept] = self.floor[at]
                kept += 1
        legal.count = kept

    def list_answers(self, state: State, last: int, floor: int, is_quick: bool) -> None:
        """Inside an action. `last` is the line's move before, and `sizes.NONE` where a search starts."""
        legal = self.legal
        turns.list_legal(state, legal)
        kept = 0
        for at in range(legal.count):
            move = legal.move[at]
            if last == sizes.NONE or _is_sensible(state, move, last, floor, is_quick):
                legal.move[kept] = move
                self.floor[kept] = floor
                kept += 1
        legal.count = kept


def _is_helped(state: State, move: int, last: int) -> bool:
    kind = moves.KIND[move]
    if moves.KIND[last] == kinds.ADJUST:
        return moves.SET_VALUE[moves.DETAIL[move]] == moves.DETAIL[last] % 6 + 1
    if moves.KIND[last] != kinds.PURSE or kind == kinds.TRAVEL:
        return True
    if kind == kinds.CARD:
        return cards.has_trades(moves.SUBJECT[move])
    if kind == kinds.KHAN or placing.payee(state, state.seat, moves.SUBJECT[move]) == spaces.NOBODY:
        return False
    return moves.SET_VALUE[moves.DETAIL[move]] > state.mover.has[items.COIN] - components.PURSE_COINS


def _target(move: int) -> int:
    target = moves.SUBJECT[move] + (spaces.COUNT if moves.KIND[move] == kinds.CARD else 0)
    return 2 * target + moves.SET_HAS_OWN[moves.DETAIL[move]]


def _keep_neighbours(player: Player, legal: Moves, size: int) -> None:
    """Drop a set if the player has another die of a colour in it that would do as well and is lower."""
    sets = placing.sets_of(legal, size)
    kept = 0
    for at in range(legal.set_count[size]):
        if not _has_cheaper(player, sets[at], size):
            sets[kept] = sets[at]
            kept += 1
    legal.set_count[size] = kept


def _has_cheaper(player: Player, chosen: int, size: int) -> bool:
    used = 0
    for at in range(player.dice_count):
        die = player.dice[at]
        if used < size and die == moves.SET_DIE[chosen][used]:
            used += 1
        elif die % 6 + 1 >= moves.SET_VALUE[chosen]:
            for nth in range(size):
                other = moves.SET_DIE[chosen][nth]
                if other % 6 > die % 6 and (other < sizes.WHITE) == (die < sizes.WHITE):
                    return True
    return False


def _add_bonus_actions(state: State, legal: Moves, is_quick: bool) -> None:
    player = state.mover
    camels = player.has[items.CAMEL]
    if camels >= components.BLACK_DIE_CAMELS and state.black_dice and not state.black_die_bought:
        legal.add(moves.FIRST[kinds.BUY_BLACK])
    # After the main action, what can be done to a die can wait for the next turn.
    if state.main_action_done and is_quick:
        return
    # Rerolling a 4 or a 5 loses on average, but at the end it may be the only way to win.
    highest_reroll = 5 if state.round == sizes.ROUNDS and not is_quick else 3
    last = sizes.NONE
    for at in range(player.dice_count):
        die = player.dice[at]
        if die == last:
            continue
        is_lowest = last == sizes.NONE or (last < sizes.WHITE) != (die < sizes.WHITE)
        last = die
        if components.SETS_DICE[player.character]:
            legal.add(moves.FIRST[kinds.PURSE] + die - 5)
            continue
        if is_lowest:
            legal.add(moves.FIRST[kinds.PURSE] + die)
        if state.main_action_done:
            continue
        if camels >= components.REROLL_CAMELS and die % 6 < highest_reroll and (is_lowest or not is_quick):
            legal.add(moves.FIRST[kinds.REROLL] + die)
        if camels >= components.ADJUST_CAMELS and die % 6 < 5:
            legal.add(moves.ADJUST[die][die + 1])


def _is_sensible(state: State, move: int, last: int, floor: int, is_quick: bool) -> bool:
    kind = moves.KIND[move]
    if kind == kinds.STEP:
        return _goes_on(state.mover, move, last)
    if kind == kinds.PICK:
        return _is_next_pick(state, moves.SUBJECT[move], floor, is_quick)
    if kind == kinds.TRADE:
        # Each mix once, and nothing that is being bought is sold.
        for item in range(items.PLAIN):
            if components.TRADE_COST[moves.SUBJECT[move]][item] and state.gathered[item]:
                return False
        return moves.SUBJECT[move] >= state.last_trade
    if kind == kinds.STOP and state.top() == tasks.PAID_JOURNEY:
        return state.steps > floor
    if kind == kinds.STOP and state.top() == tasks.TRADE:
        return state.value - state.left[state.depth - 1] > floor or components.NEEDS_TOWN[state.card]
    return True


def _goes_on(player: Player, step: int, last: int) -> bool:
    if moves.KIND[last] != kinds.STEP or moves.DETAIL[last] != moves.SUBJECT[step]:
        return True
    origin = moves.SUBJECT[last]
    between = moves.SUBJECT[step]
    if (
        components.CHARACTER_HOPS[player.character]
        and min(origin, between, moves.DETAIL[step]) >= places.FIRST_OASIS
    ):
        return False
    # Only Wilhelm gains by turning back.
    is_detour = (
        components.POSTS_ON_THE_WAY[player.character]
        and between < places.WITH_POSTS
        and not player.has_post(between)
    )
    return moves.DETAIL[step] != origin or is_detour


def _is_next_pick(state: State, contract: int, floor: int, is_quick: bool) -> bool:
    """Each pair once, from right to left."""
    at = 0
    while state.row[at] != contract:
        if state.row[at] == sizes.NONE:
            return False
        at += 1
    if state.left[state.depth - 1] == 2:
        return at >= floor
    return not is_quick or state.mover.contract_count < 2 or at >= 3
