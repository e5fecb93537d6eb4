# cython: auto_pickle=True, boundscheck=False, wraparound=False
"""The position: flat numbers with names. Seats count from 0 here.

All that is hidden from anybody is in `Secrets`. So a copy of the rest, given other secrets, tells nothing.
"""

from marcopolo.rules import components
from marcopolo.rules.entries import Entry
from marcopolo.rules.terms import characters, items, phases, places, sizes, spaces, tasks


def filled(value: int, size: int) -> list[int]:
    """Cython can make a C array from `[value] * size` only where the size is written out."""
    return [value] * size


class Board:
    """What was laid out in the open and never changes. Copies share it."""

    def __init__(self) -> None:
        self.fee_to_bank = False
        self.goal_choice = False
        self.income = filled(0, places.TOWNS)
        self.card = filled(0, sizes.CARD_SLOTS)
        self.slot = filled(0, sizes.CARDS)  # of each card on the map


class Secrets:
    """Copies share it, so whoever changes it takes a copy first. A new one knows nothing."""

    def __init__(self) -> None:
        self.piles = filled(sizes.UNSEEN, sizes.ROUNDS * sizes.ROW)
        self.special = filled(sizes.UNSEEN, sizes.SPECIAL)
        self.goals = filled(sizes.NONE, sizes.SEATS * 4)  # four places a seat, the kept two first

    def copy(self) -> "Secrets":
        twin: Secrets = Secrets.__new__(Secrets)
        twin.piles = self.piles[:]
        twin.special = self.special[:]
        twin.goals = self.goals[:]
        return twin


class Player:
    def __init__(self) -> None:
        self.character = characters.UNCHOSEN
        self.has = filled(0, items.PLAIN)
        self.dice = filled(0, sizes.HAND)  # unplaced and sorted; those still to be set count as sixes
        self.dice_count = 0
        self.rolls = 0  # made this round
        self.closed = 0  # a bit for each space that has a die of this player's colour
        self.contracts = [0] * 3  # oldest first
        self.contract_count = 0
        self.drawer = 0  # a bit for each completed contract
        self.completed = 0
        self.figures = [places.VENEZIA] * 2
        self.figure_count = 1
        self.posts = 0  # a bit for each place
        self.post_count = 0

    def copy_from(self, other: "Player") -> None:
        self.character = other.character
        self.has = other.has[:]
        self.dice = other.dice[:]
        self.dice_count = other.dice_count
        self.rolls = other.rolls
        self.closed = other.closed
        self.contracts = other.contracts[:]
        self.contract_count = other.contract_count
        self.drawer = other.drawer
        self.completed = other.completed
        self.figures = other.figures[:]
        self.figure_count = other.figure_count
        self.posts = other.posts
        self.post_count = other.post_count

    def gain_die(self, die: int) -> None:
        at = self.dice_count
        while at and self.dice[at - 1] > die:
            self.dice[at] = self.dice[at - 1]
            at -= 1
        self.dice[at] = die
        self.dice_count += 1

    def in_hand(self, die: int) -> int:
        return die + 5 - die % 6 if components.SETS_DICE[self.character] else die

    def lose_die(self, die: int) -> None:
        die = self.in_hand(die)
        self.dice_count -= 1
        for at in range(self.dice_count):
            if self.dice[at] >= die:
                self.dice[at] = self.dice[at + 1]

    def can_pay(self, cost: list[int]) -> bool:
        """Points can always be paid."""
        has = self.has
        return (
            has[items.CAMEL] >= cost[items.CAMEL]
            and has[items.PEPPER] >= cost[items.PEPPER]
            and has[items.SILK] >= cost[items.SILK]
            and has[items.GOLD] >= cost[items.GOLD]
            and has[items.COIN] >= cost[items.COIN]
        )

    def pay(self, cost: list[int]) -> None:
        for item in range(items.PLAIN):
            self.has[item] -= cost[item]

    def has_post(self, place: int) -> bool:
        return self.posts >> place & 1 != 0


class State:
    def __init__(self, seats: int) -> None:
        self.board = Board()
        self.secrets = Secrets()
        self.players = tuple([Player() for _ in range(seats)])
        self.seats = seats
        self.seat = 0
        self.mover = self.players[0]
        self.journal: list[Entry] | None = None  # a list to have the rules fill it; never copied

        self.phase = phases.CHOOSE
        self.round = 0
        self.served = 0  # seats that have had their income, roll or compensation
        self.start_player = 0
        self.next_start_player = 0
        self.draft = 0  # a bit for each character on offer
        self.main_action_done = False
        self.black_die_bought = False
        self.black_dice = seats + 1
        self.fresh_posts = 0  # the mover's, of this turn

        self.row = filled(0, sizes.ROW)
        self.row_size = 0  # with the gaps of a contracts action
        self.special_unseen = sizes.SPECIAL
        self.under_special = filled(0, sizes.UNDER_SPECIAL)
        self.under_first = 0
        self.under_count = 0
        self.tile = filled(0, places.CITIES)
        self.taken_tile = filled(sizes.NONE, places.CITIES)
        self.beijing = filled(0, sizes.SEATS)
        self.beijing_count = 0

        self.last_seat = filled(spaces.NOBODY, spaces.COUNT)
        self.seat_before = filled(spaces.NOBODY, spaces.COUNT)  # the last one other than that
        self.khan_count = 0
        self.khan_value = 1
        self.cards_used = 0  # a bit for each slot
        self.placed = filled(0, sizes.PLACEMENTS)  # 4 * move + seat, for drawing the board
        self.placed_count = 0

        self.task = filled(0, sizes.TASKS)
        self.left = filled(0, sizes.TASKS)
        self.source = filled(0, sizes.TASKS)
        self.depth = 0

        # What the action under way has to remember.
        self.value = 0
        self.card = 0
        self.last_trade = sizes.NONE
        self.named_towns = 0
        self.colour_to_roll = 0
        self.gathered = filled(0, items.COUNT)  # from trades or posts, to be given as one reward
        self.path = filled(0, sizes.STEPS)
        self.steps = 0
        self.posts_due = 0
        self.rewarding = 0  # a bit for each place that gives something on the latest arrival

    def copy(self) -> "State":
        twin: State = State.__new__(State)
        twin.players = tuple([Player.__new__(Player) for _ in range(self.seats)])
        twin.journal = None
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "State") -> None:
        """This state must have room for the other's players."""
        self.board = other.board
        self.secrets = other.secrets
        self.seats = other.seats
        for seat in range(other.seats):
            self.player(seat).copy_from(other.player(seat))
        self.pass_to(other.seat)
        self.phase = other.phase
        self.round = other.round
        self.served = other.served
        self.start_player = other.start_player
        self.next_start_player = other.next_start_player
        self.draft = other.draft
        self.main_action_done = other.main_action_done
        self.black_die_bought = other.black_die_bought
        self.black_dice = other.black_dice
        self.fresh_posts = other.fresh_posts
        self.row = other.row[:]
        self.row_size = other.row_size
        self.special_unseen = other.special_unseen
        self.under_special = other.under_special[:]
        self.under_first = other.under_first
        self.under_count = other.under_count
        self.tile = other.tile[:]
        self.taken_tile = other.taken_tile[:]
        self.beijing = other.beijing[:]
        self.beijing_count = other.beijing_count
        self.last_seat = other.last_seat[:]
        self.seat_before = other.seat_before[:]
        self.khan_count = other.khan_count
        self.khan_value = other.khan_value
        self.cards_used = other.cards_used
        self.placed = other.placed[:]
        self.placed_count = other.placed_count
        self.task = other.task[:]
        self.left = other.left[:]
        self.source = other.source[:]
        self.depth = other.depth
        self.value = other.value
        self.card = other.card
        self.last_trade = other.last_trade
        self.named_towns = other.named_towns
        self.colour_to_roll = other.colour_to_roll
        self.gathered = other.gathered[:]
        self.path = other.path[:]
        self.steps = other.steps
        self.posts_due = other.posts_due
        self.rewarding = other.rewarding

    def player(self, seat: int) -> Player:
        return self.players[seat]

    def pass_to(self, seat: int) -> None:
        self.seat = seat
        self.mover = self.players[seat]

    def push(self, task: int, left: int, source: int) -> None:
        self.task[self.depth] = task
        self.left[self.depth] = left
        self.source[self.depth] = source
        self.depth += 1

    def top(self) -> int:
        return self.task[self.depth - 1] if self.depth else tasks.NONE

    def count_down(self) -> None:
        """The top task has been done once more."""
        self.left[self.depth - 1] -= 1
        if self.left[self.depth - 1] == 0:
            self.depth -= 1


class Moves:
    """A list of move numbers that is filled again and again without allocating."""

    def __init__(self) -> None:
        self.move = [0] * 1280  # fewer than 1,024 can be legal
        self.count = 0
        # The sets of dice that the mover can make, by size.
        self.singles = [0] * 12
        self.pairs = [0] * 55
        self.triples = [0] * 165
        self.set_count = [0] * 4

    def add(self, move: int) -> None:
        self.move[self.count] = move
        self.count += 1

    def holds(self, move: int) -> bool:
        for at in range(self.count):  # noqa: SIM110
            if self.move[at] == move:
                return True
        return False
