"""The kernel's front door: what is legal, and what a move does. It trusts its caller."""

from marcopolo.rules import (
    bonus,
    cards,
    contracts,
    journal,
    journeys,
    market,
    moves,
    opening,
    placing,
    posts,
    rewards,
    rounds,
)
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, tasks


def list_legal(state: State, legal: Moves) -> None:
    """Nothing while dice wait to be rolled, or at the end."""
    legal.count = 0
    if state.depth:
        _add_answers(state, legal)
    elif state.phase == phases.TURN:
        _add_actions(state, legal)
    elif state.phase == phases.CHOOSE:
        opening.add_choices(state, legal)
    elif state.phase == phases.KEEP:
        opening.add_keeps(state, legal)


def _add_actions(state: State, legal: Moves) -> None:
    player = state.mover
    if state.main_action_done or player.dice_count == 0:
        legal.add(moves.FIRST[kinds.END])
    else:
        placing.list_sets(player, legal)
        market.add_market(state, legal)
        contracts.add_contracts_action(state, legal)
        journeys.add_travel(state, legal)
        cards.add_cards(state, legal)
    contracts.add_completions(player, legal)
    bonus.add_bonus_actions(state, legal)


def _add_answers(state: State, legal: Moves) -> None:
    task = state.top()
    if task == tasks.PAID_JOURNEY or task == tasks.FREE_JOURNEY:
        journeys.add_steps(state, legal)
    elif task == tasks.PICK:
        contracts.add_picks(state, legal)
    elif task == tasks.DISCARD:
        contracts.add_discards(state, legal)
    elif task == tasks.TRADE:
        cards.add_trades(state, legal)
    elif task == tasks.POSTS:
        posts.add_relocations(state.mover, legal)
    elif task == tasks.INCOME or task == tasks.ANY_INCOME:
        rewards.add_incomes(state, legal)
    elif task != tasks.ROLL:
        rewards.add_takes(state, task, legal)


def play(state: State, move: int) -> None:
    """Make a legal move, and go on to the next decision or roll."""
    make(state, move)
    advance(state)


def roll(state: State, faces: int) -> None:
    rounds.land_dice(state, faces)
    _settle(state)
    advance(state)


def advance(state: State) -> None:
    """Through the opening of a round, as far as nobody has to decide or roll."""
    while state.depth == 0 and phases.INCOME <= state.phase < phases.TURN:
        rounds.serve_next(state)
        _settle(state)


def make(state: State, move: int) -> None:
    """The move and what follows from it for the same player. Searches use this, and stop short of `end`."""
    kind = moves.KIND[move]
    subject = moves.SUBJECT[move]
    if state.journal is not None:
        journal.played(state, move)
    if kind < kinds.CARD:
        placing.place(state, move)
    if kind == kinds.END:
        rounds.end_turn(state)
    elif kind == kinds.BAZAAR:
        market.buy_at_bazaar(state, subject, moves.LEVEL[move])
    elif kind == kinds.PURSE:
        bonus.put_in_purse(state, subject)
    elif kind == kinds.REROLL:
        bonus.reroll(state, subject)
    elif kind == kinds.ADJUST:
        bonus.adjust(state, subject, moves.DETAIL[move])
    elif kind == kinds.TAKE:
        rewards.take(state, subject)
    elif kind == kinds.COINS:
        market.take_coins(state)
    elif kind == kinds.KHAN:
        market.ask_khan(state)
    elif kind == kinds.CONTRACTS:
        contracts.begin_picking(state)
    elif kind == kinds.TRAVEL:
        journeys.begin_travel(state)
    elif kind == kinds.CARD:
        cards.use_card(state, move)
    elif kind == kinds.COMPLETE:
        contracts.complete(state, subject)
    elif kind == kinds.BUY_BLACK:
        bonus.buy_black_die(state)
    elif kind == kinds.PICK:
        contracts.pick(state, subject)
    elif kind == kinds.DISCARD:
        contracts.discard(state, subject)
    elif kind == kinds.STEP:
        journeys.step(state, subject, moves.DETAIL[move])
    elif kind == kinds.RELOCATE:
        posts.relocate(state, subject)
    elif kind == kinds.INCOME:
        rewards.name_town(state, subject)
    elif kind == kinds.TRADE:
        cards.make_trade(state, subject)
    elif kind == kinds.STOP:
        _stop(state)
    elif kind == kinds.CHOOSE:
        opening.choose(state, subject)
    else:
        opening.keep(state, subject, moves.DETAIL[move])
    if state.depth:
        _settle(state)


def _stop(state: State) -> None:
    task = state.top()
    if task == tasks.PICK:
        contracts.close_row(state)
    elif task == tasks.TRADE:
        cards.close_trades(state)
    else:
        posts.arrive(state)


def _settle(state: State) -> None:
    """Do the tasks that ask nothing, up to one that does."""
    while state.depth:
        task = state.top()
        if task == tasks.PICK:
            if contracts.can_pick(state):
                return
            _stop(state)
        elif task == tasks.TRADE:
            if cards.can_trade(state):
                return
            _stop(state)
        elif task == tasks.PAID_JOURNEY or task == tasks.FREE_JOURNEY:
            if journeys.can_step(state):
                return
            _stop(state)
        elif task == tasks.POSTS:
            if not posts.place_from_supply(state):
                return
        elif task == tasks.CONTRACT:
            contracts.draw(state)
        elif task == tasks.BLACK_DIE:
            state.count_down()
            rewards.take_black_die(state, False)
        elif task == tasks.INCOME and not rewards.towns_to_name(state):
            state.depth -= 1
        else:
            return
