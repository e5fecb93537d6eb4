"""A view as text, for `render` and for OpenSpiel's observation strings."""

from collections.abc import Iterable, Mapping
from typing import Any

from marcopolo import View
from marcopolo._extras import needs_extra
from marcopolo.rules.data import PLAIN_ITEMS

RENDER_MODES = ["ansi", "human", "rgb_array"]
RENDER_FPS = 4


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be 'ansi', 'human', 'rgb_array' or None, not {mode!r}")
    return mode


def render(view: View, mode: str | None) -> Any:
    if mode == "rgb_array":
        with needs_extra("envs", "A picture"):
            from marcopolo.envs._picture import draw
        return draw(view)
    if mode == "human":
        print(describe(view), end="\n\n")
    return describe(view) if mode == "ansi" else None


def describe(view: View) -> str:
    spaces = {
        space: ",".join(f"{seat or 'neutral'}:{'+'.join(dice)}" for seat, dice in placements)
        for space, placements in view.spaces.items()
        if placements
    }
    done = ["main-action"] * view.main_action_done + ["buy-black"] * view.black_die_bought
    lines = [
        f"round {view.round}, {view.phase}, to move: {view.to_move}, seen by: {view.seat}, fee {view.fee}",
        f"start: {view.start_player}, next start: {view.next_start_player}, black dice: {view.black_dice}",
        _line("done", done),
        _line("pending", (f"{task.kind}*{task.left}({task.source})" for task in view.pending)),
        _line("journey", view.journey),
        _line("new posts", view.fresh_posts),
        _line("draft", view.draft),
        _line("goals", view.goals),
        _line("row", (contract or "-" for contract in view.offer)),
        _line("special pile", ("?",) * view.special_unseen + tuple(view.special_known)),
        _line("beijing", view.beijing),
        _pairs("incomes", view.incomes),
        _pairs("tiles", view.tiles),
        _pairs("cards", {city: ",".join(cards) for city, cards in view.cards.items()}),
        _pairs("spaces", spaces),
    ]
    for player in view.players:
        stock = " ".join(f"{getattr(player, item)} {item}" for item in PLAIN_ITEMS)
        held = (
            _line(name, getattr(player, name)) for name in ("dice", "contracts", "drawer", "figures", "posts")
        )
        lines.append(
            "; ".join([f"seat {player.seat} {player.character or '?'}: {stock}", *filter(None, held)])
        )
    return "\n".join(filter(None, lines))


def _line(title: str, things: Iterable[object]) -> str:
    listed = " ".join(map(str, things))
    return listed and f"{title}: {listed}"


def _pairs(title: str, things: Mapping[str, str]) -> str:
    return _line(title, (f"{name}={thing}" for name, thing in things.items()))
