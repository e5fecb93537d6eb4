"""What is written twice for the compiler's sake must agree: the state's fields, and the arrays' sizes."""

import ast
import re
import runpy
from pathlib import Path

import numpy as np
import pytest

import marcopolo
from marcopolo.rules import data
from marcopolo.rules.lookups import components, listing
from marcopolo.rules.terms import characters, items, places, sizes, sources

PACKAGE = Path(marcopolo.__file__).parent
# The source, since Python cannot see the fields of a compiled class.
PLAIN = runpy.run_path(str(PACKAGE / "rules/state.py"))

# Each field that the search's fingerprint leaves out, under the reason why it may.
NOT_HASHED = {
    "no turn changes it": "board secrets players seats seat phase round served start_player draft rolls"
    " figure_count",
    "it follows from the mover's posts": "post_count fresh_posts tile taken_tile beijing beijing_count",
    "it follows from the main action": "next_start_player last_seat seat_before khan_count card",
    "it follows from the contracts held and completed": "completed row row_size special_unseen"
    " under_special under_first under_count",
    "no rule reads it": "journal source rewarding",
}


def made(name: str) -> object:
    return PLAIN[name](*[sizes.SEATS] * (name == "State"))


def declared(text: str) -> dict[str, tuple[int, ...]]:
    """The variables of a .pxd, with the sizes of those that are arrays."""
    lines = re.findall(r"^ *cdef (?:unsigned long )?\w+ ([\w\[\], ]+)$", text, re.MULTILINE)
    parts = [re.findall(r"\w+", variable) for line in lines for variable in line.split(",")]
    return {name: tuple(map(int, shape)) for name, *shape in parts}


def shape(value: object) -> tuple[int, ...]:
    return np.shape(value) if isinstance(value, list) else ()


@pytest.mark.parametrize("name", ["Board", "Secrets", "Player", "State", "Moves"])
def test_the_pxd_declares_each_field_at_its_size(name):
    text = (PACKAGE / "rules/state.pxd").read_text(encoding="utf-8")
    body = text.split(f"cdef class {name}:")[1].split("cdef class")[0]
    assert declared(body) == {field: shape(value) for field, value in vars(made(name)).items()}


@pytest.mark.parametrize("name", ["components", "moves"])
def test_the_pxd_declares_each_table_at_its_size(name):
    path = PACKAGE / "rules" / f"{name}.py"
    tables = {key: value for key, value in runpy.run_path(str(path)).items() if key.isupper()}
    assert declared(path.with_suffix(".pxd").read_text(encoding="utf-8")) == {
        key: shape(table) for key, table in tables.items()
    }


def test_the_named_sizes_are_those_of_the_components():
    counts = [
        (characters.COUNT, data.CHARACTERS),
        (items.COUNT, data.ITEMS),
        (places.COUNT, data.PLACES),
        (places.CITIES, data.CITIES),
        (places.TOWNS, data.TOWNS),
        (sizes.CONTRACTS, data.CONTRACTS),
        (sizes.PILE_CONTRACTS, data.PILE_CONTRACTS),
        (sizes.CARDS, data.CARDS),
        (sizes.GOALS, data.GOALS),
        (sizes.TRADES, components.TRADES),
        (sizes.CARD_SLOTS, components.SLOT_CITY),
        (sizes.DICE_SETS, listing.DICE_SETS),
        (sources.CONTRACT - sources.CARD, data.CARDS),
        (sources.PLACE - sources.CONTRACT, data.CONTRACTS),
        (sources.TILE - sources.PLACE, data.PLACES),
        (sources.POST - sources.TILE, data.TILES),
    ]
    assert [count for count, _ in counts] == [len(things) for _, things in counts]
    assert characters.COUNT < characters.ROWS
    deck = declared((PACKAGE / "rules/chance.pxd").read_text(encoding="utf-8"))["deck"]
    assert deck == (sizes.CONTRACTS,)


def test_a_copy_has_every_field_and_shares_no_list():
    state = made("State")
    twin = state.copy()
    pairs = [(state, twin), (state.mover, twin.mover), (state.secrets, state.secrets.copy())]
    for original, copied in pairs:
        assert vars(copied).keys() == vars(original).keys()
        for field, value in vars(original).items():
            if isinstance(value, list):
                assert getattr(copied, field) == value, field
                assert getattr(copied, field) is not value, field


def test_the_fingerprint_reads_every_field_that_a_turn_can_change():
    functions = {
        node.name: node
        for path in (PACKAGE / "bots").rglob("*.py")
        if "def fingerprint(" in (text := path.read_text(encoding="utf-8"))
        for node in ast.parse(text).body
        if isinstance(node, ast.FunctionDef)
    }
    nodes = list(ast.walk(functions["fingerprint"]))
    for node in nodes:  # grows with the functions that it calls
        if isinstance(node, ast.Name) and node.id in functions:
            nodes += ast.walk(functions.pop(node.id))
    read = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    fields = {*vars(made("State")), *vars(made("Player"))}
    assert fields - read == set(" ".join(NOT_HASHED.values()).split())
