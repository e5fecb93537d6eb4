"""Plays on from a record with no table: for any seat, with the dice and the cards that the caller chooses.

With `is_open`, positions show everybody's goals. Without, they show what one seat may see.
"""

from collections.abc import Mapping, Sequence
from typing import cast

from marcopolo import Game, Move, story
from marcopolo.analyses import draws
from marcopolo.answers.continuations import LineEnd, LinePlayed, LineStep
from marcopolo.game import from_deal, play_noted
from marcopolo.record.spelling import normal_form
from marcopolo.story.narrator import told
from marcopolo.tables.plays import only_choice


def end_of(game: Game, *, is_open: bool = False) -> LineEnd:
    view = game.view(game.seat)
    turned_up = draws.turned_up(_before_last(game), game) if is_open else {}
    return {
        "position": story.open_position(game, game.seat) if is_open else story.position(view),
        "options": story.options(view) if view.legal_moves() else None,
        "to_roll": list(game.dice_to_roll),
        "turned_up": {field: draws.name_of(card) for field, card in turned_up.items()},
        "unseen": draws.could_be(game, turned_up) if turned_up else [],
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
    return {"steps": steps, "end": end_of(game, is_open=is_open), "record": draws.record_of(game)}


def with_cards(game: Game, cards: Mapping[str, str]) -> LinePlayed:
    """The last move again, turning up these contracts instead."""
    before = _before_last(game)
    turned_up = draws.turned_up(before, game) if before else {}
    check_cards(turned_up, cards, draws.could_be(game, turned_up))
    assert before
    deal = draws.laid(draws.dealt(game), cards)
    answer = played(draws.with_face_down(before, deal), [game.history()[-1][1]], is_open=True)
    answer["steps"][0].setdefault("deal", draws.header(deal))
    return answer


def check_cards(turned_up: Mapping[str, str], named: Mapping[str, str], possible: Sequence[str]) -> None:
    if not turned_up or not named.keys() <= turned_up.keys():
        raise ValueError(f"the move turned up {', '.join(turned_up) or 'no card'}")
    if not set(named.values()) <= set(possible):
        raise ValueError(f"only these contracts lay face down: {', '.join(possible)}")
    if len(set(named.values())) < len(named):
        raise ValueError("a contract cannot be turned up twice")


def step(game: Game, number: int, text: str, *, is_open: bool) -> LineStep:
    seat, before, move = game.seat, game.copy(), spelt(game, text)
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
    if cards := draws.turned_up(before, game):
        if (deal := draws.dealt(game)) != draws.dealt(before):
            made["deal"] = draws.header(deal)
        if is_open:
            made["cards"] = list(cards.values())
    return made


def spelt(game: Game, text: str) -> str:
    """The game's next move as a record has it."""
    return normal_form(text) if game.dice_to_roll else str(Move.parse(text))


def _before_last(game: Game) -> Game | None:
    if not (history := game.history()):
        return None
    before = from_deal(draws.dealt(game), auto_roll=False)
    for _, move in history[:-1]:
        before.play(move)
    return before
