"""A view as the page shows it."""

from collections.abc import Sequence
from typing import cast

from marcopolo import questions
from marcopolo.answers.basics import Bag, FeeRule
from marcopolo.answers.positions import (
    Goal,
    Phase,
    PlacedDice,
    PlayerMat,
    Position,
    Score,
    SpaceState,
    TaskKind,
)
from marcopolo.game import Game
from marcopolo.rules.entries import SOURCES
from marcopolo.rules.lookups.components import dice_taken
from marcopolo.story import components
from marcopolo.story.narrator import source, winners
from marcopolo.view import View
from marcopolo.view_parts import PlayerView

_SOURCES = {origin.id or origin.kind: origin for origin in SOURCES.values()}


def position(view: View) -> Position:
    goals = view.all_goals or [view.goals if player.seat == view.seat else () for player in view.players]
    return _position(view, goals, view.scores())


def own_position(public: Position, view: View) -> Position:
    """The same as `position(view)`, made quickly from a spectator's."""
    if (seat := view.seat) is None:
        return public
    players, own = public["players"].copy(), public["players"][seat - 1].copy()
    own["goals"], own["score"] = _goals(view.goals, own["posts"]), cast(Score, view.scores()[seat - 1])
    players[seat - 1] = own
    lacks = _offer_lacks(view, public["offer"])
    return {**public, "viewer": seat, "players": players, "spaces": _spaces(view), "offer_lacks": lacks}


def open_position(game: Game, viewer: int | None = None) -> Position:
    """A position with everybody's goals: only for those who may read the record."""
    views = [game.view(seat) for seat in range(1, game.players + 1)]
    return _position(game.view(viewer), [view.goals for view in views], game.scores())


def _position(view: View, goals: Sequence[Sequence[str]], scores: Sequence[dict[str, int]]) -> Position:
    return {
        "viewer": view.seat,
        "to_move": view.to_move,
        "round": view.round,
        "phase": cast(Phase, view.phase),
        "fee": cast(FeeRule, view.fee),
        "start_player": view.start_player,
        "next_start_player": view.next_start_player,
        "main_action_done": view.main_action_done,
        "black_die_bought": view.black_die_bought,
        "black_dice": view.black_dice,
        "players": [_player(view, *parts) for parts in zip(view.players, goals, scores, strict=True)],
        "draft": list(view.draft),
        "offer": list(view.offer),
        "special_unseen": view.special_unseen,
        "special_known": list(view.special_known),
        "incomes": dict(view.incomes),
        "tiles": dict(view.tiles),
        "cards": {city: list(cards) for city, cards in view.cards.items()},
        "beijing": list(view.beijing),
        "spaces": _spaces(view),
        "pending": [
            {"kind": cast(TaskKind, task.kind), "left": task.left, "source": source(_SOURCES[task.source])}
            for task in view.pending
        ],
        "journey": list(view.journey),
        "offer_lacks": _offer_lacks(view, view.offer),
        "winners": winners(view),
    }


def _player(view: View, player: PlayerView, goals: Sequence[str], score: dict[str, int]) -> PlayerMat:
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


def _offer_lacks(view: View, offer: Sequence[str | None]) -> dict[str, Bag]:
    return {name: questions.lacks(view, view.seat, name) for name in offer if name and view.seat}


def _spaces(view: View) -> dict[str, SpaceState]:
    found: dict[str, SpaceState] = {}
    for space, placements in view.spaces.items():
        placed: list[PlacedDice] = [{"seat": seat, "dice": list(dice)} for seat, dice in placements]
        found[space] = {"placed": placed, "takes": dice_taken(space)}
    for space, payee in questions.payees(view).items():
        found[space]["payee"] = payee or "bank"
    return found
