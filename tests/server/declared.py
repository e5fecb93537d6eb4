"""Holds what a server sends against its OpenAPI. `clients.py` does so for every answer and message."""

import json
import re
from functools import cache

import httpx
import jsonschema_rs

from marcopolo.server.openapi import description


def _closed(schema: dict) -> dict:
    """Programs must bear with keys that a later version adds, but this one may send none undeclared."""
    return {"additionalProperties": False} | schema if schema.get("type") == "object" else schema


@cache
def _validator(schema: str):
    components = json.loads(json.dumps(description()["components"]), object_hook=_closed)
    return jsonschema_rs.Draft202012Validator(json.loads(schema) | {"components": components})


def check(schema: dict, value: object) -> None:
    faults = _validator(json.dumps(schema)).iter_errors(value)
    for fault in faults:
        raise AssertionError(f"not as declared, at {fault.instance_path}: {fault.message[:2000]}")


def check_message(message: dict) -> None:
    check(description()["x-websockets"]["/api/tables/{id}/live"]["server"], message)


def check_answer(response: httpx.Response) -> None:
    request = response.request
    for path, methods in description()["paths"].items():
        operation = methods.get(request.method.lower())
        if operation and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path):
            declared = operation["responses"][str(response.status_code) if response.is_success else "default"]
            if content := declared.get("content", {}).get("application/json"):
                check(content["schema"], json.loads(response.read()))
