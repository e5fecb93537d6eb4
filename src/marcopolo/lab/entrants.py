"""Bots as the command line names them: `master:0`, `master:0@weights.npz` or `my_module:MyBot`.

A user's bot is a guest: it lives in a process of its own, so that it can be stopped when it stalls,
cannot take the run down with it, and has nothing to look at but its view.
"""

import importlib
import inspect
import os
import random
import re
import sys
import traceback
from collections.abc import Callable
from typing import Any, Literal

import marcopolo
from marcopolo import Bot, Move, View
from marcopolo.workers.child import Child, ChildDied, ChildStalled

FaultKind = Literal["raised", "stalled", "illegal", "died"]

START_SECONDS = 120  # for importing a guest's module, and for making one
_GUEST_NAME = re.compile(r"(?P<module>[^\W\d][\w.]*):(?P<factory>[^\W\d]\w*)")
_LONGEST_TEXT = 4000


class BotFault(Exception):
    def __init__(self, kind: FaultKind, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail


def check_entrant(name: str, folder: str) -> None:
    """Raise a ValueError now, rather than in every game, if `name` is no bot."""
    if not name.isprintable():
        raise ValueError(f"{name!r} is not the name of a bot")
    path, found, factory = name.partition(".py:")
    if found:
        module = re.sub(r"[/\\]", ".", os.path.normpath(path))
        raise ValueError(f"name a bot by its module, not its file: {module}:{factory}, from its folder")
    if _GUEST_NAME.fullmatch(name):
        _start_guest(name, folder).close()
    else:
        _built_in(name, 0, folder)


def make_bot(name: str, *, seed: int, entrant: int, folder: str, timeout: float) -> Bot:
    """A fresh bot for one game. Modules and weights are looked for in `folder` first."""
    if not _GUEST_NAME.fullmatch(name):
        return _built_in(name, seed, folder)
    key = (entrant, name, folder)
    if key not in _guests or not _guests[key].is_alive:
        _guests[key] = _start_guest(name, folder)
    return _Guest(_guests[key], seed, timeout)


def dismiss_guests() -> None:
    while _guests:
        _guests.popitem()[1].close()


def _built_in(name: str, seed: int, folder: str) -> Bot:
    kind, has_weights, weights = name.partition("@")
    if not has_weights:
        return marcopolo.bot(kind, seed=seed)
    path = os.path.join(folder, os.path.expanduser(weights))
    if not os.path.isfile(path):
        raise ValueError(f"{name}: there is no weights file at {path}")
    return marcopolo.bot(kind, seed=seed, weights=path)


# Kept from game to game, since a module may be slow to import.
_guests: dict[tuple[int, str, str], Child] = {}


def _start_guest(name: str, folder: str) -> Child:
    child = Child()
    try:
        child.call(_load, name, folder, timeout=START_SECONDS)
    except (ValueError, ChildDied, ChildStalled) as error:
        child.close()
        raise ValueError(f"cannot load {name}: {error}") from None
    return child


class _Guest:
    def __init__(self, child: Child, seed: int, timeout: float) -> None:
        self._child = child
        self._timeout = timeout
        self._ask(_sit_down, seed, START_SECONDS)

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
_factory: Any = None
_bot: Any = None


def _load(name: str, folder: str) -> None:
    global _factory
    module, _, factory = name.partition(":")
    sys.path.insert(0, folder)
    try:
        _factory = getattr(importlib.import_module(module), factory)
    except BaseException as error:
        raise ValueError(f"{type(error).__name__}: {error}") from None
    if not callable(_factory) or (inspect.isclass(_factory) and not hasattr(_factory, "choose")):
        raise ValueError("a bot is a class with a method choose(self, view)")


def _guarded(function: Callable[[Any], str], argument: object) -> str:
    try:
        return function(argument)
    except BotFault:
        raise
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        summary = "".join(traceback.format_exception_only(error)).strip()[:_LONGEST_TEXT]
        raise BotFault("raised", "\n".join([summary, "".join(traceback.format_list(frames[-20:]))])) from None


def _sit_down(seed: int) -> str:
    global _bot
    # The process is the bot's alone, so even one that uses the global generators repeats its games.
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed % 2**32)
    takes_seed = "seed" in inspect.signature(_factory).parameters
    _bot = _factory(seed=seed) if takes_seed else _factory()
    return ""


def _choose(view: View) -> str:
    move = _bot.choose(view)
    if not isinstance(move, Move | str):
        raise BotFault("illegal", f"choose() returned {move!r:.200}, which is neither a Move nor its text")
    return str(move)[:_LONGEST_TEXT]
