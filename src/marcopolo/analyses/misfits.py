"""Why a move does not fit its position, in terms that a page can put into its own words."""

from collections import Counter

from marcopolo import Game, View
from marcopolo.answers.reasons import Misfit, MisfitCode, Reason
from marcopolo.move_kinds import BONUS_ACTIONS, MAIN_ACTIONS, Parts, kind_of, parts_of
from marcopolo.story.reasons import why_not


def misfit(game: Game, seat: int, move: str) -> Misfit:
    found: Misfit = {"seat": seat, "move": move, "code": "over", "turn": game.seat, "dice": []}
    if game.seat is None:
        return found
    try:
        parts = parts_of(move)
    except ValueError:
        return found | {"code": "no_move"}
    if game.dice_to_roll:
        is_its_roll = parts.kind == "roll" and seat == game.seat
        return found | {"code": "other_roll" if is_its_roll else "roll_first", "dice": [*game.dice_to_roll]}
    view = game.view(game.seat)
    found["dice"] = list(view.players[game.seat - 1].dice)
    if code := _plain_cause(view, seat, parts):
        return found | {"code": code}
    reason = _reason(view, move, parts)
    return found | {"code": "refused", "reason": reason} if reason else found | {"code": "not_offered"}


def _plain_cause(view: View, seat: int, parts: Parts) -> MisfitCode | None:
    is_answer = parts.kind not in MAIN_ACTIONS | BONUS_ACTIONS | {"end"}
    is_asked = parts.kind in map(kind_of, view.legal_moves())
    if is_answer and not is_asked and not view.pending:
        return "not_asked"
    if (view.pending or not view.round) and not is_asked:
        return "answer_first"
    if seat != view.seat:
        return "other_turn"
    player = view.players[seat - 1]
    hand = Counter(player.dice)
    needed = Counter(die if f"{die[:-1]}?" not in hand else f"{die[:-1]}?" for die in parts.dice)
    if needed - hand:
        return "no_such_dice"
    if parts.kind in ("complete", "discard") and parts.names[0] not in player.contracts:
        return "not_held"
    return "not_in_row" if parts.kind == "pick" and parts.names[0] not in view.offer else None


def _reason(view: View, move: str, parts: Parts) -> Reason | None:
    whole, by_dice = why_not(view)
    thing = parts.names[-1] if parts.names else move if parts.kind == "trade" else parts.kind
    return whole.get(thing) or by_dice.get(thing, {}).get(" ".join(parts.dice))
