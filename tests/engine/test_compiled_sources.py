"""Traps of Cython that the compiled modules must stay out of."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

import marcopolo
from marcopolo.game import play_noted

COMPILED = [path.with_suffix(".py") for path in Path(marcopolo.__file__).parent.rglob("*.pxd")]


def outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, ast.FunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from outside_functions(child)


def test_no_comprehension_stands_outside_a_function():
    """There it loses a reference to None, and Python 3.11 can abort when it exits."""
    found = [
        f"{path.name}:{node.target.lineno}"
        for path in COMPILED
        for node in outside_functions(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.comprehension)
    ]
    assert COMPILED
    assert found == []


@pytest.mark.skipif(not marcopolo.COMPILED, reason="plain Python passes every exception on")
def test_keeping_the_journal_runs_no_python_code_in_which_ctrl_c_would_be_lost():
    game, called = marcopolo.Game(2, seed=1), []
    move = game.legal_moves()[0]
    sys.setprofile(lambda frame, event, _: event == "call" and called.append(frame.f_code.co_name))
    try:
        journal = play_noted(game, move)
    finally:
        sys.setprofile(None)
    assert journal
    assert called == []
