"""surface.txt lists what the user docs offer to programs. A line changes only if the changelog says so."""

import ast
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

import httpx
import pytest
import typer
from typer.testing import CliRunner

import marcopolo
from marcopolo import envs, view_parts
from marcopolo.cli import application
from marcopolo.cli import bench as bench_command
from marcopolo.hosting.limits import Limits
from marcopolo.lab.results import Row
from marcopolo.server.openapi import description
from tests.hosting import PATIENCE_S

PACKAGE = Path(marcopolo.__file__).parent
RECORD = Path(__file__).parents[1] / "engine" / "games" / "010.txt"
PINNED = Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines()


def assert_pinned(part: str, found: Iterator[str]) -> None:
    lines = {f"{part} {line}" for line in found}
    pinned = {line for line in PINNED if line.startswith(f"{part} ")}
    assert pinned and not pinned - lines, "Gone, though released:\n" + "\n".join(sorted(pinned - lines))


def definitions(file: str, *names: str) -> Iterator[str]:
    """From the source, since a compiled class does not tell its arguments."""
    for node in ast.parse((PACKAGE / file).read_text(encoding="utf-8")).body:
        if getattr(node, "name", None) in names:
            yield from calls(node, "")


def calls(node: ast.stmt, owner: str) -> Iterator[str]:
    if isinstance(node, ast.ClassDef):
        for member in node.body:
            yield from calls(member, f"{node.name}.")
    elif isinstance(node, ast.FunctionDef) and (node.name[0] != "_" or node.name == "__init__"):
        for argument in (*node.args.args, *node.args.kwonlyargs):
            argument.annotation = None
        is_property = "property" in map(ast.unparse, node.decorator_list)
        if not node.args.vararg:  # those only refuse to be called
            yield owner + node.name + ("" if is_property else f"({ast.unparse(node.args)})")


def test_python_names():
    def names() -> Iterator[str]:
        for module in (marcopolo, envs):
            yield from (f"{module.__name__}.{name}" for name in module.__all__)
        yield from definitions("game.py", "Game")
        yield from definitions("move.py", "Move")
        yield from definitions("view.py", "View")
        yield from definitions("bots/__init__.py", "bot", "Bot")
        yield from definitions("coach/__init__.py", "analyse", "review")
        yield from (name for name in definitions("coach/analysis.py", "Analysis") if "__" not in name)
        yield from definitions("envs/pettingzoo.py", "env")
        for part in (view_parts.PlayerView, view_parts.Placement, view_parts.Task):
            yield from (f"{part.__name__}[{place}] {name}" for place, name in enumerate(part._fields))

    assert_pinned("python", names())


def test_the_move_table_and_what_seeds_give():
    def digest(texts) -> str:
        return hashlib.sha256("\n".join(map(str, texts)).encode()).hexdigest()[:16]

    openings = (marcopolo.Game(4, seed=seed, random_incomes=True).record() for seed in (0, 7, -1, 2**70))
    assert_pinned("digest", iter([f"MOVES {digest(marcopolo.MOVES)}", f"seeds {digest(openings)}"]))


def test_commands_and_flags():
    def words() -> Iterator[str]:
        for name, command in typer.main.get_command(application()).commands.items():
            yield name
            yield from (f"{name} {flag}" for option in command.params for flag in option.opts if "-" in flag)
        yield from (f"serve --limit {limit.name}" for limit in fields(Limits))
        yield from (f"arena --out column {place} {name}" for place, name in enumerate(Row._fields, 1))

    assert_pinned("command", words())


def keys(value: object, path: str, depth: int) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from keys(item, f"{path}[]", depth)
    elif isinstance(value, dict) and depth:
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}", depth - 1)


@pytest.mark.parametrize("command", ["replay", "review", "arena", "bench"])
def test_json_keys(command, monkeypatch, tmp_path):
    monkeypatch.setattr(bench_command, "SECONDS_EACH", 0.02)
    opening = tmp_path / "opening.txt"
    opening.write_bytes(b"\n".join(RECORD.read_bytes().splitlines()[:60]))
    arguments = {
        "replay": [str(RECORD)],
        "review": [str(opening)],
        "arena": ["random", "merchant", "--games", "4", "--jobs", "1", "--sprt"],
        "bench": [],
    }
    run = CliRunner().invoke(application(), [command, *arguments[command], "--json"])
    assert run.exit_code == 0, run.output
    answers = [json.loads(line) for line in run.stdout.splitlines()]
    found = (key for answer in answers for key in keys(answer, "", 2))
    # Whether so few moves hold a swing is the network's opinion. The routes' answers pin its keys.
    assert_pinned(f"json {command}", (key for key in found if not key.startswith(".swings[]")))


def test_routes(server):
    def routes(client: httpx.Client) -> Iterator[str]:
        description = client.get("/api/openapi.json").json()
        for path, methods in description["paths"].items():
            for method, route in methods.items():
                name = f"{method.upper()} {path}"
                yield name
                yield from (f"{name} ?{p['name']}" for p in route.get("parameters", []) if p["in"] == "query")
                for body in re.findall(r"schemas/(\w+)", str(route.get("requestBody"))):
                    schema = description["components"]["schemas"][body]
                    yield from (f"{name} takes {key}" for key in keys(schema["properties"], "", 1))
        table = client.post("/api/tables", json={"seats": ["human", "human"]}).json()
        yield from keys(table, "POST /api/tables gives ", 1)
        for path in ("/api/tables/{id}", "/api/tables/{id}/steps", "/api/server", "/api/health"):
            yield from keys(client.get(path.format(id=table["id"])).json(), f"GET {path} gives ", 1)
        yield from keys(client.get("/api/tables/none").json(), "a refusal gives ", 2)

    with httpx.Client(base_url=server.url, timeout=PATIENCE_S, trust_env=False) as client:
        assert_pinned("http", routes(client))


# These recur in many answers, so their keys are pinned once.
RECURRING = (
    "Happening",
    "Items",
    "Options",
    "Part",
    "Position",
    "Reason",
    "Review",
    "Source",
    "TableView",
    "Update",
)


def declared_keys(schema: dict, path: str, named: dict) -> Iterator[str]:
    """Every key at any depth. A member of a union goes by its tag, so that types can be renamed or split."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        yield from [f"{path} <{name}>"] if name in RECURRING else declared_keys(named[name], path, named)
    for member in schema.get("anyOf", []):
        fields = named.get(member.get("$ref", "").rpartition("/")[2], {}).get("properties", {})
        tag = next((fields[key] for key in ("type", "kind", "code") if key in fields), {})
        for value in tag.get("enum", [tag.get("const")]):
            yield from declared_keys(member, f"{path}({value})" if value else path, named)
    for part, mark in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(part), dict):
            yield from declared_keys(schema[part], path + mark, named)
    for key, inner in schema.get("properties", {}).items():
        yield from list(declared_keys(inner, f"{path}.{key}", named)) or [f"{path}.{key}"]


def test_nested_keys():
    """From the declared types, against which tests/server holds the real answers."""
    document = description()
    named = document["components"]["schemas"]
    roots = {f"<{name}>": named[name] for name in RECURRING} | {"a refusal ": named["RefusalBody"]}
    for path, sides in document["x-websockets"].items():
        roots |= {f"WS {path} {side} ": schema for side, schema in sides.items()}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            (answer,) = (response for status, response in route["responses"].items() if status != "default")
            for verb, part in (("takes", route.get("requestBody", {})), ("gives", answer)):
                if content := part.get("content", {}).get("application/json"):
                    roots[f"{method.upper()} {path} {verb} "] = content["schema"]
    found = (key for root, schema in roots.items() for key in declared_keys(schema, root, named))
    assert_pinned("nested", (key.replace("  ", " ") for key in found))
