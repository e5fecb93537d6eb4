"""Bots as the command line names them: `master:0`, `master:0@weights.npz` or `my_module:MyBot@ARGUMENT`.

A user's bot is a guest: it lives in a process of its own, so that it can be stopped when it stalls,
cannot take the run down with it, and has nothing to look at but its view.
"""

import os
import traceback
from collections.abc import Callable
from typing import Any, Literal

import marcopolo
from marcopolo import Bot, Move, View
from marcopolo import _guests as guests
from marcopolo.workers.child import Child, ChildDied, ChildStalled

FaultKind = Literal["raised", "stalled", "illegal", "died"]

_LONGEST_TEXT = 4000


class BotFault(Exception):
    def __init__(self, kind: FaultKind, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail


def check_entrant(name: str, folder: str) -> None:
    """Raise a ValueError now, rather than in every game, if `name` is no bot."""
    guests.check_spelling(name)
    if guests.NAME.fullmatch(name):
        guests.start(name, folder).close()
    else:
        _built_in(name, 0, folder)


def make_bot(name: str, *, seed: int, entrant: int, folder: str, timeout: float) -> Bot:
    """A fresh bot for one game. Modules and weights are looked for in `folder` first."""
    if not guests.NAME.fullmatch(name):
        return _built_in(name, seed, folder)
    key = (entrant, name, folder)
    if key not in _guests or not _guests[key].is_alive:
        _guests[key] = guests.start(name, folder)
    return _Guest(_guests[key], (name, folder, seed), timeout)


def dismiss_guests() -> None:
    while _guests:
        _guests.popitem()[1].close()


def weights_of(name: str, folder: str) -> str | None:
    """The file that a built-in bot's name gives it, if any."""
    _, has_weights, weights = name.partition("@")
    if not has_weights:
        return None
    path = os.path.join(folder, os.path.expanduser(weights))
    if not os.path.isfile(path):
        raise ValueError(f"{name}: there is no weights file at {path}")
    return path


def _built_in(name: str, seed: int, folder: str) -> Bot:
    return marcopolo.bot(name.partition("@")[0], seed=seed, weights=weights_of(name, folder))


# Kept from game to game, since a module may be slow to import.
_guests: dict[tuple[int, str, str], Child] = {}


class _Guest:
    def __init__(self, child: Child, guest: tuple[str, str, int], timeout: float) -> None:
        self._child = child
        self._timeout = timeout
        self._ask(_sit_down, guest, guests.START_SECONDS)

    def choose(self, view: View) -> Move:
        return Move.parse(self._ask(_choose, view, self._timeout))

    def _ask(self, function: Callable[[Any], str], argument: object, timeout: float) -> str:
        try:
            return self._child.call(_guarded, function, argument, timeout=timeout)
        except ChildStalled as stall:
            raise BotFault("stalled", str(stall)) from None
        except ChildDied as death:
            raise BotFault("died", str(death)) from None


# The rest runs in the guest's process.
_bot: Any = None


def _guarded(function: Callable[[Any], str], argument: object) -> str:
    try:
        return function(argument)
    except BotFault:
        raise
    except BaseException as error:
        ours = (__file__, guests.__file__)
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename not in ours]
        summary = "".join(traceback.format_exception_only(error)).strip()[:_LONGEST_TEXT]
        raise BotFault("raised", "\n".join([summary, "".join(traceback.format_list(frames[-20:]))])) from None


def _sit_down(guest: tuple[str, str, int]) -> str:
    global _bot
    _bot = guests.make(*guest)
    return ""


def _choose(view: View) -> str:
    move = _bot.choose(view)
    if not isinstance(move, Move | str):
        raise BotFault("illegal", f"choose() returned {move!r:.200}, which is neither a Move nor its text")
    return str(move)[:_LONGEST_TEXT]
