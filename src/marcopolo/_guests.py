"""A user's own bot, named `my_module:MyBot` or `my_module:MyBot@ARGUMENT`. Load it in a child process."""

import importlib
import inspect
import os
import random
import re
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from marcopolo.workers.child import Child, ChildDied, ChildStalled

START_SECONDS = 120  # for importing a guest's module, and for making one
NAME = re.compile(r"(?P<module>[^\W\d][\w.]*):(?P<factory>[^\W\d]\w*)(?:@(?P<argument>.+))?")


def check_spelling(name: str) -> None:
    if not name.isprintable():
        raise ValueError(f"{name!r} is not the name of a bot")
    path, found, factory = name.partition("@")[0].partition(".py:")
    if found:
        module = re.sub(r"[/\\]", ".", os.path.normpath(path))
        raise ValueError(f"name a bot by its module, not its file: {module}:{factory}, from its folder")


def start(name: str, folder: str) -> Child:
    """A process that has loaded the bot. ValueError if it cannot."""
    child = Child()
    try:
        child.call(load, name, folder, timeout=START_SECONDS)
    except (ValueError, ChildDied, ChildStalled) as error:
        child.close()
        raise ValueError(f"cannot load {name}: {error}") from None
    return child


def load(name: str, folder: str) -> None:
    _maker(name, folder)


def make(name: str, folder: str, seed: int) -> Any:
    maker = _maker(name, folder)
    # So that even a bot that uses the global generators repeats its games.
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed % 2**32)
    return maker(seed)


@cache
def _maker(name: str, folder: str) -> Callable[[int], Any]:
    parts = NAME.fullmatch(name)
    if not parts:
        raise ValueError("name it as my_module:MyBot, or my_module:MyBot@ARGUMENT")
    sys.path.insert(0, folder)
    try:
        os.chdir(folder)  # an argument is often a path, and a cluster's workers start elsewhere
        factory = getattr(importlib.import_module(parts["module"]), parts["factory"])
    except BaseException as error:
        raise ValueError(f"{type(error).__name__}: {error}") from None
    if not callable(factory) or (inspect.isclass(factory) and not hasattr(factory, "choose")):
        raise ValueError("a bot is a class with a method choose(self, view)")
    parameters = dict(inspect.signature(factory).parameters)
    takes_seed = parameters.pop("seed", None) is not None
    by_place, by_name = [], {}
    if parts["argument"]:
        first = next(iter(parameters.values()), None)
        if first is None or first.kind == first.VAR_KEYWORD:
            raise ValueError(f"{parts['factory']} takes no argument")
        if first.kind in (first.POSITIONAL_ONLY, first.VAR_POSITIONAL):
            by_place.append(parts["argument"])
        else:
            by_name[first.name] = parts["argument"]
    return lambda seed: factory(*by_place, **by_name, **({"seed": seed} if takes_seed else {}))
