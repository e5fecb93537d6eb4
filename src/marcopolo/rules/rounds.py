"""The flow of a round: income, rolls, compensation, and whose turn it is."""

from marcopolo.rules import components, contracts, journal, rewards
from marcopolo.rules.state import State
from marcopolo.rules.terms import phases, places, sizes, sources, spaces, tasks


def begin_round(state: State) -> None:
    if state.round:
        contracts.lay_row(state, state.round)
    state.round += 1
    state.start_player = state.next_start_player
    state.black_dice = state.seats + 1
    for space in range(spaces.COUNT):
        state.last_seat[space] = spaces.NOBODY
        state.seat_before[space] = spaces.NOBODY
    state.khan_count = neutral_khan_dice(state)
    state.khan_value = 1
    state.cards_used = 0
    state.placed_count = 0
    for seat in range(state.seats):
        state.player(seat).closed = 0
        state.player(seat).rolls = 0
    state.phase = phases.INCOME
    state.served = 0
    if state.journal is not None:
        journal.round_began(state)


def neutral_khan_dice(state: State) -> int:
    return spaces.KHAN_SLOTS - state.seats


def serve_next(state: State) -> None:
    """One seat's income, roll or compensation; or on to the next phase once all have had theirs."""
    if state.served == state.seats:
        state.served = 0
        state.phase += 1
        if state.phase == phases.TURN:
            _begin_turn(state, state.start_player)
        return
    state.pass_to((state.start_player + state.served) % state.seats)
    state.served += 1
    if state.phase == phases.INCOME:
        _give_income(state)
    elif state.phase == phases.ROLL:
        _hand_out_dice(state)
    else:
        _compensate(state)


def _give_income(state: State) -> None:
    player = state.mover
    _earn(state, components.CHARACTER_INCOME[player.character], sources.CHARACTER + player.character)
    for town in range(places.FIRST_TOWN, places.BEIJING):
        if player.has_post(town):
            _earn(state, rewards.town_income(state, town), sources.PLACE + town)
    rewards.give_gathered(state, sources.ROUND)


def _earn(state: State, income: list[int], source: int) -> None:
    rewards.gather(state, income)
    if state.journal is not None:
        rewards.note(state, income, source, sizes.NONE)


def _hand_out_dice(state: State) -> None:
    player = state.mover
    if components.SETS_DICE[player.character]:
        for _ in range(components.OWN_DICE):
            player.gain_die(sizes.OWN + 5)
    else:
        state.colour_to_roll = sizes.OWN
        state.push(
            tasks.ROLL, components.OWN_DICE + components.HAS_WHITE_DIE[player.character], sources.ROUND
        )


def _compensate(state: State) -> None:
    player = state.mover
    short = components.COMPENSATION_BELOW
    for at in range(player.dice_count):
        short -= player.dice[at] % 6 + 1
    if short > 0:
        state.push(tasks.COMPENSATION, short, sources.COMPENSATION)


def colour_to_roll(state: State, nth: int) -> int:
    """Of the dice that are waiting. One more than the own dice is the white die."""
    return sizes.WHITE if nth == components.OWN_DICE else state.colour_to_roll


def land_dice(state: State, faces: int) -> None:
    """`faces` has a digit in base 6 for each waiting die, the first one lowest."""
    state.depth -= 1
    state.mover.rolls += 1
    dice: list[int] | None = None if state.journal is None else []
    for nth in range(state.left[state.depth]):
        die = colour_to_roll(state, nth) + faces % 6
        state.mover.gain_die(die)
        faces //= 6
        if dice is not None:
            dice.append(die)
    if dice is not None:
        journal.rolled(state, dice, state.source[state.depth])


def end_turn(state: State) -> None:
    state.main_action_done = False
    state.black_die_bought = False
    state.fresh_posts = 0
    for later in range(1, state.seats + 1):
        seat = (state.seat + later) % state.seats
        if state.player(seat).dice_count:
            _begin_turn(state, seat)
            return
    if state.round == sizes.ROUNDS:
        state.phase = phases.OVER
        if state.journal is not None:
            journal.ended(state)
    else:
        begin_round(state)


def _begin_turn(state: State, seat: int) -> None:
    state.pass_to(seat)
    if state.journal is not None:
        journal.turn_began(state)
    contracts.refill_empty_row(state)
