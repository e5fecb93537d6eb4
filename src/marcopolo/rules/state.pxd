cimport cython

from marcopolo.rules cimport components
from marcopolo.rules.terms cimport characters, items, phases, places, sizes, spaces, tasks


@cython.final
@cython.no_gc
cdef class Board:
    cdef bint fee_to_bank, goal_choice
    cdef int income[6]
    cdef int card[9]
    cdef int slot[31]


@cython.final
@cython.no_gc
cdef class Secrets:
    cdef int piles[30]
    cdef int special[8]
    cdef int goals[16]

    @cython.locals(twin=Secrets)
    cdef Secrets copy(self)


@cython.final
@cython.no_gc
cdef class Player:
    cdef unsigned long long drawer
    cdef int character, dice_count, rolls, closed, contract_count, completed, figure_count, posts, post_count
    cdef int has[6]
    cdef short dice[11]
    cdef short contracts[3]
    cdef short figures[2]

    cdef void copy_from(self, Player other) noexcept
    cdef void gain_die(self, int die) noexcept
    cdef int in_hand(self, int die) noexcept
    cdef void lose_die(self, int die) noexcept
    cdef bint can_pay(self, int* cost) noexcept
    cdef void pay(self, int* cost) noexcept
    cdef bint has_post(self, int place) noexcept


@cython.final
@cython.no_gc
cdef class State:
    cdef Board board
    cdef Secrets secrets
    cdef tuple players
    cdef Player mover
    cdef list journal
    cdef int seats, seat, phase, round, served, start_player, next_start_player, draft
    cdef bint main_action_done, black_die_bought
    cdef int black_dice, fresh_posts, row_size, special_unseen, under_first, under_count, beijing_count
    cdef int khan_count, khan_value, cards_used, placed_count, depth
    cdef int value, card, last_trade, named_towns, colour_to_roll, steps, posts_due, rewarding
    cdef int gathered[13]
    cdef short row[6]
    cdef short under_special[64]
    cdef short tile[7]
    cdef short taken_tile[7]
    cdef short beijing[4]
    cdef short last_seat[8]
    cdef short seat_before[8]
    cdef short placed[26]
    cdef short task[12]
    cdef short left[12]
    cdef short source[12]
    cdef short path[6]

    @cython.locals(twin=State)
    cdef State copy(self)
    cdef void copy_from(self, State other) noexcept
    cdef Player player(self, int seat)
    cdef void pass_to(self, int seat) noexcept
    cdef void push(self, int task, int left, int source) noexcept
    cdef int top(self) noexcept
    cdef void count_down(self) noexcept


@cython.final
@cython.no_gc
cdef class Moves:
    cdef int count
    cdef int set_count[4]
    cdef short move[1280]
    cdef short singles[12]
    cdef short pairs[55]
    cdef short triples[165]

    cdef void add(self, int move) noexcept
    cdef bint holds(self, int move) noexcept
