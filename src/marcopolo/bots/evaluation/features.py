"""A position as the network's inputs, from the mover's side. `inputs` lists the tables.

Each part fills a fixed run of slots. A turn changes few of them, and the parts on the rivals and on
the map are kept for as long as they hold.
"""

from marcopolo.bots.evaluation import geography, inputs, needs
from marcopolo.bots.evaluation.geography import Tours
from marcopolo.bots.evaluation.milestones import Milestones
from marcopolo.bots.evaluation.rivals import Rivals
from marcopolo.bots.evaluation.supply import Supply
from marcopolo.rules import components, data, placing, scoring
from marcopolo.rules.state import Player, State
from marcopolo.rules.terms import items, phases, places, sizes, spaces, tasks

_FIRST_MAP_SLOT = 37
_FIRST_TURN_SLOT = 87
_STOPS = 4  # the nearest places that could take a post
_SUMATRA_STOP = sizes.CARDS + places.TOWNS
_BEIJING_STOP = sizes.CARDS + places.TOWNS + 1


def stage_of(state: State) -> int:
    if state.phase == phases.INCOME:
        return inputs.AFTER_INCOME
    if state.phase == phases.COMPENSATION:
        return inputs.AFTER_COMPENSATION
    if state.mover.dice_count == 0 and state.depth == 0:
        return inputs.FINISHED if state.round == sizes.ROUNDS else inputs.TURN_OVER
    return inputs.TURN_OVER if state.main_action_done else inputs.BEFORE_ACTION


def _nearness(effort: int, steps: int) -> int:
    """From `steps` for next door down to 0 for out of sight."""
    return steps - (effort + 1) // 4 + 1 if effort < 4 * steps + 3 else 0


def _worth(contract: int) -> int:
    points = components.CONTRACT_REWARD[contract][items.VP]
    return 0 if points < 5 else 1 if points < 7 else 2


_PLAINEST = data.CHARACTERS.index("berke")


def _with_rows(player: Player) -> int:
    """A character newer than the network is taken for the one whose power changes least."""
    return player.character if player.character < inputs.CHARACTERS else _PLAINEST


class Encoder:
    def __init__(self) -> None:
        self.rows = [0] * 208
        self.at = 0
        self.tours = Tours()
        self.milestones = Milestones()
        self.rivals = Rivals()
        self.supply = Supply()
        self.rounds = 0
        self.stage = 0
        self.dice = 0  # in hand or about to be rolled
        self.ranked = [0] * 3  # the values of the best three
        self.other_dice = 0

        self.map_key = -1
        self.cards = [0] * 9  # the slots of those owned
        self.card_count = 0
        # The way to each place that could take a post.
        self.way_steps = [0] * 14
        self.way_camels = [0] * 14
        self.way_coins = [0] * 14
        self.nearest = 0
        self.stops = [0] * 4
        self.stop_kinds = [0] * 4

    def put(self, table: int, kind: int, first: int, second: int) -> None:
        """Amounts beyond a table's ends count as its ends."""
        firsts = table >> 8 & 255
        seconds = table & 255
        first = 0 if first < 0 else first if first < firsts else firsts - 1
        second = 0 if second < 0 else second if second < seconds else seconds - 1
        self.rows[self.at] = (table >> 16) + (kind * firsts + first) * seconds + second
        self.at += 1

    def skip_to(self, slot: int) -> None:
        while self.at < slot:
            self.rows[self.at] = 0
            self.at += 1

    def prepare(self, state: State) -> None:
        """What the mover's turn cannot change."""
        self.at = 0
        self.map_key = -1
        self.rounds = sizes.ROUNDS - state.round
        character = _with_rows(state.mover)
        self.put(inputs.TABLE_RULES, 2 * (state.seats - 2) + state.board.fee_to_bank, self.rounds, 0)
        self.put(inputs.CHARACTER, character, self.rounds, 0)
        self.put(inputs.CHARACTER_PLAYERS, 2 * character + state.board.fee_to_bank, state.seats - 2, 0)
        self.rivals.survey(state)
        self._rivals_prospects(state)
        self._rivals_standing(state)
        self.skip_to(_FIRST_MAP_SLOT)

    def encode(self, state: State) -> None:
        """A position of the turn that was prepared, with nothing pending but a roll."""
        player = state.mover
        self.stage = stage_of(state)
        key = (player.posts * places.COUNT + player.figures[0]) * places.COUNT + player.figures[1]
        if self.stage == inputs.FINISHED:
            key = -2
        if key != self.map_key:
            self.map_key = key
            self.at = _FIRST_MAP_SLOT
            self.card_count = 0
            if self.stage != inputs.FINISHED:
                self._map(state)
                self._goals(state)
                self._list_stops(state)
                self.milestones.plan(player)
            self.skip_to(_FIRST_TURN_SLOT)
        self.at = _FIRST_TURN_SLOT
        self._time(state)
        self._spaces_for_rivals(state)
        self._left_to_rivals(state)
        # A finished player's score is known but for the most contracts, and stock would only blur it.
        if self.stage != inputs.FINISHED:
            self._stock(player)
            self._dice_and_spaces(state)
            self._contracts(player)
            self._supplies(state)
            self._row(state)
            self._reach(state)
            self._journey(state)
            self._cards(state)
        self.skip_to(inputs.SLOTS)

    def _rivals_standing(self, state: State) -> None:
        rivals = self.rivals
        count = state.seats - 1
        for later in range(1, state.seats):
            rival = state.player((state.seat + later) % state.seats)
            self.put(inputs.RIVAL, (count - 1) * inputs.CHARACTERS + _with_rows(rival), self.rounds, 0)
            self.put(inputs.RIVAL_FIGURE, rival.figures[0], 0, 0)
        self.put(inputs.RIVALS_POSTS, 0, 2 * rivals.post_count // count, 0)
        self.put(inputs.RIVALS_INCOMES, 0, 2 * rivals.towns // count, self.rounds)
        self.put(inputs.RIVALS_CARDS, 0, 3 * rivals.cities // (2 * count), self.rounds)
        self.put(inputs.RIVALS_BEIJING, 0, _nearness(rivals.beijing_effort, 7), self.rounds)
        for slot in range(sizes.CARD_SLOTS):
            owners = rivals.owners[components.SLOT_CITY[slot]]
            if owners:
                self.put(inputs.RIVALS_CARD, state.board.card[slot], 3 * owners // count - 1, 0)
        for town in range(places.TOWNS):
            owners = rivals.owners[places.FIRST_TOWN + town]
            if owners:
                self.put(inputs.RIVALS_INCOME, state.board.income[town], 3 * owners // count - 1, self.rounds)

    def _rivals_prospects(self, state: State) -> None:
        rivals = self.rivals
        count = state.seats - 1
        self.put(inputs.RIVALS_DICE, 0, 2 * rivals.dice // count, self.rounds)
        self.put(inputs.RIVALS_PIPS, 0, rivals.pips // (3 * count), 0)
        self.put(inputs.RIVALS_NEXT, count - 1, rivals.next_dice, rivals.most_dice)
        self.put(inputs.RIVALS_HELD, 0, rivals.held // (2 * count), 0)
        self.put(inputs.RIVALS_SUPPLY, self.rounds == 0, 2 * rivals.supplied // (3 * count), 0)
        for item in range(items.CAMEL, items.VP):
            self.put(inputs.RIVALS_LACK, item - items.CAMEL, 3 * rivals.lacks[item] // (2 * count), 0)

    def _map(self, state: State) -> None:
        player = state.mover
        self.tours.plan(state)
        network = self.tours.network
        first = player.figures[0]
        second = player.figures[player.figure_count - 1]
        for figure in range(player.figure_count):
            self.put(inputs.FIGURE, player.figures[figure], self.rounds, 0)
        self.skip_to(_FIRST_MAP_SLOT + 2)
        self.put(inputs.POSTS, components.POSTS_ON_THE_WAY[player.character], player.post_count, self.rounds)
        self.nearest = sizes.NONE
        least = geography.FAR
        slot = shared = 0
        for place in range(places.WITH_POSTS):
            start = geography.nearer(network, first, second, place)
            effort = geography.EFFORT[network][start][place]
            is_own = player.has_post(place)
            self.way_steps[place] = geography.FAR if is_own else geography.STEPS[network][start][place]
            self.way_camels[place] = geography.CAMELS[network][start][place]
            self.way_coins[place] = (
                geography.COINS[network][start][place]
                + components.JOURNEY_FARE[min(self.way_steps[place], 6)]
            )
            if not is_own and effort < least:
                least = effort
                self.nearest = place
            if is_own:
                self.put(inputs.POST, place, 0, 0)
            elif place == places.BEIJING:
                self.put(inputs.BEIJING_AHEAD, state.beijing_count, _nearness(effort, 7), 0)
            else:
                self._ahead(
                    inputs.GOAL_AHEAD, place if self.tours.wanted >> place & 1 else sizes.NONE, effort, 7
                )
            if place < places.CITIES:
                self._ahead(inputs.TILE_AHEAD, state.tile[place], effort, 4)
                while slot < sizes.CARD_SLOTS and components.SLOT_CITY[slot] == place:
                    if is_own:
                        self.put(inputs.OWN_CARD, state.board.card[slot], self.rounds, 0)
                        self.cards[self.card_count] = slot
                        self.card_count += 1
                        shared += self.rivals.owners[place] > 0
                    else:
                        self._ahead(inputs.CARD_AHEAD, state.board.card[slot], effort, 6)
                    slot += 1
            elif place < places.BEIJING:
                income = state.board.income[place - places.FIRST_TOWN]
                if is_own:
                    self.put(inputs.OWN_INCOME, income, self.rounds, 0)
                else:
                    self._ahead(inputs.TOWN_AHEAD, income, effort, 6)
        self.put(inputs.CARD_SHARED, 0, self.card_count, shared)

    def _ahead(self, table: int, kind: int, effort: int, steps: int) -> None:
        nearness = _nearness(effort, steps)
        if kind == sizes.NONE or (nearness == 0 and table != inputs.GOAL_AHEAD):
            self.skip_to(self.at + 1)
        else:
            self.put(table, kind, nearness - 1, 0)

    def _goals(self, state: State) -> None:
        tours = self.tours
        self.put(inputs.GOALS_LEFT, 0, scoring.count_bits(tours.wanted & ~state.mover.posts), self.rounds)
        for budget in range(5):
            self.put(inputs.TOUR_POINTS, budget, (tours.points[budget] + 1) * 2 // 5, self.rounds)
        self.put(inputs.TOUR_WORTH, 0, tours.all_points // 2, 0)
        self.put(inputs.TOUR_STEPS, 0, tours.steps, 0)
        self.put(inputs.TOUR_CAMELS, 0, tours.camels, 0)
        self.put(inputs.TOUR_COINS, 0, tours.coins // 4, 0)

    def _list_stops(self, state: State) -> None:
        listed = 0
        for stop in range(_STOPS):
            nearest = sizes.NONE
            least = geography.FAR
            for place in range(places.WITH_POSTS):
                effort = 3 * self.way_steps[place] + self.way_camels[place]
                if effort < least and self.way_steps[place] <= sizes.STEPS and not listed >> place & 1:
                    least = effort
                    nearest = place
            self.stops[stop] = nearest
            if nearest == sizes.NONE:
                return
            listed |= 1 << nearest
            if nearest == places.BEIJING:
                self.stop_kinds[stop] = _BEIJING_STOP
            elif nearest >= places.FIRST_TOWN:
                self.stop_kinds[stop] = sizes.CARDS + state.board.income[nearest - places.FIRST_TOWN]
            elif nearest == places.CITIES - 1:
                self.stop_kinds[stop] = _SUMATRA_STOP
            else:
                self.stop_kinds[stop] = state.board.card[nearest]

    def _time(self, state: State) -> None:
        player = state.mover
        waiting = 0
        if state.top() == tasks.ROLL:
            waiting = 1 if state.colour_to_roll == sizes.OWN else 2
        self.dice = 5 if self.stage == inputs.AFTER_INCOME else player.dice_count + (waiting > 0)
        self.put(inputs.TIME, 0, self.dice, self.rounds)
        self.put(inputs.STAGE, 3 * self.stage + waiting, 0, 0)
        lead = player.completed - self.rivals.completed
        self.put(inputs.CONTRACT_LEAD, 0, lead + 4, self.rounds)
        if self.rounds:
            self.put(
                inputs.NEXT_ORDER, state.seats - 2, (state.seat - state.next_start_player) % state.seats, 0
            )
        else:
            self.put(inputs.LAST_LEAD, 0, lead + 3, self.rivals.prospects)
        can_buy_now = self.stage == inputs.BEFORE_ACTION and not state.black_die_bought
        self.put(inputs.BLACK_DICE, 0 if can_buy_now else 1 if self.dice else 2, state.black_dice, 0)

    def _spaces_for_rivals(self, state: State) -> None:
        for space in range(spaces.COUNT):
            last = state.last_seat[space]
            if space == spaces.KHAN:
                holder = 2 if state.khan_count == spaces.KHAN_SLOTS else state.khan_value > 3
            else:
                holder = 0 if last == spaces.NOBODY else 1 if last == state.seat else 2
            end = self.at + 2
            if self.rivals.able[space]:
                self.put(inputs.SPACE_FOR_RIVALS, 3 * space + holder, self.rivals.able[space], 0)
            if self.rivals.wanting[space]:
                wanting = self.rivals.wanting[space]
                self.put(inputs.SPACE_WANTED, 3 * space + holder, wanting - 1, self.rivals.poor[space])
            self.skip_to(end)
        coins = camels = goods = 0
        for seat in range(state.seats):
            if seat != state.seat:
                rival = state.player(seat)
                coins += rival.has[items.COIN]
                camels += rival.has[items.CAMEL]
                goods += rival.has[items.PEPPER] + rival.has[items.SILK] + rival.has[items.GOLD]
        rivals = state.seats - 1
        self.put(inputs.RIVALS_COINS, 0, coins // rivals, 0)
        self.put(inputs.RIVALS_CAMELS, 0, camels // rivals, 0)
        self.put(inputs.RIVALS_GOODS, 0, goods // rivals, 0)

    def _left_to_rivals(self, state: State) -> None:
        """The contracts and the shared cards that they can still take."""
        rivals = self.rivals
        end = self.at + 3
        best = second = 0
        for at in range(min(state.row_size, rivals.picking_die)):
            appeal = rivals.appeal[state.row[at]]
            second = max(second, min(appeal, best))
            best = max(best, appeal)
        self.put(inputs.ROW_FOR_RIVALS, 0, best, second // 2)
        for at in range(self.card_count):
            slot = self.cards[at]
            if rivals.card_uses[slot] and not state.cards_used >> slot & 1 and self.at < end:
                self.put(inputs.CARD_FOR_RIVALS, state.board.card[slot], rivals.card_uses[slot] - 1, 0)
        self.skip_to(end)

    def _stock(self, player: Player) -> None:
        coins = player.has[items.COIN]
        camels = player.has[items.CAMEL]
        self.put(inputs.COINS, 0, coins if coins < 26 else 26 + (coins - 26) // 3, 0)
        self.put(inputs.COINS_LATE, 0, coins // 4, self.rounds)
        if self.rounds:
            self.skip_to(self.at + 1)
        else:
            self.put(inputs.LAST_COINS, 0, coins % 10, 0)
        self.put(inputs.CAMELS, 0, camels, 0)
        self.put(inputs.CAMELS_LATE, 0, camels // 2, self.rounds)
        goods = 0
        for good in range(items.PEPPER, items.VP):
            goods += player.has[good]
            self.put(inputs.GOODS, good - items.PEPPER, player.has[good], 0)
        self.put(inputs.GOODS_LATE, player.has_post(places.BEIJING), goods // 2, self.rounds)
        self.put(inputs.COMPLETED, 0, player.completed, 0)
        self.put(inputs.CHARACTER_DICE, _with_rows(player), self.dice, 0)

    def _dice_and_spaces(self, state: State) -> None:
        player = state.mover
        end = self.at + 14
        showing = [0] * 7
        best_other = 0
        self.other_dice = 0
        for at in range(player.dice_count):
            value = player.dice[at] % 6 + 1
            showing[value] += 1
            if player.dice[at] >= sizes.WHITE:
                self.other_dice += 1
                best_other = max(best_other, value)
        # A die that has not been rolled counts as a 3, and the stage says that it is one.
        showing[3] += self.dice - player.dice_count
        if state.top() == tasks.ROLL and state.colour_to_roll != sizes.OWN:
            self.other_dice += 1
            best_other = max(best_other, 3)
        self.ranked[0] = self.ranked[1] = self.ranked[2] = 0
        if self.dice:
            at_least = 0
            for value in range(6, 0, -1):
                for rank in range(at_least, min(at_least + showing[value], 3)):
                    self.ranked[rank] = value
                at_least += showing[value]
                if value > 1:
                    self.put(inputs.DICE_AT_LEAST, value - 2, at_least, 0)
            self.put(inputs.OTHER_DICE, 0, self.other_dice, (best_other + 1) // 2)
            self._spaces(state)
        self.skip_to(end)

    def _spaces(self, state: State) -> None:
        for space in range(spaces.COUNT):
            access = self._access(state.mover, space)
            if self.dice < needs.DICE_FOR[space]:
                self.skip_to(self.at + 1)
            elif space == spaces.KHAN:
                needed = 7 if state.khan_count == spaces.KHAN_SLOTS else state.khan_value
                self.put(inputs.KHAN, access != 1 and needed <= self.ranked[0], needed - 1, 0)
            else:
                has_fee = placing.payee(state, state.seat, space) != spaces.NOBODY
                self.put(inputs.SPACE, 6 * space + 2 * access + has_fee, 0, 0)

    def _access(self, player: Player, space: int) -> int:
        if not player.closed >> space & 1:
            return 0
        return 1 if self.other_dice < needs.DICE_FOR[space] else 2

    def _contracts(self, player: Player) -> None:
        end = self.at + 8
        both = [0] * 5
        nearest = sizes.NONE
        fewest = geography.FAR
        for at in range(player.contract_count):
            contract = player.contracts[at]
            self.put(inputs.HELD, contract, 0, 0)
            if contract == sizes.UNSEEN:
                continue
            points = components.CONTRACT_REWARD[contract][items.VP]
            worth = _worth(contract)
            dice = needs.dice_to_supply(player, contract)
            self.put(inputs.HELD_NEED, contract, dice, 0)
            self.put(inputs.HELD_LACK, worth, dice, needs.lack(player, contract, items.CAMEL))
            self.put(inputs.HELD_IN_TIME, 2 * worth + (self.rounds == 0), self.dice - dice + 3, 0)
            for item in range(items.CAMEL, items.VP):
                both[item] += components.CONTRACT_COST[contract][item]
            if 16 * dice - points < fewest:
                fewest = 16 * dice - points
                nearest = contract
        self.skip_to(end)
        self.put(inputs.HELD_COUNT, 0, player.contract_count, self.rounds)
        for item in range(items.CAMEL, items.VP):
            surplus = player.has[item] - both[item]
            if surplus < 0:
                self.put(inputs.BOTH_LACK, item - items.CAMEL, -surplus - 1, 0)
            else:
                self.put(inputs.SURPLUS, item - items.CAMEL, surplus, 0)
            if nearest == sizes.NONE:
                self.skip_to(self.at + 1)
            else:
                self.put(inputs.NEAREST_LACKS, item - items.CAMEL, needs.lack(player, nearest, item), 0)

    def _supplies(self, state: State) -> None:
        """What the dice in hand can really complete."""
        player = state.mover
        supply = self.supply
        end = self.at + 4
        if player.dice_count:
            is_last = self.rounds == 0
            supply.plan(state, state.seat)
            self.put(inputs.SUPPLY_POINTS, is_last, supply.points, supply.spare_after)
            for at in range(supply.count):
                if supply.spare[at] < 0:
                    self.skip_to(self.at + 1)
                elif at < 2:
                    kind = 2 * _worth(player.contracts[at]) + is_last
                    self.put(inputs.SUPPLY, kind, supply.spare[at], supply.pips_short[at])
                else:
                    self.put(inputs.SUPPLY_BOTH, is_last, supply.spare[at], supply.pips_short[at])
        self.skip_to(end)

    def _row(self, state: State) -> None:
        player = state.mover
        can_pick = self.dice > 0 and self._access(player, spaces.CONTRACTS) != 1
        self.put(inputs.ROW_SIZE, can_pick, state.row_size, 0)
        end = self.at + 3
        if can_pick:
            best = [0] * 3
            for at in range(min(state.row_size, 6 if self.stage == inputs.AFTER_INCOME else self.ranked[0])):
                lacking = (needs.goods_lacking(player, state.row[at]) + 1) // 2
                if lacking < 3:
                    best[lacking] = max(best[lacking], components.CONTRACT_REWARD[state.row[at]][items.VP])
            for lacking in range(3):
                self.put(inputs.ROW_BEST, lacking, best[lacking] - 1, 2 - player.contract_count)
        self.skip_to(end)

    def _reach(self, state: State) -> None:
        player = state.mover
        coins = player.has[items.COIN]
        camels = player.has[items.CAMEL]
        steps = 0 if self._access(player, spaces.TRAVEL) == 1 else self.ranked[1]
        paid = within_dice = 0
        for place in range(places.WITH_POSTS):
            is_paid = (
                (self.way_steps[place] <= 6)
                & (self.way_camels[place] <= camels)
                & (self.way_coins[place] <= coins)
            )
            paid |= is_paid << place
            within_dice |= (self.way_steps[place] <= steps) << place
        wanted = self.tours.wanted | 1 << places.BEIJING
        self.put(inputs.WITHIN_MEANS, 0, scoring.count_bits(paid), 0)
        self.put(inputs.WITHIN_MEANS, 1, scoring.count_bits(paid & wanted), 0)
        self.put(inputs.WITHIN_MEANS, 2, scoring.count_bits(paid & within_dice), 0)
        self.put(inputs.WITHIN_MEANS, 3, scoring.count_bits(paid & within_dice & wanted), 0)
        for kind in range(2):
            place = self.tours.first_stop if kind else self.nearest
            if place == sizes.NONE:
                self.skip_to(self.at + 2)
            else:
                self.put(
                    inputs.NEXT_PLACE_LACKS,
                    kind,
                    self.way_camels[place] - camels,
                    (self.way_coins[place] - coins + 2) // 3,
                )
                self.put(inputs.NEXT_PLACE_STEPS, kind, self.way_steps[place] - 1, steps)

    def _journey(self, state: State) -> None:
        player = state.mover
        can_travel = self.dice >= 2 and self._access(player, spaces.TRAVEL) != 1
        has_fee = can_travel and placing.payee(state, state.seat, spaces.TRAVEL) != spaces.NOBODY
        end = self.at + _STOPS + 1
        goal_readiness = goal_paid = sizes.NONE
        for stop in range(_STOPS):
            place = self.stops[stop]
            if place == sizes.NONE:
                break
            steps = self.way_steps[place]
            coins = self.way_coins[place] + has_fee * steps - player.has[items.COIN]
            errands = (self.way_camels[place] > player.has[items.CAMEL]) + max(coins + 4, 0) // 5
            readiness = 0
            if can_travel and errands + 2 <= self.dice:
                readiness = max(min(self.ranked[1] - steps, 0) + 2, 0)
                readiness += readiness == 2 and errands == 0
            self.put(inputs.STOP, self.stop_kinds[stop], readiness, errands == 0)
            if self.tours.wanted >> place & 1 and readiness > goal_readiness:
                goal_readiness = readiness
                goal_paid = errands == 0
        if goal_readiness != sizes.NONE:
            self.put(inputs.GOAL_STOP, self.rounds == 0, goal_readiness, goal_paid)
        self.skip_to(end)
        self._milestones(player, self.rounds + can_travel)

    def _milestones(self, player: Player, journeys: int) -> None:
        milestones = self.milestones
        end = self.at + 7
        traveller = 1 if components.POSTS_ON_THE_WAY[player.character] else 2 * (player.figure_count - 1)
        self.put(inputs.POSTS_JOURNEYS, traveller, player.post_count, journeys)
        for nth in range(2):
            steps = milestones.steps[nth]
            if steps:
                kind = 2 * traveller + nth
                camels = milestones.camels[nth] - player.has[items.CAMEL]
                coins = milestones.coins[nth] + 3 * steps - player.has[items.COIN]
                self.put(inputs.MILESTONE_STEPS, kind, steps - 1 if steps < 5 else steps // 2 + 1, journeys)
                self.put(inputs.MILESTONE_CAMELS, kind, (camels + 1) // 2, self.rounds)
                self.put(inputs.MILESTONE_COINS, kind, (coins + 5) // 6, self.rounds)
        self.skip_to(end)

    def _cards(self, state: State) -> None:
        for at in range(self.card_count):
            slot = self.cards[at]
            card = state.board.card[slot]
            fed = needs.times_fed(state.mover, card)
            self.put(inputs.CARD_FED, card, fed, 0)
            if self.dice and not state.cards_used >> slot & 1:
                self.put(
                    inputs.CARD_NOW,
                    card,
                    fed if self.stage == inputs.AFTER_INCOME else min(fed, self.ranked[0]),
                    0,
                )
            else:
                self.skip_to(self.at + 1)
