"""Plays on from a record with no table: for any seat, with the dice and the cards that the caller chooses.

With `is_open`, positions show everybody's goals. Without, they show what one seat may see.
"""

from collections.abc import Mapping, Sequence
from typing import cast

from marcopolo import Game, Move, editing, story
from marcopolo.answers.lines import LineEnd, LinePlayed, LineStep
from marcopolo.game import deal_of, from_deal, play_noted
from marcopolo.record.deal import Deal
from marcopolo.record.setups import setup_from
from marcopolo.record.slots import slots
from marcopolo.record.spelling import normal_form
from marcopolo.record.writing import write_record
from marcopolo.rules import data
from marcopolo.story.narrator import told
from marcopolo.tables.plays import only_choice


def end_of(game: Game, *, is_open: bool = False) -> LineEnd:
    view = game.view(game.seat)
    turned_up = _just_turned_up(game) if is_open else {}
    return {
        "position": story.open_position(game, game.seat) if is_open else story.position(view),
        "options": story.options(view) if view.legal_moves() else None,
        "to_roll": list(game.dice_to_roll),
        "turned_up": turned_up,
        "unseen": _could_be(game, turned_up) if turned_up else [],
    }


def played(game: Game, moves: Sequence[str], *, is_open: bool = False) -> LinePlayed:
    """Make the moves, then the choices that are no choices. Rolls are moves, and none is made unasked."""
    first = len(game.history()) + 1
    steps = [step(game, number, move, is_open=is_open) for number, move in enumerate(moves, first)]
    # A line stops at what has come to light, so that the caller can say that it was something else.
    while not story.reveals(steps[-1]["events"], game.view(None)):
        if not (only := only_choice(game, steps[-1]["seat"])):
            break
        steps.append(step(game, first + len(steps), only, is_open=is_open))
        steps[-1]["forced"] = True
    return {"steps": steps, "end": end_of(game, is_open=is_open), "record": game.record()}


def with_cards(game: Game, cards: Mapping[str, str]) -> LinePlayed:
    """The last move again, turning up these contracts instead."""
    turned_up = _just_turned_up(game)
    named, possible = turned_up | dict(cards), _could_be(game, turned_up)
    if not turned_up or len(named) > len(turned_up):
        raise ValueError(f"the last move turned up {', '.join(turned_up) or 'no card'}")
    if not set(named.values()) <= set(possible):
        raise ValueError(f"only these contracts lay face down: {', '.join(possible)}")
    if len(set(cards.values())) < len(cards):
        raise ValueError("a contract cannot be turned up twice")
    deal, (*before, (_, last)) = deal_of(editing.name_turned_up(game, cards)), game.history()
    answer = played(replayed(deal, before), [last], is_open=True)
    answer["steps"][0]["deal"] = header(deal)
    return answer


def step(game: Game, number: int, text: str, *, is_open: bool) -> LineStep:
    seat, deal, move = game.seat, deal_of(game), spelt(game, text)
    events = told(play_noted(game, move), game.view(None))
    assert seat is not None
    position = story.open_position(game) if is_open else story.position(game.view(seat))
    made = cast(
        LineStep,
        {
            "number": number,
            "seat": seat,
            **story.named(move),
            "events": events,
            "position": position,
        },
    )
    if deal_of(game) != deal:
        made["deal"] = header(deal_of(game))
    return made


def spelt(game: Game, text: str) -> str:
    """The game's next move as a record has it."""
    return normal_form(text) if game.dice_to_roll else str(Move.parse(text))


def header(deal: Deal) -> str:
    return write_record(deal, ())


def replayed(deal: Deal, moves: Sequence[tuple[int, str]]) -> Game:
    game = from_deal(deal, auto_roll=False)
    for _, move in moves:
        game.play(move)
    return game


def _just_turned_up(game: Game) -> dict[str, str]:
    before = editing.turned_up(replayed(deal_of(game), game.history()[:-1]))
    return {field: name for field, name in editing.turned_up(game).items() if field not in before}


def _could_be(game: Game, just_turned_up: Mapping[str, str]) -> list[str]:
    seen = editing.turned_up(game).keys() - just_turned_up.keys()
    in_the_open = {
        slot.name
        for slot in slots(setup_from(deal_of(game)))
        if slot.field in seen or slot.field.startswith(("piles.0", "position", "starting"))
    }
    possible = dict.fromkeys([*data.PILE_CONTRACTS, *just_turned_up.values()])
    return [name for name in possible if name not in in_the_open]
