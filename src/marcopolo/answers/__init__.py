"""The shape of every JSON answer and WebSocket message, in a file for each area. Internal.

These types are what /api/openapi.json declares, and the page's types are generated from them, docstrings
included. So a name stands once in the whole package, and a name for a union is a `TypeAliasType`.
A `NotRequired` key is left out when it does not apply. Released keys stay.

`TypedDict` comes from typing_extensions, since pydantic cannot read that of Python 3.11.
"""
