"""/api/openapi.json: FastAPI's description of the requests, with the answers and WebSocket messages added.

`python -m marcopolo.server.openapi` prints it.
"""

import json
from functools import cache
from importlib.metadata import version
from types import GenericAlias
from typing import Any, get_args, get_type_hints

from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from pydantic import ConfigDict, TypeAdapter

from marcopolo.answers.events import EventMessage
from marcopolo.answers.live import ServerMessage
from marcopolo.answers.refusals import RefusalBody
from marcopolo.server.routes import all_routers
from marcopolo.server.routes.live import ClientMessage

Schema = dict[str, Any]


@cache
def description() -> Schema:
    routes = [route for router in all_routers() for route in router.routes]
    document = get_openapi(title="Marco Polo", version=version("marcopolo"), routes=routes)
    declared = [route for route in routes if isinstance(route, APIRoute) and route.include_in_schema]
    # The content of each `Answer[...]`. Other responses are not JSON.
    contents = [get_args(get_type_hints(route.endpoint)["return"]) for route in declared]
    types = [
        RefusalBody,
        ClientMessage,
        ServerMessage,
        EventMessage,
        *(content[0] for content in contents if content),
    ]
    (refusal, client, server, event, *answers), named = _schemas(types)
    for route, content in zip(declared, contents, strict=True):
        (operation,) = (document["paths"][route.path][method.lower()] for method in route.methods or ())
        responses = operation["responses"]
        responses.pop("422", None)  # FastAPI's own, which is never sent
        responses["default"] = {"description": "A refusal", "content": _json(refusal)}
        if content:
            responses[str(route.status_code or 200)]["content"] = _json(answers.pop(0))
    bodies = document["components"]["schemas"]
    del bodies["HTTPValidationError"], bodies["ValidationError"]
    # Pydantic spells out the module of two answers that have one name.
    if twice := [name for name in named if _clashes(named[name], bodies.get(name)) or "__" in name]:
        raise TypeError(f"each body and answer needs a name of its own: {', '.join(twice)}")
    document["components"]["schemas"] = dict(sorted((bodies | named).items()))
    # OpenAPI has no words for a WebSocket.
    document["x-websockets"] = {
        "/api/tables/{id}/live": {"client": client, "server": server},
        "/api/events/{id}/live": {"server": event},
    }
    return document


def _clashes(answer: Schema, body: Schema | None) -> bool:
    """A body may hold an answer's type, which is then declared once."""
    return body is not None and body.get("required") != answer.get("required", [])


def _schemas(types: list[Any]) -> tuple[list[Schema], dict[str, Schema]]:
    """One for each type, and those that they refer to, by name."""
    together: Any = GenericAlias(tuple, tuple(types))
    adapter = TypeAdapter(together, config=ConfigDict(use_attribute_docstrings=True))
    schema = adapter.json_schema(ref_template="#/components/schemas/{model}")
    return schema["prefixItems"], schema["$defs"]


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}


if __name__ == "__main__":
    print(json.dumps(description()))
