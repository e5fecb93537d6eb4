"""A view as the page shows it."""

from collections.abc import Sequence
from typing import Any, Literal, cast

from marcopolo import questions
from marcopolo.answers.basics import Bag
from marcopolo.answers.positions import (
    Goal,
    PlacedDice,
    PlayerMat,
    Position,
    Score,
    SpaceState,
)
from marcopolo.game import Game
from marcopolo.rules.entries import SOURCES
from marcopolo.rules.lookups.components import dice_taken
from marcopolo.story import components
from marcopolo.story.narrator import source
from marcopolo.view import View
from marcopolo.view_parts import Placement, PlayerView

Payee = int | Literal["bank"]

_SOURCES = {origin.id or origin.kind: origin for origin in SOURCES.values()}


def position(view: View) -> Position:
    goals = view.all_goals or [view.goals if player.seat == view.seat else () for player in view.players]
    return _position(view, goals, view.scores())


def open_position(game: Game, viewer: int | None = None) -> Position:
    """A position with everybody's goals: only for those who may read the record."""
    views = [game.view(seat) for seat in range(1, game.players + 1)]
    return _position(game.view(viewer), [view.goals for view in views], game.scores())


def _position(view: View, goals: Sequence[Sequence[str]], scores: Sequence[dict[str, int]]) -> Position:
    paid = payees(view)
    own = {
        "players": [mat(view, *parts) for parts in zip(view.players, goals, scores, strict=True)],
        "spaces": {
            space: space_state(space, placed, paid.get(space)) for space, placed in view.spaces.items()
        },
        "viewer": view.seat,
        "offer_lacks": offer_lacks(view),
    }
    return cast(Position, common(view) | own)


def common(view: View) -> dict[str, Any]:
    """The keys of a `Position` that are the same for every viewer."""
    return {
        "to_move": view.to_move,
        "round": view.round,
        "phase": view.phase,
        "fee": view.fee,
        "start_player": view.start_player,
        "next_start_player": view.next_start_player,
        "main_action_done": view.main_action_done,
        "black_die_bought": view.black_die_bought,
        "black_dice": view.black_dice,
        "draft": list(view.draft),
        "offer": list(view.offer),
        "special_unseen": view.special_unseen,
        "special_known": list(view.special_known),
        "incomes": view.incomes,
        "tiles": view.tiles,
        "cards": {city: list(cards) for city, cards in view.cards.items()},
        "beijing": list(view.beijing),
        "pending": [
            {"kind": task.kind, "left": task.left, "source": source(_SOURCES[task.source])}
            for task in view.pending
        ],
        "journey": list(view.journey),
        "winners": list(view.winners),
    }


def mat(view: View, player: PlayerView, goals: Sequence[str], score: dict[str, int]) -> PlayerMat:
    return {
        "seat": player.seat,
        "character": player.character,
        "coin": player.coin,
        "camel": player.camel,
        "pepper": player.pepper,
        "silk": player.silk,
        "gold": player.gold,
        "vp": player.vp,
        "dice": list(player.dice),
        "contracts": [
            {"id": name, "lacks": questions.lacks(view, player.seat, name)} for name in player.contracts
        ],
        "completed": player.completed,
        "drawer": list(player.drawer),
        "figures": list(player.figures),
        "posts": list(player.posts),
        "posts_left": player.posts_left,
        "goals": _goals(goals, player.posts),
        "score": cast(Score, score),
    }


def _goals(goals: Sequence[str], posts: Sequence[str]) -> list[Goal]:
    return [
        {"id": goal, "reached": [place for place in components.GOALS[goal]["places"] if place in posts]}
        for goal in goals
    ]


def offer_lacks(view: View) -> dict[str, Bag]:
    seat = view.seat
    return {name: questions.lacks(view, seat, name) for name in view.offer if name} if seat else {}


def payees(view: View) -> dict[str, Payee]:
    return {space: payee or "bank" for space, payee in questions.payees(view).items()}


def space_state(space: str, placements: Sequence[Placement], payee: Payee | None) -> SpaceState:
    placed: list[PlacedDice] = [{"seat": seat, "dice": list(dice)} for seat, dice in placements]
    state: SpaceState = {"placed": placed, "takes": dice_taken(space)}
    return state | {"payee": payee} if payee else state
