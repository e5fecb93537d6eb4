"""A view as the page shows it."""

from collections.abc import Sequence

from marcopolo.game import Game
from marcopolo.rules import data
from marcopolo.story import components
from marcopolo.story.bags import Json, lacks, stock
from marcopolo.story.placing import dice_on, payee
from marcopolo.view import View
from marcopolo.view_parts import PlayerView


def position(view: View) -> Json:
    goals = view.all_goals or [view.goals if player.seat == view.seat else () for player in view.players]
    return _position(view, goals, view.scores())


def open_position(game: Game) -> Json:
    """A spectator's position with everybody's goals: only for those who may read the record."""
    views = [game.view(seat) for seat in range(1, game.players + 1)]
    return _position(game.view(None), [view.goals for view in views], game.scores())


def source(name: str) -> Json:
    """Where a task or a reward comes from."""
    if name in components.CARDS:
        return {"kind": "card", "id": name}
    if name in components.CONTRACTS:
        return {"kind": "contract", "id": name}
    if name in data.TOWNS:
        return {"kind": "town", "id": name}
    if name == "khan" or name in components.BLUE_SPACES:
        return {"kind": "space", "id": name}
    return {"kind": name}


def _position(view: View, goals: Sequence[Sequence[str]], scores: Sequence[Json]) -> Json:
    viewer = view.players[view.seat - 1] if view.seat else None
    return {
        "viewer": view.seat,
        "to_move": view.to_move,
        "round": view.round,
        "phase": view.phase,
        "fee": view.fee,
        "start_player": view.start_player,
        "next_start_player": view.next_start_player,
        "main_action_done": view.main_action_done,
        "black_die_bought": view.black_die_bought,
        "black_dice": view.black_dice,
        "players": list(map(_player, view.players, goals, scores)),
        "draft": list(view.draft),
        "offer": list(view.offer),
        "special_unseen": view.special_unseen,
        "special_known": list(view.special_known),
        "incomes": dict(view.incomes),
        "tiles": dict(view.tiles),
        "cards": {city: list(cards) for city, cards in view.cards.items()},
        "beijing": list(view.beijing),
        "spaces": {space: _space(view, viewer, space) for space in dice_on(view)},
        "pending": [
            {"kind": task.kind, "left": task.left, "source": source(task.source)} for task in view.pending
        ],
        "journey": list(view.journey),
        "offer_lacks": _lacks(viewer, [name for name in view.offer if name]) if viewer else {},
        "winners": list(view.winners),
    }


def _player(player: PlayerView, goals: Sequence[str], score: Json) -> Json:
    return {
        "seat": player.seat,
        "character": player.character,
        **stock(player),
        "dice": list(player.dice),
        "contracts": [{"id": name, "lacks": bag} for name, bag in _lacks(player, player.contracts).items()],
        "drawer": list(player.drawer),
        "figures": list(player.figures),
        "posts": list(player.posts),
        "posts_left": player.posts_left,
        "goals": [
            {
                "id": goal,
                "reached": [place for place in components.goal_places([goal]) if place in player.posts],
            }
            for goal in goals
        ],
        "score": dict(score),
    }


def _lacks(player: PlayerView, contracts: Sequence[str]) -> Json:
    held = stock(player)
    return {name: lacks(components.CONTRACTS[name]["cost"], held) for name in contracts}


def _space(view: View, viewer: PlayerView | None, space: str) -> Json:
    placed = [{"seat": placed.seat, "dice": list(placed.dice)} for placed in dice_on(view)[space]]
    state: Json = {"placed": placed, "takes": components.dice_taken(space)}
    if viewer and placed and (paid := payee(view, viewer, space)):
        state["payee"] = paid
    return state
