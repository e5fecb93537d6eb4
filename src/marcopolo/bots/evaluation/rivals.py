"""What the mover's rivals have, need and can do, as far as the whole table can see it."""

from marcopolo.bots.evaluation import geography, needs
from marcopolo.bots.evaluation.supply import Supply
from marcopolo.rules import components, journeys, posts, scoring
from marcopolo.rules.state import Player, State
from marcopolo.rules.terms import items, places, sizes, spaces

_SMALL_FEE = 4
_SHORT_JOURNEY = 10  # coins, with its fee


class Rivals:
    def __init__(self) -> None:
        self.supply = Supply()
        self.owners = [0] * 14  # of a post in each place
        self.lacks = [0] * 5  # for their contracts
        # For each space, how many could go there, need to, and of those could hardly pay a fee.
        self.able = [0] * 8
        self.wanting = [0] * 8
        self.poor = [0] * 8
        self.appeal = [0] * 45  # of each contract in the row, to the rival that it suits best
        self.card_uses = [0] * 9  # the most that any could make of each slot's card now
        self._forget()

    def _forget(self) -> None:
        # Sums over the rivals.
        self.post_count = self.towns = self.cities = self.dice = self.pips = 0
        self.held = self.supplied = 0  # points of their contracts, and of those that their dice can complete
        # The best of any one.
        self.completed = self.prospects = self.most_dice = self.next_dice = self.picking_die = 0
        self.beijing_effort = geography.FAR
        for place in range(places.WITH_POSTS):
            self.owners[place] = 0
        for item in range(items.VP):
            self.lacks[item] = 0
        for space in range(spaces.COUNT):
            self.able[space] = self.wanting[space] = self.poor[space] = 0
        for contract in range(sizes.UNSEEN + 1):
            self.appeal[contract] = 0
        for slot in range(sizes.CARD_SLOTS):
            self.card_uses[slot] = 0

    def survey(self, state: State) -> None:
        self._forget()
        for later in range(1, state.seats):
            self._add_standing(state.player((state.seat + later) % state.seats))
        for later in range(1, state.seats):
            seat = (state.seat + later) % state.seats
            self._add_contracts(state.player(seat))
            if state.player(seat).dice_count:
                self._add_dice(state, seat)

    def _add_standing(self, rival: Player) -> None:
        self.completed = max(self.completed, rival.completed)
        self.post_count += rival.post_count
        self.towns += posts.towns_with_post(rival)
        self.cities += scoring.count_bits(rival.posts % (1 << places.CITIES))
        for place in range(places.WITH_POSTS):
            self.owners[place] += rival.posts >> place & 1
        if not rival.has_post(places.BEIJING):
            for figure in range(rival.figure_count):
                effort = geography.EFFORT[journeys.network_of(rival)][rival.figures[figure]][places.BEIJING]
                self.beijing_effort = min(self.beijing_effort, effort)

    def _add_contracts(self, rival: Player) -> None:
        prospects = rival.completed + (rival.dice_count >= 3)
        for at in range(rival.contract_count):
            contract = rival.contracts[at]
            if contract != sizes.UNSEEN:
                self.held += components.CONTRACT_REWARD[contract][items.VP]
                prospects += (
                    rival.dice_count > 0 and needs.dice_to_supply(rival, contract) <= rival.dice_count
                )
                for item in range(items.CAMEL, items.VP):
                    self.lacks[item] += needs.lack(rival, contract, item)
        self.prospects = max(self.prospects, prospects - self.completed)

    def _add_dice(self, state: State, seat: int) -> None:
        rival = state.player(seat)
        highest = 0
        for at in range(rival.dice_count):
            self.pips += rival.dice[at] % 6 + 1
            highest = max(highest, rival.dice[at] % 6 + 1)
        self.dice += rival.dice_count
        self.most_dice = max(self.most_dice, rival.dice_count)
        if self.next_dice == 0:
            self.next_dice = rival.dice_count
        self.supply.plan(state, seat)
        self.supplied += self.supply.points
        for space in range(spaces.COUNT):
            if rival.dice_count >= needs.DICE_FOR[space] and not rival.closed >> space & 1:
                self.able[space] += 1
                if _wants(rival, space):
                    self.wanting[space] += 1
                    if not components.PAYS_NO_FEES[rival.character]:
                        self.poor[space] += rival.has[items.COIN] < (
                            _SHORT_JOURNEY if space == spaces.TRAVEL else _SMALL_FEE
                        )
        if rival.contract_count < 2 and not rival.closed >> spaces.CONTRACTS & 1:
            self._add_picks(state, rival, highest)
        for slot in range(sizes.CARD_SLOTS):
            if rival.has_post(components.SLOT_CITY[slot]):
                uses = min(needs.times_fed(rival, state.board.card[slot]), highest)
                self.card_uses[slot] = max(self.card_uses[slot], uses)

    def _add_picks(self, state: State, rival: Player, highest: int) -> None:
        self.picking_die = max(self.picking_die, highest)
        for at in range(state.row_size):
            contract = state.row[at]
            if contract != sizes.NONE:
                points = components.CONTRACT_REWARD[contract][items.VP]
                appeal = points + 2 - needs.dice_to_supply(rival, contract)
                self.appeal[contract] = max(self.appeal[contract], appeal)


def _wants(rival: Player, space: int) -> bool:
    if space == spaces.COINS:
        return rival.has[items.COIN] < _SHORT_JOURNEY
    if space == spaces.CONTRACTS:
        return rival.contract_count < 2
    if space == spaces.TRAVEL:
        return True
    for at in range(rival.contract_count):
        contract = rival.contracts[at]
        if contract == sizes.UNSEEN or needs.dice_to_supply(rival, contract) > rival.dice_count + 1:
            continue
        if space != spaces.KHAN:
            if needs.lack(rival, contract, space):
                return True
        elif 0 < needs.goods_lacking(rival, contract) <= 3:
            return True
    return space == spaces.CAMEL and rival.has[items.CAMEL] < 3
